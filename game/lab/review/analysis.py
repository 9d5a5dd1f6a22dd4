"""What a review finds, and how it adds up from one seat's side."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

import msgspec

from game.ai.engine.chances import Chances

WORTH_TELLING = 0.005
_SLIGHT, _CLEARLY = 0.05, 1.5
HARD_TO_SAY = "Hard to say"


class Point(msgspec.Struct, frozen=True):
    """The chances at the next place in the timeline."""

    chances: Chances


class Grade(msgspec.Struct, frozen=True):
    """How a move compares with the hint."""

    seat: int
    decision: Chances
    """The chances after the move, less those after the hint's. It is never good for the mover."""
    chosen: str = ""
    better: str = ""
    plan: tuple[Any, ...] = ()
    """The better way's actions."""
    margin: float = 0.0
    """For a move that was the hint's: what it had over the next best."""
    judged: bool = True
    """False where today's rules cannot take the step again."""
    chance: float = 0.0
    """The mover's after the better way, from its view."""
    next_best: str = ""
    next_plan: tuple[Any, ...] = ()
    """The way that a margin is over."""

    @property
    def cost(self) -> float:
        return -self.decision[self.seat]

    @property
    def points(self) -> int:
        """The cost or the margin as it is shown. One that is worth telling is never 0."""
        return max(1, round(100 * (self.cost or self.margin)))


class Swing(msgspec.Struct, frozen=True):
    """What is behind the next step's change in each seat's chance."""

    luck: Chances
    grade: Grade


class Split(NamedTuple):
    """The parts of a change in the chance of winning."""

    luck: float
    own: float
    others: float
    """The other players' decisions."""
    unexplained: float
    """Secrets coming out, moves that were not judged, and the estimate correcting itself."""

    def verdict(self) -> str:
        """Names the largest of the parts that pushed the way that the match went.

        >>> Split(luck=0.7, own=-1.3, others=0.1, unexplained=0).verdict()
        'Mostly the decisions'
        """
        whole = round(sum(self), 9)
        if abs(whole) < _SLIGHT:
            return "It all evened out"
        way = 1 if whole > 0 else -1
        luck, own, others, rest = (max(0, way * part) for part in self)
        play = own + others
        if rest > _CLEARLY * (luck + play):
            return HARD_TO_SAY
        if max(luck, play) <= _CLEARLY * min(luck, play):
            return "Some of each"
        cause = "the decisions" if play > luck else "good luck" if whole > 0 else "bad luck"
        return f"{'Partly' if rest > max(luck, play) else 'Mostly'} {cause}"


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

    @property
    def grades(self) -> list[Grade]:
        return [swing.grade for swing in self.swings]

    def split(self, seat: int, start: int = 0, end: int | None = None) -> Split:
        """Between two places, as far as the swings have come."""
        swings = self.swings[start:end]
        luck = sum(swing.luck[seat] for swing in swings)
        own = sum(swing.grade.decision[seat] for swing in swings if swing.grade.seat == seat)
        others = sum(swing.grade.decision[seat] for swing in swings if swing.grade.seat != seat)
        whole = self.points[start + len(swings)][seat] - self.points[start][seat] if swings else 0
        return Split(luck, own, others, whole - luck - own - others)

    def shown_split(self, seat: int, start: int = 0, end: int | None = None) -> Split:
        """In whole points, which add up to the change between the two chances as they are shown."""
        exact = [100 * part for part in self.split(seat, start, end)]
        ends = (start, start + len(self.swings[start:end]))
        before, after = (round(100 * self.points[place][seat]) for place in ends)
        shown = [round(part) for part in exact]
        while short := after - before - sum(shown):  # it falls to the part that was rounded most
            way = 1 if short > 0 else -1
            errors = [
                way * (a - b) if round(a, 6) else -9 for a, b in zip(exact, shown, strict=True)
            ]
            shown[errors.index(max(errors))] += way
        return Split(*shown)

    def verdict(self, seat: int) -> str:
        """From the figures as they are shown, so that no rounding sets it against them."""
        if not self.swings:
            return "No move was made"
        return Split(*(part / 100 for part in self.shown_split(seat))).verdict()

    def costliest(self, seat: int, count: int | None = None) -> list[int]:
        """The places of the seat's mistakes, worst first."""
        return costliest(self.grades, seat)[:count]

    def finest(self, seat: int) -> int | None:
        """The place of the seat's move that had most over the next best."""
        margins = {place: g.margin for place, g in enumerate(self.grades) if g.seat == seat}
        place = max(margins, key=margins.__getitem__, default=None)
        return place if place is not None and margins[place] >= WORTH_TELLING else None

    def turning_point(self, seat: int) -> int | None:
        """The place of the step that moved the chance furthest the way that the match went."""
        line = [chances[seat] for chances in self.points]
        way = 1 if line[-1:] > line[:1] else -1
        moved = [way * (after - before) for before, after in pairwise(line)]
        return moved.index(max(moved)) if max(moved, default=0) >= _SLIGHT else None


def costliest(grades: list[Grade], seat: int) -> list[int]:
    places = (n for n, grade in enumerate(grades) if grade.seat == seat)
    mistakes = (place for place in places if grades[place].cost >= WORTH_TELLING)
    return sorted(mistakes, key=lambda place: -grades[place].cost)


def signed(points: float, minus: str = "−") -> str:
    return f"{points:+.0f}".replace("-", minus) if points else "0"
