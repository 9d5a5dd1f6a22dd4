"""Where the focus goes, given the places at which it can stop."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ecs.components import Hotspot, Key
from game.ui.commands import DOWN, LEFT, RIGHT, UP

HEADINGS = {LEFT: Vector2(-1, 0), RIGHT: Vector2(1, 0), UP: Vector2(0, -1), DOWN: Vector2(0, 1)}
_CLOSE_BY = 220.0
_ROW = 60


class Stop(NamedTuple):
    area: FRect
    hot: Hotspot


Stops = Mapping[Key, Stop]


def main_choice(stops: Stops) -> Key | None:
    return next((key for key, stop in stops.items() if stop.hot.first and stop.hot.press), None)


def opening(stops: Stops, home: Vector2 | None = None) -> Key | None:
    """The main choice, or else something to press: the first, or the nearest to `home`."""

    def rank(key: Key) -> tuple[bool, bool, float]:
        area, hot = stops[key]
        return hot.first, bool(hot.press), -home.distance_to(area.center) if home else 0

    return max(stops, key=rank, default=None)


def successor(stops: Stops, lost_at: Vector2) -> Key | None:
    """For a stop that has gone: something to press close by, or else the main choice."""
    gaps = {key: lost_at.distance_to(s.area.center) for key, s in stops.items() if s.hot.press}
    if not gaps:
        return opening(stops)
    nearest, main = min(gaps, key=gaps.__getitem__), main_choice(stops)
    return nearest if main is None or gaps[nearest] <= _CLOSE_BY else main


def next_to_press(stops: Stops, here: Key, step: int) -> Key:
    """Tab goes in reading order, and passes over things that can only be looked at."""
    ring = [key for key, stop in stops.items() if stop.hot.press or key == here]
    ring.sort(key=lambda key: (stops[key].area.centery // _ROW, stops[key].area.x))
    return ring[(ring.index(here) + step) % len(ring)]


def neighbour(stops: Stops, here: Key, heading: Vector2) -> Key:
    """Where an arrow leads. It calls on the way at a stop that all arrows would pass by."""
    goal = _closest(stops, here, heading)

    def gap(key: Key, other: Key) -> float:
        return Vector2(stops[key].area.center).distance_to(stops[other].area.center)

    def is_passed_by(key: Key) -> bool:
        if _closest(stops, key, -heading) != here:
            return False
        others = sorted(stops.keys() - {key}, key=lambda other: gap(key, other))
        return all(_closest(stops, at, way) != key for at in others for way in HEADINGS.values())

    span = gap(here, goal)
    between = (key for key in stops if max(gap(here, key), gap(key, goal)) < span)
    calls = (key for key in between if is_passed_by(key) and _leads_on(stops, key, goal, here))
    return max(calls, key=lambda key: _closest(stops, key, heading) == goal, default=goal)


def _leads_on(stops: Stops, start: Key, goal: Key, behind: Key) -> bool:
    """Whether arrows lead from one stop to another, without going back through a third."""
    reached = [start]
    for at in reached:
        ahead = {_closest(stops, at, way) for way in HEADINGS.values()}
        if goal in ahead:
            return True
        reached += ahead - {behind, *reached}
    return False


def _closest(stops: Stops, here: Key, heading: Vector2) -> Key:
    """Any stop that is in line comes before all that are not."""
    start = stops[here].area

    def remoteness(key: Key) -> tuple[bool, float]:
        there = stops[key].area
        gap = Vector2(there.center) - start.center
        aside = abs(gap.cross(heading))
        lane = abs((Vector2(start.size) + there.size).cross(heading)) / 2
        return aside >= lane, gap.dot(heading) + 2 * aside

    def is_ahead(key: Key) -> bool:
        gap = Vector2(stops[key].area.center) - start.center
        return gap.dot(heading) > max(12, 0.2 * gap.length())

    return min(filter(is_ahead, stops), key=remoteness, default=here)
