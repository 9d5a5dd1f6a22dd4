"""What a house rule can change in Skeleton Fortress, beside giving abilities."""

from typing import Annotated

import msgspec
from msgspec import Meta

from game.rules.house import OPENING, SHARED

NO_LIMIT = 99
"""A hand limit that is more than the deck."""


class Figures(msgspec.Struct, frozen=True):
    """The numbers that a hero plays by."""

    hand_limit: Annotated[int, Meta(ge=0, le=NO_LIMIT)] = 6  # SF-32
    opening_hand: Annotated[int, Meta(ge=0, le=12), OPENING] = 6  # SF-4
    pool_heals: Annotated[int, Meta(ge=0, le=6), SHARED] = 2  # SF-36
    talents_drawn: Annotated[int, Meta(ge=0, le=3)] = 3  # SF-52
    wares_drawn: Annotated[int, Meta(ge=0, le=8), SHARED] = 4  # SF-53
    quarry_life: Annotated[int, Meta(ge=-3, le=9), SHARED] = 0
    """Added to the life of the guard whose death wins."""
    always_answer: bool = False
    """Whether the common answers (SF-49) can be given to a foe that has no moves."""


MOMENTS = {"last_life": "at 1 LP", "top_level": "at level 4"}
