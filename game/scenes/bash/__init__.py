"""The Clash, Slash & Bash table."""

from game.scenes.bash.cards import collectible, collectible_tip, preview
from game.scenes.bash.illustrations import option_picture, plates
from game.scenes.bash.table import BashTable
from game.scenes.game_screens import GameScreens, Pointer
from game.ui.markup import ICON

SCREENS = GameScreens(
    table=BashTable,
    blurb="Hire odd mercenaries, march them down the roads, and bash the other noble.",
    deck_word="Deck",
    preview=preview,
    card=collectible,
    card_tip=collectible_tip,
    plates=plates,
    option_picture=option_picture,
    primer=(
        Pointer(
            "heart",
            "Bash their noble",
            f"Your character is a noble with 30 {ICON.heart}, who loses the ATK of any hit. Bring "
            "theirs to 0 and you win. After turn 40 the healthier noble wins.",
        ),
        Pointer(
            "gold",
            "Spend 8 coins",
            f"Each turn brings 8 {ICON.gold} and, after turn 1, a card, up to five in hand. "
            "Mercenaries enter on your colour and wait a turn. Spells work at once. Spare coins "
            "are lost.",
        ),
        Pointer(
            "boot",
            "Move and attack",
            f"A mercenary may move up to its {ICON.boot} speed and attack within its {ICON.bow} "
            "range, once each, in either order. Count in roads. Nobody may walk through anybody.",
        ),
        Pointer(
            "attack",
            "Kill or bounce off",
            f"{ICON.attack} ATK that matches {ICON.barrier} DEF kills. Less does nothing. The "
            "target strikes back at the same moment if its range reaches, so both may die.",
        ),
        Pointer(
            "bow",
            "Range 0 lunges",
            "With range 0 it must run on to its target, using both move and attack. It stays "
            "there if it kills. Otherwise it steps back one grid.",
        ),
        Pointer(
            "eye",
            "Count the cards",
            "The dead and spent spells go under their deck, and come round again. The strip at "
            f"the top tracks them. An {ICON.eye} marks a card of yours that the foe knows.",
        ),
    ),
    controls=(
        "Drag a card or a mercenary to a lit grid, or click it and then the grid. "
        "Point at a target to see who would die. [Esc] or a right click lets go.\n"
        "Keys: [1-5] cards, [N] next mercenary, [Tab] and [Enter] for a grid, [T] threats, "
        "[U] undo, [E] end turn, [H] hint, [L] log, [Esc] menu."
    ),
)
