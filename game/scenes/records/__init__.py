"""The daily challenge, and the record of wins."""
