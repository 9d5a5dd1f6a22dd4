"""`python -m game.tools.tour.reel FILE.webp` films the README's moving picture."""

import argparse
import os
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pygame
from PIL import Image

from game.ai.registry import plan
from game.scenes.launch import opened
from game.scenes.table.base import TableScreen
from game.tools.tour import Tour
from game.ui.app import App

_WINDOW, _PICTURE, _RATE, _QUALITY = (1280, 720), (768, 432), 10, 50
_STEPS_A_FRAME = 2
"""The app would cut a longer step short."""
_PAINTING_FRAMES = 4
"""Painting is rationed, so a picture may take this many frames to be whole."""


class _Clip(NamedTuple):
    stop: str
    seconds: float
    after: float = 0
    """Seconds of play before the film starts."""


_CLIPS = (
    _Clip("inn", 1.5),
    _Clip("crystal", 4, after=15.5),
    _Clip("fortress", 3.2, after=6.6),
    _Clip("bash", 1.8),
    _Clip("shards", 1.5, after=6.8),
    _Clip("daggers", 2.6, after=3.6),
    _Clip("dream: maze", 1.2),
    _Clip("dream: charm", 1.4),
)


def _play_on(app: App) -> None:
    """A bot makes the person's move, and no time passes while another thinks."""
    while isinstance(table := app.scenes[-1], TableScreen) and not table.busy:
        shown, match = table.match, table.match.sitting.match
        if match.result:
            return
        if shown.legal:
            seed = match.bot_seed(shown.viewer)
            shown.act(plan(match.rules.key, shown.view, "ai:normal", seed)[0])
            return
        app.frame(0)
        time.sleep(0.01)


def _frames(tour: Tour, clip: _Clip) -> Iterator[Image.Image]:
    app = tour.app
    tour.visit(clip.stop)
    for number in range(-round(clip.after * _RATE), round(clip.seconds * _RATE)):
        for _ in range(_STEPS_A_FRAME):
            _play_on(app)
            app.frame(1 / _RATE / _STEPS_A_FRAME)
        if number >= 0:
            for _ in range(_PAINTING_FRAMES):
                app.frame(0)
            pixels = pygame.image.tobytes(app.window.native.get_surface(), "RGB")
            yield Image.frombytes("RGB", _WINDOW, pixels).resize(_PICTURE, Image.Resampling.LANCZOS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    file = parser.parse_args().file
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with tempfile.TemporaryDirectory() as home, opened(Path(home), size=_WINDOW) as app:
        tour = Tour(app)
        first, *others = (frame for clip in _CLIPS for frame in _frames(tour, clip))
    first.save(
        file,
        save_all=True,
        append_images=others,
        duration=1000 // _RATE,
        quality=_QUALITY,
        minimize_size=True,
    )


if __name__ == "__main__":
    main()
