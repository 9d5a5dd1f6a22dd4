"""What every screen costs to open, to move about in, and to leave alone."""

import time
from collections.abc import Callable
from itertools import cycle

import msgspec
import pygame

from game.tools.bench.frames import Frames, idle_share, time_frames
from game.tools.bench.memory import resident
from game.tools.tour import STOPS, Tour
from game.ui.app import App
from game.ui.picture import PICTURE_CACHE

_FRAMES, _FRAMES_A_MOVE = 160, 6
_IDLE_SECONDS, _SETTLING_SECONDS = 2.0, 0.5


class Scene(msgspec.Struct):
    """What one screen costs."""

    paint_ms: float
    frames: Frames
    idle_percent: float
    resident_mb: float

    def __str__(self) -> str:
        return (
            f"painted from nothing in {self.paint_ms:.0f} ms; {self.frames}; "
            f"still, {self.idle_percent:.1f}% of a core; {self.resident_mb:.0f} MB"
        )


def toured_scenes(app: App, progress: Callable[[str], None]) -> dict[str, Scene]:
    tour, scenes = Tour(app), {}
    for stop in STOPS:
        progress(f"Scenes: {stop}")
        tour.visit(stop)
        painting = _time_painting(app)
        frames = time_frames(app, _pointing_about(tour), _FRAMES)
        idle_share(app, _SETTLING_SECONDS)
        scenes[stop] = Scene(painting, frames, idle_share(app, _IDLE_SECONDS), resident())
    return scenes


def _time_painting(app: App) -> float:
    """A whole frame with no picture cached, which is what opening the screen costs at worst."""
    PICTURE_CACHE.clear()
    for scene in app.scenes:
        scene.refresh()
    pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
    began = time.perf_counter()
    app.frame(0)
    return round((time.perf_counter() - began) * 1000, 1)


def _pointing_about(tour: Tour) -> Callable[[], None]:
    """The pointer visits each thing that can be pointed at in turn, and leaves it again.

    Each lap ends with the whole window redrawn, so a screen that ignores it has frames too.
    """
    top, viewport = tour.top, tour.app.window.viewport
    places = [top.stage.rect(key).center for key, _ in top.cursor.hotspots()]
    lap: list[pygame.Event | None] = []
    for place in (*places, (0, 0)):
        pixels = tuple(map(round, viewport.to_pixels(place)))
        lap += [pygame.Event(pygame.MOUSEMOTION, pos=pixels), *[None] * (_FRAMES_A_MOVE - 1)]
    events = cycle([*lap, pygame.Event(pygame.WINDOWEXPOSED)])

    def point() -> None:
        if event := next(events):
            pygame.event.post(event)

    return point
