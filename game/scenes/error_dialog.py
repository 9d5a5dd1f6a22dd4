"""Tells the player of an error that the game can carry on from."""

import sys
from functools import partial
from pathlib import Path

from game.errors import GameError, UnforeseenError, UsageError
from game.scenes.overlay import Answer, Dialog
from game.storage.locks import InUseError
from game.ui import desktop
from game.ui.app import App

_TITLES = {UsageError: "That set-up will not work", InUseError: "Already open"}


def show_error(app: App, error: GameError) -> None:
    print(error, file=sys.stderr)
    if isinstance(error, UnforeseenError):
        answers = [Answer("Carry on")]
        if error.log_folder:
            answers.append(Answer("Show the log", partial(desktop.show, Path(error.log_folder))))
        app.open(Dialog(app, "Something went wrong", str(error), answers))
        return
    app.open(Dialog(app, _TITLES.get(type(error), "Something is amiss"), str(error)))
