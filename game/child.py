"""A process that works for this one, and the pipe to it."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait

HUNG_UP = (EOFError, OSError)
"""What a pipe raises once its other end has gone."""


class Child:
    """Calls `work` in a new process, with the far end of `pipe`.

    It is spawned, never forked, so it has no mods laid. It leaves Ctrl-C to its parent, and ends
    quietly when the parent hangs up or dies. Whatever the work needs is sent down the pipe, since
    starting a process with large arguments waits until it has read them.
    """

    def __init__(self, work: Callable[[Connection], None]) -> None:
        if os.name == "posix":  # or the child would start it, which lets Ctrl-C through
            resource_tracker.ensure_running()
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_run, args=(work, theirs), daemon=True)
        with ctrl_c_held(), theirs:
            self.process.start()

    def wait_until_started(self) -> None:
        """Call it once, before using the pipe. Raises one of `HUNG_UP` if the child has died.

        On Windows the parent holds a copy of the far end until the child takes it, so the pipe
        of a child that dies sooner never closes.
        """
        if self.pipe not in wait([self.pipe, self.process.sentinel]) and not self.pipe.poll():
            raise EOFError
        self.pipe.recv_bytes()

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


def _run(work: Callable[[Connection], None], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(*HUNG_UP):
        pipe.send_bytes(b"started")
        work(pipe)


def _end_with_parent() -> None:
    """A parent that is killed cannot stop its children."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
