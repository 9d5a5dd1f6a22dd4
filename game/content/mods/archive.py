"""A mod as one zip: unpacked to be read like a folder, and packed to be handed over."""

import os
import re
import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path, PureWindowsPath
from shutil import copyfileobj
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.content.faults import ContentError, Faults, brief
from game.content.mods.pictures import SUFFIXES
from game.content.mods.tags import untagged
from game.content.mods.unused import USED
from game.content.mods.walk import MAX_DEPTH, MAX_FILES, files_in, is_for_people, is_litter

MAX_UNPACKED = 256 << 20

_UTF8, _LOCKED = 0x800, 0x1
_FORBIDDEN = re.compile(r".*:.*|(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)
"""On Windows these are streams and devices."""
_unpacked: dict[tuple[Path, int, int], TemporaryDirectory[str]] = {}
"""Each is deleted as the process ends."""


class Packed(NamedTuple):
    data: bytes
    files: int
    left_out: list[Path]
    """Those that are neither for the game nor for people to read."""


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)  # noqa: PTH113 - never raises


def unpacked(path: Path) -> Path:
    """A temporary folder with its files. Nothing is written unless its whole list is sound."""
    with _blaming(path):
        found = path.stat()
        if found.st_size > MAX_UNPACKED:
            raise ContentError(_too_large(path))
        if (key := (path.resolve(), found.st_size, found.st_mtime_ns)) not in _unpacked:
            with ZipFile(path) as archive:
                members = _members(path, archive.infolist())
                folder = TemporaryDirectory(prefix="crystal-and-bone-", ignore_cleanup_errors=True)
                try:
                    for member, parts in members:
                        _write(archive, member, Path(folder.name, *parts))
                except BaseException:
                    folder.cleanup()
                    raise
            _unpacked[key] = folder
    return Path(os.path.realpath(_unpacked[key].name))


def packed(folder: Path) -> Packed:
    """The same files give the same bytes. `folder` must be resolved."""
    faults, kept, left_out = Faults(), list[Path](), list[Path]()
    for path in files_in(folder, faults, skipping=is_litter):
        is_wanted = path.suffix.lower() in (*USED, ".tx") or is_for_people(path)
        (kept if is_wanted else left_out).append(path)
    faults.raise_any()
    with _blaming(folder), ZipFile(file := BytesIO(), "w") as archive:
        for path in kept:
            data = untagged(path) if path.suffix.lower() in SUFFIXES else path.read_bytes()
            member = ZipInfo(path.relative_to(folder).as_posix())
            member.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(member, data, ZIP_DEFLATED)
        _members(folder, archive.infolist())  # so that whoever gets it can open it
    return Packed(file.getvalue(), len(kept), [path.relative_to(folder) for path in left_out])


def _members(path: Path, listed: list[ZipInfo]) -> list[tuple[ZipInfo, list[str]]]:
    """Each file with the parts of its path. `zipfile` stops at a file's listed size."""
    if len(listed) > MAX_FILES:
        raise ContentError(f"{path}: holds over {MAX_FILES} files. Split it into mods.")
    if sum(member.file_size for member in listed) > MAX_UNPACKED:
        raise ContentError(_too_large(path))
    members, seen = [], set[str]()
    for member in listed:
        name = _name_of(member)
        parts = [part for part in name.split("/") if part not in ("", ".")]
        if name.startswith("/") or ".." in parts or PureWindowsPath(name).drive:
            raise ContentError(f"{path}: {brief(name)} leads outside the mod. Pack it again.")
        if not parts or name.endswith("/") or any(is_litter(Path(part)) for part in parts):
            continue
        spelling = "/".join(parts).casefold()
        if fault := _fault(member, parts) or "is there twice. Keep one." * (spelling in seen):
            raise ContentError(f"{path}: {brief(name)} {fault}")
        seen.add(spelling)
        members.append((member, parts))
    return members


def _name_of(member: ZipInfo) -> str:
    """macOS writes UTF-8 without saying so, and some Windows programs write backslashes."""
    name = member.filename
    if not member.flag_bits & _UTF8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _fault(member: ZipInfo, parts: list[str]) -> str:
    if stat.S_ISLNK(member.external_attr >> 16):
        return "is a link. Put a copy of the file in its place."
    if member.flag_bits & _LOCKED:
        return "has a password. Pack it again without one."
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return "is compressed in an unusual way. Pack it again as a plain zip."
    if len(parts) > MAX_DEPTH:
        return f"is over {MAX_DEPTH} folders deep. Move it up."
    if any(map(_FORBIDDEN.fullmatch, parts)):
        return "has a name that Windows forbids. Rename it."
    return ""


def _write(archive: ZipFile, member: ZipInfo, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with archive.open(member) as source, path.open("xb") as copy:
        copyfileobj(source, copy)


def _too_large(path: Path) -> str:
    return f"{path}: holds over {MAX_UNPACKED >> 20} MB. Scale its pictures down, or split it."


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ContentError(f"{path}: cannot be read: {error.strerror}.") from error
    except (BadZipFile, EOFError, NotImplementedError, ValueError, zlib.error) as error:
        raise ContentError(f"{path}: is not a whole zip. Get another copy.") from error
