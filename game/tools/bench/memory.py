"""Resident memory over many matches played through the real tables."""

import time
from collections.abc import Callable, Sequence
from math import ceil

import msgspec
import psutil

from game.tools.bench.frames import check_still_open, sit_down
from game.ui.app import App

_FRAMES_A_SCRIPT = 4


class Memory(msgspec.Struct):
    """Megabytes resident in the window's process, and in the bot's."""

    matches: int
    peak_mb: float
    halfway_mb: float
    end_mb: float
    bot_mb: float
    after_each_mb: list[float]

    def __str__(self) -> str:
        tenth = ceil(self.matches / 10)
        spells = (self.after_each_mb[at : at + tenth] for at in range(0, self.matches, tenth))
        return (
            f"Memory over {self.matches} matches: peak {self.peak_mb:.0f} MB (target: 300 at "
            f"1080p), {self.halfway_mb:.0f} MB halfway, {self.end_mb:.0f} MB at the end; "
            f"the bot's process {self.bot_mb:.0f} MB\n"
            f"Most after a match, {tenth} at a time: "
            f"{', '.join(f'{max(spell):.0f}' for spell in spells)} MB"
        )


def memory_over(
    app: App, games: Sequence[str], matches: int, progress: Callable[[str], None]
) -> Memory:
    """Goes round the tables. Each animation is watched for a few frames, then skipped."""
    after_each, peak = [], 0.0
    for number in range(matches):
        progress(f"Memory: match {number + 1} of {matches}")
        table = sit_down(app, games[number % len(games)], "random", number)
        watched = 0
        while len(app.scenes) == 1:
            check_still_open(app)
            if not app.frame(1):
                time.sleep(0.001)
            watched = watched + 1 if table.busy else 0
            if watched == _FRAMES_A_SCRIPT:
                table.skip()
                peak = max(peak, resident())
        after_each.append(resident())
    bot = resident(app.bots.process.pid) if app.bots.process else 0
    halfway = after_each[(matches - 1) // 2]
    return Memory(matches, max(peak, *after_each), halfway, after_each[-1], bot, after_each)


def resident(pid: int | None = None) -> float:
    return round(psutil.Process(pid).memory_info().rss / 1e6, 1)
