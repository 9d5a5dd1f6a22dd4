"""The Crystal Clash table."""

from game.scenes.crystal.cards import collectible, collectible_tip, preview
from game.scenes.crystal.illustrations import plates
from game.scenes.crystal.table import CrystalTable
from game.scenes.game_screens import GameScreens, Pointer
from game.ui.markup import ICON

SCREENS = GameScreens(
    table=CrystalTable,
    blurb="Roll dice, place them on your party, and break the other crystal first.",
    deck_word="Deck",
    preview=preview,
    card=collectible,
    card_tip=collectible_tip,
    plates=plates,
    primer=(
        Pointer(
            "crystal",
            "Break their crystal",
            f"Each crystal has 5 {ICON.heart} health and stands behind a {ICON.barrier} barrier. "
            "Only a hero can harm it. Bring theirs to 0 and you win.",
        ),
        Pointer(
            "die",
            "Place your dice",
            "A party member acts when it gets one of its numbers: one die, or several added "
            "together. Both sides see both rolls, but place them in secret. Then press Ready.",
        ),
        Pointer(
            "energy",
            "Fill your hero",
            f"{ICON.energy} Energy fills your hero. Each time it is full, the hero acts. "
            "Spare energy is kept, and enough of it makes the hero act twice.",
        ),
        Pointer(
            "barrier",
            "Strip the barrier",
            f"Even 1 barrier stops a whole hit of {ICON.damage} damage. Your party's "
            f"{ICON.attack} attacks come before your hero, so use them to clear the way. "
            f"{ICON.direct} Direct hits ignore it.",
        ),
        Pointer(
            "gold",
            "Buy more dice",
            f"As much {ICON.gold} gold as you have dice buys another die, up to six. "
            "More dice reach bigger numbers and more members.",
        ),
        Pointer(
            "wake",
            "Make cards meet",
            "Some members count their kin, wake a neighbour or grow each time that they act. "
            "A trick changes a die for free, before anyone places.",
        ),
        Pointer(
            "bell",
            "Mind the time",
            "Round 10 is Last Orders: no more barrier or healing, and 1 extra energy a round. "
            "After round 15 the healthier crystal wins.",
        ),
    ),
    controls=(
        "Drag a die on to a card, or click the die and then the card. Click several dice to add "
        "them, or drop them on the card one by one. Click placed dice to take them back.\n"
        "Keys: [1-9] dice, [A S D F G] members, [U] undo, [R] ready, [H] hint, [L] log, "
        "[Esc] menu. [Up Down Left Right] and [Enter] reach everything."
    ),
)
