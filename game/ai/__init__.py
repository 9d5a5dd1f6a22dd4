"""Bots. Each is handed one view and a seed, and measures its budget in work, not time."""
