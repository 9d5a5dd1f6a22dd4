"""Replays: the list of them, the viewer and the review."""
