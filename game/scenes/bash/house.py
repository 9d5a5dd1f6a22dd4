"""Where the tokens of house rules lie on the map."""

from typing import Any

from pygame import FRect

from game.ecs.stage import Stage
from game.scenes.bash.layout import SHEET, MapLayout
from game.scenes.table.house import show_house_rules
from game.scenes.table.match import ShownMatch

_ROW, _ROWS = (174, 42), 2
_CLEAR = 130
"""A grid this far from a corner's middle is not in the way."""


def show_tokens(stage: Stage, match: ShownMatch[Any, Any], plan: MapLayout) -> None:
    """A rule for one seat lies at that seat's end. The others go to whichever end has fewer."""
    ends = [[rule for rule in match.house if rule.seats == (seat,)] for seat in (0, 1)]
    for rule in match.house:
        if len(rule.seats) != 1:
            min(ends, key=len).append(rule)
    for seat, rules in enumerate(ends):
        corner = _corner(plan, seat)
        rows = (rules[row::_ROWS] for row in range(_ROWS))
        for index, row in enumerate(rows):
            show_house_rules(
                stage, match, FRect(corner.topleft, _ROW).move(0, index * _ROW[1]), row
            )


def _corner(plan: MapLayout, seat: int) -> FRect:
    """The lower one at a seat's end, unless a grid is in the way and the upper is clearer."""
    block, land = FRect(0, 0, _ROW[0], _ROW[1] * _ROWS), SHEET.inflate(-24, -24)
    names = ("bottomright", "topright") if seat else ("bottomleft", "topleft")
    corners = (block.move_to(**{name: getattr(land, name)}) for name in names)
    return max(corners, key=lambda c: min(_CLEAR, *(at.distance_to(c.center) for at in plan.spots)))
