"""The rulebook's pictures."""

from game.scenes.crystal import pieces
from game.scenes.crystal.cards import collectible as card
from game.scenes.game_screens import Plate
from game.ui import widgets
from game.ui.art import icon
from game.ui.dice import die
from game.ui.solids import D6


def plates() -> dict[str, Plate]:
    to = icon("right", 34)
    two, three, four = (die(D6, face, 54, yaw=9 * face - 30) for face in (2, 3, 4))
    purse = pieces.purse(1, 2, 1, 186, 76)
    return {
        "Setup": Plate(
            "A crystal, its hero, and a party of three to five.",
            (pieces.crystal("ice", 5), *map(card, ("fighter", "dog", "goose", "cook"))),
        ),
        "Dice": Plate(
            "2 and 3 make 5, which the Beetle takes. So would the 4 alone do.",
            (two, three, to, card("beetle"), icon("left", 34), four),
        ),
        "Resolution": Plate(
            "Gold, then barrier, attack and energy. The hero acts last.",
            (purse, *map(card, ("toad", "rat", "pony", "mage"))),
        ),
        "Winning": Plate(
            "Each wound cracks a crystal. At 0 it breaks.",
            (*(pieces.crystal("rose", health) for health in (5, 2, 0)), icon("bell", 70)),
        ),
        "Cards": Plate(
            "Common, uncommon, rare and legendary: count the gems.",
            tuple(map(card, ("cricket", "doorman", "owl", "drake"))),
        ),
        "Tricks and conditions": Plate(
            "The Juggler flips a 3 into a 4. The Ferrets give more for doubles.",
            (card("juggler"), three, to, four, card("ferrets"), widgets.column((two, two), 0)),
        ),
    }
