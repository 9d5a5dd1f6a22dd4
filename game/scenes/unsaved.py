"""The question that stands between something unsaved and leaving or quitting."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.scenes.overlay import Answer, Dialog
from game.ui.app import App


class _Exit(NamedTuple):
    verb: str
    risk: str
    go: Callable[[], None]


def before_leaving(app: App, leave: Callable[[], None]) -> None:
    """Leaves at once if everything can be saved, and otherwise asks."""
    risk = "If you leave, the game remembers it and keeps trying, but only until you quit."
    _try_to_go(app, _Exit("Leave", risk, leave))


def before_quitting(app: App, stop: Callable[[], None]) -> None:
    _try_to_go(app, _Exit("Quit", "If you quit now, whatever is not saved will be lost.", stop))


def _try_to_go(app: App, way: _Exit, title: str = "Not saved") -> None:
    for asked in [scene for scene in app.scenes if isinstance(scene, _NotSaved)]:
        app.dismiss(asked)  # closing the window comes as two events, and may be pressed again
    if app.saver.catch_up():
        way.go()
    else:
        app.open(_NotSaved(app, way, title))


class _NotSaved(Dialog):
    """It says so if the saver gets there first, since the player may be away making room."""

    def __init__(self, app: App, way: _Exit, title: str) -> None:
        why = next(iter(app.saver.failures.values()))
        answers = (
            Answer("Try again", partial(_try_to_go, app, way, "Still not saved")),
            Answer(f"{way.verb} anyway", way.go),
            Answer("Stay"),
        )
        super().__init__(app, title, f"{why}\n{way.risk}", answers)
        self._way = way

    def idle(self) -> None:
        if not self.app.saver.failures:
            self.dismiss()
            answers = (Answer(self._way.verb, self._way.go), Answer("Stay"))
            self.app.open(Dialog(self.app, "Saved", "Everything has been saved.", answers))
