"""The rulebook's pictures."""

from game.scenes.daggers import pieces
from game.scenes.daggers.cards import collectible as card
from game.scenes.daggers.figures import figure
from game.scenes.game_screens import Plate
from game.ui import widgets
from game.ui.art import icon
from game.ui.dice import die
from game.ui.solids import D10


def plates() -> dict[str, Plate]:
    token, to = pieces.token("red"), icon("right", 34)
    chain = (pieces.link("Attack", "red", 1, True), pieces.link("Interrupt", "blue", -1, False))
    return {
        "The gangsters": Plate(
            "Brawl attacks, Reflex defends, and HP keep you on your pillar.",
            tuple(map(card, ("standard", "sal", "agnes", "anvil"))),
        ),
        "A round": Plate(
            "A 5 with a boost makes 7, which beats a plain 6 to go first.",
            (die(D10, 5, 84, "red"), token, icon("attack", 50), die(D10, 6, 84, "blue", 20)),
        ),
        "Attacking": Plate(
            "An interrupt cancels the attack. Only the last one is rolled.",
            (
                figure("mack", "dodge", "red", 1),
                widgets.column(chain, 4),
                figure("sal", "lunge", "blue", -1),
            ),
        ),
        "Falling and Top-Up": Plate(
            "Top-Up gives back 1 HP, and refills RP.",
            (pieces.hearts(1, 3), pieces.socket(), to, pieces.hearts(2, 3), token, token),
        ),
        "The match": Plate(
            "The first to win two duels takes the match.",
            (
                *[icon("hero", 56)] * 2,
                figure("tuesday", "triumph", "red", 1),
                figure("eddie", "hit", "blue", -1),
            ),
        ),
        "Powers": Plate(
            "A power is written under the figures. Read theirs as well as yours.",
            tuple(map(card, ("mack", "tuesday", "eddie"))),
        ),
    }
