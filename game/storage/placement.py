"""Where the window was left. It lies apart from the settings, which suit any machine."""

from contextlib import suppress
from pathlib import Path

import msgspec

from game.storage.documents import Document, Format, StorageError

Area = tuple[int, int, int, int]
"""Left, top, width and height, in the system's units across all its monitors."""


class Placement(msgspec.Struct, frozen=True):
    window: Area
    desktop: Area
    """The monitor that it was on."""
    maximised: bool = False


PLACEMENT = Format("crystal-and-bone/window", 1, lambda fields: msgspec.convert(fields, Placement))


def last_placement(home: Path) -> Placement | None:
    """A file that cannot be read is not worth a message: the window opens in its usual place."""
    with suppress(StorageError):
        return _file(home).peek()
    return None


def keep_placement(home: Path, placement: Placement) -> None:
    """Nor is one that cannot be written worth holding up the player's way out."""
    if placement != last_placement(home):
        with suppress(StorageError):
            _file(home).save(placement)


def _file(home: Path) -> Document[Placement]:
    return Document(home / "window.json", PLACEMENT)
