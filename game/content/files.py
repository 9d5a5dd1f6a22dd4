"""Data files: TOML that names its game, then holds entries such as `[member.beetle]`."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any, Literal, TypeVar

from game.content.faults import ContentError, Faults, Place
from game.content.mods.active import mod_fields, mod_folder, mod_picture
from game.content.shapes import by_word, fit, slug, word
from game.content.text import read_text
from game.content.toml import parse_toml
from game.errors import suggest
from game.games import SPECS
from game.paths import DATA

T = TypeVar("T")
_Origin = Literal["own", "mod", "loose"]

_ID = re.compile(r"[a-z][a-z0-9_]*")
_ART = {game: spec.art for game, spec in SPECS.items()}
_ART["campaign"] = {"portraits/rivals": ("rival", "delve", "speaker")}
_ART["dream"] = {"portraits/dream": ("rival", "keeper"), "events/dream": ("event",)}
_DRAWN_IN = {
    (game, section): folder
    for game, art in _ART.items()
    for folder, sections in art.items()
    for section in sections
}


@dataclass(frozen=True)
class DataFile:
    path: Path
    game: str
    sections: dict[str, Any]


def read_toml(path: Path, faults: Faults) -> dict[str, Any]:
    """As much as can be read, with its top keys made words."""
    return by_word(parse_toml(read_text(path), path, faults), Place(path), faults)


def read_data_file(path: Path, faults: Faults | None = None) -> DataFile:
    """With no `faults` to add to, any fault raises."""
    if faults is not None:
        return data_file(path, read_toml(path, faults))
    file = read_data_file(path, faults := Faults())
    faults.raise_any()
    return file


def data_file(path: Path, fields: dict[str, Any]) -> DataFile:
    if not isinstance(game := fields.get("game"), str):
        fault = "names no game" if fields else "is empty, or has no line that can be read"
        raise ContentError(f'{path}: {fault}. Start it with a line like game = "crystal".')
    return DataFile(path, word(game), {key: part for key, part in fields.items() if key != "game"})


def art_name(game: str, section: str, key: str) -> str | None:
    """The name in assets/ of an entry's picture, if its kind has one."""
    folder = _DRAWN_IN.get((game, section))
    return folder and f"{folder}/{key}"


def with_suffix(suffix: str, paths: Sequence[Path]) -> list[Path]:
    """A shelf's extra files of one kind: .toml, .tmx or .tsx."""
    return [path for path in paths if path.suffix.lower() == suffix]


class Entries:
    """One game's entries: the shipped ones, then those of extra files, which may replace them."""

    def __init__(self, game: str, sections: Sequence[str], extra: Sequence[Path] = ()) -> None:
        self.faults = Faults()
        self._raw: dict[str, dict[str, tuple[Place, Any]]] = {name: {} for name in sections}
        by_mod = [list(paths) for _, paths in groupby(with_suffix(".toml", extra), mod_folder)]
        for paths in (sorted((DATA / game).glob("*.toml")), *by_mod):
            seen: dict[tuple[str, str], Path] = {}
            for path in paths:
                with self.faults.noting():
                    fields = mod_fields(path) or read_toml(path, self.faults)
                    self._add(data_file(path, fields), game, seen)

    def _add(self, file: DataFile, game: str, seen: dict[tuple[str, str], Path]) -> None:
        top = Place(file.path)
        if file.game != game:
            self.faults.add(top / "game", f"found {file.game!r}, but this must be {game!r}.")
            return
        origin = _origin(file.path)
        for section, table in file.sections.items():
            if section not in self._raw:
                self.faults.add(top / section, f"unknown section. {suggest(section, self._raw)}")
            elif not isinstance(table, dict) or isinstance(table.get("name"), str):
                self.faults.add(top / section, f"start each entry with [{section}.its_id].")
            else:
                for key, raw in by_word(table, top / section, self.faults).items():
                    place = top / section / key
                    if not _ID.fullmatch(key):
                        self.faults.add(place, _id_fault(key))
                    elif (first := seen.setdefault((section, key), file.path)) != file.path:
                        self.faults.add(place, f"is also in {first}. Keep one.")
                    self._raw[section][key] = (place, _pictured(game, section, key, raw, origin))

    def each(self, section: str, kind: type[T]) -> Iterator[tuple[str, T, Place]]:
        """The section's entries that fit `kind`, with their ids. The others become faults."""
        for key, (place, raw) in self._raw[section].items():
            if (entry := fit(raw, kind, place, self.faults)) is not None:
                yield key, entry, place

    def ids(self, section: str) -> Collection[str]:
        """Every id in the section, those of broken entries too."""
        return self._raw[section].keys()

    def names(self, section: str) -> Iterator[tuple[str, str]]:
        """Each id with its entry's name, before the entries are read."""
        for key, (_, raw) in self._raw[section].items():
            fields = raw.items() if isinstance(raw, dict) else ()
            yield key, next((str(x).strip() for name, x in fields if word(name) == "name"), key)

    def refer(
        self, section: str | tuple[str, ...], name: str, known: dict[str, T], place: Place
    ) -> T | None:
        """The entry that `name` points at. One that is there but broken is not blamed twice."""
        key, sections = word(name), (section,) if isinstance(section, str) else section
        if not any(key in self._raw[each] for each in sections):
            ids = [other for each in sections for other in self._raw[each]]
            self.faults.add(place, f"unknown {' or '.join(sections)} {name!r}. {suggest(key, ids)}")
        return known.get(key)


def _id_fault(key: str) -> str:
    fix = f" Use {slug(key)}." if _ID.fullmatch(slug(key)) else ""
    return f"an id starts with a letter and uses a-z, 0-9, _.{fix}"


def _origin(file: Path) -> _Origin:
    return "own" if file.is_relative_to(DATA) else "mod" if mod_folder(file) else "loose"


def _pictured(game: str, section: str, key: str, raw: Any, origin: _Origin) -> Any:
    """A mod's `portrait` is settled as its folder is read, so that an id is all a screen needs."""
    art = art_name(game, section, key)
    if not (art and isinstance(raw, dict)):
        return raw
    others = type(raw)({name: value for name, value in raw.items() if word(name) != "portrait"})
    if game != "campaign":
        return raw if origin == "own" else others
    if origin == "mod" or mod_picture(art) or others == raw:
        others["portrait"] = art.removeprefix("portraits/")
        return others
    return raw
