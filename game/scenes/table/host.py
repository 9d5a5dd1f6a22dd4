"""Whoever put a match on the table: who its players are, where it is saved, and what follows it."""

from collections.abc import Callable

from game.rules.contract import Result
from game.scenes import routes
from game.scenes.company import company
from game.scenes.table.result import ResultPanel
from game.storage.sittings import Sitting, sitting_file
from game.ui.app import App


class Host:
    """Free play. A table is made from `(app, host)`, and is the same under any host."""

    def __init__(self, app: App, sitting: Sitting) -> None:
        self.app = app
        self.sitting = sitting
        self.people = company(sitting.choices.seats)
        self._file = sitting_file(app.home, sitting.match.rules.key)

    def save(self) -> None:
        """Called after every decision."""
        self.app.scribe.save(self._file, self.sitting.frozen())

    def finish(self, result: Result, why: str, open_log: Callable[[], None]) -> None:
        """Called once the table has shown the end. It must open or go to another scene."""
        self.app.open(ResultPanel(self.app, self.sitting, result, why, open_log))

    def leave(self) -> None:
        """The player walks away from an unfinished match."""
        routes.to_title(self.app)
