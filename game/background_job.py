"""Work in another process that the window follows without ever waiting for it."""

import logging
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, NamedTuple

from game.child import HUNG_UP, Child

_LOG = logging.getLogger(__name__)


class _End(NamedTuple):
    failure: str = ""
    traceback: str = ""


class BackgroundJob:
    """Runs `work` in a `Child`, and keeps what it sends until `poll` takes it.

    A pipe holds only a few kilobytes, so a thread for each direction does the waiting.
    """

    def __init__(self, work: Callable[[Connection], None], *, logged_as: str | None) -> None:
        """A failure is logged under the name `logged_as`, if there is one."""
        self.running = True
        """Until `stop`, or until `poll` has given all that the work sent before it ended."""
        self.failure = ""
        """Why it ended early, in a few words."""
        self._logged_as = logged_as
        self._inbox: SimpleQueue[Any] = SimpleQueue()
        self._outbox: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        child = Child(partial(_work_to_the_end, work))
        self.process = child.process
        Thread(target=self._receive_all, args=(child,), daemon=True).start()

    def send(self, message: object) -> None:
        """It is pickled later, so it must not change."""
        self.send_result_of(lambda: message)

    def send_result_of(self, make: Callable[[], object]) -> None:
        """For a message that takes longer than a frame to make."""
        self._outbox.put(make)

    def poll(self, wait: float = 0.0) -> list[Any]:
        """The messages that have come, after up to `wait` seconds for the first."""
        messages: list[Any] = []
        with suppress(Empty):
            while self.running:
                message = self._inbox.get(timeout=0 if messages else wait)
                if isinstance(message, _End):
                    self._end(message)
                else:
                    messages.append(message)
        return messages

    def stop(self) -> None:
        """At once, whatever it is doing. The threads then end, and close the pipe."""
        self.running = False
        self.process.kill()
        self.process.join()

    def _end(self, end: _End) -> None:
        self.stop()
        self.failure = end.failure
        if end.failure and self._logged_as:
            _LOG.error("%s stopped early: %s\n%s", self._logged_as, end.failure, end.traceback)

    def _receive_all(self, child: Child) -> None:
        sender = Thread(target=self._send_all, args=(child.pipe,), daemon=True)
        try:
            child.wait_until_started()
            sender.start()
            while True:
                self._inbox.put(child.pipe.recv())
        except HUNG_UP:
            self._inbox.put(_End("its process stopped"))
        except Exception as error:
            self._inbox.put(_failed(error))
        self._outbox.put(None)
        if sender.is_alive():
            sender.join()
        child.pipe.close()

    def _send_all(self, pipe: Connection) -> None:
        try:
            while make := self._outbox.get():
                message = make()
                with suppress(*HUNG_UP):  # the other thread reports it
                    pipe.send(message)
        except Exception as error:
            self._inbox.put(_failed(error))


def _work_to_the_end(work: Callable[[Connection], None], pipe: Connection) -> None:
    try:
        work(pipe)
    except Exception as error:
        pipe.send(_failed(error))
    else:
        pipe.send(_End())


def _failed(error: Exception) -> _End:
    return _End(repr(error), "".join(traceback.format_exception(error)))
