"""The roster, as screens read and change it."""

from collections.abc import Callable

from game.storage.players import Roster, read_roster, roster_file
from game.ui.app import App


class OpenRoster:
    """Holds the roster while a screen and its panels are up, and saves each change."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.now = read_roster(app.saver, app.home)

    def amend(self, change: Callable[[Roster], Roster]) -> None:
        if (changed := change(self.now)) != self.now:
            self.now = changed
            self._app.saver.amend(
                roster_file(self._app.home), lambda kept: change(kept or Roster())
            )
