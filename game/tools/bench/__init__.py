"""The `bench` command: each speed beside its yardstick, measured in the same run."""

import platform
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import msgspec
import pygame

from game.scenes.launch import opened
from game.tools.bench.binder import turned_pages
from game.tools.bench.frames import Frames, animated_frames, waiting_for_a_bot, waiting_for_a_person
from game.tools.bench.maze import Maze, scrolled_mazes
from game.tools.bench.memory import Memory, memory_over
from game.tools.bench.rules import Speeds, rules_speeds
from game.tools.bench.scenes import Scene, toured_scenes
from game.tools.bench.start import Start, start_up
from game.tools.bench.thinker import bot_thinking
from game.ui.app import App

WINDOW = (1920, 1080)
_BOT_EFFORT = 0.1
_TARGETS = "(target: 3, and 6 for the p99)"


class Table(msgspec.Struct):
    frames: Frames
    idle_percent: float
    thinking_percent: float


class Figures(msgspec.Struct):
    """What `bench --json` prints. docs/command-line.md describes each field."""

    system: str
    driver: str
    window: tuple[int, int]
    start: Start
    tables: dict[str, Table]
    maze: Maze | None
    binder: Frames
    scenes: dict[str, Scene]
    memory: Memory
    rules: Speeds


class RulesFigures(msgspec.Struct):
    """What `bench --rules --json` prints."""

    system: str
    rules: Speeds

    def __str__(self) -> str:
        return f"{self.system}\n{self.rules}"


class MemoryFigures(msgspec.Struct):
    """What `bench --memory --json` prints."""

    window: tuple[int, int]
    memory: Memory

    def __str__(self) -> str:
        return f"In a window of {self.window[0]}x{self.window[1]}\n{self.memory}"


def measure_memory(
    games: Sequence[str], matches: int, progress: Callable[[str], None], size: tuple[int, int]
) -> MemoryFigures:
    with _scratch_app(size) as app:
        viewport = app.window.viewport
        memory = memory_over(app, games, matches, progress)
    return MemoryFigures((viewport.width, viewport.height), memory)


def measure_rules(
    games: Sequence[str], seconds: float, progress: Callable[[str], None]
) -> RulesFigures:
    """Opens no window."""
    system = f"{platform.system()} {platform.machine()}, Python {platform.python_version()}"
    return RulesFigures(system, rules_speeds(games, seconds, progress))


def measure(
    games: Sequence[str],
    matches: int,
    seconds: float,
    progress: Callable[[str], None],
    *,
    every_scene: bool = False,
    size: tuple[int, int] = WINDOW,
) -> Figures:
    with _scratch_app(size) as app:
        with bot_thinking():
            progress("Start-up")
            start = start_up(app.home, size)
            tables = {game: _table(app, game, progress) for game in games}
            maze = scrolled_mazes(app, progress) if "fortress" in games else None
            progress("Frames: the binder")
            binder = turned_pages(app)
            scenes = toured_scenes(app, progress) if every_scene else {}
        memory = memory_over(app, games, matches, progress)
        viewport = app.window.viewport
        window, driver = (viewport.width, viewport.height), pygame.display.get_driver()
    bare = measure_rules(games, seconds, progress)  # last, or the peer's memory would be counted
    in_the_window = (start, tables, maze, binder, scenes, memory)
    return Figures(bare.system, driver, window, *in_the_window, bare.rules)


@contextmanager
def _scratch_app(size: tuple[int, int]) -> Iterator[App]:
    """Plays in a scratch folder, so that the player's own saves are left alone."""
    with (
        tempfile.TemporaryDirectory() as scratch,
        opened(Path(scratch), size=size, effort=_BOT_EFFORT) as app,
    ):
        app.frame(0)
        app.wake()
        yield app


def _table(app: App, game: str, progress: Callable[[str], None]) -> Table:
    progress(f"Frames: {game}")
    frames = animated_frames(app, game)
    return Table(frames, waiting_for_a_person(app, game), waiting_for_a_bot(app, game))


def describe(figures: Figures) -> str:
    start = figures.start
    lines = [
        f"{figures.system}; {figures.driver} driver, {figures.window[0]}x{figures.window[1]}",
        f"Title shown in {start.title_ms:.0f} ms, an empty window in {start.empty_ms:.0f} ms: "
        f"{start.ratio:.2f} times (target: 3)",
    ]
    for game, table in figures.tables.items():
        lines += [
            f"{game}: {table.frames} {_TARGETS}",
            f"{game}: a still table uses {table.idle_percent:.1f}% of a core, and "
            f"{table.thinking_percent:.1f}% while it waits for a bot (target: 5%)",
        ]
    lines += [str(figures.maze)] if figures.maze else []
    lines.append(f"Turning the full binder's pages: {figures.binder} {_TARGETS}")
    lines += [f"{stop}: {scene}" for stop, scene in figures.scenes.items()]
    return "\n".join([*lines, str(figures.memory), str(figures.rules)])
