"""Plays events out on the slate. `rounds.py` builds on `bent.py`, and that on `turns.py`."""
