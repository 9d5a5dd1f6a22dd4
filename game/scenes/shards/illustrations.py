"""The rulebook's pictures."""

from game.rules.shards.state import Shard
from game.rules.shards.vying import FIVE_SIGNS
from game.scenes.game_screens import Plate
from game.scenes.shards import pieces
from game.scenes.shards.cards import collectible as card
from game.scenes.table.house import token
from game.ui.art import icon


def plates() -> dict[str, Plate]:
    to = icon("right", 26)
    knife, spear, wyrm = map(card, ("ember_knife", "tide_spear", "kiln_wyrm"))
    fire, *others = (icon(element, 46) for element in ("fire", "wood", "earth", "water"))
    ring = (part for element in (fire, *others) for part in (element, to))
    return {
        "Setup and rounds": Plate(
            "A Duelist, and the four cards of a round, face up.",
            (card("maren"), knife, wyrm, card("cinder_fox"), card("powder_keg")),
        ),
        "Casting": Plate(
            "Weapon, Summon, Independent, Helper and Transformation.",
            (spear, *map(card, ("storm_stag", "slate_ox", "hex_doll", "barrow_hide"))),
        ),
        "Attacks": Plate(
            "The Spear answers the Knife, and the Wyrm the Spear. Only the Wyrm lands.",
            (knife, to, spear, to, wyrm),
        ),
        "Damage and shards": Plate(
            "Each element beats the next. A harder hit drops a larger shard.",
            (*ring, fire, *(pieces.gem(Shard(mana), 1.3) for mana in (1, 3, 5))),
        ),
        "Columns and forms": Plate(
            "The Troll guards the Piper, who rallies both its neighbours. Red Mist changes a rule.",
            tuple(map(card, ("toll_troll", "glow_worm_piper", "weathercock", "red_mist"))),
        ),
        "Vying": Plate(
            "Each sign beats the two before it. Two players use only three.",
            tuple(pieces.token(sign, 76) for sign in FIVE_SIGNS),
        ),
        "House rules and bots": Plate(
            "Two house rules. Then a tell, the sign that beats it, and the one that beats a bluff.",
            (
                token("boot", 64),
                token("heart", 64),
                pieces.tell("rock", 76),
                to,
                pieces.token("paper", 76),
                pieces.token("rock", 76),
            ),
        ),
        "Statuses": Plate(
            "Poison, Petrify, Paralysis and Curse.",
            (
                card("thorn_whip"),
                *(icon(status, 54) for status in ("poison", "petrify", "paralyse", "curse")),
                card("grave_sickle"),
            ),
        ),
    }
