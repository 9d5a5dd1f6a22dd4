"""Shows a picture file on a card before any mod holds it."""

from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path

from game.content.faults import ContentError
from game.content.mods.pictures import SUFFIXES, check_picture
from game.ui import own_art
from game.ui.art import lend_portrait


def card_id_for(picture: Path | None) -> str:
    """An id whose card has this portrait. It changes with the file, so none is shown stale."""
    with suppress(OSError):
        if picture:
            return _lent(picture, picture.stat().st_mtime_ns)
    return "no picture"


@cache
def _lent(picture: Path, written: int) -> str:
    key = f"lent {blake2b(bytes(picture), digest_size=8).hexdigest()} {written}"
    own_art.original.cache_clear()
    lend_portrait(f"crystal/{key}", picture)
    return key


def check_portrait(picture: Path) -> list[str]:
    """Notes on a picture that a mod could hold. Any other file raises `ContentError`."""
    if picture.suffix.lower() not in SUFFIXES or not picture.is_file():
        raise ContentError(
            f"{picture}: is not a picture that a card can have. Use SVG, PNG or JPEG."
        )
    notes = check_picture(picture, picture.parent)
    card_id_for(picture)
    if own_art.original(picture) is None:
        raise ContentError(f"{picture}: cannot be drawn. Export it again.")
    return notes
