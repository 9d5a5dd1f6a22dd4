"""The odds of the last fight for a hero who has yet to begin it, from a small table."""

from functools import lru_cache, reduce
from operator import add

import numpy as np

from game.ai.fortress.showdown.bout import Bout
from game.ai.fortress.showdown.stage import Array, place_of
from game.ai.fortress.showdown.table import Table
from game.rules.fortress import exchanges
from game.rules.fortress.cards import COLOURS, Power
from game.rules.fortress.situation import Situation

FUEL_COUNTED = 2
"""Of each colour."""
_ROOM = 28


@lru_cache(maxsize=1 << 10)
def forecast(base: Situation, common: tuple[Power, ...]) -> Array:
    """By the fuel of each colour, and then by the foe's LP and the hero's, each less one.

    One table serves for every opening move, by giving some an exchange more or less.
    """
    bout = Bout(base, common, _ROOM)
    table, fuel = Table(bout, 0), (FUEL_COUNTED,) * len(COLOURS)
    foe, own = np.ogrid[1 : base.foe_life + 1, 1 : base.life + 1]
    starts = [
        table.before(exchange, fuel)[0][
            ..., place_of(bout, move, 0, bout.nearest(move, start.marks), foe, own)
        ]
        * np.float32(chance / bout.moves)
        for exchange in range(-(bout.moves // 2), (bout.moves + 1) // 2)
        for move in [exchange % bout.moves]
        for start, chance in exchanges.triggered([(base, exchanges.SURE)], "meet")
    ]
    chances: Array = reduce(add, starts)
    return chances
