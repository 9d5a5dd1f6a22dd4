"""Writes a mod's zip, and installs one."""

from pathlib import Path

from game.content.faults import ContentError
from game.content.mods.active import Mod
from game.content.mods.archive import Packed, packed, unpacked
from game.content.mods.folder import read_mod
from game.storage.atomic import write_atomically
from game.storage.documents import StorageError


def write_zip(mod: Mod, file: Path) -> Packed:
    """Whole or not at all. A mod with faults would be of no use to whoever got it."""
    if mod.faults:
        raise ContentError("\n".join((*mod.faults, "Nothing was packed. Mend these first.")))
    _require_content(mod)
    if file.resolve().is_relative_to(mod.folder) or file.resolve() == mod.source.resolve():
        raise StorageError(f"{file} is the mod, or is inside it. Name a file somewhere else.")
    put_zip((made := packed(mod.folder)).data, file)
    return made


def zip_to_install(file: Path) -> bytes:
    """Raises unless it opens and holds a mod. Its faults are for the Mods screen to tell."""
    unpacked(file)
    _require_content(read_mod(file))
    try:
        return file.read_bytes()
    except OSError as error:
        raise StorageError(f"Cannot read {file}: {error.strerror}.") from error


def _require_content(mod: Mod) -> None:
    if not (mod.files or mod.portraits or mod.has_manifest):
        raise ContentError(f"{mod.source}: holds nothing for the game, so it is not a mod.")


def put_zip(data: bytes, file: Path) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(file, data)
    except OSError as error:
        raise StorageError(f"Cannot write {file}: {error.strerror}.") from error
