"""What a house rule can change in Crystal Clash."""

from functools import cached_property
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from game.rules.crystal.cards import Effect, Kin
from game.rules.house import OPENING, SHARED

MAX_HEALTH = 5  # CC-3, CC-5
MAX_BARRIER = 5  # CC-4
MAX_DICE = 6  # CC-12
LAST_ORDERS = 10  # CC-23
CLOSING_TIME = 15  # CC-24
LATE = 5  # CC-30
TABLE_DICE = 10
"""The most that a side ever has in a round."""
MOST_KEPT = 4  # CC-36
FACES = range(1, 7)
LONGEST = 200
"""With no clock, the round after which a game is called a draw."""

_Round = Annotated[int, Meta(ge=1, le=LONGEST), SHARED]
_Face = Annotated[int, Meta(ge=1, le=6)]
_Surcharge = Annotated[int, Meta(ge=-5, le=5)]


class Figures(msgspec.Struct, frozen=True, dict=True):
    """The numbers that a side plays by."""

    health: Annotated[int, Meta(ge=1, le=99), OPENING] = MAX_HEALTH
    most_health: Annotated[int, Meta(ge=1, le=99), OPENING] = MAX_HEALTH
    """Never less than `health`."""
    barrier: Annotated[int, Meta(ge=0, le=9), OPENING] = 2
    most_barrier: Annotated[int, Meta(ge=0, le=9)] = MAX_BARRIER
    energy: Annotated[int, Meta(ge=0, le=9), OPENING] = 0
    gold: Annotated[int, Meta(ge=0, le=9), OPENING] = 0
    dice: Annotated[int, Meta(ge=1, le=6), OPENING] = 2
    most_dice: Annotated[int, Meta(ge=1, le=TABLE_DICE)] = MAX_DICE
    lowest_face: _Face = 1
    highest_face: _Face = 6
    hero_surcharge: _Surcharge = 0
    die_surcharge: _Surcharge = 0
    spill: bool = False
    """Whether damage beyond the foe's barrier goes on to the crystal."""
    clock: Annotated[bool, SHARED] = True
    """Whether there are Last Orders and Closing Time."""
    last_orders: _Round = LAST_ORDERS
    closing_time: _Round = CLOSING_TIME
    late: _Round = LATE
    tie_break: Annotated[bool, SHARED] = False
    """Whether a game that would be drawn is given to one side (CC-38)."""

    @cached_property
    def full_health(self) -> int:
        return max(self.health, self.most_health)

    @cached_property
    def faces(self) -> range:
        """Those that a die can roll."""
        return range(self.lowest_face, max(self.lowest_face, self.highest_face) + 1)


USUAL = Figures()

Reaction = Literal[
    "gold", "barrier", "heal", "energy", "attack", "drain", "tax",
    "waste", "pay", "buy", "breach", "wound",
]  # fmt: skip
Trigger = Literal["roll", "round", "wake", "hero", "begin", Reaction]


class Standing(Effect, frozen=True, kw_only=True):
    """An effect that needs no dice: it comes whenever its trigger does (CC-37)."""

    on: Trigger = "round"
    kin: Kin | None = None
    """With `wake`: only for members of this kind."""
    by_foe: bool = False
    """With a reaction: it answers what the foe does, and not what its own side does."""


MOMENTS = {
    "half_health": "at half health",
    "foe_half_health": "when the foe is at half health",
    "last_health": "at 1 health",
    "four_dice": "with 4 dice",
    "late": "when it is late",
}
