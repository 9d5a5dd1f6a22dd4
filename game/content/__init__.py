"""Turns the files in data/ and maps/ into checked, frozen data for the rules."""
