"""The seats that no person takes."""

from typing import Any

from game.content.shelf import HUMAN
from game.match.match import is_final
from game.match.record import AnyStep
from game.scenes.table.host import Host


class BotSeats:
    """Asks the bot process for plans, and deals them out one action at a time."""

    def __init__(self, host: Host) -> None:
        self._host, self._match = host, host.sitting.match
        self._plan: list[Any] = []
        self._thinking = False
        if set(self._match.seats) != {HUMAN} and not host.scripted:
            host.app.bots.warm_up()

    def stepped(self, step: AnyStep) -> None:
        """Drops a plan that the step outdates, and lets the next bot think while it is shown."""
        if is_final(step) or self._match.to_move != step.seat:
            self._plan = []
        self._ask()

    def next_action(self) -> Any | None:
        """The mover's, once it has one. Raises `BotError` if the bot is stuck."""
        self._plan = self._plan or self._host.plan()
        self._ask()
        if self._thinking:
            self._thinking = False  # so that a failure is followed by a fresh question
            self._plan = self._host.app.bots.poll() or []
            self._thinking = not self._plan
        return self._plan.pop(0) if self._plan else None

    def _ask(self) -> None:
        match, seat = self._match, self._match.to_move
        decided = self._thinking or self._plan or self._host.scripted or self._host.holding
        if not (decided or match.result or match.seats[seat] == HUMAN):
            view, seed = match.view(seat), match.bot_seed(seat)
            self._host.app.bots.ask(match.rules.key, view, match.seats[seat], seed)
            self._thinking = True
