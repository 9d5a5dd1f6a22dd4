"""Dashed lines, cut into separate strokes.

The SVG loader's `stroke-dasharray` draws stray shapes, different on each run, when a dash ends
just where two pieces of an outline meet.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate, pairwise
from math import ceil

_STEPS_PER_CURVE = 32


def dashed(outline: str, dash: float, gap: float) -> str:
    """The dashes along an outline, as another. Each of its separate lines starts with a dash.

    >>> dashed("M0 0H10V9", 4, 3)
    'M0 0L4 0M7 0L10 0L10 1M10 4L10 8'
    """
    return "".join(
        "M" + "L".join(f"{round(at.real, 2):g} {round(at.imag, 2):g}" for at in stroke)
        for line in _flattened(outline)
        for stroke in _strokes(line, dash, gap)
    )


def _flattened(outline: str) -> list[list[complex]]:
    """The points along each separate line of an outline."""
    from svg.path import Linear, Move, parse_path  # which the title need not wait for

    lines: list[list[complex]] = []
    for segment in parse_path(outline):
        if isinstance(segment, Move):
            lines.append([segment.end])
        else:
            steps = 1 if isinstance(segment, Linear) else _STEPS_PER_CURVE
            lines[-1] += (segment.point((step + 1) / steps) for step in range(steps))
    return lines


def _strokes(line: list[complex], dash: float, gap: float) -> Iterator[list[complex]]:
    distances = [0.0, *accumulate(abs(b - a) for a, b in pairwise(line))]

    def between(before: int, distance: float) -> complex:
        near, far = distances[before : before + 2]
        return line[before] + (line[before + 1] - line[before]) * (distance - near) / (far - near)

    # Rounded, so that a line which ends with a whole gap gets no speck after it.
    for index in range(ceil(round(distances[-1] / (dash + gap), 6))):
        start = index * (dash + gap)
        end = min(start + dash, distances[-1])
        first, last = bisect_right(distances, start), bisect_left(distances, end)
        yield [between(first - 1, start), *line[first:last], between(last - 1, end)]
