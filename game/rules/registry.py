"""Each game's rules, by key. The layers above look up their own parts in the same way."""

from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from operator import attrgetter
from typing import TypeVar, cast

from game.games import SPECS
from game.games.spec import GameSpec
from game.rules.contract import AnyRules

T = TypeVar("T")


class Registry(Mapping[str, T]):
    """Maps a key to a `module:NAME`, imported on first use so that start-up pays for no game."""

    def __init__(self, **names: str) -> None:
        self._names = names

    def __getitem__(self, key: str) -> T:
        module, name = self._names[key].split(":")
        return cast(T, attrgetter(name)(import_module(module)))

    def __contains__(self, key: object) -> bool:
        return key in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


def registry_of(name_in: Callable[[GameSpec], str]) -> Registry[T]:
    """One part of each game whose record names it."""
    return Registry(**{game: name for game, spec in SPECS.items() if (name := name_in(spec))})


GAMES: Registry[AnyRules] = registry_of(lambda spec: spec.rules)
