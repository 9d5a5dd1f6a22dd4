"""The chances of a vie, by the real rules, against rivals who throw at random."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from game.rules.chance import Table, outcomes
from game.rules.shards.moves import Sign
from game.rules.shards.vying import winner_of


class VieOdds(NamedTuple):
    win: Fraction
    lose: Fraction
    """That a rival wins. What is left over is a tie."""


@cache
def vie_odds(sign: Sign, signs: tuple[Sign, ...], players: int) -> VieOdds:
    def winner(table: Table) -> int | None:
        theirs = (signs[table.pick(len(signs))] for _ in range(players - 1))
        return winner_of(tuple(range(players)), (sign, *theirs))

    ways = list(outcomes(winner))
    return VieOdds(
        sum((chance for seat, chance in ways if seat == 0), Fraction()),
        sum((chance for seat, chance in ways if seat), Fraction()),
    )
