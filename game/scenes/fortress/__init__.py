"""The Skeleton Fortress table."""

from game.scenes.fortress.cards import collectible, collectible_tip, preview
from game.scenes.fortress.chronicle import JOURNAL
from game.scenes.fortress.illustrations import plates
from game.scenes.fortress.table import FortressTable
from game.scenes.game_screens import GameScreens, Pointer
from game.ui.markup import ICON

SCREENS = GameScreens(
    table=FortressTable,
    blurb="Draw a maze tile by tile, grow strong in it, and slay what waits at its heart.",
    deck_word="Hero",
    preview=preview,
    card=collectible,
    card_tip=collectible_tip,
    plates=plates,
    journal=JOURNAL,
    primer=(
        Pointer(
            "skull",
            "Slay the boss",
            "It waits in the lair, at the heart of the maze. Gain levels and gear first: rushing "
            "in rarely ends well. In a delve, kill the miniboss in its den.",
        ),
        Pointer(
            "boot",
            "One action a turn",
            "Explore to draw a new tile, or walk over known ground. You can also search a room, "
            "dig through a wall, meditate, or use a place such as a shop.",
        ),
        Pointer(
            "attack",
            "Fight in two rolls",
            "Both sides add combat to an ED6, which shows 0 to 7. The winner then rolls damage "
            f"against resistance to take 1 {ICON.heart}. A boss shows its next move, and "
            "you can answer it.",
        ),
        Pointer(
            "eye",
            "Trust your intuition",
            "Each face-down card adds 1 to a die: green to combat, red to damage, blue to "
            "resistance. Or flip one, and gamble on its face.",
        ),
        Pointer(
            "barrier",
            "Travel light",
            "Drag gear to its slot to use it. Burden above your Brutality costs Grace. Clues "
            "tell you what the boss is, so that you can buy the right things.",
        ),
        Pointer(
            "hourglass",
            "Do not linger",
            "The fortress wakes in four steps, shown above the maze. After the last, nothing "
            "heals and every hero fades. Wounds are hard to mend at any time.",
        ),
    ),
    controls=(
        "Click an arrow to explore, or a cell to walk there. Drag the maze to pan, and zoom with "
        "the wheel. Click or drag gear and cards to use them.\n"
        "Keys: [W A S D] go, [E] search or use, [G] dig, [M] meditate, [X] wait, [1-9] buttons, "
        "[Z] whole board, [H] hint, "
        "[L] log. [Up Down Left Right] reach everything, and pan with Shift."
    ),
)
