"""Any game's collectible card, by its "game/id"."""

from pygame import Surface

from game.campaign.progress import game_of
from game.scenes.registry import VENUES
from game.ui.picture import Picture, painted


def face(card: str, height: float) -> Picture:
    """The card as its own table shows it, at a height."""
    return _to_height(VENUES[game_of(card)].card(card.partition("/")[2]), height)


def explained(card: str) -> Picture:
    return VENUES[game_of(card)].card_tip(card.partition("/")[2])


@painted
def _to_height(k: float, picture: Picture, height: float) -> Surface:
    return picture.paint(k * height / picture.size(1).y)
