"""The marks on the maze: where the hero can go or dig, the odds of it, and the way shown."""

from functools import partial
from itertools import pairwise
from typing import Any

import pygame
from pygame import Vector2

from game.ecs.components import Hotspot
from game.rules.fortress.actions import AnyAction, Dig, Enter, Explore, Flee, Move
from game.rules.fortress.board import OPPOSITE, SIDES, STEPS, Side
from game.rules.fortress.maze import is_guarded
from game.rules.fortress.odds import possible_guards
from game.rules.fortress.signs import promise_of
from game.scenes.fortress import pieces
from game.scenes.fortress.cells import feature_of
from game.scenes.fortress.input import FortressInput
from game.scenes.fortress.layout import CELLS_Z, HUD_Z, MARKS_Z
from game.scenes.fortress.outlook import verdict
from game.scenes.fortress.secrecy import showable
from game.ui import widgets
from game.ui.art import prop
from game.ui.layout import Point
from game.ui.palette import CREAM, GILT, LEGAL, LEGAL_GLOW
from game.ui.picture import Picture

SIDE_KEYS: dict[Side, int] = {"N": pygame.K_w, "E": pygame.K_d, "S": pygame.K_s, "W": pygame.K_a}
_ROOM_FOR_ODDS = 60
"""On smaller cells they would hide the maze, and are told of the cell pointed at."""


def show_marks(inputs: FortressInput) -> None:
    show, match, walking = inputs.screen.stage.show, inputs.match, inputs.walking
    area, press = inputs.board.areas.view, walking.click if match.legal else None
    hot = Hotspot(press, drag=walking.drag, size=area.size, rise=0, focusable=False)
    show("maze", widgets.blank(1, 1), area.center, CELLS_Z, hot=hot)
    if inputs.at_counter or inputs.board.shows_event:
        return
    for action in () if inputs.board.is_staged else match.legal:
        _show_mark(inputs, action)
    _show_way(inputs)
    for side, key in SIDE_KEYS.items() if match.legal and match.view.turn is not None else ():
        hot = Hotspot(partial(walking.step, side), (key,), focusable=False)
        show(("key", side), widgets.blank(1, 1), (-50, -50), hot=hot)


def _show_mark(inputs: FortressInput, action: AnyAction) -> None:
    board, walking, size = inputs.board, inputs.walking, inputs.board.cell_size

    def mark(cell: int | None, picture: Picture, offset: Point = (0, 0), **look: Any) -> None:
        assert cell is not None
        extent = size * (0.5 if any(offset) else 0.9)
        hot = Hotspot(inputs.taking(action), drag=walking.drag, size=(extent, extent))
        at, z = board.place_of(cell) + Vector2(offset) * size, MARKS_Z + isinstance(action, Dig)
        board.camera.show(("mark", action), picture, at, z, hot=hot, fade=0.1, **look)

    match action:
        case Enter(cell):
            mark(cell, pieces.cursor(size * 1.3, LEGAL), glow=LEGAL_GLOW)
        case Move(cell) if not walking.digging:
            corner = (0.29, -0.25) if feature_of(inputs.match.view, cell) else (0, 0)
            mark(cell, pieces.dot(max(9, size * 0.13), LEGAL), corner)
            if is_guarded(inputs.match.view, cell) and size >= _ROOM_FOR_ODDS:
                _show_guard_odds(inputs, cell)
        case Explore(side) | Flee(side) if not walking.digging:
            arrow = pieces.arrow(size * 0.42, "red" if isinstance(action, Flee) else "green")
            beyond = walking.beyond(side)
            back = Vector2(STEPS[OPPOSITE[side]]) * 0.42 * _has_sign(inputs, beyond)
            mark(beyond, arrow, back, glow=LEGAL_GLOW, angle=90 * SIDES.index(side))
            if isinstance(action, Explore) and size >= _ROOM_FOR_ODDS:
                _show_odds(inputs, action)
        case Dig(side) if walking.digging or walking.is_begun(side):
            back = Vector2(STEPS[OPPOSITE[side]]) * 0.45
            if walking.is_begun(side):  # along the wall, clear of the count of work done
                back += (0.36, 0) if side in "NS" else (0, -0.2)
            mark(walking.beyond(side), prop("pickaxe", size * 0.4), back, glow=LEGAL_GLOW)


def _has_sign(inputs: FortressInput, cell: int | None) -> bool:
    return cell is not None and promise_of(inputs.match.view, cell) is not None


def _show_odds(inputs: FortressInput, action: Explore) -> None:
    """Over the arrow, or under it where the hero would be in the way."""
    board, cell = inputs.board, inputs.walking.beyond(action.side)
    assert cell is not None
    tag, size = pieces.tag(inputs.walking.odds_of(action)), board.cell_size
    w, h = tag.size(inputs.screen.stage.viewport.scale)
    outward = STEPS[action.side][0] * max(0, (w - size) / 2)
    down = (size * 0.24 + h / 2) * (1 if action.side == "S" else -1)
    at = board.place_of(cell) + Vector2(outward, down)
    if len(inputs.match.people) > 1:  # clear of their faces
        at.x = max(at.x, board.areas.clear.left + w / 2)
    board.camera.show(("prospect", action), tag, at, MARKS_Z - 0.5, fade=0.1, roomy=True)


def _show_guard_odds(inputs: FortressInput, cell: int) -> None:
    board, view = inputs.board, showable(inputs.match)
    if whole := inputs.guard_odds.of(view, cell):
        foe = view.setup.monsters[possible_guards(view, cell)[0]]
        tag, at = (
            pieces.tag(verdict(foe, whole)),
            board.place_of(cell) + Vector2(0, board.cell_size * 0.36),
        )
        board.camera.show(("prospect", cell), tag, at, MARKS_Z - 0.5, fade=0.1, roomy=True)


def _show_way(inputs: FortressInput) -> None:
    board, pointed, way = inputs.board, inputs.walking.pointed, inputs.walking.way
    size, show = board.cell_size, partial(board.camera.show, glide=0)
    if pointed is not None:
        ring = pieces.cursor(size, LEGAL if way else CREAM)
        show("cursor", ring, board.place_of(pointed), MARKS_Z - 1)
    for turn, (_, path, needs_luck) in enumerate(way):
        for start, end in pairwise(path):
            unsure = needs_luck and end == path[-1]
            bead = pieces.dot(max(7, size * 0.11), GILT if unsure else CREAM, unsure)
            for third in (1, 2, 3):
                at = board.place_of(start).lerp(board.place_of(end), third / 3)
                if board.areas.view.collidepoint(at):
                    show(("way", turn, end, third), bead, at, MARKS_Z - 1)
        if len(way) > 1:
            count = widgets.badge(str(turn + 1), "plum")
            show(("turn", turn), count, board.place_of(path[-1]), HUD_Z - 1)
