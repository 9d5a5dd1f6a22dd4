"""The menu at a table."""

from collections.abc import Callable
from functools import partial

import pygame

from game.scenes import routes
from game.scenes.overlay import Answer, Dialog, Overlay
from game.ui.app import App
from game.ui.palette import MUTED
from game.ui.text import label


class Pause(Overlay):
    def __init__(
        self,
        app: App,
        game: str,
        concede: Callable[[], None] | None,
        leave: Callable[[], None],
        *,
        saved: bool = True,
    ) -> None:
        super().__init__(app)
        self._game, self._concede, self._leave = game, concede, leave
        self._saved = saved

    def compose(self) -> None:
        app, area = self.app, self.panel("Paused", 420, 550)
        entries: tuple[tuple[str, Callable[[], None] | None], ...] = (
            ("Resume", self.dismiss),
            ("Rulebook", partial(routes.open_rulebook, app, self._game)),
            ("Settings", partial(routes.open_settings, app)),
            ("Concede", self._ask_to_concede if self._concede else None),
            ("Leave the table", self._leave),
            ("Quit", app.quit),
        )
        for index, (words, press) in enumerate(entries):
            at = (area.centerx, area.top + 124 + index * 64)
            keys = () if index else (pygame.K_PAUSE,)
            self.button(words, at, press, size=(290, 54), main=not index, keys=keys)
        if self._saved and not app.scribe.failures:
            note = label("The game is saved after every move.", 17, MUTED)
            self.stage.show("saved", note, (area.centerx, area.bottom - 48))

    def _ask_to_concede(self) -> None:
        def concede() -> None:
            self.dismiss()
            if self._concede:
                self._concede()

        answers = (Answer("Play on"), Answer("Concede", concede))
        self.app.open(
            Dialog(self.app, "Concede?", "It ends this game, and counts as a loss.", answers)
        )
