"""What a Duelist and some cards are worth together at a draft, in points of damage."""

from collections import Counter
from collections.abc import Sequence
from math import fsum, sqrt

from game.ai.shards.ratings import rate
from game.content.shards import ShardsShelf
from game.rules.shards.cards import Card

_MANA = 1.3
_GLUT = {"form": 2.0, "helper": 1.0}
"""What each card of a kind takes from every other, since few can be in play at once."""
_USUAL_GLUT = 0.3


def worth(shelf: ShardsShelf, picks: Sequence[str]) -> float:
    duelist, cards = shelf.duelists[picks[0]], [shelf.cards[key] for key in picks[1:]]
    body = 0.3 * duelist.health + 0.2 * duelist.mana + duelist.attack + 3 * duelist.defence
    kinds = Counter(card.kind for card in cards).items()
    glut = fsum(_GLUT.get(kind, _USUAL_GLUT) * held * (held - 1) / 2 for kind, held in kinds)
    return body + fsum(_gives(card) - _MANA * card.cost for card in cards) - glut


def _gives(card: Card) -> float:
    rating, life = rate(card), sqrt(card.health)
    if card.kind == "weapon":
        return rating.force * (0.5 + 0.45 * card.uses)
    if card.kind == "summon":
        return 1.1 * rating.force
    if card.kind == "independent":
        return rating.force * (0.7 + 0.3 * life + 0.2 * card.defence) + rating.knack * life
    lasting = 0.4 * rating.might + 0.6 * rating.armour + 0.35 * rating.income + rating.knack
    return 0.5 * (rating.force + rating.trap) + lasting * life
