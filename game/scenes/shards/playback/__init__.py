"""Plays events out on the slate. `rounds.py` builds on `turns.py`."""
