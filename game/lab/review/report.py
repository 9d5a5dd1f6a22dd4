"""A finished review, for a program or a reader."""

from collections.abc import Iterator

import msgspec

from game.lab.review.analysis import Analysis, signed
from game.rules.phrases import count
from game.storage.replays import Replay

_MOST_LISTED = 3


def as_json(replay: Replay, analysis: Analysis) -> str:
    """`step` and `seat` are indexes, from 0, into the record's steps and seats."""
    seats, grades = range(len(replay.summary.seats)), analysis.grades
    mistakes = [place for seat in seats for place in analysis.costliest(seat)]
    report = {
        "seats": [
            {
                "start": analysis.points[0][seat],
                "end": analysis.points[-1][seat],
                **{name: float(part) for name, part in analysis.split(seat)._asdict().items()},
                "verdict": analysis.verdict(seat),
            }
            for seat in seats
        ],
        "mistakes": [
            {"step": place, "seat": grades[place].seat, "cost": grades[place].cost}
            for place in sorted(mistakes, key=lambda place: (-grades[place].cost, place))
        ],
    }
    return msgspec.json.format(msgspec.json.encode(report)).decode()


def as_text(replay: Replay, analysis: Analysis) -> str:
    timeline = replay.timeline
    lines = [f"{timeline.rules.title}, {count(len(analysis.swings), 'step')}, counted from 0."]
    if lost := sum(not grade.judged for grade in analysis.grades):
        lines.append(f"The rules have changed, which leaves {count(lost, 'step')} unjudged.")
    for seat, kind in enumerate(replay.summary.seats):
        lines += ["", f"Seat {seat} ({kind}): {analysis.verdict(seat)}"]
        lines += (f"  {line}" for line in _about_seat(replay, analysis, seat))
    return "\n".join(lines)


def _about_seat(replay: Replay, analysis: Analysis, seat: int) -> Iterator[str]:
    timeline, grades = replay.timeline, analysis.grades
    line = [f"{round(100 * chances[seat])}%" for chances in analysis.points]

    def when(place: int) -> str:
        return f"step {place} ({timeline.rules.round_word} {timeline.round_at(place)})"

    luck, own, others, rest = (signed(part, "-") for part in analysis.shown_split(seat))
    yield f"From {line[0]} to {line[-1]}, in points:"
    yield f"luck {luck}, own decisions {own}, others' decisions {others}, unexplained {rest}."
    if (place := analysis.turning_point(seat)) is not None:
        yield f"Turning point, {when(place)}: from {line[place]} to {line[place + 1]}."
    if (place := analysis.finest(seat)) is not None:
        yield f"Best move, {when(place)}, +{grades[place].points}: {grades[place].chosen}."
    mistakes = analysis.costliest(seat)
    for place in mistakes[:_MOST_LISTED]:
        yield f"Mistake, {when(place)}, -{grades[place].points}: {grades[place].chosen}."
        yield f"  Better: {grades[place].better}"
    if more := mistakes[_MOST_LISTED:]:
        yield f"And {count(len(more), 'smaller mistake')}, which --json lists."
