"""Each game's shelf of content."""

from functools import cache
from typing import Any

from game.content.shelf import Shelf
from game.rules.registry import Registry

SHELVES: Registry[type[Shelf[Any]]] = Registry(
    crystal="game.content.crystal:CrystalShelf",
    fortress="game.content.fortress:FortressShelf",
    bash="game.content.bash:BashShelf",
    shards="game.content.shards:ShardsShelf",
    daggers="game.content.daggers:DaggersShelf",
)


@cache
def shipped(game: str) -> Shelf[Any]:
    """The content that comes with the game, loaded once."""
    return SHELVES[game]()
