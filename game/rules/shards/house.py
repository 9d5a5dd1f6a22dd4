"""What a house rule can change in Shard Duel."""

from typing import Annotated

import msgspec
from msgspec import Meta

from game.rules.house import OPENING, SHARED
from game.rules.shards.cards import MAX_COPIES, MAX_DECK

ZONES = 4  # SD-3
LAST_ROUND = 10  # SD-9
LONGEST = 60
"""With no clock, the round after which a duel is called a draw."""
HOUSE = "house:"
"""Where a card's id may stand, a house rule's id follows this."""

_Round = Annotated[int, Meta(ge=1, le=LONGEST), SHARED]
_Extra = Annotated[int, Meta(ge=-99, le=99), OPENING]
_Few = Annotated[int, Meta(ge=0, le=9)]


class Figures(msgspec.Struct, frozen=True):
    """The numbers that a seat plays by."""

    extra_health: _Extra = 0
    extra_mana: _Extra = 0
    opening_mana: Annotated[int, Meta(ge=0, le=100), OPENING] = 100
    """The percentage of its mana that it starts with."""
    hand: Annotated[int, Meta(ge=1, le=ZONES)] = ZONES
    surcharge: Annotated[int, Meta(ge=-5, le=5)] = 0
    health_kept: _Few = 1
    """SD-11: what paying for a card must leave."""
    least_damage: _Few = 1
    """SD-24, for the seat's own blows."""
    tiring: bool = True
    """SD-14. A creature that never tires does not zero an idle count, or a round need never end."""
    fading: _Few = 1
    """SD-15: what a form loses each round."""
    copies: Annotated[int, Meta(ge=1, le=MAX_DECK), OPENING] = MAX_COPIES
    weapon_limit: Annotated[bool, OPENING] = True
    clock: Annotated[bool, SHARED] = True
    """Whether there is a last round."""
    last_round: _Round = LAST_ROUND
    late: _Round = 5


USUAL = Figures()

MOMENTS = {
    "half_health": "at half health",
    "foe_half_health": "when a rival is at half health",
    "felled": "at 0 health",
    "no_mana": "when the mana runs out",
    "late": "when it is late",
}
