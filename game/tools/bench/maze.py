"""Scrolling a fully explored fortress, on the usual board and on one with ten times the cells."""

import time
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from statistics import median

import msgspec
import pygame
from pygame import Vector2

from game.content.registry import active_shelf
from game.content.shelf import HUMAN, Choices
from game.ecs.camera import USUAL_ZOOM
from game.scenes import routes
from game.scenes.fortress.layout import middle
from game.tools.bench.boards import explored, write_repeated
from game.tools.bench.frames import Frames, time_frames
from game.tools.bench.memory import resident
from game.ui.app import App
from game.ui.picture import PICTURE_CACHE

_GAME, _BOARD = "fortress", "old_fortress"
_LOADS = 5
_FRAMES = 1200
_CENTRE = Vector2(middle(1).view.center)
_DRAG_SPEED = 12.0  # stage units a frame


class Scrolled(msgspec.Struct):
    """What one explored board costs to load and to scroll."""

    cells: int
    read_ms: float
    load_ms: float
    scrolling: Frames
    peak_mb: float

    def __str__(self) -> str:
        return (
            f"Scrolling {self.cells} explored cells: {self.scrolling} (target: 2.5); "
            f"peak {self.peak_mb:.0f} MB (target: 300); "
            f"read in {self.read_ms:.0f} ms, on the table in {self.load_ms:.0f} ms"
        )


class Maze(msgspec.Struct):
    """How those costs grow with ten times the cells."""

    usual: Scrolled
    tenfold: Scrolled
    frame_growth: float
    read_growth: float
    load_growth: float

    def __str__(self) -> str:
        return (
            f"{self.usual}\n{self.tenfold}\nWith ten times the cells, a frame costs "
            f"{self.frame_growth:.2f} times as much (target: level), reading "
            f"{self.read_growth:.2f} times and the whole load {self.load_growth:.2f} (target: 10)"
        )


def scrolled_mazes(app: App, progress: Callable[[str], None]) -> Maze:
    board = active_shelf(_GAME).setup(Choices((HUMAN,), (), {"map": _BOARD}), 1).board
    figures = []
    for across, down in ((1, 1), (5, 2)):
        progress(f"Scrolling: {across * down * len(board.themes)} cells")
        path = app.home / f"maze_{across}x{down}.tmx"
        write_repeated(board, across, down, path)
        figures.append(_scrolled(app, path))
    usual, tenfold = figures
    growths = (
        tenfold.scrolling.ratio / usual.scrolling.ratio,  # so that a drift in speed cancels out
        tenfold.read_ms / usual.read_ms,
        tenfold.load_ms / usual.load_ms,
    )
    return Maze(usual, tenfold, *(round(growth, 2) for growth in growths))


def _scrolled(app: App, path: Path) -> Scrolled:
    """Reading runs from the file to a match, and loading on to a first frame painted afresh."""
    reads, loads = [], []
    for _ in range(_LOADS):
        PICTURE_CACHE.clear()
        began = time.perf_counter()
        sitting = explored(path)
        reads.append((time.perf_counter() - began) * 1000)
        routes.to_table(app, sitting)
        app.frame(0)
        loads.append((time.perf_counter() - began) * 1000)
        app.saver.flush()
    board, sizes = sitting.match.setup.board, [resident()]
    pointer = _sweep(Vector2(board.columns - 1, board.rows - 1) * USUAL_ZOOM)

    def post(kind: int, at: Vector2) -> None:
        x, y = app.window.viewport.to_pixels(at)
        pygame.event.post(pygame.Event(kind, pos=(x, y), button=pygame.BUTTON_LEFT))

    def drag() -> None:
        post(pygame.MOUSEMOTION, _CENTRE - next(pointer))
        sizes.append(resident())

    post(pygame.MOUSEBUTTONDOWN, _CENTRE)
    frames = time_frames(app, drag, _FRAMES)
    post(pygame.MOUSEBUTTONUP, _CENTRE)
    read, load = (round(median(times), 1) for times in (reads, loads))
    return Scrolled(len(board.themes), read, load, frames, max(sizes))


def _sweep(room: Vector2) -> Iterator[Vector2]:
    """From the corner, bouncing about the board, so that new cells keep coming into view."""
    heading = Vector2(_DRAG_SPEED, 0).rotate(27)
    for frame in count():
        x, y = (room[i] - abs(heading[i] * frame % (2 * room[i]) - room[i]) for i in (0, 1))
        yield Vector2(x, y)
