"""Checks mods, and lays the sound ones over the game's content."""

from collections.abc import Sequence
from pathlib import Path

from game.content.faults import ContentError
from game.content.mods.active import lay
from game.content.mods.folder import read_mod
from game.content.registry import SHELVES, shipped


def use(folders: Sequence[Path]) -> None:
    """Makes these the active mods, in this order. Any fault raises `ContentError`."""
    mods = [read_mod(folder) for folder in folders]
    if faults := [fault for mod in mods for fault in mod.faults]:
        raise ContentError("\n".join(faults))
    lay(mods)
    for game in SHELVES:
        if any(game in mod.files for mod in mods):
            shipped(game)
