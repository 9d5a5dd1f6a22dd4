"""Any game's collectible card, by its "game/id"."""

from pygame import Surface

from game.campaign.progress import game_of
from game.scenes.registry import GAME_SCREENS
from game.ui.layout import WIDTH
from game.ui.picture import Picture, painted
from game.ui.tips import Tip


def face(card: str, height: float, width: float = WIDTH) -> Picture:
    """The card as its own table shows it, as large as will fit."""
    return _within(GAME_SCREENS[game_of(card)].card(card.partition("/")[2]), width, height)


def explained(card: str) -> Tip:
    return GAME_SCREENS[game_of(card)].card_tip(card.partition("/")[2])


@painted
def _within(k: float, picture: Picture, width: float, height: float) -> Surface:
    size = picture.size(1)
    return picture.paint(k * min(width / size.x, height / size.y))
