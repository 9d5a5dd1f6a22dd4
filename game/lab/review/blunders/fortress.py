"""Dropping gear, or giving the quarry an answer, that the hard bot thinks costs 2 LP or more."""

from random import Random

from game.ai.fortress.fighting import Fighter
from game.ai.fortress.outfitting import kit_worth, less_item
from game.ai.fortress.play_style import STYLES
from game.ai.fortress.valuation import LIFE, Valuation
from game.rules.fortress.actions import AnyAction, Dump
from game.rules.fortress.state import View

_PLAINLY = 2 * LIFE


def blunder(view: View, rng: Random) -> AnyAction | None:
    valuation, hero = Valuation(view, STYLES["hard"], rng), view.own
    if view.prompt == "fight":
        worths = dict(Fighter(valuation).options(answers=True, with_cards=True))
        best = max(worths.values())
    else:
        dumps = [action for action in valuation.legal if isinstance(action, Dump)]
        worths = {dump: kit_worth(valuation, less_item(hero, dump.item)) for dump in dumps}
        best = kit_worth(valuation, hero)
    worst = min(worths, key=worths.__getitem__, default=None)
    return worst if worst and best - worths[worst] >= _PLAINLY else None
