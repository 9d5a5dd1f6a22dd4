"""The shapes of the entries in data/campaign."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from game.content.campaign.model import Line, Name, Needs, Scene, Seal, Tier, Topic, Voice
from game.content.talk import Expression, Happening

Bot = Literal["random", "ai:easy", "ai:normal", "ai:hard"]
Quip = Annotated[str, Meta(min_length=1, max_length=80)]
"""It must fit a speech bubble."""
Cards = str | list[str]
"""One of the game's own decks, or lines such as "3 ember_knife"."""
HouseRules = list[str] | dict[str, str]
"""Ids, as in the option. A table is read as more `options`."""


class LoanEntry(msgspec.Struct):
    """A deck to lend or to give, with its leader first."""

    name: Name
    about: Line
    cards: Annotated[list[str], Meta(min_length=1)]


class TableEntry(msgspec.Struct):
    name: Name
    deck_name: Name
    deck: Cards
    spares: list[str] = []
    needs: Needs = Needs()
    options: dict[str, str] = {}
    deck_about: Line = "The usual."
    loans: Annotated[dict[str, LoanEntry], Meta(max_length=2)] = {}
    plans: dict[str, LoanEntry] = {}
    pitch: Annotated[str, Meta(max_length=160)] = ""


class ChallengeEntry(msgspec.Struct, kw_only=True):
    name: Name
    portrait: str
    about: Line
    tip: Annotated[str, Meta(max_length=160)] = ""
    answers: list[str] = []
    tier: Tier
    prize: Annotated[list[str], Meta(max_length=3)] = []
    needs: Needs = Needs()
    options: dict[str, str] = {}
    house_rules: HouseRules = []
    seal: Seal | None = None


class DelveEntry(ChallengeEntry, kw_only=True):
    map: str
    den_life: Annotated[int, Meta(ge=1, le=20)] | None = None


class MasterEntry(msgspec.Struct):
    about: Line
    greet: Line
    deck: Cards
    bot: Bot = "ai:hard"
    answers: list[str] = []
    options: dict[str, str] = {}
    house_rules: HouseRules = []


class RivalEntry(ChallengeEntry, kw_only=True):
    table: str
    bot: Bot
    deck: Cards
    voice: Voice
    talk: dict[Happening, Quip | list[Quip]] = {}
    cloth: str = ""
    music: Literal["", "inn", "tables", "fortress", "dream"] = ""
    looks: dict[str, str] = {}
    """Options that change nothing in play, such as who is on which colour."""
    finale: bool = False
    master: MasterEntry | None = None


class SpeechEntry(msgspec.Struct):
    says: Line
    who: str = ""
    scene: Scene | None = None
    """It stays until a later line names another."""
    face: Expression = "plain"
    recalls: Topic | None = None


class BeatEntry(msgspec.Struct):
    lines: Annotated[list[SpeechEntry], Meta(min_length=1)]
    needs: Needs = Needs()
    ends: bool = False
    until: Needs | None = None
    before: str = ""
    offers: str = ""
