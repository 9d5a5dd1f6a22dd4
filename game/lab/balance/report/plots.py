"""The report's plots, as inline SVG. Every mark has its figure written beside it."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.lab.balance.estimates import MARGIN, Estimate
from game.lab.balance.report import words
from game.lab.balance.report.markup import tag

_WIDTH, _ROW, _AXIS = 880, 24, 30
_LEFT, _RIGHT = 310, 690
_MOST_TICKS_A_SIDE = 4


class Row(NamedTuple):
    name: str
    note: str
    estimate: Estimate


def effects_plot(title: str, rows: Sequence[Row]) -> Element:
    return _intervals(title, rows, 0, words.effect, lambda at: words.points(at).removesuffix(".0"))


def scores_plot(title: str, rows: Sequence[Row]) -> Element:
    return _intervals(title, rows, 0.5, words.score, words.percent)


def _intervals(
    title: str,
    rows: Sequence[Row],
    even: float,
    figure: Callable[[Estimate], str],
    tick: Callable[[float], str],
) -> Element:
    """A mark and its interval on each row, against a band of 5 points either side of even."""
    furthest = max(2 * MARGIN, *(max(r.estimate.high - even, even - r.estimate.low) for r in rows))
    step = MARGIN * ceil(furthest / MARGIN / _MOST_TICKS_A_SIDE)
    step = min(step, 0.125) if even else step  # a score ends at 0% and 100%
    ticks, bottom = ceil(furthest / step), _AXIS + _ROW * len(rows)

    def x(value: float) -> float:
        return (_LEFT + _RIGHT + (_RIGHT - _LEFT) * (value - even) / (ticks * step)) / 2

    left, right = x(even - MARGIN), x(even + MARGIN)
    parts = [tag("rect", x=left, y=_AXIS, width=right - left, height=bottom - _AXIS, class_="band")]
    for index in range(-ticks, ticks + 1):
        at = even + index * step
        style = "grid" if index else "even"
        parts.append(tag("line", x1=x(at), x2=x(at), y1=_AXIS - 4, y2=bottom, class_=style))
        parts.append(tag("text", tick(at), x=x(at), y=_AXIS - 10, class_="quiet middle"))
    for index, (name, note, estimate) in enumerate(rows):
        y = _AXIS + _ROW * (index + 0.5)
        stripe = tag("rect", x=0, y=y - _ROW / 2, width=_WIDTH, height=_ROW, class_="stripe")
        parts += [stripe] * (index % 2)
        parts += [
            tag("text", name, x=6, y=y + 5),
            tag("text", note, x=_LEFT - 18, y=y + 5, class_="quiet end"),
            tag("line", x1=x(estimate.low), x2=x(estimate.high), y1=y, y2=y, class_="reach"),
            _mark(estimate, even, x(estimate.value), y),
            tag("text", figure(estimate), x=_WIDTH - 6, y=y + 5, class_="end"),
        ]
    return _figure(title, bottom + 4, parts)


def _mark(estimate: Estimate, even: float, x: float, y: float) -> Element:
    """A triangle that points away from even, or a ring if the interval includes even."""
    if not estimate.excludes(even):
        return tag("circle", cx=x, cy=y, r=4.5, class_="level")
    way, style = (1, "above") if estimate.value > even else (-1, "below")
    return tag("path", d=f"M{x + 7 * way:.1f} {y:g}l{-12 * way} -6.5v13z", class_=style)


def histogram(title: str, counts: Mapping[int, int], unit: str) -> Element:
    """Neighbouring lengths share a column where there would be too many to label."""
    first, last, total = min(counts), max(counts), sum(counts.values())
    span = ceil((last - first + 1) / 18)
    starts = range(first, last + 1, span)
    shares = [sum(counts.get(start + n, 0) for n in range(span)) / total for start in starts]
    width, floor = min(80, _WIDTH / len(starts)), 170
    parts = [
        tag("text", f"{unit.capitalize()}s", x=_WIDTH / 2, y=floor + 42, class_="quiet middle")
    ]
    for index, (start, share) in enumerate(zip(starts, shares, strict=True)):
        x, height = (_WIDTH + width * (2 * index + 1 - len(starts))) / 2, 140 * share / max(shares)
        label = f"{start}-{start + span - 1}" if span > 1 else str(start)
        figure = "<1%" if 0 < share < 0.005 else words.percent(share)
        parts += [
            tag(
                "rect",
                x=x - width * 0.42,
                y=floor - height,
                width=width * 0.84,
                height=height,
                class_="bar",
            ),
            tag("text", figure, x=x, y=floor - height - 6, class_="middle"),
            tag("text", label, x=x, y=floor + 20, class_="quiet middle"),
        ]
    return _figure(title, floor + 50, parts)


def bars(title: str, shares: Mapping[str, float]) -> Element:
    parts, left = [], 130
    for index, (name, share) in enumerate(shares.items()):
        y, width = 32 * index + 4, (_WIDTH - left - 60) * share
        parts += [
            tag("text", name, x=6, y=y + 17),
            tag("rect", x=left, y=y, width=width, height=24, class_="bar"),
            tag("text", f"{share:.1%}", x=left + width + 8, y=y + 17),
        ]
    return _figure(title, 32 * len(shares) + 4, parts)


def _figure(title: str, height: float, parts: Sequence[Element]) -> Element:
    drawing = tag("svg", *parts, viewBox=f"0 0 {_WIDTH} {height}", role="group", aria_label=title)
    return tag("figure", tag("figcaption", title), tag("div", drawing, class_="wide"))
