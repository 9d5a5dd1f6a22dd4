"""Models of the games that have no engine of their own."""
