"""The one window."""

import os
from contextlib import suppress

import pygame
from pygame import Vector2

from game.errors import GameError
from game.storage.placement import Placement
from game.ui import placing
from game.ui.art import icon, prop
from game.ui.compositor import Compositor, Stamp
from game.ui.layout import Point, Viewport
from game.ui.picture import PICTURE_CACHE
from game.ui.place_tracker import PlaceTracker, desktops

TITLE = "Crystal & Bone"
_AWAKE_SECONDS = 300
_BLIND_DRIVERS = ("offscreen", "dummy", "evdev")


class DisplayError(GameError):
    """The window could not be opened."""

    def __init__(self, cause: object) -> None:
        super().__init__(
            f"Crystal & Bone cannot open a window ({cause}). Start it from a desktop. "
            "The simulate and check commands need no display."
        )


class Window:
    """The game's window, and where the stage lies in it."""

    def __init__(self, size: tuple[int, int] | None = None, last: Placement | None = None) -> None:
        """With a `size`, it is centred and never maximised, whatever the desktop."""
        try:
            _start_display()
            placed = placing.opening(desktops(), last)
            maximised = placed.maximised and not size
            self.native = pygame.Window(
                TITLE,
                size or placed.window[2:],
                pygame.WINDOWPOS_CENTERED if size else placed.window[:2],
                resizable=True,
                maximized=maximised,
                allow_high_dpi=True,
            )
            if not (size or placed.maximised):  # X11 has put the frame there, and not the picture
                self.native.position = placed.window[:2]
            self.native.minimum_size = placing.SMALLEST
            self.viewport = Viewport(*self.native.get_surface().size)
        except pygame.error as error:
            raise DisplayError(error) from error
        self.place = PlaceTracker(self.native, maximised=maximised)
        self._awake_for = 0.0
        self._compositor = Compositor()
        self._size_cache()

    def dress(self) -> None:
        """The icon and the pointer, which can wait until the first frame is up."""
        self.native.set_icon(icon("app", 64).paint(1))
        with suppress(pygame.error):  # some drivers have only the system's pointer
            pygame.mouse.set_cursor((2, 2), prop("pointer", 34).paint(1))

    def follow_size(self) -> bool:
        """Catches up with a resize, and says whether there was one."""
        now = Viewport(*self.native.get_surface().size)
        if now == self.viewport:
            return False
        self.viewport = now
        self._size_cache()
        self.expose()
        return True

    def expose(self) -> None:
        self._compositor.forget()

    def keep_awake(self) -> None:
        """For a gamepad's input, which the system does not count as someone being there."""
        self._awake_for = _AWAKE_SECONDS
        pygame.display.set_allow_screensaver(False)

    def advance(self, dt: float) -> None:
        if 0 < self._awake_for <= dt:
            pygame.display.set_allow_screensaver(True)
        self._awake_for -= dt

    def to_stage(self, mouse: Point) -> Vector2:
        """The mouse is reported in points, of which a dense screen has fewer than pixels."""
        density = self.viewport.width / max(1, self.native.size[0])
        return self.viewport.to_stage(Vector2(mouse) * density)

    def show(self, stamps: list[Stamp]) -> bool:
        changed = self._compositor.draw(self.native.get_surface(), stamps)
        if changed:
            self.native.flip()
        return changed

    def close(self) -> None:
        self.native.destroy()

    def _size_cache(self) -> None:
        window_bytes = self.viewport.width * self.viewport.height * 4
        PICTURE_CACHE.budget = (16 << 20) + 6 * window_bytes


def _start_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # or Windows blurs it
    pygame.display.init()
    pygame.display.set_allow_screensaver(True)
    driver = pygame.display.get_driver()
    # With no display SDL falls back to a driver that shows nothing, and the game would seem hung.
    if driver in _BLIND_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise DisplayError("no display was found")
    if driver == "x11":  # frames are drawn in software, and a detour through OpenGL only slows them
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
