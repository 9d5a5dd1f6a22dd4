"""The Shard Duel table."""

from game.scenes.game_screens import GameScreens, Pointer
from game.scenes.shards.cards import collectible, collectible_tip
from game.scenes.shards.deck_preview import preview
from game.scenes.shards.illustrations import plates
from game.scenes.shards.table import ShardsTable
from game.ui.markup import ICON

SCREENS = GameScreens(
    table=ShardsTable,
    blurb="Duel with open hands: cast, counter, and vie for the shards that break off.",
    deck_word="Deck",
    preview=preview,
    card=collectible,
    card_tip=collectible_tip,
    plates=plates,
    primer=(
        Pointer(
            "heart",
            "Be the last standing",
            "Each round deals four cards, face up. On your turn play one, use a creature or pass. "
            "The round ends when someone has nothing left, or idles twice.",
        ),
        Pointer(
            "mana",
            "Mind your mana",
            f"Cards cost {ICON.mana} mana, which does not come back by itself. "
            f"What you lack, you pay in {ICON.heart} health.",
        ),
        Pointer(
            "attack",
            "Build the chain",
            "Answer an attack on your Duelist with a Weapon or Summon. Only the top of the chain "
            "lands. Against a Summon, a Weapon only blocks.",
        ),
        Pointer(
            "capture",
            "Use your creatures",
            "A creature stays in the slot by its zone, and only the zone facing it can counter it. "
            "Throw any card as a capture to take a weak one for good.",
        ),
        Pointer(
            "fire",
            "Use the elements",
            f"{ICON.fire} beats {ICON.wood} beats {ICON.earth} beats {ICON.water} beats "
            f"{ICON.fire}. {ICON.lightning} beats {ICON.metal}, and {ICON.light} beats all. That "
            "is 1 more damage, or 1 less the other way. Duelists list their own.",
        ),
        Pointer(
            "crystal",
            "Vie for the shards",
            f"Every hit drops a shard in the bowl. When the round ends, throw {ICON.rock} "
            f"{ICON.paper} {ICON.scissors} for each. The winner gains its mana. Bots have tells.",
        ),
    ),
    controls=(
        "Drag a card or creature on to a glowing target, or click one and then the other. "
        "Point at anything to have it explained.\n"
        "Keys: [1-4] cards, [Q W E R] slots, [T] next target, [Enter] confirm, [C] capture, "
        "[P] pass or take the hit, [1-5] signs, [H] hint, [L] log, [Esc] menu."
    ),
)
