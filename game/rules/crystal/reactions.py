"""Standing effects that answer what has just happened, and may set each other off (CC-37)."""

from collections.abc import Iterator
from typing import Self, cast, get_args

from msgspec.structs import replace

from game.rules.contract import Event
from game.rules.crystal.due import Due, standing_effects
from game.rules.crystal.events import AnyEvent, Gained, Levelled, Paid, Struck
from game.rules.crystal.house import Reaction, Standing
from game.rules.crystal.state import State
from game.rules.crystal.waking import Act

MOST_A_ROUND = 6
"""For each standing effect, so that a chain of them always ends."""
_REACTIONS = get_args(Reaction)


class Reactions:
    """Those that are in force for one round."""

    def __init__(self, state: State, ready: list[Due]) -> None:
        self._state, self._fired = state, [0] * len(ready)
        self._waiting: dict[tuple[int, str], list[tuple[int, Due]]] = {}
        """By who must do what."""
        for index, due in enumerate(ready):
            rule = cast(Standing, due.effect)
            self._waiting.setdefault((due.seat ^ rule.by_foe, rule.on), []).append((index, due))

    @classmethod
    def in_force(cls, state: State, acts: tuple[list[Act], list[Act]]) -> Self | None:
        ready = [
            d for seat in (0, 1) for d in standing_effects(state, seat, acts[seat], _REACTIONS)
        ]
        return cls(state, ready) if ready else None

    def to(self, event: AnyEvent) -> list[Due]:
        """What an event sets off. Nothing answers its own rule."""
        answers = []
        for actor, trigger, points in self._triggers(event):
            for index, due in self._waiting.get((actor, trigger), ()):
                if due.source != getattr(event, "card", None) and self._fired[index] < MOST_A_ROUND:
                    self._fired[index] += 1
                    by_point = due.effect.per == "point"
                    answers.append(replace(due, times=points) if by_point else due)
        return answers

    def _triggers(self, event: AnyEvent) -> Iterator[tuple[int, str, int]]:
        for seat, trigger, points in triggers(event):
            yield seat, trigger, points
            hit_barrier = isinstance(event, Struck) and event.stat == "barrier"
            if hit_barrier and not self._state.sides[1 - seat].barrier:
                yield seat, "breach", points


def triggers(event: Event) -> Iterator[tuple[int, str, int]]:
    """Who did what, and by how many points."""
    match event:
        case Gained(seat, _, stat, offered, gained):
            if gained:
                yield seat, "heal" if stat == "health" else stat, gained
            if offered > gained:
                yield seat, "waste", offered - gained
        case Struck(seat, _, kind, _, stat, lost) if lost:
            yield seat, {"health": "wound", "barrier": "attack"}.get(stat, kind), lost
        case Paid(seat, _, _, price):
            yield seat, "pay", price
        case Levelled(seat, _):
            yield seat, "buy", 1
