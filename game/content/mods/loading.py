"""Judges mods by loading the game with them, and lays the sound ones over its content."""

from collections.abc import Sequence
from dataclasses import replace
from os import sep
from pathlib import Path

from game.content.campaign import check_shapes, story
from game.content.dream import active_land
from game.content.faults import ContentError, Faults
from game.content.mods.active import Mod, active, laid, lay, mod_files
from game.content.mods.folder import read_mod
from game.content.mods.replacing import replaced
from game.content.mods.unused import unmet_monsters
from game.content.registry import CAMPAIGN, DREAM, SHELVES, active_shelf
from game.paths import DATA


def load(folders: Sequence[Path]) -> list[Mod]:
    """Makes the sound ones the active mods, in this order. Gives all, each with its faults."""
    mods: list[Mod] = []
    for folder in folders:
        mods.append(_read(folder, mods))
    if any(mod.faults for mod in mods) or _faults_with(mods):
        mods = _each_judged(mods)
        if list(active()) != _sound(mods):
            _faults_with(_sound(mods))
    return [_reported(mod, _sound(mods[:index])) for index, mod in enumerate(mods)]


def use(folders: Sequence[Path]) -> list[Mod]:
    """As `load`, but any fault raises `ContentError` and leaves no mod active."""
    mods = load(folders)
    if faults := [fault for mod in mods for fault in mod.faults]:
        lay(())
        raise ContentError("\n".join(faults))
    return mods


def examine(folder: Path, beneath: Sequence[Mod] = ()) -> Mod:
    """A mod as it would be if laid over others. The active mods stay as they are."""
    with laid(()):
        return _reported(_judged(_read(folder, beneath), beneath), beneath)


def examine_with(folder: Path, neighbours: Sequence[Path]) -> tuple[Mod, list[Mod]]:
    """A mod alone, or else over the neighbours whose cards make it sound, which are given too."""
    alone = examine(folder)
    others = [path for path in neighbours if path.resolve() != folder.resolve()]
    if not (alone.faults and others):
        return alone, []
    with laid(()):
        *beneath, mod = load([*others, folder])
    if mod.faults:
        return mod, []
    note = f"{folder}: uses what another mod adds, and works only beside that mod."
    return replace(mod, notes=(*mod.notes, note)), _sound(beneath)


def _sound(mods: Sequence[Mod]) -> list[Mod]:
    return [mod for mod in mods if not mod.faults]


def _read(folder: Path, beneath: Sequence[Mod]) -> Mod:
    try:
        return read_mod(folder, beneath)
    except Exception as error:  # a mod must never stop the game, even in a way not foreseen
        return Mod(folder, folder.name, faults=(f"{folder}: {_unforeseen(error)}",))


def _each_judged(read: Sequence[Mod]) -> list[Mod]:
    """Each over the sound ones before it. Those that fail may need one another, or a later one."""
    mods: list[Mod] = []
    for mod in read:
        mods.append(_judged(mod, _sound(mods)))
    waiting = [i for i, mod in enumerate(mods) if mod.faults and not read[i].faults]
    while waiting and len(mods) > 1:
        hoped = [read[i] if i in waiting else mod for i, mod in enumerate(mods)]
        if not (found := _faults_with(_sound(hoped))):
            return hoped
        blame = {i: [x for x in found if x.startswith(f"{mods[i].folder}{sep}")] for i in waiting}
        for i in [i for i in waiting if blame[i]] or waiting[-1:]:
            waiting.remove(i)
            mods[i] = replace(mods[i], faults=tuple(blame[i]) or mods[i].faults)
    return mods


def _judged(mod: Mod, beneath: Sequence[Mod]) -> Mod:
    if mod.faults and not mod.files:
        return mod
    found = _faults_with([*beneath, mod])
    if any(line.startswith(str(DATA)) for line in found):
        found.insert(0, f"{mod.folder}: replaces something that the game's own content relies on.")
    return replace(mod, faults=tuple(dict.fromkeys((*mod.faults, *found))))


def _faults_with(mods: Sequence[Mod]) -> list[str]:
    """Leaves the mods laid and their content read, so that no later edit of a file is felt."""
    lay(mods)
    faults = Faults()
    try:
        for game in SHELVES:
            if any(game in mod.files for mod in mods):
                with faults.noting():
                    active_shelf(game)
        with faults.noting():
            if faults.lines:
                check_shapes(mod_files(CAMPAIGN))
            elif any(mod.files for mod in mods):
                story()
        if not faults.lines and mod_files(DREAM):
            with faults.noting():
                active_land()
    except Exception as error:
        faults.lines.append(f"{mods[-1].folder}: {_unforeseen(error)}")
    return faults.lines


def _unforeseen(error: Exception) -> str:
    return f"cannot be loaded ({type(error).__name__}: {error})."


def _reported(mod: Mod, beneath: Sequence[Mod]) -> Mod:
    """With what it replaces. A zip's files are named as in the zip, not as they were unpacked."""

    def named(*lines: str) -> tuple[str, ...]:
        return tuple(line.replace(str(mod.folder), str(mod.source)) for line in lines)

    notes = named(*mod.notes, *unmet_monsters(mod), *replaced(mod, beneath))
    return replace(mod, faults=named(*mod.faults), notes=notes)
