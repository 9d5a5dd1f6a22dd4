"""The curtain that keeps one person's secrets from another at the same machine."""

from collections.abc import Callable, Sequence
from math import cos, sin
from typing import NamedTuple

import pygame
from pygame import Surface, transform

from game.rules.phrases import listed
from game.scenes.overlay import Overlay
from game.scenes.people import Person
from game.scenes.screen import Screen
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.cards import arch
from game.ui.input import Input, Typed
from game.ui.layout import WIDTH
from game.ui.materials import Lamp, relight
from game.ui.palette import GILT, INK, mix
from game.ui.picture import painted
from game.ui.text import fitted, label
from game.ui.vector import NONE, path, pixels

_SWAG = 214


@painted
def velvet(k: float, w: float, h: float) -> Surface:
    folds = Surface((int(w / 3), 8))
    for x in range(folds.width):
        for y in range(folds.height):
            wave = sin(x * 0.27 + 1.7 * sin(x * 0.043) + y * 0.16 * cos(x * 0.021))
            folds.set_at((x, y), mix("#4a0f28", "#c23a4c", (wave / 2 + 0.5) ** 1.5))
    canvas = Canvas.over(k, transform.smoothscale(folds, pixels(k, w, h)))
    left = (w / 2) % _SWAG - _SWAG
    hem = f"M{left} 34" + f"q{_SWAG / 2} 76 {_SWAG} 0" * (int(w / _SWAG) + 3)
    pelmet = (
        path(f"{hem}V-9H{left}Z", "#8a2038"),
        path(hem, NONE, INK, 13),
        path(hem, NONE, "gold", 8),
    )
    canvas.put(Canvas(k, w, 90, *pelmet).surface, (0, 0), "topleft", lift=8)
    relight(canvas, "#5c5068", [Lamp((640, 340), 420, "#d0bc90")])
    return canvas.surface


class Switch(NamedTuple):
    """Puts one game's curtain away, or back."""

    app: App
    game: str
    alternative: str

    @property
    def is_open(self) -> bool:
        return self.game in self.app.settings.no_curtain

    @property
    def words(self) -> str:
        return "Use the curtain" if self.is_open else self.alternative

    def turn(self) -> None:
        games = {*self.app.settings.no_curtain} ^ {self.game}
        self.app.change_settings(no_curtain=tuple(sorted(games)))


class Curtain(Overlay):
    """Hides the table until the person whose turn it is opens it."""

    covers = True

    def __init__(
        self,
        app: App,
        person: Person,
        others: Sequence[str],
        lift: Callable[[], None],
        pause: Callable[[], None],
        switch: Switch | None = None,
        ignores: Callable[[Screen, Input], bool] = lambda curtain, given: False,
    ) -> None:
        super().__init__(app)
        self._switch, self._ignores = switch, ignores
        self._person, self._others, self._lift, self._pause = person, others, lift, pause
        self.sound("curtain")
        self.pause_input()

    def compose(self) -> None:
        show, person, x = self.stage.show, self._person, WIDTH / 2
        self.backdrop(velvet)
        show("face", arch(person.who, person.tone, 230, 240), (x, 240), lift=10, source=(x, 210))
        name = fitted(f"{person.name}'s turn", 480, 36, GILT)
        show("name", widgets.plaque(name, 520, 72), (x, 384), lift=6)
        show("away", label(f"{listed(self._others)}, look away.", 24, edge=2), (x, 456))
        self.button(
            "show_the_table", "Show the table", (x, 548), self._open, size=(340, 72), main=True
        )
        if self._switch:
            self.button("switch", self._switch.words, (x, 648), self._switch.turn, size=(260, 46))

    def idle(self) -> None:
        if self._switch and self._switch.is_open:
            self._open()

    def handle(self, given: Input) -> None:
        if self._ignores(self, given):
            return
        super().handle(Typed(pygame.K_ESCAPE) if given == Typed(pygame.K_PAUSE) else given)

    def _open(self) -> None:
        self.dismiss()
        self._lift()

    def back(self) -> None:
        self._pause()

    def cancel(self) -> None:
        """A stray right click must not lift it."""
