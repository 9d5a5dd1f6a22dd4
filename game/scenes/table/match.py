"""A match as the table shows it, which is all that a table's parts know of it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, cast

from game.content.shelf import HUMAN
from game.match.match import IllegalActionError, seen_by
from game.match.record import AnyStep
from game.rules.advice import ADVISERS
from game.rules.blows import ONLOOKERS
from game.rules.contract import ActionT, Event, Refusal, Result, ViewT
from game.rules.house import HouseRule, Moments
from game.scenes.table.host import Host
from game.scenes.table.talk import Remark, TableTalk


class ShownMatch(Generic[ViewT, ActionT]):
    """One seat's view of a match, and its way to act.

    While a step is being shown, `view` lags behind the match and follows it event by event.
    `catch_up` then replaces it with the real one, so the table cannot drift.
    """

    def __init__(
        self, host: Host, stepped: Callable[[AnyStep], None], caught_up: Callable[[], None]
    ) -> None:
        self.host, self.sitting, self.people = host, host.sitting, host.people
        self._match = host.sitting.match
        self._stepped, self._caught_up = stepped, caught_up
        self.rules = self._match.rules
        self.house: Sequence[HouseRule[Any]] = getattr(self._match.setup, "house", ())
        self.humans = host.sitting.choices.humans
        self.talk = TableTalk(
            self.people, ONLOOKERS.get(self.rules.key), begun=bool(self._match.steps)
        )
        self.shared = len(self.humans) > 1
        """Whether several people play at this screen."""
        self.viewer = self.mover if self.mover in self.humans else next(iter(self.humans), 0)
        """The seat whose view is on the screen."""
        self.view: ViewT = self._match.view(self.viewer)
        self.legal: Sequence[ActionT] = ()
        """What the viewer may do now. It is empty while a step is shown, and out of turn."""
        self.result: Result | None = None
        """The result, once the table has shown it."""
        self.alone = not self.shared
        """Whether only the viewer is looking, so that their secrets may be drawn."""
        self.refused_by = ""
        """The rule that has just refused something. The rulebook opens there until play goes on."""
        self._steps_shown = len(self._match.steps)
        self.is_rewound = False
        """Whether the steps being shown are those that the viewer missed."""
        waiting = (seat for seat in self.humans if seat != self.mover)
        self._left = {seat: (self._match.view(seat), self._steps_shown) for seat in waiting}
        """Each person's view when they last looked, and the steps until then."""

    @property
    def mover(self) -> int:
        return self._match.to_move

    @property
    def is_deciding(self) -> bool:
        """Whether the table shows a decision of the viewer's, even a past one in a replay."""
        if not self.host.scripted:
            return bool(self.legal)
        is_shown = self._steps_shown == len(self._match.steps)
        return is_shown and not self.result and self.mover == self.viewer

    def moments(self, seat: int) -> Moments:
        return self.rules.moments(self.view, seat)

    def remark(self, seat: int) -> Remark:
        return self.talk.remark(seat, self.result)

    def is_human(self, seat: int) -> bool:
        return self._match.seats[seat] == HUMAN

    def why_not(self, action: ActionT) -> Refusal | None:
        refusal = self.rules.why_not(self.view, action) or self.host.why_not(action)
        self.refused_by = refusal.rule if refusal else ""
        return refusal

    def act(self, action: ActionT) -> Refusal | None:
        """Takes an action for the viewer, or says why not."""
        if action not in self.legal or self.host.why_not(action):
            self.host.refused()
            return self.why_not(action) or Refusal("Wait for your turn.", "")
        self.take(self.viewer, action)
        return None

    def take(self, seat: int, action: ActionT) -> None:
        """Makes any seat's move, and has it shown."""
        step = self._match.act(seat, action)
        if self.shared and self.mover != seat:
            self._left[seat] = (self._match.view(seat), len(self._match.steps))
        self.host.save()
        self.legal, self.refused_by = (), ""
        self._stepped(step)

    def undoable(self) -> list[ActionT]:
        return self._match.undoable(self.viewer) if self.legal and not self.host.scripted else []

    def undo(self, action: ActionT | None = None) -> Refusal | None:
        if self.host.scripted:
            self.host.refused()
            return Refusal("That cannot be taken back here.", "")
        try:
            self._match.undo(self.viewer, action)
        except IllegalActionError as error:
            return error.refusal
        self.host.save()
        self.catch_up()
        return None

    def concede(self) -> None:
        self._match.concede(self.viewer)
        self.host.save()
        self.catch_up()

    def catch_up(self) -> None:
        match = self._match
        self._steps_shown, self.refused_by, self.is_rewound = len(match.steps), "", False
        self.view, self.result = match.view(self.viewer), match.result
        self.alone &= not self.shared or (self.viewer == self.mover and not self.result)
        self.legal = self.host.offered(
            match.legal(self.viewer) if self.is_human(self.viewer) else ()
        )
        self._caught_up()

    def rewind(self) -> list[AnyStep]:
        """Puts the view back to the end of the viewer's last turn. Gives the steps since."""
        if self.viewer not in self._left:
            return []
        (self.view, shown), self.legal = self._left.pop(self.viewer), ()
        self.is_rewound = True
        return self._match.steps[shown:]

    def first_view(self) -> ViewT:
        return cast(ViewT, self._match.first_view(self.viewer))

    def events(self) -> Iterator[Event]:
        """All that the viewer has been shown so far."""
        for step in self._match.steps[: self._steps_shown]:
            yield from seen_by(step, self.viewer)

    def rule_in_force(self) -> str:
        return ADVISERS[self.rules.key].rule_in_force(self._match.view(self.viewer))
