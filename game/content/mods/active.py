"""Which mods lie over the game's own content in this process."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from game.games import SPECS

if TYPE_CHECKING:
    from functools import _lru_cache_wrapper

T = TypeVar("T")


class Entry(NamedTuple):
    game: str
    section: str
    id: str


@dataclass(frozen=True)
class Mod:
    """A folder of content, as it was read."""

    folder: Path
    name: str
    about: str = ""
    has_manifest: bool = False
    files: Mapping[str, Sequence[Path]] = field(default_factory=dict)
    """Its data files, maps and tilesets, by the game that each names."""
    entries: Mapping[Entry, Path] = field(default_factory=dict)
    """The file that sets each entry, maps among them."""
    portraits: Mapping[str, Path] = field(default_factory=dict)
    """Its pictures, by their names in assets/, such as "portraits/crystal/beetle"."""
    faults: tuple[str, ...] = ()
    """Why it cannot be used. A mod with any is left out whole."""
    notes: tuple[str, ...] = ()
    """What its maker should know, though the mod works."""
    fields: Mapping[Path, dict[str, Any]] = field(default_factory=dict, repr=False)
    """What each data file held, so that none is parsed twice."""
    archive: Path | None = None
    """The zip that it came in. Its `folder` is then a temporary one."""

    @property
    def source(self) -> Path:
        return self.archive or self.folder

    def ids_in(self, game: str) -> set[str]:
        """Those of a game's entries that it sets or gives a picture, but for its decks.

        The Dream's charms count as Crystal Clash's, where they are played.
        """
        pictured = (art.rpartition("/") for art in self.portraits)
        ids = {key for folder, _, key in pictured if folder in SPECS[game].art}
        ids |= {e.id for e in self.entries if (game, e.section) == ("crystal", "charm")}
        return ids | {e.id for e in self.entries if e.game == game and e.section != "deck"}


_active: list[Mod] = []
_caches: list["_lru_cache_wrapper[Any]"] = []


def active() -> tuple[Mod, ...]:
    """In load order: a later mod has the last word."""
    return tuple(_active)


def lay(mods: Sequence[Mod]) -> None:
    """Makes these the active mods, unchecked. `loading` has the ways that check them first."""
    if mods or _active:
        _active[:] = mods
        forget_content()


def forget_content() -> None:
    """Empties every `content_cache`."""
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


def mod_fields(path: Path) -> dict[str, Any] | None:
    return next((mod.fields[path] for mod in _active if path in mod.fields), None)


def mod_folder(path: Path) -> Path | None:
    """The folder of the active mod that holds a file."""
    return next((mod.folder for mod in _active if path.is_relative_to(mod.folder)), None)


def mod_picture(art: str) -> Path | None:
    """The file that stands for a drawing in assets/."""
    return next((mod.portraits[art] for mod in reversed(_active) if art in mod.portraits), None)
