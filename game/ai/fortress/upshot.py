"""What an ordinary fight is likely to do to a hero."""

from math import fsum

from msgspec.structs import replace

from game.ai.fortress.features import NO_CHANGE, Change
from game.ai.fortress.fighting import with_wits
from game.ai.fortress.foresight import Prospect, prospect
from game.ai.fortress.insight import Insight
from game.ai.fortress.showdown.choices import is_showdown
from game.ai.fortress.valuation import CARD, DEATH
from game.rules.fortress import exchanges, powers
from game.rules.fortress.cards import Power
from game.rules.fortress.combat import LONGEST_FIGHT
from game.rules.fortress.situation import Situation, situation_of

_SERIOUS = 0.4
"""The LP that a fight must be likely to cost before the hero's answers are weighed."""


def upshot(insight: Insight) -> tuple[float, Change]:
    """The chance of dying in it, and what it usually does to one who lives."""
    seen, hero = insight.seen, insight.hero
    if not hero.fight or is_showdown(seen, hero):
        return 0, NO_CHANGE
    now, left = situation_of(seen, hero), LONGEST_FIGHT - hero.fight.exchanges
    later = replace(now, sheet=with_wits(now.sheet)) if now.monster.moves else now
    ways = [(prospect(later, left), 0)]
    if ways[0][0].lost > _SERIOUS and not hero.fight.answer:
        ways += [
            (_answering(later, power, left), len(power.cost))
            for power in powers.known(seen, hero, insight.sheet)
            if powers.can_pay(hero, power) and power.id not in hero.fight.spent
        ]

    def worth(way: tuple[Prospect, int]) -> float:
        (win, death, lost, turns), cards = way
        costs = death * DEATH + lost * insight.life + cards * CARD + turns / 2
        return win * insight.kill_worth(now.monster) - costs

    ahead, cards = max(ways, key=worth)
    lives = max(0.01, 1 - ahead.death)
    lost = max(0, ahead.lost - ahead.death * hero.life) / lives
    return ahead.death, Change(-lost, ahead.win / lives * now.monster.exp, -cards, ahead.exchanges)


def _answering(now: Situation, answer: Power, left: int) -> Prospect:
    """With this answer, and then plain attacks."""
    ends = [
        (float(chance), (then.win, then.death, then.lost + now.life - end.life, then.exchanges + 1))
        for end, chance in exchanges.exchange(now, answer)
        for then in [prospect(exchanges.afresh(end), left - 1)]
    ]
    return Prospect(*(fsum(chance * figures[n] for chance, figures in ends) for n in range(4)))
