"""The mods in a home folder, and which of them the player has turned off."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import filterfalse
from pathlib import Path

import msgspec

from game.content.mods.active import Mod, lay
from game.content.text import same_name
from game.storage.documents import DamagedError, Document, Format, StorageError
from game.storage.home import mods_folder
from game.storage.saver import BackgroundSaver


class Switches(msgspec.Struct, frozen=True):
    off: tuple[str, ...] = ()
    """Folder names. Any other mod is on, so a new one needs only to be dropped in."""


FORMAT = Format("crystal-and-bone/mods", 1, lambda fields: msgspec.convert(fields, Switches))


@dataclass(frozen=True)
class Installed:
    """A mod that was found, and whether it is on."""

    path: Path
    mod: Mod
    on: bool = True
    guest: bool = False
    """Named with `--mod`, for this run only."""

    @property
    def left_out(self) -> bool:
        return self.on and bool(self.mod.faults)


class InstalledMods:
    """Finds and loads the player's mods, and keeps which are off."""

    def __init__(self, home: Path, guests: Sequence[Path] = ()) -> None:
        self.folder = mods_folder(home)
        self.installed: list[Installed] = []
        """In load order: the home's by folder name, then the guests."""
        self.trouble = ""
        """What went wrong with the folder or the switches, as against any one mod."""
        self._guests = guests
        self._file = Document(home / "mods.json", FORMAT)
        self._off: set[str] | None = None

    def load(self, *, examine_all: bool = False) -> "InstalledMods":
        """Reads the mods afresh and lays the sound ones. It never raises.

        Those that are off are read only with `examine_all`, which is slower.
        """
        self.installed, self.trouble = [], ""
        own = self._folders()
        if not (own or self._guests):
            lay(())
            return self
        from game.content.mods import loading  # with no mods, the title does not wait for this

        off = {path: Mod(path, path.name) for path in own if _key(path.name) in self._turned_off()}
        wanted = [*(path for path in own if path not in off), *self._guests]
        mods = dict(zip(wanted, loading.load(wanted), strict=True))
        if off and examine_all:
            for path in off:
                off[path] = loading.examine(path, self._before(path, own, mods))
                if off[path].faults:
                    off[path], _ = loading.examine_with(path, wanted)
            loading.load(wanted)
        self.installed = [Installed(path, (mods | off)[path], path not in off) for path in own]
        self.installed += [Installed(path, mods[path], guest=True) for path in self._guests]
        return self

    def turn(self, name: str, saver: BackgroundSaver, *, on: bool) -> None:
        """For the next `load`. Only this switch is stored, since another copy may turn others."""
        key, before = {_key(name)}, self._turned_off()
        self._off = before - key if on else before | key

        def change(stored: Switches | None) -> Switches:
            off = self._off_in(stored) if stored else before
            return Switches(tuple(sorted(off - key if on else off | key)))

        saver.amend(self._file, change)

    @staticmethod
    def _before(path: Path, order: list[Path], mods: dict[Path, Mod]) -> list[Mod]:
        earlier = (mods.get(other) for other in order[: order.index(path)])
        return [mod for mod in earlier if mod and not mod.faults]

    def _folders(self) -> list[Path]:
        try:
            paths = folders_in(self.folder)
        except OSError as error:
            self.trouble = f"Cannot read {self.folder}: {error.strerror}."
            return []
        guests = {os.path.realpath(guest) for guest in self._guests}
        return [path for path in paths if os.path.realpath(path) not in guests]

    def _turned_off(self) -> set[str]:
        if self._off is None:
            try:
                switches = self._file.load()
                self.trouble = self.trouble or "\n".join(self._file.remarks)
            except StorageError as error:
                self.trouble = f"{error} Look over which mods are on."
                switches = self._file.last_good() if isinstance(error, DamagedError) else None
            self._off = self._off_in(switches or Switches())
        return self._off

    def _off_in(self, switches: Switches) -> set[str]:
        names = [_key(path.name) for path in self._folders()]
        return {_as_named(name, names) for name in switches.off}


def folders_in(mods: Path) -> list[Path]:
    """In load order. Loose files too, so that the player is told why they do nothing."""
    try:
        paths = list(mods.iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return []
    from game.content.mods.walk import is_stray  # with no mods, the title does not wait for this

    return sorted(filterfalse(is_stray, paths), key=lambda path: (path.name.casefold(), path.name))


def _as_named(stored: str, names: list[str]) -> str:
    """A name may have been typed by hand, or have come from a system that stores accents apart."""
    alike = (name for name in names if same_name(name, stored))
    return stored if stored in names else next(alike, stored)


def _key(name: str) -> str:
    """A folder's name, as JSON can hold it."""
    return name.encode(errors="backslashreplace").decode()
