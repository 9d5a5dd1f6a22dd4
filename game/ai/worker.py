"""Runs bots in a process of their own, so that thinking never costs the window a frame."""

import logging
import traceback
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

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


class Request(msgspec.Struct):
    id: int
    game: str
    bot: str
    seed: int
    effort: float
    view: msgspec.Raw


class Reply(msgspec.Struct):
    id: int
    plan: msgspec.Raw
    failure: str = ""
    """A traceback."""


def _raw(value: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value))


def answer(request: Request) -> Reply:
    try:
        view = msgspec.json.decode(request.view, type=GAMES[request.game].view_type)
        actions = plan(request.game, view, request.bot, request.seed, request.effort)
    except Exception:  # the window shows it and keeps the save
        return Reply(request.id, _raw([]), traceback.format_exc())
    return Reply(request.id, _raw(actions))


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
        """Opens a question. The answer to any earlier one will be discarded."""
        self._asked += 1
        self._restarts = 0
        self._open = Request(self._asked, game, bot, seed, self._effort, _raw(view))
        self.warm_up().send(self._open)

    def poll(self, wait: float = 0.0) -> list[Action] | None:
        """The plan, once it has come. A dead process is restarted and asked again."""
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

    def _accept(self, request: Request, reply: Reply) -> list[Action]:
        self._open = None
        if reply.failure:
            _LOG.error("%s failed at %s.\n%s", request.bot, request.game, reply.failure)
            raise BotError(f"The bot could not choose a move ({reply.failure.splitlines()[-1]}).")
        action_type = GAMES[request.game].action_type
        return msgspec.json.decode(reply.plan, type=list[action_type])  # type: ignore[valid-type]

    def _restart(self) -> None:
        self.close()
        self._restarts += 1
        if self._restarts > MAX_RESTARTS:
            self._open = None
            _LOG.error("The bot's process stopped %d times running.", self._restarts)
            raise BotError("The bot's process keeps stopping.")
        self.warm_up().send(self._open)
