"""Keeps every path that a mod's files name inside the mod."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from xml.etree.ElementTree import Element

from game.content.text import same_name
from game.paths import MAPS

LONGEST_LINK = 1000
_ROOTED = re.compile(r"[/~]|[a-z][a-z0-9+.-]*:", re.IGNORECASE)  # also a drive, or a URL


def inside(folder: Path, file: Path, link: str) -> Path | None:
    """Where a link in `file` leads, or None if that is outside `folder`.

    The spelling is judged first, so that nothing outside is so much as looked at.
    """
    link = link[:LONGEST_LINK].strip().replace("\\", "/")
    path = Path(os.path.normpath(file.parent / link))
    if _ROOTED.match(link) or "\0" in link or not path.is_relative_to(folder):
        return None
    path = as_on_disk(path, folder)
    return path if stays_in(folder, path) else None


def as_on_disk(path: Path, below: Path | None = None) -> Path:
    """Finds a file as Windows and macOS would, in any letter case and form of its accents.

    Nothing is listed that is not really `below` the given folder.
    """
    if path in (below, path.parent) or os.path.lexists(path):
        return path
    parent = as_on_disk(path.parent, below)
    with suppress(OSError, ValueError):
        if below is None or stays_in(below, parent):
            return min(each for each in parent.iterdir() if same_name(each.name, path.name))
    return parent / path.name


def stays_in(folder: Path, path: Path) -> bool:
    """Whether a path is still in the folder once every symbolic link in it is followed."""
    return Path(os.path.realpath(path)).is_relative_to(folder)


def tiled_target(folder: Path, file: Path, link: str) -> Path | None:
    """The mod's own file, or else the game's tileset or tile picture of that name."""
    own = inside(folder, file, link)
    if own and os.path.isfile(own):  # noqa: PTH113 - Path's raises on a name that is too long
        return own
    name = PureWindowsPath(link).name.lower()
    built_in = (path for path in sorted(MAPS.glob("*/*")) if path.suffix != ".tmx")
    return next((path for path in built_in if path.name == name), own)


def tiled_links(root: Element) -> Iterator[str]:
    """Every tileset, picture, template and file property that a Tiled file names."""
    for node in root.iter():
        named = node.get("value") if node.tag == "property" and node.get("type") == "file" else ""
        yield from filter(None, (node.get("source"), node.get("template"), named))


def leads_outside(link: str) -> str:
    return f"{link[:80]!r} leads outside the mod. Copy that file into the mod, and name the copy."
