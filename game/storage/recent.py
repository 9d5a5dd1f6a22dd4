"""The order in which saved games were last played. Files' times follow a clock that may jump."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec

from game.storage.documents import Document, Format, StorageError, saved_at
from game.storage.saver import BackgroundSaver


class Recent(msgspec.Struct, frozen=True):
    played: tuple[str, ...] = ()
    """Files in the home, the latest first."""


RECENT = Format("crystal-and-bone/recent", 1, lambda fields: msgspec.convert(fields, Recent))


def note_played(saver: BackgroundSaver, home: Path, file: Path) -> None:
    name = _name(home, file)

    def put_first(recent: Recent | None) -> Recent:
        others = (other for other in (recent or Recent()).played if other != name)
        return Recent((name, *others))

    saver.amend(_recent_file(home), put_first)


def latest_first(saver: BackgroundSaver, home: Path, files: Iterable[Path]) -> list[Path]:
    """Any that were never noted come last, in the order of their files' times."""
    recent = None
    with suppress(StorageError):
        recent = saver.peek(_recent_file(home))
    played = (recent or Recent()).played

    def age(file: Path) -> tuple[int, float]:
        name = _name(home, file)
        return played.index(name) if name in played else len(played), -(saved_at(file) or 0)

    return sorted(files, key=age)


def _recent_file(home: Path) -> Document[Recent]:
    return Document(home / "recent.json", RECENT)


def _name(home: Path, file: Path) -> str:
    return file.relative_to(home).as_posix()
