"""The pictures of the rulebook and the set-up screen."""

from game.content.registry import active_shelf
from game.errors import GameError
from game.scenes.bash import pieces, roadmap
from game.scenes.bash.cards import collectible as card
from game.scenes.bash.layout import SIDE_TONES
from game.scenes.game_screens import Plate
from game.scenes.table.house import token
from game.ui import widgets
from game.ui.art import icon
from game.ui.cards import card_back
from game.ui.picture import Picture


def _standee(who: str, seat: int) -> Picture:
    return pieces.standee(who, seat, 1.1)


def option_picture(key: str, value: str, width: float) -> Picture | None:
    """The chosen map. A file that cannot be read is refused when the match starts."""
    try:
        return roadmap.miniature(active_shelf("bash").board(value), width) if key == "map" else None
    except GameError:
        return None


def plates() -> dict[str, Plate]:
    to, red = icon("right", 34), SIDE_TONES[0]
    nobles = (_standee("sir_charge", 0), _standee("lady_lucre", 1))
    tracked = (None, None, "miner", "backstab")
    return {
        "Setup": Plate(
            "Two nobles, with nine cards each.",
            (nobles[0], card_back(126, 176), card("miner"), nobles[1]),
        ),
        "A turn": Plate(
            "Pay for a mercenary, and stand it on a grid of your colour.",
            (widgets.counter("gold", 8), card("muskedeer"), to, _standee("muskedeer", 0)),
        ),
        "Moving and attacking": Plate(
            "Swordfish has ATK 8, and Cereal Killer DEF 6. That is enough to kill.",
            (card("swordfish"), pieces.brawl(0, 1), card("cereal_killer")),
        ),
        "Cards and secrets": Plate(
            "What goes under a deck is known to both, and comes round again.",
            (card("knightmare"), widgets.row(tuple(pieces.chip(key, red) for key in tracked), 0)),
        ),
        "The last turn": Plate(
            "After turn 40, 12 health beats 9.",
            (widgets.counter("heart", 12), nobles[0], nobles[1], widgets.counter("heart", 9)),
        ),
        "Card effects": Plate(
            "A card's text beats these rules.",
            tuple(map(card, ("loan_shark", "banner_bear", "disappear", "switcherooster"))),
        ),
        "Position and deck order": Plate(
            "Push, guard, bar the road, and choose what comes next.",
            tuple(map(card, ("battering_ram", "sir_loin", "toll_troll", "thesaurus_rex"))),
        ),
        "Playing by house rules": Plate(
            "With Powder Kegs, even a nut goes off.",
            (token("fire", 72), card("tough_nut"), to, pieces.brawl(0, 1)),
        ),
    }
