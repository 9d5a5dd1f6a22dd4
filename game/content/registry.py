"""Each game's shelf of content."""

from typing import TYPE_CHECKING, Any, Literal, overload

from game.content.mods.active import content_cache, mod_files
from game.content.shelf import Shelf
from game.rules.registry import Registry, registry_of

if TYPE_CHECKING:
    from game.content.bash import BashShelf
    from game.content.crystal import CrystalShelf
    from game.content.daggers import DaggersShelf
    from game.content.fortress import FortressShelf
    from game.content.shards import ShardsShelf

CAMPAIGN, DREAM, LESSONS = "campaign", "dream", "lessons"
"""What a data file may name as its game, besides the games."""

SHELVES: Registry[type[Shelf[Any]]] = registry_of(lambda spec: spec.shelf)
KINDS = (*SHELVES, CAMPAIGN, DREAM, LESSONS)


@overload
def active_shelf(game: Literal["crystal"]) -> "CrystalShelf": ...
@overload
def active_shelf(game: Literal["fortress"]) -> "FortressShelf": ...
@overload
def active_shelf(game: Literal["bash"]) -> "BashShelf": ...
@overload
def active_shelf(game: Literal["shards"]) -> "ShardsShelf": ...
@overload
def active_shelf(game: Literal["daggers"]) -> "DaggersShelf": ...
@overload
def active_shelf(game: str) -> Shelf[Any]: ...
@content_cache
def active_shelf(game: str) -> Shelf[Any]:
    """The game's content with the active mods laid over it, loaded once."""
    return SHELVES[game](mod_files(game))


shipped = active_shelf
"""Its released name, which programs may still use."""


def unmodded(game: str) -> Shelf[Any]:
    """The content that comes with the game, whatever mods are active."""
    return SHELVES[game]() if mod_files(game) else active_shelf(game)
