"""Programs that measure figures in docs/figures.md, each run with `python -m`."""
