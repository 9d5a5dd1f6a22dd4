"""The chance of winning a fight before each exchange, for any marks, LP and fuel."""

from functools import lru_cache

import numpy as np

from game.ai.fortress.showdown.bout import Bout
from game.ai.fortress.showdown.stage import Array, Stage, aimed_if_it_pays, lives_of
from game.rules.fortress.combat import LONGEST_FIGHT

Fuel = tuple[int, ...]
"""The face-down cards of each colour."""

_RETRY = 0.05
"""What each LP is worth to a hero who is driven out (SF-50), and may come back."""


class Table:
    """Worked out from the last exchange back, and only as far as is asked."""

    def __init__(self, bout: Bout, opening: int) -> None:
        self._bout, self._opening = bout, opening
        self._most: Fuel = (0, 0, 0)
        self._layers: dict[int, Array] = {}

    def before(self, exchange: int, fuel: Fuel) -> Array:
        """For hands up to this one, whose chances are the same in a table for a larger hand."""
        if (most := tuple(map(max, fuel, self._most))) != self._most:
            self._most, self._layers = most, {}
        return self._layer(exchange)[:, : fuel[0] + 1, : fuel[1] + 1, : fuel[2] + 1]

    def _layer(self, exchange: int) -> Array:
        if exchange not in self._layers:
            bout, hands = self._bout, (2, *(most + 1 for most in self._most))
            move = (self._opening + exchange) % bout.moves
            if exchange < LONGEST_FIGHT:
                stage = _stage(bout, move)
                lost, won = stage.blows(self._layer(exchange + 1))
                parts = _by_last_answer(stage.answered(lost, aimed_if_it_pays(won)))
            else:
                lives = np.array([_RETRY * life for _, life in lives_of(bout)], np.float32)
                parts = [np.tile(lives, (*hands, len(bout.answers) * len(bout.likely[move])))]
            ends = np.tile(np.array([0, 1], np.float32), (*hands, 1))
            self._layers[exchange] = np.concatenate([*parts, ends], axis=-1)
        return self._layers[exchange]


@lru_cache(maxsize=16)
def _stage(bout: Bout, move: int) -> Stage:
    return Stage(bout, [bout.at(move, marks) for marks in bout.likely[move]], lives_of(bout))


def _by_last_answer(answered: list[Array]) -> list[Array]:
    """SF-49. Only the last answer is remembered: any other that is spent is taken for the best."""
    attack, *answers = answered
    fresh = np.maximum.reduce([each[0] for each in answered])
    first = second = third = attack[0]
    for answer in (each[1] for each in answers):
        third = np.maximum(third, np.minimum(second, answer))
        second = np.maximum(second, np.minimum(first, answer))
        first = np.maximum(first, answer)
    parts = [np.stack([fresh, fresh])]
    for answer in (each[1] for each in answers):
        best = np.where(answer < first, first, second)
        parts.append(np.stack([best, np.where(answer < second, second, third)]))
    return parts


table_of = lru_cache(maxsize=12)(Table)
