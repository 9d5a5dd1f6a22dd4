"""Shares numbered games among processes, in constant memory.

The standard pools will not do: `Pool` waits for ever on a worker that has died, and
`ProcessPoolExecutor` cannot stop one in the middle of a game.
"""

import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from game.content.mods.active import active, lay
from game.errors import GameError, UsageError

T = TypeVar("T")

_BATCH_SECONDS = 0.05
"""Long enough that messages cost little, and short enough that Ctrl-C loses little."""
_MOST_ON_WINDOWS = 60
"""It cannot wait on more than 63 things at once."""
_HUNG_UP = (EOFError, OSError)
_ALL_DIED = "Every worker process has died, perhaps for want of memory. Try fewer --jobs."


@contextmanager
def in_parallel(
    play: Callable[[int], T], games: int, jobs: int, load: Callable[[], object]
) -> Iterator[Iterator[T]]:
    """The results of `play` for each index, in any order, once every process has called `load`.

    Leaving the block stops the workers at once. A Ctrl-C during their start-up is raised by
    the results, so that one handler around the caller's loop covers the whole run.
    """
    jobs = min(jobs, games, _MOST_ON_WINDOWS if os.name == "nt" else jobs)
    context = multiprocessing.get_context("spawn")
    workers, lines = [], []
    results: Iterator[T]
    try:
        try:
            for _ in range(jobs if jobs > 1 else 0):
                if os.name == "posix":  # or the worker would start it, which lets Ctrl-C through
                    resource_tracker.ensure_running()
                ours, theirs = context.Pipe()
                with ctrl_c_held(), theirs:
                    worker = context.Process(target=_work, args=(theirs,), daemon=True)
                    worker.start()
                    workers.append(worker)
                    lines.append(ours)
            if lines:
                results = _share_out(_ready(lines, play, load), games)
            else:
                load()
                results = map(play, range(games))
        except KeyboardInterrupt:
            results = _interrupted()
        yield results
    finally:
        for worker in workers:
            worker.kill()
        for worker, line in zip(workers, lines, strict=True):
            worker.join()
            line.close()


def _interrupted() -> Iterator[Any]:
    yield from ()
    raise KeyboardInterrupt


@contextmanager
def ctrl_c_held() -> Iterator[None]:
    """Puts off a Ctrl-C. A process started meanwhile never hears one, even while it imports."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _ready(
    lines: list[Connection], play: Callable[[int], object], load: Callable[[], object]
) -> list[Connection]:
    """Hands over the job, and gives the lines of the workers that have loaded it."""
    for line in lines:
        with suppress(*_HUNG_UP):
            line.send((active(), play, load))
    return [line for line in lines if _reply(line) is not None]


def _share_out(idle: list[Connection], games: int) -> Iterator[Any]:
    """A worker has one batch at a time. If it dies, the others play that batch."""
    unplayed: Iterator[int] = iter(range(games))
    busy: dict[Connection, list[int]] = {}
    size, left = 1, games
    while left:
        while idle and (batch := list(islice(unplayed, size))):
            line = idle.pop()
            busy[line] = batch
            with suppress(*_HUNG_UP):
                line.send(batch)
        if not busy:
            raise GameError(_ALL_DIED)
        answered = wait(list(busy))
        for line in [line for line in busy if line in answered]:
            batch, reply = busy.pop(line), _reply(line)
            if reply is None:
                unplayed = chain(batch, unplayed)
                continue
            results, seconds = reply
            size = 2 * len(batch) if seconds < _BATCH_SECONDS else max(1, len(batch) // 2)
            left -= len(batch)
            idle.append(line)
            yield from results


def _reply(line: Connection) -> Any:
    """None from a worker that has died. An error in a worker is raised here."""
    try:
        reply = line.recv()
    except _HUNG_UP:
        return None
    if isinstance(reply, Exception):
        raise reply
    return reply


def _work(line: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        mods, play, load = line.recv()
        lay(mods)
        load()
        line.send("ready")
        while True:
            batch, began = line.recv(), time.perf_counter()
            line.send(([play(index) for index in batch], time.perf_counter() - began))
    except Exception as error:
        with suppress(*_HUNG_UP):
            line.send(_portable(error))


def _end_with_parent() -> None:
    """A parent that is killed cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _portable(error: Exception) -> Exception:
    """Not every error survives pickling, and none keeps its traceback."""
    if isinstance(error, GameError):
        return (UsageError if isinstance(error, UsageError) else GameError)(str(error))
    return RuntimeError(f"A worker failed.\n{''.join(traceback.format_exception(error))}")
