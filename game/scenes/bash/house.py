"""Where the tokens of house rules lie on the map."""

from functools import lru_cache
from math import prod
from typing import Any

from pygame import FRect, Vector2

from game.ecs.stage import Stage
from game.rules.bash.board import Board
from game.scenes.bash.layout import SHEET, map_layout
from game.scenes.table.house import show_house_rules
from game.scenes.table.match import ShownMatch
from game.ui.layout import box

_ROW, _ROWS = (174, 42), 2
_STEP = 16


def show_tokens(stage: Stage, match: ShownMatch[Any, Any], board: Board) -> None:
    """A rule for one seat lies at that seat's end. The others go to whichever end has fewer."""
    ends = [[rule for rule in match.house if rule.seats == (seat,)] for seat in (0, 1)]
    for rule in match.house:
        if len(rule.seats) != 1:
            min(ends, key=len).append(rule)
    for seat, rules in enumerate(ends):
        block = _clearing(board, seat)
        for row in range(_ROWS):
            area = FRect(block.topleft, _ROW).move(0, row * _ROW[1])
            show_house_rules(stage, match, area, rules[row::_ROWS])


@lru_cache(maxsize=4)
def _clearing(board: Board, seat: int) -> FRect:
    """The corner or edge of the seat's half that covers least of any piece."""
    plan, land = map_layout(board), SHEET.inflate(-24, -24)
    pieces = [box(Vector2(124, 136) * plan.zoom, at - (0, 30 * plan.zoom)) for at in plan.spots]
    block = FRect(0, 0, _ROW[0], _ROW[1] * _ROWS)
    corners = ("bottomright", "topright") if seat else ("bottomleft", "topleft")
    places = (
        block.move_to(**{corner: getattr(land, corner)}).move(-inward if seat else inward, 0)
        for inward in range(0, int(land.w / 2 - block.w), _STEP)
        for corner in corners[:: -1 if inward else 1]
    )
    return min(places, key=lambda place: sum(prod(place.clip(piece).size) for piece in pieces))
