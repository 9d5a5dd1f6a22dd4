"""JSON files with a format name and a version, which survive a kill at any moment."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec

from game.content.faults import Place, brief
from game.errors import GameError
from game.storage.atomic import write_atomically
from game.storage.fields import read_fields, unknown_fields

T = TypeVar("T")
Migration = Callable[[dict[str, Any]], dict[str, Any]]

MAX_BYTES = 32 << 20
MAX_VALUES = 3_000_000
"""About what a real save of `MAX_BYTES` holds. It is values, not bytes, that cost memory."""


class StorageError(GameError):
    """A file could not be read or written. What was on disk is as it was."""


class DamagedError(StorageError):
    """A file made no sense and was set aside. Its last good copy may stand in for it."""

    def __init__(self, message: str, *, has_backup: bool) -> None:
        super().__init__(message)
        self.has_backup = has_backup


@dataclass(frozen=True)
class Format(Generic[T]):
    name: str
    version: int
    parse: Callable[[dict[str, Any]], T]
    """From the current version's fields. It raises `ValueError` if they make no sense."""
    migrations: Mapping[int, Migration] = field(default_factory=dict)
    """For each older version, the step to the next one."""
    passed_over: Callable[[dict[str, Any], T, Place], list[str]] = unknown_fields
    """A sentence on each of the fields that `parse` made no use of."""


class Document(Generic[T]):
    """One file, with its last good copy beside it as `.bak`."""

    def __init__(self, path: Path, form: Format[T]) -> None:
        self.path = path
        self.backup = path.with_name(path.name + ".bak")
        self.remarks: list[str] = []
        """What the last `load` passed over."""
        self._format = form
        self._trusted = False

    def exists(self) -> bool:
        return saved_at(self.path) is not None

    def retire(self) -> None:
        """Leaves the file as its own backup, where nothing will offer it."""
        with self._writing():
            if self.exists():
                self.path.replace(self.backup)

    def load(self) -> T | None:
        """The contents, or None with no file. A damaged file is set aside and reported."""
        self.remarks = []
        try:
            read, self.remarks = self.inspect()
        except ValueError as fault:
            aside = self._set_aside()
            raise DamagedError(
                f"{self.path.name} is damaged ({fault}). It has been kept as {aside}.",
                has_backup=self.last_good() is not None,
            ) from fault
        return read

    def inspect(self) -> tuple[T | None, list[str]]:
        """The contents and what was passed over. Damage raises `ValueError`, and no file moves."""
        if (fields := self._fields(self.path)) is None:
            return None, []
        read = self._format.parse(fields)
        return read, self._format.passed_over(fields, read, Place(self.path))

    def peek(self) -> T | None:
        """The contents, or None if the file is missing or damaged. Nothing on disk changes."""
        try:
            return self._read(self.path)
        except ValueError:
            return None

    def last_good(self) -> T | None:
        """What `restore` would bring back."""
        try:
            return self._read(self.backup)
        except (ValueError, StorageError):
            return None

    def restore(self) -> T | None:
        """Puts the last good copy in the file's place, and loads it."""
        try:
            if not self.exists():  # another copy of the game may have saved there since
                write_atomically(self.path, self.backup.read_bytes())
        except OSError as error:
            raise StorageError(f"Cannot restore {self.backup}: {error.strerror}.") from error
        return self.load()

    def save(self, body: msgspec.Struct) -> None:
        if not self._trusted:
            with suppress(DamagedError):  # set aside, not overwritten; a newer version raises
                self.load()
        header = {"format": self._format.name, "version": self._format.version}
        data = msgspec.json.encode(header | msgspec.structs.asdict(body))
        _refuse_if_huge(self.path, data)  # or a file that opens would give way to one that does not
        with self._writing():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self.remarks and self.exists():  # or what was passed over would be lost
                write_atomically(self._spare_name("edited"), self.path.read_bytes())
                self.remarks = []
            if self.exists():
                write_atomically(self.backup, self.path.read_bytes())
            write_atomically(self.path, data)
        self._trusted = True

    def amend(self, change: Callable[[T | None], msgspec.Struct]) -> None:
        """Nobody is asked, so a damaged file gives way to its last good copy."""
        try:
            before = self.load()
        except DamagedError as damage:
            print(damage, file=sys.stderr)
            if damage.has_backup:
                with self._writing():
                    self.backup.replace(self.path)  # which even a full disk has room for
            before = self.load()
        if (after := change(before)) != before or self.remarks:
            self.save(after)

    def as_read(self, body: msgspec.Struct) -> T:
        """What `load` would give once the body was saved."""
        return self._format.parse(msgspec.json.decode(msgspec.json.encode(body)))

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StorageError(f"Cannot save in {self.path.parent}: {error.strerror}.") from error

    def _read(self, path: Path) -> T | None:
        fields = self._fields(path)
        return None if fields is None else self._format.parse(fields)

    def _fields(self, path: Path) -> dict[str, Any] | None:
        """As the current version has them."""
        if (fields := fields_in(path)) is None:
            return None
        if fields.pop("format", None) != self._format.name:
            raise ValueError(f"it is not a {self._format.name} file")
        version = fields.pop("version", None)
        if type(version) is not int or version < 1:
            raise ValueError(
                f"its version is {brief(version)}, and must be a whole number, such as 1"
            )
        if version > self._format.version:
            raise StorageError(
                f"{path} comes from a newer Crystal & Bone, and was left as it is. "
                "Update the game to open it."
            )
        for older in range(version, self._format.version):
            fields = self._format.migrations[older](fields)
        return fields

    def _spare_name(self, why: str) -> Path:
        names = (self.path.with_name(f"{self.path.name}.{why}-{n}") for n in count(1))
        return next(name for name in names if not name.exists())

    def _set_aside(self) -> Path:
        aside = self._spare_name("damaged")
        try:
            self.path.rename(aside)
        except OSError as error:
            raise StorageError(
                f"{self.path} is damaged, and cannot be set aside: {error.strerror}."
            ) from error
        return aside


def saved_at(path: Path) -> float | None:
    try:
        return path.stat().st_mtime
    except OSError:
        return None


def fields_in(path: Path) -> dict[str, Any] | None:
    """None with no file. Damage raises `ValueError`."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        _refuse_if_huge(path, data)
        return read_fields(data)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise StorageError(f"Cannot read {path}: {error.strerror}.") from error
    except RecursionError as error:
        raise ValueError("it is nested too deeply") from error


def _refuse_if_huge(path: Path, data: bytes) -> None:
    """Every value follows a comma or an opening bracket, so they are counted without parsing."""
    if len(data) > MAX_BYTES:
        excess = f"is over {MAX_BYTES >> 20} MB"
    elif len(data) > MAX_VALUES and sum(map(data.count, b",[{")) > MAX_VALUES:
        excess = f"holds over {MAX_VALUES:,} values"
    else:
        return
    raise StorageError(f"{path} {excess}, which is more than a save may. It was left as it is.")
