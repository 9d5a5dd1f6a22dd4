"""What a frame costs while a table animates, and while it stands still."""

import time
from collections.abc import Callable, Iterator
from statistics import median, quantiles

import msgspec
import psutil

from game.content.registry import active_shelf
from game.content.shelf import HUMAN, Choices
from game.errors import GameError
from game.scenes import routes
from game.scenes.screen import Screen
from game.scenes.table.base import TableScreen
from game.storage.sittings import Sitting
from game.ui.app import BUSY_RATE, App

_FRAMES = 2400
_BARE_EVERY = 8
_COUNTS_AFTER = 0.003
_IDLE_SECONDS = 5.0


class Frames(msgspec.Struct):
    """What a frame costs, beside a bare one."""

    count: int
    bare_ms: float
    median_ms: float
    p99_ms: float
    ratio: float
    p99_ratio: float

    def __str__(self) -> str:
        return (
            f"median frame {self.median_ms:.2f} ms, p99 {self.p99_ms:.1f} ms ({self.p99_ratio:.1f} "
            f"times), a bare blit and flip {self.bare_ms:.2f} ms: {self.ratio:.2f} times"
        )


def sit_down(app: App, game: str, bot: str, seed: int, *, with_human: bool = False) -> Screen:
    seats = [bot] * len(active_shelf(game).default_seats)
    if with_human:
        seats[0] = HUMAN
    routes.to_table(app, Sitting.begin(game, Choices(tuple(seats)), seed))
    table = app.scenes[0]
    assert isinstance(table, Screen)
    return table


def check_still_open(app: App) -> None:
    if not app.running:
        raise GameError("The window was closed, so the benchmark stopped.")


def time_frames(app: App, before_each: Callable[[], None], count: int = _FRAMES) -> Frames:
    """Times frames that redraw or take 3 ms, with bare full-window blits in between."""
    native = app.window.native
    frames: list[float] = []
    bare: list[float] = []
    while len(frames) < count:
        check_still_open(app)
        before_each()
        began = time.perf_counter()
        redrawn = app.frame(1 / BUSY_RATE)
        seconds = time.perf_counter() - began
        if not redrawn and seconds < _COUNTS_AFTER:
            time.sleep(0.001)  # a pause in the script, or a bot thinking
            continue
        frames.append(seconds * 1000)
        if len(frames) % _BARE_EVERY == 0:
            picture = native.get_surface().copy()
            began = time.perf_counter()
            native.get_surface().blit(picture)
            native.flip()
            bare.append((time.perf_counter() - began) * 1000)
    middle, slow, yardstick = median(frames), quantiles(frames, n=100)[98], median(bare)
    figures = (yardstick, middle, slow, middle / yardstick, slow / yardstick)
    return Frames(len(frames), *(round(figure, 2) for figure in figures))


def animated_frames(app: App, game: str) -> Frames:
    """Bots play at normal speed. Painting each picture for the first time counts too."""
    seeds: Iterator[int] = iter(range(1, 1 << 30))
    sit_down(app, game, "ai:normal", next(seeds))

    def deal_again_if_over() -> None:
        if len(app.scenes) > 1:
            sit_down(app, game, "ai:normal", next(seeds))

    return time_frames(app, deal_again_if_over)


def idle_share(app: App, seconds: float = _IDLE_SECONDS) -> float:
    """The percentage of a core that the window uses when left alone, its flames still lit."""
    began, used = time.perf_counter(), time.process_time()
    while (elapsed := time.perf_counter() - began) < seconds:
        check_still_open(app)
        app.tick()
    return round(100 * (time.process_time() - used) / elapsed, 1)


def waiting_for_a_person(app: App, game: str) -> float:
    table = sit_down(app, game, "random", 1, with_human=True)
    assert isinstance(table, TableScreen)
    while not table.match.legal and len(app.scenes) == 1:
        check_still_open(app)
        app.frame(1)
    table.stage.settle()
    app.frame(0)
    return idle_share(app)


def waiting_for_a_bot(app: App, game: str) -> float:
    """The bot's process is held, so that its answer is awaited for the whole measurement."""
    app.bots.warm_up()
    assert app.bots.process
    bot = psutil.Process(app.bots.process.pid)
    bot.suspend()
    try:
        table = sit_down(app, game, "ai:hard", 1)
        app.frame(0)
        table.skip()
        idle_share(app, 1)
        return idle_share(app)
    finally:
        bot.resume()
