"""The `check` command's work: load content as a match would, and report on it."""

import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import cast

from game.content import dream
from game.content.campaign import Story, story
from game.content.crystal import CrystalShelf
from game.content.faults import ContentError, Faults, Place
from game.content.files import read_data_file
from game.content.lessons import load_lessons
from game.content.mods.active import Mod, laid
from game.content.mods.archive import is_zip
from game.content.mods.folder import MANIFEST
from game.content.mods.loading import examine_with, load
from game.content.mods.pictures import SUFFIXES as PICTURES
from game.content.mods.pictures import check_picture
from game.content.mods.unused import fix_for_unused, unused_in_map
from game.content.mods.walk import files_in, neighbours_of, whole_mod
from game.content.registry import CAMPAIGN, DREAM, KINDS, LESSONS, SHELVES, active_shelf
from game.errors import nearest, suggest
from game.paths import MAPS

# Tiled's JSON files are taken up only to be refused with the fix.
_CONTENT = (".toml", ".tmx", ".tsx", ".tmj", ".tsj")


def check(path: Path | None) -> list[str]:
    """A line for each game that `path` touches, or for all. Raises with every fault found."""
    if path is None:
        return _check_games({game: [] for game in KINDS}, Faults())
    if not os.path.exists(path):  # noqa: PTH110 - Path's raises where it may not look
        raise ContentError(f"{path}: there is no such file or folder.{_namesake(path)}")
    if path.is_dir() or is_zip(path):
        return _check_folder(path)
    if path.name.lower() == MANIFEST:
        return _check_folder(path.parent)
    if path.suffix.lower() in PICTURES:
        return ["pictures: 1", *_noted(check_picture(path.resolve(), path.resolve().parent))]
    if path.suffix.lower() not in _CONTENT:
        raise ContentError(f"{path}: is not a file that the game reads. {fix_for_unused(path)}")
    return _check_files([path])


def check_mods(folders: Sequence[Path]) -> list[str]:
    """All together, as the game loads them."""
    faults, report = Faults(), []
    with laid(()):
        mods = load(folders)
    for mod in mods:
        if mod.faults:
            faults.lines += [*mod.faults, *_noted(mod.notes)]
        else:
            report += [f"mod: {mod.name}", *_noted(mod.notes)]
    faults.raise_any()
    return report


def _namesake(missing: Path) -> str:
    with suppress(OSError):
        if near := nearest(missing.name, (path.name for path in missing.parent.iterdir())):
            return f" Did you mean {near!r}?"
    return ""


def _noted(notes: Iterable[str]) -> list[str]:
    return [f"Note: {note}" for note in notes]


def _check_folder(folder: Path) -> list[str]:
    if folder.is_dir() and (whole := whole_mod(folder, MANIFEST)):
        return [f"part of the mod in {whole}, which was checked whole", *_check_folder(whole)]
    mod, beneath = examine_with(folder, neighbours_of(folder))
    notes = _noted(mod.notes)
    if not (mod.has_manifest or is_zip(folder) or folder.absolute().parent.name == "mods"):
        # It may as well be loose files for a checkout, which may link wherever they like.
        found = files_in(mod.folder, Faults(most=None))
        files = [path for path in found if path.suffix.lower() in _CONTENT]
        if LESSONS in mod.files:
            unused = (path for path in found if path not in files and path.suffix not in PICTURES)
            return _check_files(files) + _noted(f"{path}: is not used." for path in unused)
        if mod.faults and files:
            with suppress(ContentError):
                return _check_files(files) + [f"Not usable as a mod: {f}" for f in mod.faults]
        if not (mod.faults or mod.files or mod.portraits):
            raise ContentError("\n".join((f"{folder}: nothing to check.", *notes)))
    if not (mod.faults or mod.files or mod.portraits) and is_zip(folder):
        raise ContentError("\n".join((f"{folder}: nothing to check.", *notes)))
    if mod.faults:
        raise ContentError("\n".join((*mod.faults, *notes)))
    return _summaries(mod, beneath) + notes


def _summaries(mod: Mod, beneath: Sequence[Mod]) -> list[str]:
    with laid([*beneath, mod]):
        games = [game for game in (*SHELVES, CAMPAIGN) if game in mod.files]
        loaded = {game: story() if game == CAMPAIGN else active_shelf(game) for game in games}
        lines = [f"{game}: {content.summary()}" for game, content in loaded.items()]
        if DREAM in mod.files:
            lines.append(f"{DREAM}: {dream.summary(dream.active_land())}")
    return lines + [f"pictures: {len(mod.portraits)}"] * bool(mod.portraits)


def _check_files(files: Sequence[Path]) -> list[str]:
    faults, extras, notes = Faults(), defaultdict(list), []
    for file in files:
        with faults.noting():
            if (game := _game_of(file, faults)) not in KINDS:
                faults.add(Place(file, "game"), f"unknown game {game!r}. {suggest(game, KINDS)}")
                continue
            extras[game].append(file)
            if file.suffix.lower() != ".toml" and not (MAPS / game).is_dir():
                notes.append(f"{file}: is not used, since {game} has no maps.")
            elif file.suffix.lower() == ".tmx":
                notes += unused_in_map(file, game)
    return _check_games(extras, faults) + _noted(notes)


def _game_of(file: Path, faults: Faults) -> str:
    if file.suffix.lower() == ".toml":
        return read_data_file(file, faults).game
    from game.content.tiled import named_game  # pytmx is slow to import

    return named_game(file)


def _check_games(extras: dict[str, list[Path]], faults: Faults) -> list[str]:
    report = []
    lesson_files, dream_files, shelves = extras.pop(LESSONS, None), extras.pop(DREAM, None), {}
    for game, files in extras.items():
        with faults.noting():
            loaded = Story(files) if game == CAMPAIGN else SHELVES[game](files)
            report.append(f"{game}: {loaded.summary()}")
            if not isinstance(loaded, Story):
                shelves[game] = loaded
    if dream_files is not None:
        with faults.noting():
            cards = cast(CrystalShelf, shelves.get("crystal") or active_shelf("crystal"))
            report.append(f"{DREAM}: {dream.summary(dream.read_land(cards, dream_files))}")
    with faults.noting():
        if lesson_files:
            shelves |= {game: active_shelf(game) for game in SHELVES if game not in extras}
        lessons = load_lessons(shelves, lesson_files or ())
        if lesson_files is not None:
            report.append(f"{LESSONS}: {len(lessons)} played through")
    faults.raise_any()
    return report
