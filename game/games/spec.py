"""The fields of a game's record. Code is named as `module:NAME`, so that it imports no game."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple


class Shortcut(NamedTuple):
    """A key of one table, which the player may rebind."""

    id: str
    """Settings files hold it, after the game's key, so it must not change."""
    words: str
    key: str
    button: str = ""
    """The pad's way to give it, if it has one."""


def numbered(name: str, words: str, keys: str) -> tuple[Shortcut, ...]:
    return tuple(Shortcut(f"{name}_{n}", f"{words} {n}", key) for n, key in enumerate(keys, 1))


@dataclass(frozen=True, kw_only=True)
class BalanceProfile:
    """What the balance lab must know of a game, beyond the rules contract."""

    games: int
    """The size of a default study: about three minutes of one core."""
    verdict_games: int
    """The most that a mod's cards get by default: under three minutes of two cores."""
    effort: float = 1.0
    """What makes the game's bot a quick one."""
    options: Mapping[str, str] = field(default_factory=dict)
    first: Callable[[Any], int] = lambda setup: 0
    """The seat that goes first in a set-up."""
    first_means: str
    rarity_is_strength: bool = False
    """Whether the rules mean rarer cards to be stronger."""
    passes: tuple[str, ...]
    """The class names of the actions that do nothing, or end a turn."""
    subject: Callable[[Any], Hashable] = lambda action: action
    """Actions with one subject count as one move."""


@dataclass(frozen=True, kw_only=True)
class InDaily:
    """A game's turn as the daily challenge."""

    order: int
    options: Mapping[str, str] = field(default_factory=dict)
    since: str = ""
    """A newcomer's first day in the rota, as "2031-01-31", so that past days keep their games."""


class Furniture(NamedTuple):
    """Something in the inn that the player walks up to."""

    drawing: str
    size: tuple[float, float]
    at: tuple[float, float]
    """The middle of its foot."""
    sitter: float = 0
    """How far above its foot someone behind it is cut off."""


@dataclass(frozen=True, kw_only=True)
class InCampaign:
    """A game's part in the campaign. Its table and rivals are data, in data/campaign."""

    order: int
    """Among the binder's tabs."""
    furniture: Furniture
    cloth: str = "#4a3a78"
    """The colour of its table, where its rivals sit."""
    sound: str = "card_swish"
    """As the player walks up to it."""
    watcher: str
    """Its `Watcher`, which counts what goes wrong in lost games."""
    catalogue: str = ""
    """Its `DeckCatalogue`, if its players build decks."""
    binder_columns: int = 3


@dataclass(frozen=True, kw_only=True)
class GameSpec:
    """All that the rest of the product must be told about one game."""

    rules: str
    """Its `Rules`."""
    shelf: str
    """Its `Shelf` class, which loads data/<game>/ and builds a set-up."""
    adviser: str
    """Its `Adviser`, which words hints and names the rule in force."""
    planner: str
    """Its bots' `Planner`."""
    engine: str
    """Its `Engine` class, which plays as master, hints and reviews."""
    screens: str
    """Its `GameScreens`."""
    kit: str
    """Its `Kit` of paper parts."""
    course: str = ""
    """Its `Course`, if its engine is learnt."""
    onlooker: str = ""
    """Its `Onlooker`, which tells table talk who was hit, and how hard."""
    appraiser: str = ""
    """Its bots' `Appraiser`, if its shelf has a `draft_format`."""
    map_names: str = ""
    """Its `MapNames`, if it has Tiled boards in maps/<game>/."""

    rulebook: str
    """Its file in docs/rules."""
    short_title: str
    credit: str
    icon: str
    tone: str
    """The colour of its tab in the rulebook and the binder."""
    art: Mapping[str, tuple[str, ...]]
    """For each folder in assets/, the sections of its data whose entries are drawn there."""
    shortcuts: tuple[Shortcut, ...] = ()
    """At most 14, which fill a page of Controls."""
    balance: BalanceProfile
    busy_after: int
    """The actions after which its table is busy enough for the tour to stop."""
    head_to_head: Mapping[str, str] = field(default_factory=dict)
    """The options that make it a short game between two rivals, for an evening."""
    daily: InDaily | None = None
    campaign: InCampaign | None = None
