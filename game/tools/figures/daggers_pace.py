"""`python -m game.tools.figures.daggers_pace` prints how long the table animates in a match."""

import os
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory

from game.content.shelf import Choices
from game.scenes import routes
from game.scenes.launch import opened
from game.scenes.screen import Screen
from game.storage.sittings import Sitting
from game.ui.app import App

MATCHES = 40
_FRAME = 1 / 15
"""The longest step that the app takes."""


def animated_seconds(app: App, seed: int) -> float:
    """Up to the result, at normal speed with no skipping. Waiting for a bot does not count."""
    routes.to_table(app, Sitting.begin("daggers", Choices(("ai:hard", "ai:hard")), seed))
    table, seconds = app.scenes[-1], 0.0
    assert isinstance(table, Screen)
    while app.scenes[-1] is table:
        was_busy = table.busy
        app.frame(_FRAME)
        if was_busy:  # on average, a script ends half way through its last frame
            seconds += _FRAME if table.busy else _FRAME / 2
    return seconds


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with TemporaryDirectory() as home, opened(Path(home), size=(640, 360)) as app:
        seconds = [animated_seconds(app, seed) for seed in range(1, MATCHES + 1)]
    low, *_, high = quantiles(seconds, n=10)
    print(f"median {median(seconds):.0f} s, mean {mean(seconds):.0f} s")
    print(f"8 matches in 10 lie between {low:.0f} and {high:.0f} s")


if __name__ == "__main__":
    main()
