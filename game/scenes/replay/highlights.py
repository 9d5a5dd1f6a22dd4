"""The steps of a match that the review picks out, in words."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.ai.engine.explaining import toll
from game.ai.engine.lines import Line
from game.lab.review.analysis import Analysis, signed
from game.match.timeline import ReplayTimeline
from game.rules.phrases import count, sentence, uncapitalised
from game.scenes.people import Person

_RANKS = ("Worst move", "Second worst", "Third worst")


class Highlight(NamedTuple):
    """A step that is worth a second look."""

    kind: Literal["turn", "best", "mistake"]
    place: int
    title: str
    mark: str
    """What stands for it on the graph: an icon's name, or a number."""
    figure: str
    lines: tuple[str, str]


def highlights(
    timeline: ReplayTimeline, analysis: Analysis, seat: int, people: list[Person]
) -> Iterator[Highlight]:
    """Of the findings so far."""
    grades, is_drawn = analysis.grades, len(analysis.points) > len(timeline.record.steps)
    if is_drawn and (place := analysis.turning_point(seat)) is not None:
        before, after = (round(100 * chances[seat]) for chances in analysis.points[place:][:2])
        swing = f"The chance of winning went from {before}% to {after}%."
        cause = _cause(analysis, place, seat, people) if place < len(grades) else ""
        lines = (f"{swing} {_toll(timeline, place, seat)}".strip(), cause)
        yield Highlight("turn", place, "Turning point", "lightning", signed(after - before), lines)
    if (place := analysis.finest(seat)) is not None:
        grade = grades[place]
        second = f"The next best was {count(grade.points, 'point')} worse: "
        lines = (grade.better, second + uncapitalised(grade.next_best))
        yield Highlight("best", place, "Best move", "star", f"saved {grade.points}", lines)
    for rank, place in enumerate(analysis.costliest(seat, len(_RANKS))):
        grade = grades[place]
        lines = (f"Played: {grade.chosen}.", f"Better: {grade.better}")
        yield Highlight("mistake", place, _RANKS[rank], str(rank + 1), signed(-grade.points), lines)


def _cause(analysis: Analysis, place: int, seat: int, people: list[Person]) -> str:
    split, grade = analysis.split(seat, place, place + 1), analysis.swings[place].grade
    way, mover = 1 if sum(split) > 0 else -1, people[grade.seat]
    largest = max(split, key=lambda part: way * part)
    whose = "your" if mover.is_you else f"{mover.name}'s"
    if largest == split.luck:
        return f"That was {'good' if way > 0 else 'bad'} luck, in a roll, a draw or a guess."
    if largest != split.unexplained:
        return f"That was {whose} mistake: {uncapitalised(grade.chosen)}."
    unforeseen = "the estimate did not see it coming"
    if not grade.chosen:
        return sentence(unforeseen)
    return f"It came with {whose} move ({uncapitalised(grade.chosen)}), and {unforeseen}."


def _toll(timeline: ReplayTimeline, place: int, seat: int) -> str:
    line = Line(seat, [])
    line.take(timeline.rules, timeline.record.steps[place], timeline.state(place + 1))
    return toll(line)
