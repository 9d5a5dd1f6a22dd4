"""The Dream: a run of Crystal Clash matches through three small mazes. See docs/dream.md."""
