"""`python -m game.tools.tour FILE.png [TEXT_SIZE]` lays every screen out on one sheet."""

import argparse
import os
import tempfile
import time
from math import ceil
from pathlib import Path
from typing import get_args

import pygame
from pygame import Surface

from game.scenes.launch import opened
from game.storage.settings import TextSize
from game.tools.tour import STOPS, Tour
from game.ui.app import App

_WINDOW, _TILE, _COLUMNS = (1280, 720), (640, 360), 7
_FILLING_IN = {"review": 8.0, "deck trial": 4.0, "workshop": 8.0}
"""Seconds for what another process works out."""


def _picture(app: App, seconds: float) -> Surface:
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        app.tick()
    return pygame.transform.smoothscale(app.window.native.get_surface(), _TILE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("text_size", type=int, nargs="?", default=100, choices=get_args(TextSize))
    args = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")  # the sheet needs no display
    w, h = _TILE
    with tempfile.TemporaryDirectory() as home, opened(Path(home), size=_WINDOW) as app:
        app.change_settings(text_size=args.text_size)
        tour, sheet = Tour(app), Surface((w * _COLUMNS, h * ceil(len(STOPS) / _COLUMNS)))
        for index, stop in enumerate(STOPS):
            tour.visit(stop)
            row, column = divmod(index, _COLUMNS)
            sheet.blit(_picture(app, _FILLING_IN.get(stop, 0.6)), (column * w, row * h))
        pygame.image.save(sheet, args.file)


if __name__ == "__main__":
    main()
