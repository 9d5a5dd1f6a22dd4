"""A hard bot that thinks without pause, so that the window is measured at its worst."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from multiprocessing.connection import Connection

from game.ai.registry import plan
from game.child import Child
from game.content.shelf import Choices
from game.storage.sittings import Sitting

_GAME, _BOT = "bash", "ai:hard"


def _play_on(_: Connection) -> None:
    for seed in count():
        match = Sitting.begin(_GAME, Choices((_BOT, _BOT)), seed).match
        while not match.result:
            seat = match.to_move
            match.act(seat, plan(_GAME, match.view(seat), _BOT, match.bot_seed(seat), 1.0)[0])


@contextmanager
def bot_thinking() -> Iterator[None]:
    thinker = Child(_play_on)
    try:
        yield
    finally:
        thinker.stop()
