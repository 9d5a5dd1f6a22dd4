"""Opens the window on the title screen, or straight on a table."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.errors import GameError
from game.scenes import routes
from game.scenes.error_dialog import show_error
from game.scenes.overlay import Answer, Dialog
from game.scenes.unsaved import before_quitting
from game.storage.documents import DamagedError
from game.storage.mods import InstalledMods
from game.storage.settings import Settings
from game.storage.sittings import Sitting
from game.ui.app import App


@contextmanager
def opened(
    home: Path,
    sitting: Sitting | None = None,
    size: tuple[int, int] | None = None,
    effort: float = 1.0,
    mods: InstalledMods | None = None,
) -> Iterator[App]:
    """The app, ready for its first frame. Whatever happens, saves are flushed on the way out."""
    app = App(home, show_error, before_quitting, size, effort)
    app.take_zip = routes.take_dropped_mod
    try:
        app.mods = mods or app.mods.load()
        trouble = _load_settings(app)
        routes.to_title(app)
        if sitting:
            routes.begin(app, sitting)
        _tell_of_mods(app, at_title=sitting is None)
        if trouble:
            app.open(trouble)
        yield app
    finally:
        app.close()


def _tell_of_mods(app: App, *, at_title: bool) -> None:
    left_out = [each.mod for each in app.mods.installed if each.left_out]
    for mod in left_out:
        print(*mod.faults, sep="\n", file=sys.stderr)
    if left_out or app.mods.trouble:
        names = ", ".join(repr(mod.name) for mod in left_out)
        message = f"Left out because of errors: {names}. Your saves are safe." * bool(left_out)
        answers = [Answer("Open Mods", lambda: routes.open_mods(app))] * at_title + [Answer("OK")]
        message = f"{message}\n{app.mods.trouble}".strip()
        app.open(Dialog(app, "Trouble with mods", message, answers))


def _load_settings(app: App) -> Dialog | None:
    """Unreadable settings never stop the game: it starts with the defaults and says so."""
    file = app.settings_file
    try:
        app.adopt(file.load() or Settings())
    except GameError as error:
        print(error, file=sys.stderr)
        answers = [Answer("Use the defaults")]
        if isinstance(error, DamagedError) and error.has_backup:
            answers.insert(
                0, Answer("Use the last copy", lambda: app.adopt(file.restore() or Settings()))
            )
        return Dialog(app, "Your settings cannot be read", str(error), answers)
    return _tell_of_mistyped_settings(app)


def _tell_of_mistyped_settings(app: App) -> Dialog | None:
    file, left_out = app.settings_file, app.controls.bindings.left_out
    lines = file.remarks + [f"{file.path}: keys.{name}: {why}." for name, why in left_out.items()]
    if not lines:
        return None
    print(*lines, sep="\n", file=sys.stderr)
    message = "\n".join(line.removeprefix(f"{file.path}: ") for line in lines)
    keys = {name: key for name, key in app.settings.keys.items() if name not in left_out}
    answers = [Answer("OK"), Answer("Take them out", lambda: app.change_settings(keys=keys))]
    return Dialog(app, f"Passed over in {file.path.name}", message, answers)
