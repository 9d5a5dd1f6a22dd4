"""What the lab must know of each game, beyond the rules contract."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, kw_only=True)
class Profile:
    games: int
    """The size of a default study: about three minutes of one core."""
    effort: float = 1.0
    """What makes the game's bot a quick one."""
    options: Mapping[str, str] = field(default_factory=dict)
    first: Callable[[Any], int] = lambda setup: 0
    """The seat that goes first in a set-up."""
    first_means: str
    rarity_is_strength: bool = False
    """Whether the rules mean rarer cards to be stronger."""
    passes: tuple[str, ...]
    """The class names of the actions that do nothing, or end a turn."""
    subject: Callable[[Any], Hashable] = lambda action: action
    """Actions with one subject count as one move."""


PROFILES = {
    "crystal": Profile(
        games=20_000,
        first_means="Both sides act at once unless the mode is npc, so this is the first seat.",
        rarity_is_strength=True,  # CC-25
        passes=("Ready", "Keep"),
        subject=lambda action: (type(action).__name__, action.member),
    ),
    "fortress": Profile(
        games=400,
        options={"mode": "rivals", "format": "delve"},
        first_means="This is the hero in the first seat.",
        passes=("Wait", "Leave", "Stay"),
    ),
    "bash": Profile(
        games=2400,
        effort=0.3,
        first=lambda setup: int(setup.first),
        first_means="This is the side that takes turn 1.",
        passes=("EndTurn", "Decline"),
    ),
    "shards": Profile(
        games=1600,
        options={"vying": "die"},  # bots throw at random anyway
        first=lambda setup: int(setup.order[0]),
        first_means="This is the Duelist who leads round 1.",
        passes=("Pass", "Decline"),
    ),
    "daggers": Profile(
        games=6000,
        first_means="The dice decide who attacks, so this is the first seat.",
        passes=(),  # to hold is to save a point for later, which is a move like any other
    ),
}
