"""The shapes of the entries in data/dream. docs/dream.md describes every field."""

from typing import Annotated

import msgspec
from msgspec import Meta

from game.content.crystal.effects import StandingEntry
from game.content.house_rules import RuleEntry, Side
from game.content.shapes import Name
from game.rules.dream.land import BoonKind, Feat, Grade, Look, Rank
from game.rules.dream.state import MOST_LIFE

MOST_FLOORS, MOST_DEPTHS = 5, 12
_Line = Annotated[str, Meta(min_length=1, max_length=120)]
_Life = Annotated[int, Meta(ge=1, le=MOST_LIFE)]
_Price = Annotated[int, Meta(ge=1, le=99)]
_Floor = Annotated[int, Meta(ge=1, le=MOST_FLOORS)]
_Shares = Annotated[dict[str, Annotated[int, Meta(ge=1, le=20)]], Meta(min_length=1)]


class BoonEntry(msgspec.Struct):
    do: BoonKind
    amount: Annotated[int, Meta(ge=-99, le=99)] = 1
    of: str = ""


_Boons = Annotated[list[BoonEntry], Meta(max_length=6)]


class NightmareEntry(RuleEntry[StandingEntry], kw_only=True):
    """A house rule, for both sides unless it says otherwise."""


class FoeRuleEntry(RuleEntry[StandingEntry], kw_only=True):
    side: Side = "others"


class CharmEntry(RuleEntry[StandingEntry], kw_only=True):
    side: Side = "first"
    grade: Grade = "common"
    deed: str = ""


class DreamerEntry(msgspec.Struct):
    party: list[str]
    life: _Life
    plan: _Line
    charms: Annotated[list[str], Meta(max_length=3)] = []
    deed: str = ""


class FoeEntry(msgspec.Struct, kw_only=True):
    """A rival or a keeper."""

    name: Name
    floor: _Floor
    hero: str
    party: list[str]
    health: _Life
    dice: Annotated[int, Meta(ge=1, le=6)] = 2
    barrier: Annotated[int, Meta(ge=0, le=5)] = 2
    energy: Annotated[int, Meta(ge=0, le=9)] = 0
    rules: Annotated[list[FoeRuleEntry], Meta(max_length=3)] = []
    greet: _Line
    win: _Line
    lose: _Line


class RoomEntry(msgspec.Struct):
    name: Name
    text: _Line
    prop: str
    effects: _Boons
    score: Annotated[int, Meta(ge=0, le=999)] = 0


class SignEntry(msgspec.Struct):
    name: Name
    icon: str
    rooms: _Shares


class FloorEntry(msgspec.Struct):
    name: Name
    number: _Floor
    text: _Line
    look: Look
    candle: Annotated[int, Meta(ge=1, le=12)]
    signs: _Shares


class ServiceEntry(msgspec.Struct):
    name: Name
    icon: str
    price: _Price
    effects: _Boons


class DepthEntry(msgspec.Struct):
    name: Name
    number: Annotated[int, Meta(ge=1, le=MOST_DEPTHS)]
    text: _Line
    rule: FoeRuleEntry | None = None
    against: list[Rank] = msgspec.field(default_factory=lambda: ["rival", "nightmare", "keeper"])
    effects: _Boons = []


class ScarcityEntry(msgspec.Struct):
    shares: Annotated[
        list[Annotated[int, Meta(ge=0, le=20)]], Meta(min_length=1, max_length=MOST_FLOORS)
    ]
    price: _Price


class TalkEntry(msgspec.Struct):
    lines: Annotated[list[_Line], Meta(min_length=1)]


class DeedEntry(msgspec.Struct):
    name: Name
    text: _Line
    feat: Feat
    amount: Annotated[int, Meta(ge=1, le=999)]
