"""Tells the player of an error that the game can carry on from."""

import sys
from functools import partial
from pathlib import Path

from game.errors import GameError, UnforeseenError, UsageError
from game.scenes.overlay import Answer, Dialog
from game.ui import desktop
from game.ui.app import App
from game.ui.text import literal


def show_error(app: App, error: GameError) -> None:
    print(error, file=sys.stderr)
    if isinstance(error, UnforeseenError):
        answers = [Answer("Carry on")]
        if error.log_folder:
            answers.append(Answer("Show the log", partial(desktop.show, Path(error.log_folder))))
        app.open(Dialog(app, "Something went wrong", literal(str(error)), answers))
        return
    title = "That set-up will not work" if isinstance(error, UsageError) else "Something is amiss"
    app.open(Dialog(app, title, str(error)))
