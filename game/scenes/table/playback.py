"""The one loop that plays events out on a table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from inspect import getmembers, isfunction
from typing import Any, ClassVar, Generic, TypeVar

from game.rules.contract import Event, ViewT
from game.rules.house import START, HouseRule, MomentCame
from game.scenes.screen import Screen, Script
from game.scenes.table import house
from game.scenes.table.match import ShownMatch
from game.scenes.table.words import Words
from game.ui.layout import CENTRE

Method = TypeVar("Method", bound=Callable[..., Script | None])


@dataclass
class Staging:
    """What scripts put on a table beyond what the view says. Each table adds its own fields."""

    narration: str = ""
    """What the prompt says while a step is shown."""


StagingT = TypeVar("StagingT", bound=Staging)


def shows(*kinds: type[Event]) -> Callable[[Method], Method]:
    """Marks the method of a `Playback` that shows these events. It may be a script, or plain."""

    def mark(method: Method) -> Method:
        vars(method)["shows"] = kinds
        return method

    return mark


class Playback(Generic[ViewT, StagingT]):
    """Shows events in order, each by the method that `shows` it, and has the view follow each.

    The view follows an event when its method calls `follow`, or else once that has ended.
    """

    _methods: ClassVar[dict[type[Event], str]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        methods = getmembers(cls, isfunction)
        cls._methods = {kind: name for name, m in methods for kind in vars(m).get("shows", ())}

    def __init__(
        self,
        screen: Screen,
        match: ShownMatch[ViewT, Any],
        staging: StagingT,
        words: Words[ViewT],
    ) -> None:
        self.screen, self.fx, self.match = screen, screen.fx, match
        self.staging, self.words = staging, words
        self.coming: Sequence[Event] = ()
        """The step's events after the one that is being shown."""
        self._unfollowed: Event | None = None

    @property
    def view(self) -> ViewT:
        return self.match.view

    def opening(self) -> Script:
        """Lays the table, for a new match or a resumed one."""
        yield from ()

    def begin(self, events: Sequence[Event]) -> None:
        """Before a step's first event."""

    def before(self, event: Event) -> Script | None:
        """Before each event, whatever its kind, as to narrate it."""
        return None

    def end(self) -> Script | None:
        """After a step's last event."""
        return None

    def ends_turn(self, event: Event) -> bool:
        """Whether this event tells the people who look away that the viewer has finished."""
        return False

    def play(self, events: Sequence[Event]) -> Script:
        """Shows the viewer's share of the events of one action, whoever took it."""
        self.match.talk.begin_step()
        self.begin(events)
        for index, event in enumerate(events):
            self.coming, self._unfollowed = events[index + 1 :], event
            is_private = self.match.shared and self.match.alone and not self.match.is_rewound
            if is_private and self.ends_turn(event):
                self.match.alone = False
                self.screen.cut()  # or a secret could be seen as it slid away
            yield from self.before(event) or ()
            if name := self._methods.get(type(event)):
                yield from getattr(self, name)(event) or ()
            self.follow()
        yield from self.end() or ()
        self.staging.narration = ""

    def proclaim_house_rules(self) -> Script:
        """As a match begins. Many rules at once are left to be pointed at."""
        rules = [rule for rule in self.match.house if rule.moment == START]
        if not self.match.sitting.match.steps and len(rules) <= house.MOST_NOTICED:
            yield from self._proclaim_rules(rules)

    @shows(MomentCame)
    def _change_house_rules(self, event: MomentCame) -> Script:
        self.follow()
        self.staging.narration = house.in_words(self.match, event).partition("\n")[0]
        yield from self._proclaim_rules(house.begun_by(self.match, event))
        yield 0.6

    def _proclaim_rules(self, rules: Sequence[HouseRule[Any]]) -> Script:
        if rules:
            seconds = 1.2 + sum(len(rule.text) for rule in rules) / 45
            self.screen.sound("bell")
            self.screen.announce(house.notice(rules), CENTRE, seconds + 0.2)
            for rule in rules:
                self.fx.pop(("house", rule.id), 1.4)
            yield seconds

    def follow(self, *parts: Event) -> None:
        """Moves the view on by the present event, or by parts that stand in for it."""
        whole, self._unfollowed = self._unfollowed, None
        for event in parts or filter(None, [whole]):
            self.match.rules.follow(self.view, event)
        if whole:
            self.match.talk.hear(whole, self.view)
