"""Shows a replay on its game's own table."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, cast

from msgspec.structs import replace

from game.content.shelf import HUMAN
from game.match.match import seen_by
from game.match.seats import RANDOM
from game.match.timeline import ReplayMatch
from game.rules.contract import Action, ActionT, Refusal
from game.scenes.registry import GAME_SCREENS
from game.scenes.replay.people import people_in_replay
from game.scenes.screen import Screen
from game.scenes.table.base import TableScreen
from game.scenes.table.host import Host
from game.storage.replays import Replay
from game.storage.sittings import Score, Sitting
from game.ui.app import App

_ONLY_LOOK = Refusal("This is a replay, so you can only look.", "")


class ReplayHost(Host):
    """Hosts a replay's table, which does nothing of its own accord and saves nothing."""

    scripted = True

    def __init__(
        self,
        app: App,
        sitting: Sitting,
        leave: Callable[[], None],
        hinted: Callable[[], None] | None = None,
    ) -> None:
        """It has hints if there is a `hinted` to tell."""
        super().__init__(app, sitting)
        self._leave, self._hinted = leave, hinted
        self._offered_at: int | None = None
        self._ask_again: Callable[[], None] | None = None

    @property
    def has_hints(self) -> bool:
        return self._hinted is not None

    @property
    def holding(self) -> bool:
        return True

    def hinted(self) -> None:
        if self._hinted:
            self._hinted()
        if self._ask_again:
            self.show_choices()
            self._ask_again()

    def show_choices(self) -> None:
        """Until the next step, the table has the decision's buttons and marks, to be ringed."""
        self._offered_at = len(self.sitting.match.steps)

    def offered(self, legal: Sequence[ActionT]) -> Sequence[ActionT]:
        if not self._has_choices():
            return legal
        match = self.sitting.match
        return match.rules.legal(match.rules.sample(match.view(match.to_move), Random(0)))

    def why_not(self, action: Action) -> Refusal | None:
        return _ONLY_LOOK if self._has_choices() else None

    def show_over(self, table: Screen, ask_again: Callable[[], None] | None) -> None:
        self._ask_again = ask_again

    def save(self) -> None:
        pass

    def leave(self) -> None:
        self._leave()

    def _has_choices(self) -> bool:
        return self._offered_at == len(self.sitting.match.steps)


class ReplayStepper:
    """Keeps a table at one place in a replay, and moves it to another.

    A step forward is animated. Any other move lays a fresh table, so that nothing lingers.
    """

    def __init__(
        self,
        holder: Screen,
        foot: float,
        replay: Replay,
        host: Callable[[Sitting], ReplayHost],
        start: tuple[int, int] | None,
    ) -> None:
        """`start` is a place and a seat."""
        self._holder, self._foot, self._replay, self._host = holder, foot, replay, host
        self.timeline = replay.timeline
        self.people = people_in_replay(replay.summary, third_person=True)
        self.place, self.seat = start or (0, next(iter(replay.choices.humans), 0))
        self.stops = self._find_stops()
        self.untold: list[str] = []
        """The log's lines for steps that had no frames to be shown on."""
        self.table = self.lay(self.place)

    def after(self, places: list[int]) -> int | None:
        return next(iter(places[bisect_right(places, self.place) :]), None)

    def before(self, places: list[int]) -> int | None:
        return next(reversed(places[: bisect_left(places, self.place)]), None)

    def go(self, place: int, seat: int) -> None:
        if seat != self.seat:
            self.seat = seat
            self.stops = self._find_stops()
        self.place, self.untold = place, []
        self.table.close()
        self.table = self.lay(self.place)

    def step(self) -> None:
        goal = self.after(self.stops)
        if goal is None:
            return
        self.table.skip()
        if all(map(self.timeline.has, range(self.place, goal))):
            for step in self.timeline.record.steps[self.place : goal]:
                self.table.skip()
                self.table.match.take(step.seat, step.action)
            self.place, self.untold = goal, []
        else:
            told = len(self.table.words.log())
            self.go(goal, self.seat)
            self.untold = self.table.words.log()[told:]

    def _find_stops(self) -> list[int]:
        """A rival's secret move shows nothing, so a step goes past it."""
        timeline, steps = self.timeline, self.timeline.record.steps
        return [
            place
            for place in timeline.places
            if place in (0, timeline.places[-1])
            or not timeline.has(place - 1)
            or seen_by(steps[place - 1], self.seat)
        ]

    def lay(self, place: int) -> TableScreen[Any, Any]:
        """A table shows the side of its only person, so the seat that is watched is made one."""
        app = self._holder.app
        seats = tuple(HUMAN if seat == self.seat else RANDOM for seat in range(len(self.people)))
        choices = replace(self._replay.choices, seats=seats)
        sitting = Sitting(
            choices, ReplayMatch(self.timeline, place, seats), Score((0,) * len(seats))
        )
        host = self._host(sitting)
        host.people = self.people
        table = cast(TableScreen[Any, Any], GAME_SCREENS[self.timeline.rules.key].table(app, host))
        table.holder, table.foot = self._holder, self._foot
        table.open_at_once()
        return table
