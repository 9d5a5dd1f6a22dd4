"""A hard bot that thinks without pause, so that the window is measured at its worst."""

import multiprocessing
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from game.ai.registry import plan
from game.content.shelf import Choices
from game.storage.sittings import Sitting

_GAME, _BOT = "bash", "ai:hard"


def _play_while_wanted() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    window = multiprocessing.parent_process()
    for seed in count():
        match = Sitting.begin(_GAME, Choices((_BOT, _BOT)), seed).match
        while not match.result:
            if not (window and window.is_alive()):
                return
            seat = match.to_move
            match.act(seat, plan(_GAME, match.view(seat), _BOT, match.bot_seed(seat), 1.0)[0])


@contextmanager
def bot_thinking() -> Iterator[None]:
    process = multiprocessing.get_context("spawn").Process(target=_play_while_wanted, daemon=True)
    process.start()
    try:
        yield
    finally:
        process.kill()
        process.join()
