"""Marta's lessons, given on the real tables."""
