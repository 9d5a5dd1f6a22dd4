"""A replay: a match with all its positions, and its file. Reading one never changes it."""

import os
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import blake2b
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

import msgspec

from game.content.players import Player
from game.content.shelf import HUMAN, Choices
from game.match.match import Match
from game.match.patches import Patch
from game.match.record import AnyRecord, record_type
from game.match.seats import LAB_SEATS, OPENSPIEL
from game.match.timeline import ReplayMatch, ReplayTimeline
from game.rules.contract import AnyRules, Result
from game.rules.registry import GAMES
from game.storage.documents import Document, Format, StorageError, fields_in
from game.storage.sittings import Score, Sitting

T = TypeVar("T")

FORMAT, VERSION = "crystal-and-bone/replay", 1
_SUSPENDED, _SUSPENDED_VERSION = "crystal-and-bone/match", 1


class Rival(msgspec.Struct, frozen=True):
    """A campaign's character, who sits in the second seat."""

    name: str
    portrait: str


class Summary(msgspec.Struct, frozen=True):
    """All that a list of replays needs."""

    game: str
    seats: tuple[str, ...]
    played: Annotated[datetime, msgspec.Meta(tz=True)]
    rounds: int
    result: Result | None
    """None for a suspended match."""
    rival: Rival | None = None
    players: tuple[Player | None, ...] = ()

    @classmethod
    def of(
        cls, match: Match[Any, Any, Any, Any], choices: Choices, rival: Rival | None = None
    ) -> Self:
        now = datetime.now(UTC).replace(microsecond=0)
        game, players = match.rules.key, choices.players
        return cls(game, match.seats, now, match.round, match.result, rival, players)

    def check(self) -> None:
        seats, winners = self.seats, self.result.winners if self.result else ()
        if not seats or not {*seats} <= {*LAB_SEATS} or not {*winners} <= {*range(len(seats))}:
            raise ValueError("its seats do not agree")
        _rules_of(self.game)


class _Saved(msgspec.Struct):
    summary: Summary
    choices: Choices
    record: Any
    patches: list[Patch | None]
    checksum: str = ""


@dataclass(frozen=True)
class Replay:
    """A match as it can be watched, reviewed or played on from."""

    summary: Summary
    choices: Choices
    timeline: ReplayTimeline

    @classmethod
    def of(cls, sitting: Sitting, rival: Rival | None = None) -> Self:
        match = sitting.match
        return cls(
            Summary.of(match, sitting.choices, rival),
            sitting.choices,
            ReplayTimeline.of(match.rules, match.record()),
        )

    def frozen(self) -> msgspec.Struct:
        saved = _Saved(self.summary, self.choices, *self.timeline.packed())
        saved.checksum = _checksum(msgspec.json.decode(msgspec.json.encode(saved)))
        return saved

    def play_on(self, place: int, seat: int) -> Sitting:
        """Practice from there, with a person in the seat. A lone person swaps with its bot."""
        seats = ["ai:hard" if kind == OPENSPIEL else kind for kind in self.summary.seats]
        humans, players = self.choices.humans, list(self.choices.players)
        if len(humans) == 1:
            seats[humans[0]] = seats[seat]
            if players:
                players[humans[0]], players[seat] = players[seat], players[humans[0]]
        seats[seat] = HUMAN
        match = Match.resume(self.timeline.rules, self.timeline.record_at(place, seats))
        choices = msgspec.structs.replace(self.choices, seats=tuple(seats), players=tuple(players))
        return Sitting(choices, match, Score((0,) * len(seats)), practice=True)


def parse_replay(fields: dict[str, Any]) -> Replay:
    saved = msgspec.convert(fields, _Saved)
    if saved.checksum != _checksum(fields):
        raise ValueError("it has been changed since it was recorded")
    return _checked_replay(saved.choices, saved.record, saved)


def replay_file(path: Path) -> Document[Replay]:
    return Document(path, Format(FORMAT, VERSION, parse_replay))


def read_replay(path: Path) -> Replay:
    """A replay, or a suspended match as far as it has gone."""
    if os.path.isdir(path):  # noqa: PTH112 - Path's raises where it may not look
        raise StorageError(f"{path} is a folder. Name one replay, a .json file.")
    if _is_suspended(path):
        return read(path, Format(_SUSPENDED, _SUSPENDED_VERSION, _parse_suspended))
    return read(path, Format(FORMAT, VERSION, parse_replay))


def read(path: Path, form: Format[T]) -> T:
    try:
        found = _AsItIs(path, form).load()
    except ValueError as fault:
        why = fault if ".json" in path.name.lower() else "it is not a replay, which is a .json file"
        raise StorageError(f"{path} cannot be played: {why}.") from fault
    if found is None:
        raise StorageError(f"There is no file {path}.")
    return found


class _AsItIs(Document[T]):
    """A document that is only ever read."""

    def load(self) -> T | None:
        """A damaged file is not set aside: it may be anybody's, and nothing will overwrite it."""
        return self._read(self.path)


class _Suspended(msgspec.Struct):
    choices: Choices
    record: Any


def _is_suspended(path: Path) -> bool:
    try:
        return (fields_in(path) or {}).get("format") == _SUSPENDED
    except ValueError:
        return False


def _parse_suspended(fields: dict[str, Any]) -> Replay:
    saved = msgspec.convert(fields, _Suspended)
    return _checked_replay(saved.choices, saved.record, None)


def _checked_replay(choices: Choices, fields: Any, saved: _Saved | None) -> Replay:
    """Raises `ValueError` for well-typed nonsense too, which must fail here and not on screen."""
    rules = _rules_of(fields.get("game") if isinstance(fields, dict) else None)
    record: AnyRecord = msgspec.convert(fields, record_type(rules), str_keys=True)
    seats = range(len(record.seats))
    named = {step.seat for step in record.steps} | {record.conceded or 0}
    if record.seats != choices.seats or not named <= {*seats} or not choices.fits_seats:
        raise ValueError("its seats do not agree")
    try:
        timeline = (
            ReplayTimeline.unpacked(rules, record, saved.patches)
            if saved
            else ReplayTimeline.of(rules, record)
        )
        for place in (0, max(timeline.rounds)):
            match = ReplayMatch(timeline, place, record.seats)
            for seat in seats:
                match.view(seat)
        summary = saved.summary if saved else Summary.of(match, choices)
    except (LookupError, TypeError, AttributeError, ArithmeticError, AssertionError) as error:
        raise ValueError("its positions make no sense") from error
    summary.check()
    return Replay(summary, choices, timeline)


def _rules_of(game: object) -> AnyRules:
    if not isinstance(game, str) or game not in GAMES:
        raise ValueError(f"this version has no game called {game!r}")
    return GAMES[game]


def _checksum(fields: dict[str, Any]) -> str:
    """Of the contents and not the bytes, so that a reformatted file still opens."""
    contents = msgspec.json.encode(fields | {"checksum": ""}, order="sorted")
    return blake2b(contents, digest_size=16).hexdigest()
