"""The balance lab. docs/balance.md gives the method."""
