"""The player's replays. A file's name starts with its date, so listing them opens none."""

import os
from hashlib import blake2b
from pathlib import Path
from typing import Any

import msgspec

from game.content.shelf import Choices
from game.match.record import AnyRecord
from game.match.timeline import ReplayTimeline
from game.rules.registry import GAMES
from game.storage.documents import Document, Format, StorageError
from game.storage.replays import (
    FORMAT,
    VERSION,
    Replay,
    Rival,
    Summary,
    parse_replay,
    read,
    replay_file,
)
from game.storage.saver import BackgroundSaver
from game.storage.sittings import Sitting


def replay_folder(home: Path) -> Path:
    return home / "replays"


def keep_replay(
    saver: BackgroundSaver, home: Path, sitting: Sitting, rival: Rival | None = None
) -> None:
    """Has the saver make and write a finished match's replay, unless it is there already."""
    summary, record = Summary.of(sitting.match, sitting.choices, rival), sitting.match.record()
    name = f"{summary.played:%Y%m%d-%H%M%S}-{summary.game}-{_identity(record)}.json"
    file = _Once(replay_folder(home) / name, Format(FORMAT, VERSION, parse_replay))
    saver.save(file, _BareRecord(summary, sitting.choices, record))


def record_replay(folder: Path, number: str, sitting: Sitting) -> None:
    """For simulations. Other matches have other names, so runs can share a folder."""
    replay = Replay.of(sitting)
    name = f"{replay.summary.game}-{number}-{_identity(replay.timeline.record)}.json"
    file = replay_file(folder / name)
    if file.peek() is None:
        file.save(replay.frozen())


def replay_names(folder: Path) -> list[str]:
    """Newest first."""
    try:
        names = os.listdir(folder)  # noqa: PTH208
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise StorageError(f"Cannot read {folder}: {error.strerror}.") from error
    shown = (name for name in names if not name.startswith("."))  # macOS leaves a ._ beside each
    return sorted((name for name in shown if name.lower().endswith(".json")), reverse=True)


def read_summary(path: Path) -> Summary:
    return read(path, Format(FORMAT, VERSION, _parse_summary))


def delete_replay(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"Cannot delete {path}: {error.strerror}.") from error


class _BareRecord(msgspec.Struct, frozen=True):
    summary: Summary
    choices: Choices
    record: AnyRecord


class _Once(Document[Replay]):
    """A replay's file, which is not written if that match already has one.

    A finished match can come back to the table, when a player quits at its result.
    """

    _made: msgspec.Struct | None = None
    """Kept for the next try, since making it takes longer than a write that fails."""

    def save(self, body: msgspec.Struct) -> None:
        assert isinstance(body, _BareRecord)
        ending = self.path.name[self.path.name.rindex("-") :]
        if not any(name.endswith(ending) for name in replay_names(self.path.parent)):
            if self._made is None:
                timeline = ReplayTimeline.of(GAMES[body.summary.game], body.record)
                self._made = Replay(body.summary, body.choices, timeline).frozen()
            super().save(self._made)


def _parse_summary(fields: dict[str, Any]) -> Summary:
    summary = msgspec.convert(fields.get("summary"), Summary)
    summary.check()
    return summary


def _identity(record: AnyRecord) -> str:
    moves = [step.action for step in record.steps]
    match = (record.game, record.seed, record.seats, record.setup, moves, record.conceded)
    return blake2b(msgspec.json.encode(match), digest_size=6).hexdigest()
