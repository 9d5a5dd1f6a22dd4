"""The rulebook's pictures."""

from game.content.registry import active_shelf
from game.rules.fortress.board import SIDES
from game.rules.fortress.cards import COLOURS
from game.scenes.fortress import cards, pieces
from game.scenes.game_screens import Plate
from game.scenes.maze.squares import Square, Wall, loose_tile
from game.ui.art import icon, prop
from game.ui.dice import die
from game.ui.picture import Picture
from game.ui.solids import ED6


def _tile(exits: str, feature: str = "", look: str = "halls") -> Picture:
    walls = tuple(None if side in exits else Wall(look, 1) for side in SIDES)
    return loose_tile(Square("floor", look, (0, 0), walls, (look,) * 4, feature), 96)


def _foe(key: str, *, is_boss: bool = False) -> Picture:
    shelved = active_shelf("fortress").cards
    foe = (shelved.bosses if is_boss else shelved.monsters)[key]
    return cards.monster_card(foe, foe.life, is_boss)


def plates() -> dict[str, Plate]:
    hero, bag = cards.collectible("jayne"), pieces.bag("halls")
    wheels = (pieces.wheel(4, 9, tone) for _, tone, _ in cards.WHEELS.values())
    hand = (pieces.intuition_card(colour) for colour in COLOURS)
    return {
        "Dice and decks": Plate(
            "The ED6 shows 0 to 7, and favours the middle.",
            tuple(die(ED6, face, 62, yaw=5 * face - 15) for face in (0, 2, 3, 4, 5, 7)),
        ),
        "Setup": Plate(
            "A hero, a way in, and a bag of tiles for each theme.",
            (hero, _tile("NESW", "stairs"), bag, pieces.bag("crypt")),
        ),
        "Turns and the maze": Plate(
            "A corridor, a room to search, a pit and a door.",
            (_tile("EW"), _tile("WNE", "room"), _tile("WE", "pit"), _tile("WS", "door")),
        ),
        "Heroes": Plate("Lifepoints, Persistence, Brutality and Grace.", (hero, *wheels)),
        "Combat": Plate(
            "Each adds combat to an ED6. The higher total rolls for damage.",
            (hero, die(ED6, 5, 64), icon("attack", 44), die(ED6, 3, 64, "red"), _foe("skeleton")),
        ),
        "Intuition": Plate(
            "Face down a card is fuel. Flipped, it may be better, or junk.",
            (*hand, icon("right", 34), pieces.intuition_card("red", "Fury")),
        ),
        "Abilities and answers": Plate(
            "A champion shows its move. Dodge, Block or Charge?",
            (*(icon(name, 64) for name in ("dodge", "barrier", "charge")), _foe("head_chef")),
        ),
        "Places and surprises": Plate(
            "A shop, a pool, a shrine, the altar and a portal.",
            tuple(prop(place, 84) for place in ("shop", "pool", "shrine", "altar", "portal")),
        ),
        "Goals and the end": Plate(
            "Three clues name what waits in the lair.",
            (*[prop("clue", 60)] * 3, prop("lair", 100), _foe("candle_king", is_boss=True)),
        ),
    }
