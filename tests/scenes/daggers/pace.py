"""Prints how long the table animates in a match: `python -m tests.scenes.daggers.pace`."""

import os
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory

from tests.scenes.driver import playing

MATCHES = 40


def animated_seconds(seed):
    """Adds up every wait that the table's scripts ask for, at normal speed with no skipping."""
    waits = []

    def count(script):
        waits.extend(script)

    with (
        TemporaryDirectory() as home,
        playing(Path(home), "daggers", ("ai:hard", "ai:hard"), seed=seed) as driver,
    ):
        driver.table.play = count
        while not driver.match.result:
            driver.table.idle()
    return sum(waits)


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    seconds = [animated_seconds(seed) for seed in range(1, MATCHES + 1)]
    low, *_, high = quantiles(seconds, n=10)
    print(f"median {median(seconds):.0f} s, mean {mean(seconds):.0f} s")
    print(f"8 matches in 10 lie between {low:.0f} and {high:.0f} s")
