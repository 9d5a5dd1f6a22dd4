"""What the player is asked when a saved file is damaged, or is about to be replaced."""

import sys
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from game.scenes.error_dialog import show_error
from game.scenes.overlay import Answer, Dialog
from game.storage.documents import DamagedError, Document, StorageError
from game.storage.sittings import Sitting, sitting_file
from game.ui.app import App

T = TypeVar("T")
Sit = Callable[[Sitting], None]
"""Takes the player to a table."""


def load(app: App, file: Document[T], what: str, then: Callable[[T | None], None]) -> None:
    """`then` gets what the file holds, or None. The player chooses if the file is damaged."""
    app.saver.flush()
    try:
        kept = file.load() if file.exists() else None
    except DamagedError as damage:
        print(damage, file=sys.stderr)
        message, answers = str(damage), [Answer("OK", lambda: then(None))]
        if damage.has_backup:
            message += "\nA good copy from just before it can be used instead."
            answers = [
                Answer("Use the copy", lambda: then(file.restore())),
                Answer("Do without", lambda: then(None)),
            ]
        app.open(Dialog(app, f"The {what} is damaged", message, answers))
    except StorageError as error:
        show_error(app, error)
    else:
        then(kept)


def load_sitting(app: App, game: str, then: Callable[[Sitting | None], None]) -> None:
    load(app, sitting_file(app.home, game), "saved game", then)


def before_new_match(app: App, new: Sitting, sit: Sit) -> None:
    def answers(kept: Sitting) -> list[Answer]:
        return [
            Answer("Continue it", partial(sit, kept)),
            Answer("Start anew", partial(sit, new)),
            Answer("Cancel"),
        ]

    _sit_or_ask(app, new, sit, "A new one", answers)


def before_playing_on(app: App, new: Sitting, sit: Sit) -> None:
    answers = [Answer("Keep that game"), Answer("Replace it", partial(sit, new))]
    _sit_or_ask(app, new, sit, "Playing on from here", lambda _: answers)


def _sit_or_ask(
    app: App, new: Sitting, sit: Sit, newcomer: str, answers: Callable[[Sitting], list[Answer]]
) -> None:
    """Free play keeps one match of each game, so an unfinished one is lost only by choice."""
    rules = new.match.rules

    def ask(kept: Sitting | None) -> None:
        if kept is None or kept.match.result:
            sit(new)
            return
        message = (
            f"Your last game of {rules.title} is waiting in {rules.round_word} {kept.match.round}. "
            f"{newcomer} takes its place."
        )
        app.open(Dialog(app, "A game is on the table", message, answers(kept)))

    load_sitting(app, rules.key, ask)
