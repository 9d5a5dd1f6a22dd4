"""Finds the shipped files, in a checkout and in an installed wheel alike."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_BUNDLED = _PACKAGE / "bundled"
_CONTENT = _BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parent

ASSETS = _CONTENT / "assets"
DATA = _CONTENT / "data"
EXAMPLE_MOD = _CONTENT / "examples" / "lantern-fen"
MAPS = _CONTENT / "maps"
RULEBOOKS = _CONTENT / "docs" / "rules"
