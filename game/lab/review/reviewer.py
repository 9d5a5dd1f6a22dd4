"""Reviews a replay in a process of its own, so that it costs the window no frames."""

import logging
import threading
import traceback
from multiprocessing.connection import Connection
from queue import SimpleQueue

import msgspec

from game.child import HUNG_UP, Child
from game.lab.review.analysis import Analysis
from game.lab.review.swings import Point, Swing, findings
from game.storage.replays import Replay, parse_replay


class _End(msgspec.Struct, frozen=True, tag=True):
    failure: str = ""
    details: str = ""


_LOG = logging.getLogger(__name__)
_MESSAGES = msgspec.json.Decoder(Point | Swing | _End)


class Reviewer:
    def __init__(self, replay: Replay) -> None:
        self.analysis = Analysis()
        self.done = False
        self.failure = ""
        self._inbox: SimpleQueue[Point | Swing | _End] = SimpleQueue()
        child = Child(_serve)
        self.process = child.process
        # A long replay fills the pipe, and sending it waits until the process is up.
        self._courier = threading.Thread(target=self._carry, args=(child.pipe, replay), daemon=True)
        self._courier.start()

    def poll(self) -> bool:
        """Takes in what has come, and says whether anything had."""
        arrived = self._inbox.qsize()
        for _ in range(arrived):
            message = self._inbox.get()
            if isinstance(message, _End):
                self.done, self.failure = True, message.failure
                if message.failure:
                    _LOG.error("The review failed: %s\n%s", message.failure, message.details)
            else:
                self.analysis.add(message)
        return bool(arrived)

    def close(self) -> None:
        """The pipe is the courier's to close, since it may be reading."""
        self.process.kill()
        self.process.join()
        self._courier.join()

    def _carry(self, pipe: Connection, replay: Replay) -> None:
        with pipe:
            try:
                pipe.send_bytes(msgspec.json.encode(replay.frozen()))
                while not isinstance(message := _MESSAGES.decode(pipe.recv_bytes()), _End):
                    self._inbox.put(message)
            except HUNG_UP:
                message = _End("its process stopped")
            self._inbox.put(message)


def _serve(pipe: Connection) -> None:
    fields, end = msgspec.json.decode(pipe.recv_bytes()), _End()
    try:
        for finding in findings(parse_replay(fields).timeline):
            pipe.send_bytes(msgspec.json.encode(finding))
    except Exception as error:  # the window shows it, with all that was found before
        end = _End(repr(error), traceback.format_exc())
    pipe.send_bytes(msgspec.json.encode(end))
