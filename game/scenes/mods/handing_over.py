"""Prints or packs a mod for a friend, and takes in one that is dropped on the window."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.content.mods.active import Mod, active
from game.content.mods.walk import is_stray
from game.errors import GameError
from game.rules.registry import GAMES
from game.scenes.binder.print_job import free_path
from game.scenes.mods.report import shortened
from game.scenes.overlay import Answer, Dialog
from game.storage.mod_zips import put_zip, write_zip, zip_to_install
from game.ui import desktop
from game.ui.app import App

FOLDER = "packed"


def print_own(app: App, mod: Mod) -> None:
    from game.scenes.binder.printing import PrintPanel, from_mod  # it brings the campaign

    app.open(PrintPanel(app, "just this mod", from_mod(mod)))


def is_printable(mod: Mod) -> bool:
    return any(each.folder == mod.folder for each in active()) and any(map(mod.ids_in, GAMES))


def pack(app: App, mod: Mod) -> None:
    file = free_path(app.home.absolute() / FOLDER, mod.name, ".zip")
    try:
        made = write_zip(mod, file)
    except GameError as error:
        app.open(Dialog(app, "Nothing was packed", shortened(str(error), mod)))
        return
    lines = [str(file), "A friend installs it by dropping it on the game's window."]
    if made.left_out:
        lines.append(f"Left out, as the game has no use for: {', '.join(map(str, made.left_out))}.")
    answers = (Answer("Show folder", partial(desktop.show, file.parent)), Answer("Done"))
    app.open(Dialog(app, "Ready to hand over", "\n".join(lines), answers))


def take_dropped(app: App, file: Path) -> None:
    """An installed mod of the same name is never replaced unasked."""
    try:
        data = zip_to_install(file)
    except GameError as error:
        app.open(Dialog(app, "That was not installed", str(error).replace(str(file), file.name)))
        return
    folder = app.mods.folder
    spare = free_path(folder, file.stem, ".zip")
    place = spare if is_stray(file) else folder / file.name
    if not os.path.lexists(place) or _holds(place, data):
        _install(app, data, place)
        return
    answers = (
        Answer("Replace it", partial(_install, app, data, place)),
        Answer("Keep both", partial(_install, app, data, spare)),
        Answer("Cancel"),
    )
    app.open(Dialog(app, "You have this mod", f"Another {file.name} is installed.", answers))


def _holds(file: Path, data: bytes) -> bool:
    with suppress(OSError):
        return file.read_bytes() == data
    return False


def _install(app: App, data: bytes, place: Path) -> None:
    """Only the title and the Mods screen can take a reload."""
    from game.scenes.menus.title import Title
    from game.scenes.mods.screen import ModsPanel

    put_zip(data, place)
    app.mods.turn(place.name, app.saver, on=True)
    ground, *above = app.scenes
    if isinstance(ground, Title) and all(isinstance(each, ModsPanel | Dialog) for each in above):
        for each in above:
            app.dismiss(each)
        app.open(ModsPanel(app, installed=place))
    else:
        message = f"{place.name} comes into play when you next open Mods, or start the game."
        app.open(Dialog(app, "The mod is installed", message))
