"""A table that is only watched. It is drawn a little smaller, so that no control hides it."""

import pygame
from pygame import Vector2

from game.scenes.replay import pictures
from game.scenes.replay.stepper import ReplayStepper
from game.scenes.screen import Screen
from game.ui.app import App
from game.ui.commands import ARROWS, STEERING
from game.ui.compositor import Stamp
from game.ui.input import (
    CONFIRM_KEYS,
    PAGING_KEYS,
    Cancelled,
    Input,
    Moved,
    Pressed,
    Released,
    Scrolled,
    Typed,
)
from game.ui.layout import HEIGHT, WIDTH, Point

BEAT, _READING_TIME = 0.35, 4.0
_AWAY = Vector2(-1000, -1000)


class Viewer(Screen):
    """Shares input and time between a stepper's table and the controls on a ledge below it."""

    stepper: ReplayStepper

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.scope = game
        self.playing = False
        self.rest = 2 * BEAT
        """The seconds before the next step, while it is playing."""
        self.looking = self._holds_table = False

    def show_ledge(self, height: float) -> float:
        """Gives the foot of the window."""
        w, h = self.stage.viewport.size
        foot = (HEIGHT + h) / 2
        ledge = pictures.ledge(w + 2, height + 1)
        self.stage.show("bar", ledge, (WIDTH / 2, foot - height / 2), glide=0)
        return foot

    def show_magnifier(self, at: Point) -> None:
        about = "Look over the table with the arrow keys"
        self.icon_button("zoom_in", at, self._look, about=about, size=46)

    def pause(self) -> None:
        self.playing = False
        self.refresh()

    def handle(self, given: Input) -> None:
        table = self.stepper.table
        if isinstance(given, Moved | Pressed | Released):
            self._point(given)
        elif not self.looking:
            if _is_for_the_table(given):
                table.handle(given)
            else:
                super().handle(given)
        elif isinstance(given, Cancelled) or given == Typed(pygame.K_ESCAPE):
            self._stop_looking()
            self.cursor.focus("zoom_in")
        else:
            table.handle(given)

    def update(self, dt: float) -> bool:
        stepper = self.stepper
        if self.playing and not stepper.table.busy:
            self.rest -= dt
            if self.rest <= 0:
                stepper.step()
                self.playing = stepper.after(stepper.stops) is not None
                self.rest = _READING_TIME if stepper.untold else BEAT
                self.refresh()
        return stepper.table.update(dt) | super().update(dt)

    def stamps(self) -> list[Stamp]:
        return self.stepper.table.stamps() + super().stamps()

    def refresh(self) -> None:
        super().refresh()
        self.stepper.table.refresh()

    def suspend(self) -> None:
        super().suspend()
        self.playing = False
        self.stepper.table.suspend()

    def close(self) -> None:
        self.stepper.table.close()
        super().close()

    def back(self) -> None:
        self.leave()

    def leave(self) -> None:
        self.app.dismiss_above(self)
        self.app.dismiss(self)

    def _point(self, given: Moved | Pressed | Released) -> None:
        """The table has a stage of its own, at another scale."""
        if self.looking:
            self._stop_looking()
        super().handle(given)  # first, since it may lay a fresh table
        table, viewport = self.stepper.table, self.stage.viewport
        pixel = viewport.to_pixels(given.at)
        on_table = pixel.y < table.stage.viewport.height and not self.cursor.dragging
        if on_table or self._holds_table:
            table.handle(type(given)(table.stage.viewport.to_stage(pixel)))
        else:
            table.handle(Moved(_AWAY))
        if not isinstance(given, Moved):
            self._holds_table = on_table and isinstance(given, Pressed)

    def _look(self) -> None:
        self.playing, self.looking = False, True
        self.cursor.steer(by_keyboard=False)
        self.cursor.withdraw()
        self.stepper.table.handle(Typed(pygame.K_UP))

    def _stop_looking(self) -> None:
        self.looking = False
        self.stepper.table.cursor.steer(by_keyboard=False)
        self.stepper.table.cursor.withdraw()
        self.refresh()


def _is_for_the_table(given: Input) -> bool:
    """Such as opening the log, and zooming or panning the maze."""
    if not isinstance(given, Typed):
        return isinstance(given, Scrolled)
    panning = given.shift and given.key in ARROWS
    return panning or given.key not in (*STEERING, *CONFIRM_KEYS, *PAGING_KEYS, pygame.K_TAB)
