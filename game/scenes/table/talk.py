"""What those at a table say, and how they look, as its events are shown."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple, get_args

from game.content.talk import CARD, Expression, Happening, Mood
from game.rules.blows import Blow, Onlooker
from game.rules.contract import Event, Result
from game.rules.house import MomentCame
from game.scenes.people import Person

_BRINK = 0.34
_LEAD = 0.2
"""As shares of full health: so little is a narrow escape, and so much more is a lead."""
_STALE = 2
"""The steps for which a remark is left to be read before small talk may replace it."""
_RANKS: dict[Mood, int] = {mood: rank for rank, mood in enumerate(get_args(Happening))}
_EXPRESSIONS: dict[Mood, Expression] = {
    "ahead": "win",
    "parry": "win",
    "gloat": "win",
    "crush": "win",
    "behind": "lose",
    "loss": "lose",
    "wince": "hit",
    "stung": "hit",
    "reel": "hit",
    "brink": "hit",
}


class Remark(NamedTuple):
    mood: Mood
    words: str
    expression: Expression = "plain"


class TableTalk:
    """Holds each seat's latest remark, which answers the events that it has heard."""

    def __init__(self, people: Sequence[Person], onlooker: Onlooker | None, *, begun: bool) -> None:
        self._people, self._onlooker = people, onlooker
        opening: Mood = "ponder" if begun else "greet"
        self._remarks = [Remark(opening, person.says(opening, 0)) for person in people]
        self._said: Counter[tuple[int, Mood]] = Counter()
        self._wounds: Counter[tuple[int, str]] = Counter()
        self._ages = [_STALE] * len(people)
        """The steps since each seat spoke."""

    def remark(self, seat: int, result: Result | None = None) -> Remark:
        if not (result and result.winners):
            return self._remarks[seat]
        if seat in result.winners:
            return Remark("win", self._people[seat].says("win", 0), "win")
        return Remark("lose", self._people[seat].says("lose", 0), "lose")

    def begin_step(self) -> None:
        self._ages = [age + 1 for age in self._ages]

    def hear(self, event: Event, view: Any) -> None:
        """`view` has just followed the event."""
        if not (onlooker := self._onlooker):
            return
        if isinstance(event, MomentCame):
            self._answer(event.seat, ["phase"])
        elif onlooker.is_lull(event):
            self._take_stock([onlooker.health(view, seat).share for seat in self._seats])
        elif blow := onlooker.blow(event, view):
            self._answer_blow(blow, onlooker, view)

    @property
    def _seats(self) -> range:
        return range(len(self._people))

    def _take_stock(self, shares: list[float]) -> None:
        for seat in (seat for seat in self._seats if self._ages[seat] >= _STALE):
            lead = round(shares[seat] - max(shares[:seat] + shares[seat + 1 :]), 6)
            standing: list[Mood] = ["ahead"] if lead > 0 else ["behind"]
            self._answer(seat, [*standing * (abs(lead) >= _LEAD), "ponder"])

    def _answer_blow(self, blow: Blow, onlooker: Onlooker, view: Any) -> None:
        taken: list[Mood] = ["parry"] if blow.kind == "parry" else ["loss"]
        dealt: list[Mood] = ["foiled"] if blow.kind == "parry" else ["gloat"]
        if blow.kind == "wound":
            left, full = onlooker.health(view, blow.victim)
            is_heavy = blow.amount >= onlooker.heavy or not left
            self._wounds[blow.victim, blow.name] += 1
            fitting: dict[Mood, bool] = {
                "brink": 0 < left <= _BRINK * full < left + blow.amount,
                "reel": is_heavy,
                "stung": bool(blow.name) and self._wounds[blow.victim, blow.name] > 1,
                "wince": True,
            }
            taken = [mood for mood, fits in fitting.items() if fits]
            dealt = ["crush", "gloat"] if is_heavy else dealt
        self._answer(blow.victim, taken, blow.name)
        if len(self._people) == 2:  # with more, the event does not say whose blow it was
            self._answer(1 - blow.victim, dealt, blow.name)

    def _answer(self, seat: int, fitting: Sequence[Mood], name: str = "") -> None:
        """Takes the least worn of the moods that fit, unless this step has brought a greater."""
        person = self._people[seat]
        lines = {mood: person.says(mood, self._said[seat, mood]) for mood in fitting}
        sayable = [mood for mood, line in lines.items() if line and (name or CARD not in line)]
        if not sayable:
            return
        mood = min(sayable, key=lambda each: self._said[seat, each])
        if not self._ages[seat] and _RANKS[mood] <= _RANKS[self._remarks[seat].mood]:
            return
        self._said[seat, mood] += 1
        expression = _EXPRESSIONS.get(fitting[0], "plain")
        self._remarks[seat] = Remark(mood, lines[mood].replace(CARD, name), expression)
        self._ages[seat] = 0
