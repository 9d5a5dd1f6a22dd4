"""The games, by key. Each layer above keeps a registry of its own part of every game."""

from collections.abc import Iterator, Mapping
from pkgutil import resolve_name
from typing import TypeVar, cast

from game.rules.contract import AnyRules

T = TypeVar("T")


class Registry(Mapping[str, T]):
    """Maps a key to a `module:NAME`, imported on first use so that start-up pays for no game."""

    def __init__(self, **names: str) -> None:
        self._names = names

    def __getitem__(self, key: str) -> T:
        return cast(T, resolve_name(self._names[key]))

    def __contains__(self, key: object) -> bool:
        return key in self._names

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


GAMES: Registry[AnyRules] = Registry(
    crystal="game.rules.crystal:RULES",
    fortress="game.rules.fortress:RULES",
    bash="game.rules.bash:RULES",
    shards="game.rules.shards:RULES",
    daggers="game.rules.daggers:RULES",
)
