"""Opens the window on the title screen, or straight on a table."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.errors import GameError
from game.scenes import routes
from game.scenes.overlay import Answer, Dialog
from game.storage.documents import DamagedError
from game.storage.settings import Settings
from game.storage.sittings import Sitting
from game.ui.app import App


@contextmanager
def opened(
    home: Path,
    sitting: Sitting | None = None,
    size: tuple[int, int] | None = None,
    effort: float = 1.0,
) -> Iterator[App]:
    """The app, ready for its first frame. Whatever happens, saves are flushed on the way out."""
    app = App(home, routes.report, size, effort)
    try:
        trouble = _load_settings(app)
        routes.to_title(app)
        if sitting:
            routes.begin(app, sitting)
        if trouble:
            app.open(trouble)
        yield app
    finally:
        app.close()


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
    return None
