"""A lesson on a table: it offers one move at a time, plays the rival, and saves nothing."""

from collections.abc import Callable, Sequence
from typing import Any

from game.content.lessons import SEED, Step, load_lesson
from game.match.match import Match
from game.rules.contract import Action, ActionT, Refusal
from game.rules.registry import GAMES
from game.scenes import routes
from game.scenes.lessons.coach import Coach
from game.scenes.screen import Screen
from game.scenes.table.host import Host
from game.storage.sittings import Score, Sitting
from game.ui.app import App

_NOT_NOW = Refusal("A fair move, but follow Marta for now.", "")


class LessonHost(Host):
    """Hosts a lesson's match, and moves on a step with each move."""

    scripted = True

    def __init__(self, app: App, game: str, afterwards: Callable[[], None]) -> None:
        self.lesson = lesson = load_lesson(game)
        seats = lesson.choices.seats
        match = Match(GAMES[game], lesson.setup, seats, SEED, lesson.picks)
        for move in lesson.before:
            match.act(match.to_move, move)
        super().__init__(app, Sitting(lesson.choices, match, Score((0,) * len(seats))))
        self.index = 0
        self._moves_made = len(match.steps)
        self._afterwards = afterwards
        self._coach = Coach(lesson, self._go_on, self._again, afterwards)

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.index]

    @property
    def holding(self) -> bool:
        return self.step.move is None

    def save(self) -> None:
        """Only the lesson's move can have been made, so each one is a step done."""
        made = len(self.sitting.match.steps)
        self.index += made - self._moves_made
        self._moves_made = made

    def offered(self, legal: Sequence[ActionT]) -> Sequence[ActionT]:
        return [action for action in legal if action == self.step.move]

    def why_not(self, action: Action) -> Refusal | None:
        return None if action == self.step.move else _NOT_NOW

    def refused(self) -> None:
        self._coach.object()

    def plan(self) -> list[Any]:
        return [self.step.move]

    def show_over(self, table: Screen, ask_again: Callable[[], None] | None) -> None:
        self._coach.show(table, self.index, ask_again)

    def leave(self) -> None:
        self._afterwards()

    def _go_on(self) -> None:
        self.index += 1

    def _again(self) -> None:
        routes.to_lesson(self.app, self.lesson.game, self._afterwards)
