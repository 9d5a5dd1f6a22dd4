"""The rules of every game: no files, clock, screen or global randomness."""
