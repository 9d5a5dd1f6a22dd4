"""Who can take a seat."""

from typing import Literal, get_args

from game.content.shelf import HUMAN
from game.errors import UsageError, suggest

Level = Literal["easy", "normal", "hard"]

RANDOM = "random"
LEVELS: dict[str, Level] = {f"ai:{level}": level for level in get_args(Level)}
MASTER = "ai:master"
"""The engine that also hints and reviews. It has no level, since it keeps no habits."""
BOTS = (RANDOM, *LEVELS, MASTER)
SEATS = (HUMAN, *BOTS)
OPENSPIEL = "openspiel"
"""An outside searcher, which plays only in simulations."""
LAB_SEATS = (*SEATS, OPENSPIEL)


def parse_seats(text: str, known: tuple[str, ...] = SEATS) -> tuple[str, ...]:
    """
    >>> parse_seats("Human, ai")
    ('human', 'ai:normal')
    """
    names = [name.strip().lower() for name in text.split(",")]
    seats = tuple("ai:normal" if name == "ai" else name for name in names)
    for seat in seats:
        if seat in known:
            continue
        if seat == OPENSPIEL:
            raise UsageError(
                f"The seat {OPENSPIEL} only measures the bots, as in: "
                f"simulate crystal --games 20 --seats ai:hard,{OPENSPIEL}"
            )
        raise UsageError(f"Unknown seat {seat!r}. {suggest(seat, known)}")
    return seats
