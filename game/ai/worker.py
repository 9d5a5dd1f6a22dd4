"""Runs bots in a process of their own, so that thinking never costs the window a frame."""

import logging
import traceback
from collections.abc import Callable
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

import msgspec

from game.ai.registry import plan
from game.background_job import BackgroundJob
from game.errors import GameError
from game.rules.contract import Action
from game.rules.registry import GAMES

MAX_RESTARTS = 3
_LOG = logging.getLogger(__name__)


class BotError(GameError):
    """A bot could not answer, even in a fresh process."""


Question = Callable[[str, Any, int, float], Any]
"""From a game, a view, a seed and an effort. It and its answer are pickled."""


class Request(msgspec.Struct):
    id: int
    question: Question
    game: str
    seed: int
    effort: float
    view: bytes


class Reply(msgspec.Struct):
    id: int
    answer: Any = None
    failure: str = ""
    """A traceback."""


def answer(request: Request) -> Reply:
    try:
        view = msgspec.json.decode(request.view, type=GAMES[request.game].view_type)
        return Reply(request.id, request.question(request.game, view, request.seed, request.effort))
    except Exception:  # the window shows it and keeps the save
        return Reply(request.id, failure=traceback.format_exc())


def _plan(bot: str, game: str, view: object, seed: int, effort: float) -> list[Action]:
    return plan(game, view, bot, seed, effort)


def serve(pipe: Connection) -> None:
    """Answers until the window's end of the pipe closes. It keeps nothing between requests."""
    while True:
        pipe.send(answer(pipe.recv()))


class BotWorker:
    """The window's handle on the bot process. One question is open at a time."""

    def __init__(self, effort: float = 1.0) -> None:
        self._effort = effort
        self._job: BackgroundJob | None = None
        self._open: Request | None = None
        self._asked = 0
        self._restarts = 0

    @property
    def process(self) -> BaseProcess | None:
        return self._job.process if self._job else None

    def warm_up(self) -> BackgroundJob:
        """Starts the process if it is not running."""
        self._job = self._job or BackgroundJob(serve, logged_as=None)
        return self._job

    def ask(self, game: str, view: object, bot: str, seed: int) -> None:
        """For a bot's plan."""
        self.consult(partial(_plan, bot), game, view, seed)

    def consult(self, question: Question, game: str, view: object, seed: int) -> None:
        """Opens a question. The answer to any earlier one will be discarded."""
        self._asked += 1
        self._restarts = 0
        seen = msgspec.json.encode(view)
        self._open = Request(self._asked, question, game, seed, self._effort, seen)
        self.warm_up().send(self._open)

    def poll(self, wait: float = 0.0) -> Any:
        """The answer, or None until it has come. A dead process is restarted and asked again."""
        while self._open and self._job:
            replies = self._job.poll(wait)
            for reply in replies:
                if reply.id == self._open.id:
                    return self._accept(self._open, reply)
            if self._job.failure:
                self._restart()
            elif not replies:
                break
        return None

    def close(self) -> None:
        if self._job:
            self._job.stop()
        self._job = None

    def _accept(self, request: Request, reply: Reply) -> Any:
        self._open = None
        if reply.failure:
            _LOG.error("%s failed at %s.\n%s", request.question, request.game, reply.failure)
            raise BotError(f"The bot could not choose a move ({reply.failure.splitlines()[-1]}).")
        return reply.answer

    def _restart(self) -> None:
        self.close()
        self._restarts += 1
        if self._restarts > MAX_RESTARTS:
            self._open = None
            _LOG.error("The bot's process stopped %d times running.", self._restarts)
            raise BotError("The bot's process keeps stopping.")
        self.warm_up().send(self._open)
