"""Sorts the files in a mod's folder by what each is for."""

import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from game.content.faults import ContentError, Faults, Place
from game.content.files import data_file, read_toml
from game.content.mods.active import Entry, Mod
from game.content.mods.archive import is_zip, unpacked
from game.content.mods.links import leads_outside, tiled_links, tiled_target
from game.content.mods.pictures import SUFFIXES, check_picture
from game.content.mods.portraits import PortraitMatcher
from game.content.mods.unused import fix_for_unused, unused_in_map
from game.content.mods.walk import files_in, legible
from game.content.registry import KINDS, LESSONS
from game.content.shapes import fit, word
from game.content.text import is_blank
from game.content.texts import blank_names
from game.errors import suggest
from game.paths import MAPS

MANIFEST = "mod.toml"
WORKSHOP = "workshop"
"""The folder of the mod that the card workshop keeps."""

# Tiled's JSON files are taken up only to be refused with the fix.
_TILED = {".tmx": "map", ".tmj": "map", ".tsx": "tileset", ".tsj": "tileset", ".tx": "template"}


class _Manifest(msgspec.Struct):
    name: Annotated[str, Meta(max_length=40)] = ""
    about: Annotated[str, Meta(max_length=400)] = ""
    author: Annotated[str, Meta(max_length=80)] = ""
    version: Annotated[str, Meta(max_length=20)] | float = ""


def read_mod(folder: Path, beneath: Sequence[Mod] = ()) -> Mod:
    """What a folder or a zip holds, to be laid over the mods `beneath`. No entry is judged yet."""
    root = Path(os.path.realpath(folder))
    if is_zip(folder):
        try:
            return replace(_Reader(unpacked(folder)).mod(folder.stem, beneath), archive=root)
        except ContentError as error:
            return Mod(root, legible(folder.name), faults=(str(error),))
    if not os.path.isdir(root):  # noqa: PTH112 - Path's raises where it may not look
        fault = "there is no such folder."
        if os.path.exists(root):  # noqa: PTH110
            fault = "is a file, and a mod is a folder or a .zip. Put it in one."
        return Mod(root, folder.name, faults=(f"{folder}: {fault}",))
    return _Reader(root).mod(folder.name or root.name, beneath)


class _Reader:
    """Sorts one folder's files into a `Mod`, with its faults and notes."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._faults, self._notes = Faults(), Faults(most=None)
        self._manifest: _Manifest | None = None
        self._files: dict[str, list[Path]] = defaultdict(list)
        self._entries: dict[Entry, Path] = {}
        self._tables: dict[Entry, dict[str, Any]] = {}
        self._fields: dict[Path, dict[str, Any]] = {}
        self._linked: set[Path] = set()

    def mod(self, name: str, beneath: Sequence[Mod]) -> Mod:
        paths = []
        with self._faults.noting():
            paths = files_in(self._folder, self._faults)
        for step in (self._follow_links, self._sort):
            for path in paths:
                with self._faults.noting():
                    step(path)
        pictures = [path for path in paths if path.suffix.lower() in SUFFIXES]
        portraits = self._portraits(pictures, beneath, expected=name != WORKSHOP)
        if not (self._files or portraits or self._faults.lines):
            fix = "Add a .toml file of cards, a .tmx map, or a picture named after a card."
            self._notes.add(Place(self._folder), f"holds nothing for the game yet. {fix}")
        self._notes.lines += blank_names(self._fields)
        head = self._manifest or _Manifest()
        version, author = str(head.version), head.author
        credit = f"Version {version}. " * bool(version) + f"By {author}." * bool(author)
        return Mod(
            self._folder,
            legible(name) if is_blank(head.name) else head.name,
            f"{head.about} {credit}".strip(),
            self._manifest is not None,
            dict(self._files),
            self._entries,
            portraits,
            tuple(self._faults.lines),
            tuple(self._notes.lines),
            self._fields,
        )

    def _follow_links(self, path: Path) -> None:
        if tag := _TILED.get(path.suffix.lower()):
            from game.content.tiled.source import read_xml  # pytmx is slow to import

            for link in tiled_links(read_xml(path, tag)):
                if target := tiled_target(self._folder, path, link):
                    self._linked.add(target)
                else:
                    self._faults.add(Place(path), leads_outside(link))

    def _sort(self, path: Path) -> None:
        suffix = path.suffix.lower()
        if suffix == ".toml":
            self._take_toml(path)
        elif _TILED.get(suffix) in ("map", "tileset"):
            self._take_tiled(path)
        elif suffix not in SUFFIXES and path not in self._linked:
            self._notes.add(Place(path), f"is not used. {fix_for_unused(path)}")

    def _take_toml(self, path: Path) -> None:
        fields = read_toml(path, self._faults)
        if path.name.lower() == MANIFEST and "game" not in fields:
            if self._manifest:
                self._notes.add(Place(path), "is not used. Give each mod a folder of its own.")
            else:
                self._manifest = fit(fields, _Manifest, Place(path), self._faults) or _Manifest()
            return
        file = data_file(path, fields)
        self._take(file.game, path)
        self._fields[path] = fields
        if file.game == LESSONS:
            self._notes.add(Place(path), "is not used. The lessons are always the game's own.")
        for section, table in file.sections.items():
            for key, raw in table.items() if isinstance(table, dict) else ():
                entry = Entry(file.game, section, word(key))
                self._entries[entry] = path
                if isinstance(raw, dict):
                    self._tables[entry] = raw

    def _take_tiled(self, path: Path) -> None:
        from game.content.tiled import named_game

        try:
            game = named_game(path)
        except ContentError:
            if path in self._linked:  # a tileset that only gives a map its pictures
                return
            raise
        self._take(game, path)
        entry = Entry(game, "map", word(path.stem))
        if not (MAPS / game).is_dir():
            self._notes.add(Place(path), f"is not used, since {game} has no maps.")
        elif path.suffix.lower() == ".tmx" and self._entries.setdefault(entry, path) != path:
            self._faults.add(Place(path), f"has the name of {self._entries[entry]}. Rename one.")
        elif path.suffix.lower() == ".tmx":
            self._notes.lines += unused_in_map(path, game)

    def _take(self, game: str, path: Path) -> None:
        if game not in KINDS:
            raise ContentError(f"{path}: game: unknown game {game!r}. {suggest(game, KINDS)}")
        self._files[game].append(path)

    def _portraits(
        self, pictures: list[Path], beneath: Sequence[Mod], *, expected: bool
    ) -> dict[str, Path]:
        """They are not `expected` in the workshop, where a stand-in is the player's choice."""
        loose = [path for path in pictures if path not in self._linked]
        matcher = PortraitMatcher(self._folder, loose, self._faults, self._notes, expected=expected)
        for entry, raw in self._tables.items():
            matcher.match_entry(entry, raw, Place(self._entries[entry]) / entry.section / entry.id)
        matcher.match_the_rest(beneath)
        used = set(matcher.found.values())
        for path in (path for path in loose if path in used):
            with self._faults.noting():
                self._notes.lines += check_picture(path, self._folder)
        return matcher.found
