"""The public names that docs/stability.md promises to keep, and the lists of the released ones."""

from game.paths import DATA

RELEASED = DATA.parent / "tests" / "fixtures" / "surface.txt"
RELEASED_PYTHON = RELEASED.with_name("python-surface.txt")
