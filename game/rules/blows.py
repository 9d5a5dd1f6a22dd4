"""A fight as an onlooker would tell it, in the same terms for every game that has rivals."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from game.rules.contract import Event
from game.rules.registry import Registry, registry_of


class Blow(NamedTuple):
    """Something aimed at a seat, and what came of it."""

    kind: Literal["wound", "loss", "parry"]
    """It cost health, or a creature or a barrier, or it was stopped."""
    victim: int
    name: str = ""
    """Of what made a wound, or of the creature that was lost."""
    amount: int = 0


class Health(NamedTuple):
    """What a seat has left, of the most that it can have."""

    left: int
    full: int

    @property
    def share(self) -> float:
        return self.left / max(1, self.full)


class Onlooker(NamedTuple):
    """Reads one game's events. Each comes with the view that has just followed it."""

    blow: Callable[[Event, Any], Blow | None]
    health: Callable[[Any, int], Health]
    is_lull: Callable[[Event], bool]
    """Whether the event leaves a moment for small talk, as the start of a round does."""
    heavy: int
    """The least that a heavy blow takes."""


ONLOOKERS: Registry[Onlooker] = registry_of(lambda spec: spec.onlooker)
