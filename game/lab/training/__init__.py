"""Teaches each game's network by self-play. See docs/engine.md."""
