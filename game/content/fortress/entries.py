"""The shape of each entry in data/fortress, with the range of every figure."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from game.rules.fortress.board import SiteKind, Terrain
from game.rules.fortress.cards import Colour, EffectKind, GoalKind, Harm, PerkKind, Trait
from game.rules.fortress.state import MAX_LIFE, MAX_STAT

Line = Annotated[str, Meta(max_length=160)]
_Name = Annotated[str, Meta(min_length=1, max_length=24)]
_Stat = Annotated[int, Meta(ge=1, le=MAX_STAT)]
_Figure = Annotated[int, Meta(ge=0, le=30)]
_Life = Annotated[int, Meta(ge=1, le=20)]
_Gold = Annotated[int, Meta(ge=1, le=9999)]
_Copies = Annotated[int, Meta(ge=0, le=40)]


class PerkEntry(msgspec.Struct):
    do: PerkKind
    amount: Annotated[int, Meta(ge=-9, le=9)] = 1
    against: Trait | None = None
    terrain: Terrain | None = None


class EffectEntry(msgspec.Struct):
    do: EffectKind
    amount: Annotated[int, Meta(ge=-9999, le=9999)] = 1
    item: str | None = None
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
    name: _Name
    flavour: Line = ""


class Perked(Named, kw_only=True):
    perks: Annotated[list[PerkEntry], Meta(max_length=4)] = []


class HeroEntry(Perked, kw_only=True):
    life: Annotated[int, Meta(ge=1, le=MAX_LIFE)]
    persistence: _Stat
    brutality: _Stat
    grace: _Stat
    move: _Stat
    gear: Annotated[list[str], Meta(max_length=8)] = []


class MonsterEntry(Named, kw_only=True):
    life: _Life = 1
    combat: _Figure
    damage: _Figure
    strike: Harm
    resistance: ResistanceEntry
    armour: _Figure = 0
    exp: _Figure = 0
    traits: list[Trait] = []
    native: Terrain | None = None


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
    use: EffectEntry | None = None


class FaceEntry(Perked, kw_only=True):
    do: Literal["stance", "heal", "boon", "junk", "dread"]
    amount: _Stat = 1
    copies: dict[Colour, _Copies]


class ObjectiveEntry(Named, kw_only=True):
    goal: GoalEntry | None = None


class QuestEntry(Named, kw_only=True):
    goal: GoalEntry


class HappeningEntry(Named, kw_only=True):
    rolls: Annotated[list[EffectEntry], Meta(min_length=6, max_length=6)]


class ThemeEntry(Named, kw_only=True):
    encounters: dict[str, _Copies]
    gold: Annotated[list[_Gold], Meta(max_length=40)] = []
    loot: Annotated[list[str], Meta(max_length=40)] = []
    wares: list[str] = []
    side: bool = False
    like: str | None = None
    encounter_on: Annotated[int, Meta(ge=1, le=7)] = 5
    trap: _Figure = 5


class FormatEntry(msgspec.Struct, kw_only=True):
    start_exp: _Figure = 0
    nest_guard: str
    den_guard: str
    den_life: _Life | None = None
    corpse: str
    horrors: dict[str, _Copies]
