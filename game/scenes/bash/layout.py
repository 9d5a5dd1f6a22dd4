"""Where things lie on the table, and how any map is fitted to the sheet."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, pairwise

from pygame import FRect, Vector2

from game.rules.bash.board import Board, Path
from game.ui.layout import spread
from game.ui.text import extra_room

RAIL = FRect(4, 3, 1074, 56)
SHEET = FRect(6, 62, 1070, 452)
PURSE = FRect(6, 520, 300, 78)
PROMPT_AREA = FRect(6, 600, 300, 116)
HAND = Vector2(656, 606)
TOOLS_X, SIDEBAR_X = 1040, 1179
INSPECTOR = Vector2(SIDEBAR_X, 412)
NEXT_DRAW = FRect(SIDEBAR_X - 97, 610, 194, 50)
CHEST = Vector2(PURSE.left + 30, PURSE.top + 52)
FOE_HAND = Vector2(184, RAIL.centery)
FOE_DECK = Vector2(535, RAIL.centery)
OWN_DECK = Vector2(923, RAIL.centery)
PICKS = FRect(RAIL.right - 372, RAIL.top, 372, 114)
SIDE_TONES = ("red", "blue")
FIGURE = 92
"""The height of a standee on a map with room for it."""

_GRIDS = FRect(SHEET.left + 92, SHEET.top + 112, SHEET.w - 184, SHEET.h - 166)
_ROOM = Vector2(132, 132)
"""What a standee and its figures need, across and down."""
_LEAST_ZOOM = 0.3
_FULL_FAN = 5


@dataclass(frozen=True)
class MapLayout:
    """A map in stage units."""

    spots: tuple[Vector2, ...]
    roads: dict[tuple[int, int], list[Vector2]]
    """The points of each road, under its two ends."""
    zoom: float
    """Below 1 where grids lie so close that pieces must shrink."""

    def figure(self, grid: int) -> Vector2:
        """The middle of whoever stands on a grid."""
        return self.spots[grid] - (0, FIGURE * 0.47 * self.zoom)

    def along(self, path: Path) -> list[Vector2]:
        """The places to pass through on a walk, bends included and the start left out."""
        points = []
        for here, there in pairwise(path):
            points += (self.roads.get((here, there)) or self.roads[there, here][::-1])[1:]
        return points


@lru_cache(maxsize=4)
def map_layout(board: Board) -> MapLayout:
    """Stretches whatever part of its canvas a map uses over the whole sheet."""
    points = [(g.x, g.y) for g in board.grids] + [p for road in board.roads for p in road.bends]
    xs, ys = zip(*points, strict=True)

    def placed(x: int, y: int) -> Vector2:
        across, down = _share(x, xs), _share(y, ys)
        return Vector2(_GRIDS.left + across * _GRIDS.w, _GRIDS.top + down * _GRIDS.h)

    spots = tuple(placed(grid.x, grid.y) for grid in board.grids)
    roads = {
        road.ends: [spots[road.ends[0]], *(placed(*p) for p in road.bends), spots[road.ends[1]]]
        for road in board.roads
    }
    room = min(
        max(abs(a.x - b.x) / _ROOM.x, abs(a.y - b.y) / _ROOM.y) for a, b in combinations(spots, 2)
    )
    return MapLayout(spots, roads, round(max(_LEAST_ZOOM, min(1.0, room)), 2))


def _share(value: int, among: tuple[int, ...]) -> float:
    low, high = min(among), max(among)
    return (value - low) / (high - low) if high > low else 0.5


def status_width(cards: int) -> float:
    """Of the purse and the prompt. Large text has the room of a card that is not in the hand."""
    return PROMPT_AREA.w + round(extra_room(132)) * (cards < _FULL_FAN)


def fan(count: int) -> list[tuple[Vector2, float]]:
    """The place and angle of each card in a hand."""
    middle = HAND + Vector2((status_width(count) - PROMPT_AREA.w) / 2, 0)
    return [
        (middle + Vector2(step * 136, step * step * 2), step * 1.5) for step in spread(count, 0, 1)
    ]
