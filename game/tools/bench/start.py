"""From a new process to the title's first frame, beside a new process to an empty window's."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import msgspec

import game
from game.errors import GameError

_RUNS = 7
_EMPTY = """
import pygame
pygame.display.init()
window = pygame.Window("Empty", {size})
window.get_surface().fill("black")
window.flip()
print("shown", flush=True)
"""
_TITLE = """
import pathlib, game.cli, game.scenes.launch
with game.scenes.launch.opened(pathlib.Path({home!r}), size={size}) as app:
    app.frame(0)
    print("shown", flush=True)
"""


class Start(msgspec.Struct):
    title_ms: float
    empty_ms: float
    ratio: float


def start_up(home: Path, size: tuple[int, int]) -> Start:
    programs = (_TITLE.format(home=str(home), size=size), _EMPTY.format(size=size))
    # Both start from compiled bytecode, as an installed game does. The first run writes it.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    env["PYTHONPYCACHEPREFIX"] = str(home / "bytecode")
    runs = [[_time_to_show(program, env) for program in programs] for _ in range(1 + _RUNS)]
    title, empty = (median(times[1:]) for times in zip(*runs, strict=True))
    return Start(round(title, 1), round(empty, 1), round(title / empty, 2))


def _time_to_show(program: str, env: dict[str, str]) -> float:
    beside_the_package = Path(game.__file__).parents[1]
    began = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", program],
        stdout=subprocess.PIPE,
        text=True,
        cwd=beside_the_package,
        env=env,
    ) as child:
        for line in child.stdout or ():
            if line.startswith("shown"):
                return (time.perf_counter() - began) * 1000
    raise GameError("The start-up test could not open a second window.")
