"""Which mods lie over the game's own content in this process."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from functools import _lru_cache_wrapper

T = TypeVar("T")


@dataclass(frozen=True)
class Mod:
    folder: Path
    name: str
    about: str = ""
    files: Mapping[str, Sequence[Path]] = field(default_factory=dict)
    """Its data files, maps and tilesets, by the game that each names."""
    entries: Mapping[tuple[str, str, str], Path] = field(default_factory=dict)
    """The file that sets each game, section and id."""
    portraits: Mapping[str, Path] = field(default_factory=dict)
    """The picture for each name such as "crystal/beetle"."""
    faults: tuple[str, ...] = ()
    """Why it cannot be used. A mod with any is left out whole."""
    notes: tuple[str, ...] = ()
    """What its maker should know, though the mod works."""


_active: list[Mod] = []
_caches: list["_lru_cache_wrapper[Any]"] = []


def active() -> tuple[Mod, ...]:
    """In load order: a later mod has the last word."""
    return tuple(_active)


def lay(mods: Sequence[Mod]) -> None:
    """Makes these the active mods, unchecked. `loading` has the ways that check them first."""
    if mods or _active:
        _active[:] = mods
        for cached in _caches:
            cached.cache_clear()


@contextmanager
def laid(mods: Sequence[Mod]) -> Iterator[None]:
    before = active()
    lay(mods)
    try:
        yield
    finally:
        lay(before)


def content_cache(load: Callable[..., T]) -> "_lru_cache_wrapper[T]":
    """`functools.cache` for whatever is worked out from content. A change of mods empties it."""
    _caches.append(cached := cache(load))
    return cached


def mod_files(game: str) -> list[Path]:
    return [path for mod in _active for path in mod.files.get(game, ())]


def mod_of(path: Path) -> Mod | None:
    """The active mod that holds a file."""
    return next((mod for mod in _active if path.is_relative_to(mod.folder)), None)
