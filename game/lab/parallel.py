"""Shares numbered games among processes, in constant memory.

The standard pools will not do: `Pool` waits for ever on a worker that has died, and
`ProcessPoolExecutor` cannot stop one in the middle of a game.
"""

import os
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, islice
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from game.child import HUNG_UP, Child
from game.content.mods.active import active, lay
from game.errors import GameError, UsageError

T = TypeVar("T")

_BATCH_SECONDS = 0.05
"""Long enough that messages cost little, and short enough that Ctrl-C loses little."""
_MOST_ON_WINDOWS = 60
"""It cannot wait on more than 63 things at once."""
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
    workers: list[Child] = []
    results: Iterator[T]
    try:
        try:
            for _ in range(jobs if jobs > 1 else 0):
                workers.append(Child(_work))
            if workers:
                results = _share_out(_ready(workers, play, load), games)
            else:
                load()
                results = map(play, range(games))
        except KeyboardInterrupt:
            results = _interrupted()
        yield results
    finally:
        for worker in workers:
            worker.stop()


def _interrupted() -> Iterator[Any]:
    yield from ()
    raise KeyboardInterrupt


def _ready(
    workers: list[Child], play: Callable[[int], object], load: Callable[[], object]
) -> list[Connection]:
    """Hands over the job, and gives the pipes of the workers that have loaded it."""
    pipes: list[Connection] = []
    for worker in workers:
        with suppress(*HUNG_UP):
            worker.wait_until_started()
            worker.pipe.send((active(), play, load))
            pipes.append(worker.pipe)
    return [pipe for pipe in pipes if _reply(pipe) is not None]


def _share_out(idle: list[Connection], games: int) -> Iterator[Any]:
    """A worker has one batch at a time. If it dies, the others play that batch."""
    unplayed: Iterator[int] = iter(range(games))
    busy: dict[Connection, list[int]] = {}
    size, left = 1, games
    while left:
        while idle and (batch := list(islice(unplayed, size))):
            pipe = idle.pop()
            busy[pipe] = batch
            with suppress(*HUNG_UP):
                pipe.send(batch)
        if not busy:
            raise GameError(_ALL_DIED)
        answered = wait(list(busy))
        for pipe in [pipe for pipe in busy if pipe in answered]:
            batch, reply = busy.pop(pipe), _reply(pipe)
            if reply is None:
                unplayed = chain(batch, unplayed)
                continue
            results, seconds = reply
            size = 2 * len(batch) if seconds < _BATCH_SECONDS else max(1, len(batch) // 2)
            left -= len(batch)
            idle.append(pipe)
            yield from results


def _reply(pipe: Connection) -> Any:
    """None from a worker that has died. An error in a worker is raised here."""
    try:
        reply = pipe.recv()
    except HUNG_UP:
        return None
    if isinstance(reply, Exception):
        raise reply
    return reply


def _work(pipe: Connection) -> None:
    try:
        mods, play, load = pipe.recv()
        lay(mods)
        load()
        pipe.send("ready")
        while True:
            batch, began = pipe.recv(), time.perf_counter()
            pipe.send(([play(index) for index in batch], time.perf_counter() - began))
    except Exception as error:
        pipe.send(_portable(error))


def _portable(error: Exception) -> Exception:
    """Not every error survives pickling, and none keeps its traceback."""
    if isinstance(error, GameError):
        return (UsageError if isinstance(error, UsageError) else GameError)(str(error))
    return RuntimeError(f"A worker failed.\n{''.join(traceback.format_exception(error))}")


def gathered(
    finished: Iterable[T], progress: Callable[[int], None] | None
) -> tuple[list[T], float, bool]:
    """The results, the seconds that they took, and whether Ctrl-C cut them short."""
    began, results, interrupted = time.perf_counter(), list[T](), False
    try:
        for result in finished:
            results.append(result)
            if progress:
                progress(len(results))
    except KeyboardInterrupt:
        interrupted = True
    return results, round(time.perf_counter() - began, 3), interrupted
