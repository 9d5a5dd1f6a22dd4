"""Reads a mod's folder."""

from pathlib import Path

from game.content.check import _by_game
from game.content.faults import ContentError, Faults
from game.content.mods.active import Mod


def read_mod(folder: Path) -> Mod:
    """What a folder holds. Whatever is wrong goes in its `faults`."""
    faults = Faults()
    try:
        files = _by_game(folder, faults)
    except ContentError as error:
        return Mod(folder, folder.name, faults=(str(error),))
    return Mod(folder, folder.name, files=dict(files), faults=tuple(faults.lines))
