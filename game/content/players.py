"""A person who plays, as a match and the record know them."""

from typing import Annotated

import msgspec

FIRST_PLAYER = "first"
"""The id of the player that every home has, who owns whatever names nobody."""
LONGEST_NAME = 14

FACES = {
    f"inn/guest_{number}": tone
    for number, tone in enumerate(
        [
            *("ice", "rose", "green", "violet", "gold", "green", "rose", "ice"),
            *("violet", "teal", "red", "violet", "teal", "gold", "blue", "gold"),
        ],
        1,
    )
}
"""Each portrait that a player may choose, with the tone behind it."""


class Player(msgspec.Struct, frozen=True):
    """A match keeps a copy, so a replay shows the name and face that were used."""

    id: str
    name: Annotated[str, msgspec.Meta(max_length=LONGEST_NAME)] = ""
    """Empty until the first player has chosen one."""
    face: str = next(iter(FACES))
