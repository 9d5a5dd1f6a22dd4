"""The shape of each entry in data/fortress, with the range of every figure."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from game.content.shapes import Name
from game.rules.fortress.abilities import EffectKind, Gear, Harm, PerkKind, Stat, Trait, Trigger
from game.rules.fortress.board import SiteKind, Terrain, TileKind
from game.rules.fortress.cards import Colour, Doubles, GoalKind, Span
from game.rules.fortress.state import MAX_LIFE, MAX_STAT

Line = Annotated[str, Meta(max_length=160)]
_Stat = Annotated[int, Meta(ge=1, le=MAX_STAT)]
_Figure = Annotated[int, Meta(ge=0, le=30)]
_Life = Annotated[int, Meta(ge=1, le=20)]
_Gold = Annotated[int, Meta(ge=1, le=9999)]
_Ids = Annotated[list[str], Meta(max_length=3)]
_Copies = Annotated[int, Meta(ge=0, le=40)]


class ConditionEntry(msgspec.Struct, kw_only=True):
    hero: Annotated[list[str], Meta(max_length=12)] = []
    carries: str | None = None
    gear: Gear | None = None
    gold: _Gold | None = None
    level: Annotated[int, Meta(ge=2, le=4)] | None = None
    persistence: _Stat | None = None
    brutality: _Stat | None = None
    grace: _Stat | None = None
    life_at_most: _Life | None = None
    marked: str | None = None
    terrain: Terrain | None = None
    foe: Trait | None = None
    champion: bool = False
    foe_life_at_most: _Life | None = None
    first: bool = False
    strike: Harm | None = None
    answer: str | None = None


class AbilityEntry(msgspec.Struct, kw_only=True):
    do: Literal[PerkKind, EffectKind]
    amount: Annotated[int, Meta(ge=-9999, le=9999)] = 1
    on: Trigger | None = None
    when: ConditionEntry | None = msgspec.field(name="if", default=None)
    unless: ConditionEntry | None = None
    against: Trait | None = None
    terrain: Terrain | None = None
    item: str | None = None
    mark: str | None = None
    monster: str | None = None
    stat: Stat | None = None
    passed: Annotated[list["AbilityEntry"], Meta(max_length=4)] = []
    failed: Annotated[list["AbilityEntry"], Meta(max_length=4)] = []
    text: Line = ""


class GoalEntry(msgspec.Struct):
    do: GoalKind
    amount: _Gold = 1
    trait: Trait | None = None
    site: SiteKind | None = None
    item: str | None = None


class ResistanceEntry(msgspec.Struct):
    slash: _Figure
    pierce: _Figure
    blunt: _Figure


class BlowEntry(msgspec.Struct):
    damage: str | _Figure
    type: Harm


class Named(msgspec.Struct, kw_only=True):
    name: Name
    flavour: Line = ""


class Able(Named, kw_only=True):
    effects: Annotated[list[AbilityEntry], Meta(max_length=6)] = []
    perks: Annotated[list[AbilityEntry], Meta(max_length=4)] = []
    """The same as `effects`."""


class Emblem(Able, kw_only=True):
    icon: str = "star"


class Perked(Able, kw_only=True):
    powers: _Ids = []


class PowerEntry(Emblem, kw_only=True):
    cost: Annotated[list[Colour], Meta(max_length=4)] = []
    when: ConditionEntry | None = msgspec.field(name="if", default=None)
    common: bool = False
    roaming: bool = False
    uses_up: bool = False


class MarkEntry(Emblem, kw_only=True):
    lasts: Span = "fight"
    most: Annotated[int, Meta(ge=1, le=4)] = 1
    on_foe: bool = False
    ailment: bool = False
    doubles: Doubles | None = None


class TalentEntry(Emblem, kw_only=True):
    powers: _Ids = []


class KindEntry(Emblem, kw_only=True):
    move: Emblem
    remedies: Annotated[list[str], Meta(max_length=6)] = []


class HeroEntry(Perked, kw_only=True):
    life: Annotated[int, Meta(ge=1, le=MAX_LIFE)]
    persistence: _Stat
    brutality: _Stat
    grace: _Stat
    move: _Stat
    gear: Annotated[list[str], Meta(max_length=8)] = []


class MonsterEntry(Able, kw_only=True):
    life: _Life = 1
    combat: _Figure
    damage: _Figure
    strike: Harm
    resistance: ResistanceEntry
    armour: _Figure = 0
    exp: _Figure = 0
    traits: list[Trait] = []
    native: Terrain | None = None
    moves: Annotated[list[Emblem], Meta(max_length=4)] = []


class ItemEntry(Perked, kw_only=True):
    burden: Annotated[int, Meta(ge=0, le=9)] = 0
    price: _Gold | None = None
    sells_for: _Gold | None = None


class WeaponEntry(ItemEntry, kw_only=True):
    combat: str | _Figure
    forehand: BlowEntry
    backhand: BlowEntry
    stab: BlowEntry
    hands: Annotated[int, Meta(ge=1, le=2)] = 1
    spear: bool = False


class ArmourEntry(ItemEntry, kw_only=True):
    protection: ResistanceEntry
    skimpy: bool = False


class TrinketEntry(ItemEntry, kw_only=True):
    use: AbilityEntry | None = None
    staple: bool = False


class FaceEntry(Able, kw_only=True):
    do: Literal["stance", "heal", "boon", "junk", "dread"]
    amount: _Stat = 1
    copies: dict[Colour, _Copies]


class ObjectiveEntry(Named, kw_only=True):
    goal: GoalEntry | None = None


class QuestEntry(Named, kw_only=True):
    goal: GoalEntry


class HappeningEntry(Named, kw_only=True):
    rolls: Annotated[list[AbilityEntry], Meta(min_length=6, max_length=6)]


class SignEntry(Named, kw_only=True):
    tiles: list[TileKind] = []
    exits: Annotated[int, Meta(ge=0, le=4)] = 0
    encounter_on: Annotated[int, Meta(ge=1, le=9)] | None = None
    holds: list[Literal["monster", "trap", "treasure"]] = []
    deck: str = ""
    asleep: bool = False
    wall: bool = False
    fades: bool = False


class ThemeEntry(Able, kw_only=True):
    encounters: dict[str, _Copies]
    gold: Annotated[list[_Gold], Meta(max_length=40)] = []
    loot: Annotated[list[str], Meta(max_length=40)] = []
    wares: list[str] = []
    side: bool = False
    like: str | None = None
    encounter_on: Annotated[int, Meta(ge=1, le=7)] = 5
    trap: _Figure = 5
    rule: Annotated[str, Meta(max_length=24)] = ""
    miniboss: str | None = None


class FormatEntry(msgspec.Struct, kw_only=True):
    start_exp: _Figure = 0
    nest_guard: str
    den_guard: str
    den_life: _Life | None = None
    corpse: str
    horrors: dict[str, _Copies]
    rares: list[str] = []
    signs: dict[str, _Copies] = {}
    wall_signs: dict[str, _Copies] = {}
