"""The findings so far, added up from one seat's side."""

from dataclasses import dataclass, field
from math import copysign
from typing import NamedTuple

from game.lab.review.judge import Chances
from game.lab.review.swings import Point, Swing

WORTH_TELLING = 0.005
_SLIGHT, _CLEARLY = 0.05, 1.5


class Split(NamedTuple):
    """The parts of a change in the chance of winning."""

    luck: float
    own: float
    others: float
    """The other players' decisions."""
    rest: float
    """Secrets coming out, moves that were not judged, and the estimate correcting itself."""

    def verdict(self) -> str:
        """Names only a cause that pushed the way that the match went."""
        whole = sum(self)
        if abs(whole) < _SLIGHT:
            return "It all evened out"
        way = copysign(1, whole)
        luck, play = way * self.luck, way * (self.own + self.others)
        if way * self.rest > _CLEARLY * (max(luck, 0) + max(play, 0)):
            return "Hard to say"
        if luck > _CLEARLY * play:
            return "Mostly good luck" if whole > 0 else "Mostly bad luck"
        return "Mostly the decisions" if play > _CLEARLY * luck else "Some of each"


@dataclass
class Analysis:
    """A review's findings so far, which it adds up from any seat's side."""

    points: list[Chances] = field(default_factory=list)
    swings: list[Swing] = field(default_factory=list)

    def add(self, finding: Point | Swing) -> None:
        if isinstance(finding, Point):
            self.points.append(finding.chances)
        else:
            self.swings.append(finding)

    def split(self, seat: int, start: int = 0, end: int | None = None) -> Split:
        """Between two places, as far as the swings have come."""
        swings = self.swings[start:end]
        luck = sum(swing.luck[seat] for swing in swings)
        own = sum(swing.decision[seat] for swing in swings if swing.seat == seat)
        others = sum(swing.decision[seat] for swing in swings if swing.seat != seat)
        whole = self.points[start + len(swings)][seat] - self.points[start][seat] if swings else 0
        return Split(luck, own, others, whole - luck - own - others)

    def costliest(self, seat: int, count: int) -> list[int]:
        """The places of the seat's worst decisions, worst first."""
        costs = [
            (swing.decision[seat], place)
            for place, swing in enumerate(self.swings)
            if swing.seat == seat and -swing.decision[seat] >= WORTH_TELLING
        ]
        return [place for _, place in sorted(costs)[:count]]
