"""Who can take a seat."""

from typing import Literal, get_args

from game.content.shelf import HUMAN
from game.errors import UsageError, suggest

Level = Literal["easy", "normal", "hard"]

RANDOM = "random"
LEVELS: dict[str, Level] = {f"ai:{level}": level for level in get_args(Level)}
BOTS = (RANDOM, *LEVELS)
SEATS = (HUMAN, *BOTS)


def parse_seats(text: str) -> tuple[str, ...]:
    """
    >>> parse_seats("Human, ai")
    ('human', 'ai:normal')
    """
    names = [name.strip().lower() for name in text.split(",")]
    seats = tuple("ai:normal" if name == "ai" else name for name in names)
    for seat in seats:
        if seat not in SEATS:
            raise UsageError(f"Unknown seat {seat!r}. {suggest(seat, SEATS)}")
    return seats
