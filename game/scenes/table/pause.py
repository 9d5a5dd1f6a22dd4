"""The menu at a table."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.rules.registry import GAMES
from game.scenes import routes
from game.scenes.menus.tables import poster
from game.scenes.overlay import Answer, Dialog, Overlay
from game.scenes.people import Person
from game.scenes.registry import GAME_SCREENS
from game.scenes.table.curtain import Switch
from game.ui.app import App
from game.ui.palette import MUTED
from game.ui.text import label

_KEYS = {"resume": (pygame.K_PAUSE,), "rulebook": (pygame.K_F1,)}


class Ways(NamedTuple):
    """What the menu asks of its table."""

    open_rulebook: Callable[[], None]
    concede: Callable[[], None] | None
    leave: Callable[[], None]
    curtain: Switch | None


class Pause(Overlay):
    """The menu at a table. `person` is the one who would concede."""

    def __init__(
        self, app: App, ways: Ways, person: Person, why_not_concede: str, *, saved: bool
    ) -> None:
        super().__init__(app)
        self._person = person
        self._ways, self._why_not_concede, self._saved = ways, why_not_concede, saved

    def compose(self) -> None:
        app, area, ways = self.app, self.panel("Paused", 660, 560), self._ways
        picture = poster(app.scope, GAMES[app.scope].title, GAME_SCREENS[app.scope].blurb)
        self.stage.show("poster", picture, (area.left + 166, area.top + 294), lift=6)
        entries: list[tuple[str, str, Callable[[], None] | None]] = [
            ("resume", "Resume", self.dismiss),
            ("rulebook", "Rulebook", ways.open_rulebook),
            ("settings", "Settings", partial(routes.open_settings, app)),
            ("concede", "Concede", self._ask_to_concede if ways.concede else None),
            ("leave", "Leave the table", ways.leave),
            ("quit", "Quit", app.quit),
        ]
        if ways.curtain:
            entries.insert(3, ("curtain", ways.curtain.words, ways.curtain.turn))
        for index, (key, words, press) in enumerate(entries):
            at = (area.right - 198, area.top + 118 + index * 350 / (len(entries) - 1))
            keys, why = _KEYS.get(key, ()), self._why_not_concede
            self.button(key, words, at, press, size=(290, 54), main=not index, keys=keys, why=why)
        if self._saved and not app.saver.failures:
            note = label("The game is saved after every move.", 17, MUTED)
            self.stage.show("saved", note, (area.centerx, area.bottom - 38))

    def _ask_to_concede(self) -> None:
        def concede() -> None:
            self.dismiss()
            if self._ways.concede:
                self._ways.concede()

        answers = (Answer("Play on"), Answer("Concede", concede))
        who = "" if self._person.is_you else f" for {self._person.name}"
        message = f"It ends this game, and counts as a loss{who}."
        self.app.open(Dialog(self.app, f"Concede{who}?", message, answers))
