"""A record with the position after every step, so that it can be shown without the rules."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple, Self

from msgspec.structs import replace

from game.match.match import Match
from game.match.patches import Patch, changes, patched
from game.match.reapply import Frame, reapply
from game.match.record import AnyRecord, AnyStep, Snapshot, restore
from game.rules.contract import AnyRules, Result


class Difference(NamedTuple):
    step: int
    """Counted from 1. 0 is the deal."""
    words: str


class ReplayTimeline:
    """A record and its positions. A place in it is the number of steps taken.

    If the rules changed between a match's moves and the making of its timeline, some places have
    no frame. The first, the last that undo could reach and each round's start always have one.
    """

    def __init__(self, rules: AnyRules, record: AnyRecord, frames: Sequence[Frame | None]) -> None:
        self.rules, self.record, self._frames = rules, record, frames
        self.places = [place for place, frame in enumerate(frames) if frame is not None]
        """Those that have a frame."""

    @classmethod
    def of(cls, rules: AnyRules, record: AnyRecord) -> Self:
        known = {kept.steps: kept.state for kept in (*record.rounds, record.anchor)}
        return cls(rules, record, [frame for frame, _ in reapply(rules, record, known)])

    @classmethod
    def unpacked(cls, rules: AnyRules, record: AnyRecord, patches: Sequence[Patch | None]) -> Self:
        latest = record.rounds[0].state
        frames: list[Frame | None] = [latest]
        for _, patch in zip(record.steps, patches, strict=True):
            frames.append(None if patch is None else (latest := patched(latest, patch)))
        return cls(rules, record, frames)

    def packed(self) -> tuple[AnyRecord, list[Patch | None]]:
        """The record with only its first snapshot, and what each step changed."""
        latest, patches = self._frames[0], list[Patch | None]()
        for frame in self._frames[1:]:
            patches.append(None if frame is None else tuple(changes(latest, frame)))
            latest = frame or latest
        return replace(self.record, rounds=self.record.rounds[:1]), patches

    def has(self, place: int) -> bool:
        return self._frames[place] is not None

    def state(self, place: int) -> Any:
        return restore(self.rules, self.record.setup, self._snapshot(place))

    @cached_property
    def rounds(self) -> dict[int, int]:
        """The round at each place that has a frame."""
        return {place: self.state(place).round for place in self.places}

    @cached_property
    def round_starts(self) -> list[int]:
        return sorted({number: place for place, number in reversed(self.rounds.items())}.values())

    def round_at(self, place: int) -> int:
        return self.rounds[self.places[bisect_right(self.places, place) - 1]]

    def differences(self) -> list[Difference]:
        """Each step is tried from its recorded position, so one difference causes no others."""
        known = {place: self._snapshot(place).state for place in self.places}
        found = enumerate(reapply(self.rules, self.record, known))
        return [Difference(step, words) for step, (_, words) in found if words]

    def record_at(self, place: int, seats: Sequence[str]) -> AnyRecord:
        """The record as it stood then. The dice to come are those that really came."""
        record, steps = self.record, self.record.steps[:place]
        return replace(
            record,
            seats=tuple(seats),
            steps=steps,
            rounds=tuple(self._snapshot(start) for start in self.round_starts if start <= place),
            anchor=self._snapshot(place),
            position=len(record.opening_picks) + sum(len(step.picks) for step in steps),
            conceded=None,
        )

    def branch(self, place: int, steps: Sequence[AnyStep], frames: Sequence[Frame]) -> Self:
        """As it might have gone on. The frames start with the one that stands at the place."""
        record = replace(self.record, steps=(*self.record.steps[:place], *steps), conceded=None)
        return type(self)(self.rules, record, [*self._frames[:place], *frames])

    def _snapshot(self, place: int) -> Snapshot:
        frame = self._frames[place]
        assert frame is not None
        return Snapshot(place, frame)


class ReplayMatch(Match[Any, Any, Any, Any]):
    """Stands in for a match at a table. It moves along a timeline, and applies no rule."""

    def __init__(self, timeline: ReplayTimeline, place: int, seats: Sequence[str]) -> None:
        record = timeline.record
        self.rules, self.setup, self.seed = timeline.rules, record.setup, record.seed
        self.seats = tuple(seats)
        self.steps = list(record.steps[:place])
        self._decisions = Counter(step.seat for step in self.steps)
        self.conceded = None
        self._timeline, self._rounds, self._undoable = timeline, [record.rounds[0]], 0
        self._state = timeline.state(place)

    @property
    def result(self) -> Result | None:
        record = self._timeline.record
        if record.conceded is not None and len(self.steps) == len(record.steps):
            return self.rules.conceded(self._state, record.conceded, len(self.seats))
        return self.rules.result(self._state)

    def legal(self, seat: int) -> Sequence[Any]:
        return ()

    def act(self, seat: int, action: Any) -> AnyStep:
        """Takes the timeline's next step, which must have a frame."""
        self.steps.append(self._timeline.record.steps[len(self.steps)])
        self._decisions[seat] += 1
        self._state = self._timeline.state(len(self.steps))
        return self.steps[-1]
