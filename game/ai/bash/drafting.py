"""What some cards are worth together at a draft, in points of health."""

from collections.abc import Sequence
from math import fsum

from game.ai.bash import prices
from game.content.bash import BashShelf
from game.rules.bash.cards import Card
from game.rules.bash.house import Figures

_COIN = 0.45
_ANSWER = 6.0
_CHARGE, _TUNNEL = 4.0, 1.0
_SPELL_AMONG_SPELLS = 0.6
_PAIR = 0.08
"""For each two mercenaries that one turn's coins can pay for."""


def worth(shelf: BashShelf, picks: Sequence[str]) -> float:
    cards = [shelf.cards[key] for key in picks]
    costs, coins = [card.cost for card in cards if not card.is_spell], Figures().coins
    pairs = sum(one + other <= coins for at, one in enumerate(costs) for other in costs[:at])
    spells = len(cards) - len(costs)
    return fsum(map(_alone, cards)) + _PAIR * pairs - _SPELL_AMONG_SPELLS * spells * spells / 2


def _alone(card: Card) -> float:
    if card.is_spell:
        foe = Card(id="", name="", cost=0, defence=4)
        return prices.in_hand(card, [(foe, _ANSWER)]) + 1 - _COIN * card.cost
    surprise = _CHARGE * ("charge" in card.powers) + _TUNNEL * ("tunnel" in card.powers)
    entrance = fsum(1 + 0.2 * ability.n for ability in card.abilities_on("play"))
    return prices.worth(card) + surprise + entrance - _COIN * card.cost
