"""A process that works for this one, and the pipe to it."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from typing import Concatenate, ParamSpec

P = ParamSpec("P")

HUNG_UP = (EOFError, OSError)
"""What a pipe raises once its other end has gone."""


class Child:
    """Calls `work` in a new process, with the far end of `pipe` and then the other arguments.

    It is spawned, never forked, so it has no mods laid. It leaves Ctrl-C to its parent, and ends
    quietly when the parent hangs up or dies.
    """

    def __init__(
        self, work: Callable[Concatenate[Connection, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        if os.name == "posix":  # or the child would start it, which lets Ctrl-C through
            resource_tracker.ensure_running()
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        job = (work, theirs, *args)
        self.process = context.Process(target=_run, args=job, kwargs=kwargs, daemon=True)
        with ctrl_c_held(), theirs:
            self.process.start()

    def stop(self) -> None:
        """At once, whatever it is doing. A second call is harmless."""
        self.process.kill()
        self.process.join()
        self.pipe.close()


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


def _run(work: Callable[..., None], *args: object, **kwargs: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(*HUNG_UP):
        work(*args, **kwargs)


def _end_with_parent() -> None:
    """A parent that is killed cannot stop its children."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
