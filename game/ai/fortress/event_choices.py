"""What event cards and signs are worth to a hero."""

from functools import partial
from statistics import fmean

from game.ai.event_cards import EventWeigher
from game.ai.fortress.appraisal import usual_rates
from game.ai.fortress.gifts import effects_worth
from game.ai.fortress.valuation import Valuation
from game.ai.search import waver
from game.rules.fortress import odds, signs
from game.rules.fortress.actions import AnyAction, Choose
from game.rules.fortress.cards import RARE
from game.rules.fortress.event_decks import card_before
from game.rules.fortress.event_reading import HeroReading

EVENT = 4.0
"""Of a card not yet drawn, since one of its options is usually good."""
ASLEEP = 1.0
"""What the first blow adds. A sleeper who is too much can be left to lie."""


def choose(valuation: Valuation) -> AnyAction:
    seen, hero = valuation.seen, valuation.hero
    weigher = EventWeigher(
        seen.setup.event_cards, HeroReading(seen, hero), partial(effects_worth, valuation)
    )
    options = card_before(seen, hero).options
    choices = [action for action in valuation.legal if isinstance(action, Choose)]
    worths = [weigher.of_option(options[choice.option]) for choice in choices]
    if doubt := valuation.style.misjudges:
        return waver(choices, worths, doubt * valuation.life, valuation.rng)
    return choices[worths.index(max(worths))]


def company_worth(valuation: Valuation, cell: int) -> float:
    """Of the encounter roll on exploring a cell, by its sign."""
    seen = valuation.seen
    sign = signs.promise_of(seen, cell) if valuation.style.reads_signs else None
    chance = float(odds.encounter_chance(seen if sign else valuation.signless, cell))
    if sign and sign.deck == RARE:
        rares = [seen.setup.monsters[key] for key in signs.rares_left(seen)]
        fights = (valuation.fight_worth(x, usual_rates(valuation.sheet, x), x.life) for x in rares)
        return chance * fmean([fight + 2 * valuation.loot for fight in fights] or [0])
    if sign and sign.deck:
        return chance * EVENT
    worth = valuation.encounter_worth(cell, sign)
    return chance * (max(0, worth + ASLEEP) if sign and sign.asleep else worth)
