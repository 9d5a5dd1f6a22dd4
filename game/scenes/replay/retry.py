"""Try again: a mistake's position on a table of its own, above the review. Nothing is saved."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, cast

from game.ai.worker import BotError
from game.lab.review.analysis import WORTH_TELLING, Grade
from game.lab.review.grading import cost_of
from game.match.match import bot_seed, is_final
from game.rules.advice import ADVISERS
from game.rules.contract import ActionT, Result
from game.rules.phrases import count
from game.scenes.overlay import Answer, Dialog
from game.scenes.registry import GAME_SCREENS
from game.scenes.screen import Screen
from game.scenes.table.base import TableScreen
from game.scenes.table.host import Host
from game.storage.replays import Replay
from game.ui import widgets
from game.ui.layout import CENTRE


def try_again(review: Screen, replay: Replay, place: int, grade: Grade) -> None:
    app, host = review.app, RetryHost(review, replay, place, grade)
    app.dismiss_above(review)
    table = cast(TableScreen[Any, Any], GAME_SCREENS[replay.summary.game].table(app, host))
    table.open_at_once()
    app.open(table)


class RetryHost(Host):
    """Holds the table once the move is made again, and has it graded as the review would."""

    def __init__(self, review: Screen, replay: Replay, place: int, grade: Grade) -> None:
        super().__init__(review.app, replay.play_on(place, grade.seat))
        self._review, self._place, self._grade = review, place, grade
        self._once_more = partial(try_again, review, replay, place, grade)
        match = self.sitting.match
        self._view, self._round = match.view(grade.seat), match.round
        self._decisions = sum(step.seat == grade.seat for step in match.steps)
        self._first_move = ADVISERS[match.rules.key].first_move(grade.plan)
        self._due: Callable[[Screen], None] | None = self._set_the_task
        """What must be said or found out before play goes on."""
        self._is_graded = self._began_well = False

    @property
    def saves(self) -> bool:
        return False

    @property
    def holding(self) -> bool:
        return self._due is not None

    def offered(self, legal: Sequence[ActionT]) -> Sequence[ActionT]:
        return () if self.holding else legal

    def while_holding(self, table: Screen, ask_again: Callable[[], None]) -> None:
        due, self._due = self._due, None
        if due:
            due(table)
        if not self.holding:
            ask_again()

    def save(self) -> None:
        """A move is over at a roll, a reveal or the turn's end, or where the better plan is."""
        match, tried = self.sitting.match, self._tried()
        if self._is_graded or not tried:
            return
        moved_on = match.result or match.to_move != self._grade.seat or match.round != self._round
        if moved_on or is_final(match.steps[-1]) or tuple(tried) == self._grade.plan:
            self._is_graded, self._due = True, self._ask_the_cost
        elif set(tried) == set(self._first_move) and not self._began_well:
            self._began_well, self._due = True, self._encourage

    def finish(self, result: Result, why: str, open_log: Callable[[], None]) -> None:
        title = "This time you win" if self._grade.seat in result.winners else "No win this time"
        message = f"{why} It was practice, so it is not in your record."
        answers = (Answer("To the review", self.leave), Answer("Once more", self._once_more))
        self.app.open(_Ending(self.app, title, message, answers))

    def leave(self) -> None:
        self.app.dismiss_above(self._review)

    def _tried(self) -> list[Any]:
        return [step.action for step in self.sitting.match.steps[self._place :]]

    def _set_the_task(self, table: Screen) -> None:
        task = f"There is a move here that is {count(self._grade.points, 'point')} better."
        table.announce(widgets.banner("Try again", task), CENTRE, 2.2)

    def _encourage(self, table: Screen) -> None:
        table.sound("bell")
        table.announce(widgets.banner("That is the idea", "Now see it through."), CENTRE, 1.5)

    def _ask_the_cost(self, table: Screen) -> None:
        match, seat = self.sitting.match, self._grade.seat
        moves = [
            (action, bot_seed(match.seed, seat, decisions))
            for decisions, action in enumerate(self._tried(), self._decisions)
        ]
        self.app.bots.consult(partial(cost_of, moves), match.rules.key, self._view, match.seed)
        self._due = self._tell_the_cost

    def _tell_the_cost(self, table: Screen) -> None:
        try:
            cost = self.app.bots.poll()
        except BotError as error:
            self.app.open(Dialog(self.app, "It could not be graded", str(error)))
            return
        if cost is None:
            self._due = self._tell_the_cost
            return
        answers = [Answer("Once more", self._once_more), Answer("To the review", self.leave)]
        if is_found := cost < WORTH_TELLING:
            answers.reverse()
        table.sound("victory" if is_found else "page")
        self.app.open(Dialog(self.app, *self._verdict(cost), [*answers, Answer("Play on")]))

    def _verdict(self, cost: float) -> tuple[str, str]:
        now, then = max(1, round(100 * cost)), count(self._grade.points, "point")
        if cost < WORTH_TELLING:
            return "You found it!", f"That gives up nothing, and wins back {then}."
        told = f"That gives up {count(now, 'point')}, and the move in the match gave up {then}."
        told += " It began well, and then strayed." * self._began_well
        title = "Warmer" if now < self._grade.points else "Not that one"
        return title, f"{told} The lantern has a hint."


class _Ending(Dialog):
    """With the game over, there is only the review to go back to."""

    def cancel(self) -> None:
        self._answering(self._answers[0])()
