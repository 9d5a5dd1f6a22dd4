"""The Dagger Lords table."""

from game.scenes.daggers.cards import collectible, collectible_tip, preview
from game.scenes.daggers.illustrations import plates
from game.scenes.daggers.table import DaggersTable
from game.scenes.game_screens import GameScreens, Pointer
from game.ui.markup import ICON

SCREENS = GameScreens(
    table=DaggersTable,
    blurb="Two gangsters, two pillars. Bluff, cut in, and stab until one falls.",
    deck_word="Gangster",
    preview=preview,
    card=collectible,
    card_tip=collectible_tip,
    plates=plates,
    primer=(
        Pointer(
            "skull",
            "Knock them off",
            f"A hit takes 2 {ICON.heart} HP, and a gangster with none falls. Both bosses pick a "
            "gangster in secret, each with its own power. Two duels won take the match.",
        ),
        Pointer(
            "die",
            "Roll to hit",
            f"The attacker rolls d10 + {ICON.attack} Brawl, and the target d10 + {ICON.boot} "
            "Reflex. An equal or higher attack hits. Each answer shows its exact chance.",
        ),
        Pointer(
            "lightning",
            "Spend or hold",
            "You start a round with 2 Reflex Points (RP). Each attack, interrupt or boost costs "
            "1. When you activate you must attack once, and may go on while RP last.",
        ),
        Pointer(
            "attack",
            "Cut in",
            "When attacked, you may interrupt: their attack is cancelled and you attack instead. "
            "They may do the same to you. Only the last attack is rolled.",
        ),
        Pointer(
            "lock",
            "Boost in secret",
            "Before any roll, each side may add 2. Neither sees the other's choice until both "
            "are in, and the RP is spent whatever happens.",
        ),
        Pointer(
            "hourglass",
            "Saving pays",
            "Keep both RP until you activate and they become 3; otherwise you get 1. When both "
            "have activated, Top-Up gives back 1 HP and refills RP.",
        ),
    ),
    controls=(
        "Click an answer, or drag an RP token: on to your gangster to boost, on to the rival to "
        "attack. Of two people, the first hides a hand and presses [Up] or [Down], or the left or "
        "right mouse button. The screen shows nothing of it.\n"
        "Keys: [1-7] pick, [Z] spend, [X] hold, [H] hint, [L] log, [Esc] menu. "
        "[Up Down Left Right] and [Enter] reach everything."
    ),
)
