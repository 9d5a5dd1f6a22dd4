"""What the player is asked when a saved file is damaged, in use, or about to be replaced."""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import TypeVar

from game.rules.registry import GAMES
from game.scenes.error_dialog import show_error
from game.scenes.overlay import Answer, Dialog
from game.storage.documents import DamagedError, Document, StorageError
from game.storage.locks import InUseError
from game.storage.sittings import Sitting, sitting_file
from game.ui.app import App

T = TypeVar("T")
Sit = Callable[[Sitting], None]
"""Takes the player to a table."""


def load(app: App, file: Document[T], what: str, then: Callable[[T | None], None]) -> None:
    """`then` gets what the file holds, or None. The player chooses if the file is damaged."""
    try:
        kept = app.saver.load(file)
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


def load_to_play(app: App, file: Document[Sitting], then: Callable[[Sitting | None], None]) -> None:
    """Refused if another copy has the match open. None can change it on the way to the table."""
    try:
        claim = claim_match(app, file)
    except InUseError as error:
        show_error(app, error)
        return
    with claim:
        load(app, file, "saved game", then)


def claim_match(app: App, file: Document[Sitting]) -> ExitStack:
    return app.saver.claim(file.path, f"Your game of {GAMES[file.path.stem].title}")


def before_new_match(app: App, new: Sitting, sit: Sit, resume: Callable[[], None]) -> None:
    """`resume` reads the file afresh, since another copy may play on while the question is up."""
    answers = [
        Answer("Continue it", resume),
        Answer("Start anew", partial(sit, new)),
        Answer("Cancel"),
    ]
    _sit_or_ask(app, new, sit, "A new one", answers)


def before_playing_on(app: App, new: Sitting, sit: Sit) -> None:
    answers = [Answer("Keep that game"), Answer("Replace it", partial(sit, new))]
    _sit_or_ask(app, new, sit, "Playing on from here", answers)


def _sit_or_ask(app: App, new: Sitting, sit: Sit, newcomer: str, answers: list[Answer]) -> None:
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
        app.open(Dialog(app, "A game is on the table", message, answers))

    load_to_play(app, sitting_file(app.home, rules.key), ask)
