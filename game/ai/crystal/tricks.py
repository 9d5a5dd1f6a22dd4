"""Whether to use a trick, judged by the best that each roll would then allow."""

from functools import cache
from statistics import fmean

from game.ai.crystal.round import RoundAhead
from game.match.seats import Level
from game.rules.chance import Table, outcomes
from game.rules.crystal import play
from game.rules.crystal.state import Dice, Move, View

_MOST_TRIED = 12


def choose_trick(view: View, level: Level) -> Move:
    """Easy only counts the members that it could use. Ties go to keeping the roll."""
    seat, ahead = view.seat, RoundAhead(play.as_seen(view), view.seat)

    @cache
    def promise(roll: Dice) -> float:
        state, ways = ahead.state.copy(), ahead.party.worthwhile(roll)[:_MOST_TRIED]
        if level == "easy":
            return max(len(way.placed) for way in ways)
        state.sides[seat].roll = roll
        return max(ahead.evaluator.mean_lead(state, seat, way, ahead.replies[:2]) for way in ways)

    def mean_promise(move: Move) -> float:
        def roll_after(table: Table) -> Dice:
            state = ahead.state.copy()
            play.apply(state, move, table)
            return tuple(sorted(state.sides[seat].roll))

        return fmean(promise(roll) for roll, _ in outcomes(roll_after))

    return max(reversed(play.legal(ahead.state)), key=mean_promise)
