"""Replays: the list of them, the screen that shows one, and the review."""
