"""Heroes, monsters, items and the other cards: frozen data over a small vocabulary."""

from functools import cached_property
from typing import Literal

import msgspec

from game.rules.fortress.board import SiteKind, Terrain

Stat = Literal["persistence", "brutality", "grace"]
Harm = Literal["slash", "pierce", "blunt"]
Colour = Literal["red", "green", "blue"]
Trait = Literal[
    "fire", "frost", "beast", "undead", "swarm", "illusion", "coward", "rich", "spear"
]  # fmt: skip
Axis = Literal["element", "nature", "form"]
PerkKind = Literal[
    "persistence", "brutality", "grace", "move", "carry", "hand_limit",
    "combat", "damage", "resistance", "flee",
    "dig", "search", "test", "encounter", "meditate",
    "native", "dual_wield", "overconfident", "jinx", "alert",
]  # fmt: skip
GoalKind = Literal[
    "gold", "hold", "enter", "slay", "avenge", "rout", "place", "search", "dig", "meditate"
]  # fmt: skip
EffectKind = Literal[
    "heal", "draw", "cure", "wound",
    "jail", "curse", "teleport", "oracle", "pet", "item", "gold", "loot", "trap",
]  # fmt: skip

STATS: tuple[Stat, ...] = ("persistence", "brutality", "grace")
COLOURS: tuple[Colour, ...] = ("red", "green", "blue")
CUBE: dict[Axis, tuple[Trait, Trait]] = {  # SF-41
    "element": ("fire", "frost"),
    "nature": ("beast", "undead"),
    "form": ("swarm", "illusion"),
}
FIGHT_PERKS: tuple[PerkKind, ...] = ("combat", "damage", "resistance", "flee")
STRIKE_NAMES = ("forehand", "backhand", "stab")

DeckCard = str | int
"""A monster, item or colour by id, one of the words below, or so much gold."""
TRAP, TREASURE, HAPPENING, CHEST = "trap", "treasure", "happening", "chest"


class Perk(msgspec.Struct, frozen=True, omit_defaults=True):
    """A standing change to a hero, from a trait, item, curse, pet or card."""

    do: PerkKind
    amount: int = 1
    against: Trait | None = None
    terrain: Terrain | None = None


class Effect(msgspec.Struct, frozen=True, omit_defaults=True):
    """Something that happens once: an item's use, or a line of a Happening table."""

    do: EffectKind
    amount: int = 1
    item: str | None = None
    text: str = ""


class Goal(msgspec.Struct, frozen=True, omit_defaults=True):
    do: GoalKind
    amount: int = 1
    trait: Trait | None = None
    site: SiteKind | None = None
    item: str | None = None


class Formula(msgspec.Struct, frozen=True, array_like=True):
    """A flat figure, plus so many halves of Brutality and of Grace."""

    flat: int
    brutality_halves: int
    grace_halves: int

    def value(self, brutality: int, grace: int) -> int:
        """SF-1: half stats round up."""
        halves = self.brutality_halves * brutality, self.grace_halves * grace
        return self.flat + (halves[0] + 1) // 2 + (halves[1] + 1) // 2


class Blow(msgspec.Struct, frozen=True):
    damage: Formula
    type: Harm


class Weapon(msgspec.Struct, frozen=True):
    combat: Formula
    strikes: tuple[Blow, Blow, Blow]
    hands: int = 1
    spear: bool = False


class Resistance(msgspec.Struct, frozen=True):
    """A figure against each kind of harm."""

    slash: int
    pierce: int
    blunt: int

    def to(self, harm: Harm) -> int:
        return self.slash if harm == "slash" else self.pierce if harm == "pierce" else self.blunt


class Card(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    name: str
    flavour: str = ""
    perks: tuple[Perk, ...] = ()


class HeroCard(Card, frozen=True, kw_only=True):
    life: int
    persistence: int
    brutality: int
    grace: int
    move: int
    gear: tuple[str, ...] = ()


class Item(Card, frozen=True, kw_only=True):
    kind: Literal["weapon", "armour", "shield", "trinket"]
    burden: int = 0
    price: int | None = None
    sells_for: int = 0
    weapon: Weapon | None = None
    protection: Resistance | None = None
    skimpy: bool = False
    use: Effect | None = None


class Monster(Card, frozen=True, kw_only=True, cache_hash=True):
    """A monster's or a boss's card."""

    life: int = 1
    combat: int
    damage: int
    strike: Harm
    resistance: Resistance
    armour: int = 0
    exp: int = 0
    traits: tuple[Trait, ...] = ()
    native: Terrain | None = None

    def clue(self, axis: Axis) -> Trait:
        """Where a boss lies on one axis of the cube."""
        first, second = CUBE[axis]
        return first if first in self.traits else second


class Face(Card, frozen=True, kw_only=True, dict=True):
    """The face of an intuition card. A boon's perks last the turn in which it is played."""

    do: Literal["stance", "heal", "boon", "junk", "dread"]
    amount: int = 1
    copies: dict[Colour, int]

    @cached_property
    def is_for_fights(self) -> bool:
        return self.do == "stance" or any(perk.do in FIGHT_PERKS for perk in self.perks)


class Aim(Card, frozen=True, kw_only=True):
    """A personal quest or an objective. Slay has no goal but the boss."""

    goal: Goal | None = None


class Happenings(Card, frozen=True, kw_only=True):
    rolls: tuple[Effect, ...]


class Theme(Card, frozen=True, kw_only=True):
    encounters: tuple[str, ...]
    loot: tuple[DeckCard, ...]
    wares: tuple[str, ...] = ()
    side: bool = False
    encounter_on: int = 5  # SF-8
    trap: int = 5  # SF-12


class Format(msgspec.Struct, frozen=True, kw_only=True):
    """What a full run and a delve (SF-44) set differently, and the monsters outside the themes."""

    start_exp: int
    nest_guard: str
    den_guard: str
    den_life: int
    corpse: str
    horrors: tuple[str, ...]


_BRUTALITY = Formula(0, 2, 0)
_PUNCH = Blow(_BRUTALITY, "blunt")
FISTS = Item(id="fists", name="Fists", kind="weapon", weapon=Weapon(_BRUTALITY, (_PUNCH,) * 3))
