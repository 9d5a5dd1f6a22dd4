"""Whether to use a trick, judged by the best that each roll would then allow."""

from statistics import fmean

from game.ai.crystal.evaluator import Evaluator
from game.ai.crystal.options import party_of
from game.match.seats import Level
from game.rules.chance import Table, outcomes
from game.rules.crystal import play
from game.rules.crystal.state import Move, View


def choose_trick(view: View, level: Level) -> Move:
    """Easy only counts the members that it could use. Ties go to keeping the roll."""
    seat, party, evaluator = view.seat, party_of(view.deck.party), Evaluator(view.setup)

    def promise(move: Move) -> float:
        def best_after(table: Table) -> float:
            state = play.as_seen(view)
            play.apply(state, move, table)
            ways = party.full(state.sides[seat].roll)
            if level == "easy":
                return max(len(way.placed) for way in ways)
            return max(evaluator.appeal(state, seat, way) for way in ways)

        return fmean(best for best, _ in outcomes(best_after))

    return max(reversed(play.legal(play.as_seen(view))), key=promise)
