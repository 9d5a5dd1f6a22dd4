"""The hard bot in a duel: the solved game, with mixed strategies wherever a choice is secret."""

from functools import lru_cache
from typing import NamedTuple, Self

from msgspec.structs import replace

from game.ai.daggers.mixing import TIE, Grid, settle, turned
from game.ai.daggers.solver import Solution
from game.rules.daggers.house import Effect
from game.rules.daggers.state import Gangster, Setup, State, View
from game.rules.house import HouseRule


class Pairing(NamedTuple):
    """All that decides how a duel goes."""

    red: Gangster
    blue: Gangster
    strict_cap: bool = False
    house: tuple[HouseRule[Effect], ...] = ()
    wins: tuple[int, int] = (0, 0)
    """The score, if a house rule heeds it."""

    @classmethod
    def of(cls, setup: Setup, red: str, blue: str, wins: tuple[int, int] = (0, 0)) -> Self:
        heeded = [
            any("duel_lost" in (r.moment, r.until) and loser in r.seats for r in setup.house)
            for loser in (1, 0)
        ]
        score = (wins[0] * heeded[0], wins[1] * heeded[1])
        return cls(setup.roster[red], setup.roster[blue], setup.strict_cap, setup.house, score)

    def mirrored(self) -> "Pairing":
        """With the seats changed over. The rules favour neither."""
        house = tuple(replace(r, seats=tuple(sorted(1 - s for s in r.seats))) for r in self.house)
        return Pairing(self.blue, self.red, self.strict_cap, house, self.wins[::-1])

    def solution(self) -> Solution:
        roster = {"red": self.red, "blue": self.blue}
        return Solution(Setup(roster, ("red", "blue"), self.strict_cap, 1, self.house), self.wins)


_solution = lru_cache(maxsize=64)(Pairing.solution)  # each shipped pairing, at about 1 MB


def solved(state: State) -> Solution:
    red, blue = state.sides
    wins = (red.wins, blue.wins)
    return _solution(Pairing.of(state.setup, red.gangster or "", blue.gangster or "", wins))


def own_boosts(state: State, seat: int) -> Grid:
    """At a secret choice: the seat's chance of the duel, by its boost and then the rival's."""
    table = solved(state).boosts(state)
    return turned(table) if seat else table


def spend_chance(view: View) -> float:
    """A duel won is never worse than a duel lost, so the best play for it is best for the match."""
    if view.step in ("initiative", "boost"):
        return settle(own_boosts(view, view.seat))[1]
    if view.step == "attack" and view.active != view.first and solved(view).is_stand_off(view):
        return 1.0  # somebody has to
    spend, hold = solved(view).spend_or_hold(view)
    gain = hold - spend if view.seat else spend - hold
    # On a tie it keeps the RP, but never by putting off the fight.
    return float(gain > (-TIE if view.step == "attack" else TIE))
