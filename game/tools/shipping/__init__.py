"""Builds a folder that runs without Python. See docs/building.md."""
