"""The one vocabulary in which every card says what it does (SF-46).

A `Perk` stands, an `Effect` happens, and either may hang on a `Condition`. Every word speaks from
the hero's side, whichever card it is on: `combat` is the hero's, even on a monster.
"""

from collections.abc import Iterable, Iterator
from typing import Literal, get_args

import msgspec

from game.rules.fortress.board import Terrain

Stat = Literal["persistence", "brutality", "grace"]
Harm = Literal["slash", "pierce", "blunt"]
Trait = Literal[
    "fire", "frost", "beast", "undead", "swarm", "illusion", "coward", "rich", "spear"
]  # fmt: skip
Gear = Literal["two_hands", "shield", "armour", "heavy"]

FightPerk = Literal[
    "combat", "damage", "resistance", "flee", "wounds", "no_strike", "evade", "bare", "pinned",
    "foe_combat", "foe_damage", "foe_resistance", "foe_wounds", "foe_bare",
]  # fmt: skip
PerkKind = Literal[
    "persistence", "brutality", "grace", "move", "carry", "hand_limit",
    "dig", "search", "test", "encounter", "meditate",
    "native", "dual_wield", "overconfident", "jinx", "alert", "immune", FightPerk,
]  # fmt: skip
FoeEffect = Literal["wound", "mend", "rise", "bolt"]
"""These need a foe."""
PlainEffect = Literal["heal", "hurt", "mark", "unmark", "try", "draw", "discard", "gold", "steal"]
"""These can happen at any time."""
RoamingEffect = Literal[
    "cure", "jail", "curse", "teleport", "oracle", "pet", "item", "lose", "loot", "trap",
    "exp", "stat", "talent", "clue", "monster", "stall",
]  # fmt: skip
"""These would change a fight in ways that its odds do not count, so they happen outside one."""
EffectKind = Literal[FoeEffect, PlainEffect, RoamingEffect]
FightTrigger = Literal[
    "meet", "exchange", "win", "glance", "lose", "hurt", "parry", "wound", "unchecked", "after",
    "fall",
]  # fmt: skip
Trigger = Literal[
    "start", "level", "explore", "search", "meditate", "enter", "slay", "flee", FightTrigger
]

FIGHT_PERKS: tuple[PerkKind, ...] = get_args(FightPerk)
FIGHT_TRIGGERS: tuple[Trigger, ...] = get_args(FightTrigger)
HEAVY = 4
"""The burden from which a hero is `heavy`."""


class Ref(msgspec.Struct, frozen=True, omit_defaults=True):
    """Another card, with all that is needed to speak of it."""

    id: str
    name: str
    on_foe: bool = False
    most: int = 1
    gist: str = ""
    """What a mark does, if it is so brief that this says more than its name."""


class Condition(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """It holds if all that it gives is true. A stat, a level or gold is the least that will do."""

    hero: tuple[Ref, ...] = ()
    carries: Ref | None = None
    gear: Gear | None = None
    gold: int = 0
    level: int = 0
    persistence: int = 0
    brutality: int = 0
    grace: int = 0
    life_at_most: int = 0
    marked: Ref | None = None
    terrain: Terrain | None = None
    foe: Trait | None = None
    champion: bool = False
    """The foe has moves, as a boss or a miniboss has."""
    foe_life_at_most: int = 0
    first: bool = False
    """It is the fight's first exchange."""
    strike: Harm | None = None
    """The type of the hero's strike in this exchange."""
    answer: Ref | None = None


class Perk(msgspec.Struct, frozen=True, omit_defaults=True):
    """A standing change, for as long as its card counts."""

    do: PerkKind
    amount: int = 1
    against: Trait | None = None
    terrain: Terrain | None = None
    mark: Ref | None = None
    when: Condition | None = None
    unless: Condition | None = None


class Effect(msgspec.Struct, frozen=True, omit_defaults=True):
    """Something that happens: at its trigger, or with none, when its card is used."""

    do: EffectKind
    amount: int = 1
    item: str | None = None
    text: str = ""
    """What is said as it happens."""
    on: Trigger | None = None
    when: Condition | None = None
    unless: Condition | None = None
    mark: Ref | None = None
    monster: Ref | None = None
    stat: Stat | None = None
    passed: tuple["Effect", ...] = ()
    failed: tuple["Effect", ...] = ()
    """What follows a `try`, which is a test of `stat`."""


class Abilities(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """All that a card or a house rule does."""

    perks: tuple[Perk, ...] = ()
    effects: tuple[Effect, ...] = ()


def every(effects: Iterable[Effect]) -> Iterator[Effect]:
    """With all that may follow from their tests."""
    for effect in effects:
        yield effect
        if effect.passed or effect.failed:
            yield from every(effect.passed + effect.failed)
