"""The match that a challenge stands for."""

from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from game.content.decklists import DeckList
from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.match.match import Match
from game.rules.registry import GAMES


class Matchup(msgspec.Struct, frozen=True):
    """All that it takes to deal a challenge's match. It can be sent to another process."""

    game: str
    choices: Choices
    gear: tuple[str, ...] = ()
    """What a fortress hero starts with, beyond their own (CP-4, CP-17)."""
    den_life: int | None = None

    def deal(self, seed: int) -> Match[Any, Any, Any, Any]:
        setup = active_shelf(self.game).setup(self.choices, seed)
        if self.gear:
            heroes = tuple(replace(hero, gear=hero.gear + self.gear) for hero in setup.heroes)
            setup = replace(setup, heroes=heroes)
        if self.den_life:
            setup = replace(setup, format=replace(setup.format, den_life=self.den_life))
        return Match(GAMES[self.game], setup, self.choices.seats, seed)


class Opponent(NamedTuple):
    """Someone that a deck can be tested against."""

    name: str
    portrait: str
    about: str
    matchup: Callable[[DeckList, str], Matchup]
    """From the deck, and the seat that plays it."""
