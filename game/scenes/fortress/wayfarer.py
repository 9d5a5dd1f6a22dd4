"""Getting about: the marks on the maze, the shown path, and walks that take several turns."""

from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

import pygame
from pygame import Vector2

from game.ecs.components import Drag, Hotspot, Key
from game.rules.fortress import travel
from game.rules.fortress.actions import AnyAction, Dig, Enter, Explore, Flee, Move
from game.rules.fortress.board import OPPOSITE, SIDES, STEPS, Side
from game.rules.fortress.maze import exits_of, ways_from
from game.rules.fortress.routes import route
from game.scenes.fortress import pieces, words
from game.scenes.fortress.layout import CELLS_Z, HUD_Z, MARKS_Z
from game.scenes.fortress.survey import feature_of
from game.ui import widgets
from game.ui.art import prop
from game.ui.palette import CREAM, GILT, LEGAL, LEGAL_GLOW
from game.ui.picture import Picture

if TYPE_CHECKING:
    from game.scenes.fortress.table import FortressTable

SIDE_KEYS: dict[Side, int] = {"N": pygame.K_w, "E": pygame.K_d, "S": pygame.K_s, "W": pygame.K_a}
_ROOM_FOR_ODDS = 60
"""On smaller cells they would hide the maze, and are told of the cell pointed at."""


class Stretch(NamedTuple):
    """One turn of a walk."""

    action: Move | Explore
    path: tuple[int, ...]
    needs_luck: bool = False


class Wayfarer:
    def __init__(self, table: "FortressTable") -> None:
        self._table = table
        self.digging = False
        self.pointed: int | None = None
        self.way: list[Stretch] = []
        """To the cell pointed at."""
        self.goals: dict[int, int] = {}
        """Where each seat is walking to."""
        self.grabbed: Vector2 | None = None
        """Where the pointer is, while it drags the board."""
        self._marked: dict[Key, int] = {}
        self._rested_at = table.cursor.at
        self._prospects: dict[Explore, str] = {}

    def reset(self) -> None:
        """A pointer that has not moved since points at nothing, so the new tile is described."""
        self.digging, self.pointed, self.way = False, None, []
        self._rested_at = self._table.cursor.at
        self._prospects = {}

    def take_up_pick(self) -> None:
        self.digging = True

    def look(self) -> None:
        """Follows the pointer, or the keyboard's focus."""
        table, hand = self._table, self._table.cursor
        cell = self._marked.get(hand.over)
        if hand.over == "maze" and not hand.by_keyboard:
            cell = table.maze.cell_under(hand.at)
        if table.busy or self.grabbed or (hand.at == self._rested_at and not hand.by_keyboard):
            cell = None
        if cell != self.pointed:
            self.pointed = cell
            self.way = self.way_to(cell) if cell is not None and self._may_walk else []
            if cell is not None and hand.by_keyboard and not table.maze.moving:
                table.maze.follow(cell)
            table.refresh()

    def way_to(self, cell: int) -> list[Stretch]:
        """An empty cell is reached by walking to an exit that faces it, and exploring."""
        view = self._table.view
        here = view.own.cell
        if Move(cell) in self._table.legal:
            path = travel.moves_of(view, view.own)[cell].path
            return [Stretch(Move(cell), path, travel.needs_luck(view, view.own, path))]
        if exits_of(view, cell):
            return [Stretch(*leg) for leg in route(view, cell)]
        ways = []
        for border in view.setup.board.borders[cell] if view.setup.board.themes[cell] else ():
            if any(way.beyond == cell for way in ways_from(view, border.beyond).unexplored):
                walk = [] if border.beyond == here else self._way_to_known(border.beyond)
                if walk or border.beyond == here:
                    ways.append([*walk, Stretch(Explore(border.back), (border.beyond, cell))])
        return min(ways, key=len, default=[])

    def _way_to_known(self, cell: int) -> list[Stretch]:
        return self.way_to(cell) if exits_of(self._table.view, cell) else []

    def go(self, cell: int) -> None:
        table = self._table
        if way := self.way_to(cell) if self._may_walk else []:
            if len(way) > 1:
                self.goals[table.viewer] = cell
            table.attempt(way[0].action)
        elif self.digging and cell not in map(self._beyond, SIDES):
            table.refuse("You can only dig at a wall beside you.")
        else:
            table.attempt(self._nearest_thing_to(cell))

    def walk_on(self) -> None:
        """Takes the next stretch of a long walk."""
        table = self._table
        goal = self.goals.pop(table.viewer, None) if table.legal else None
        if goal is not None and self._may_walk and (way := self.way_to(goal)):
            self.goals[table.viewer] = goal  # even on the last stretch, which the D2 may cut short
            table.attempt(way[0].action)

    @property
    def _may_walk(self) -> bool:
        view = self._table.view
        free = view.prompt == "turn" and view.own.jail_tries is None
        return bool(self._table.legal) and free and not self.digging

    def _nearest_thing_to(self, cell: int) -> AnyAction:
        """What a click there most likely meant, so that the rules can say why not."""
        view = self._table.view
        if view.prompt == "entrance":
            return Enter(cell)
        side = next((side for side in SIDES if self._beyond(side) == cell), None)
        if side and view.prompt == "flight":
            return Flee(side)
        if side and (self.digging or (self._is_begun(side) and Dig(side) in self._table.legal)):
            return Dig(side)
        return Explore(side) if side and not exits_of(view, cell) else Move(cell)

    def _beyond(self, side: Side) -> int | None:
        view = self._table.view
        border = view.setup.board.border(view.own.cell, side)
        return border.beyond if border else None

    def _step(self, side: Side) -> None:
        cell = self._beyond(side)
        self._table.attempt(Explore(side) if cell is None else self._nearest_thing_to(cell))

    def compose(self) -> None:
        table = self._table
        press = self._click if table.legal else None
        hot = Hotspot(press, drag=self._drag(), size=table.room.view.size, rise=0, focusable=False)
        table.stage.show("maze", widgets.blank(1, 1), table.room.view.center, CELLS_Z, hot=hot)
        self._marked = {}
        if table.counter.is_open:
            return
        for action in table.legal:
            self._show_mark(action)
        self._show_way()
        for side, key in SIDE_KEYS.items() if table.legal and table.view.turn is not None else ():
            hot = Hotspot(partial(self._step, side), (key,), focusable=False)
            table.stage.show(("key", side), widgets.blank(1, 1), (-50, -50), hot=hot)

    def _click(self) -> None:
        if (cell := self._table.maze.cell_under(self._table.cursor.at)) is not None:
            self.go(cell)

    def _drag(self) -> Drag:
        def grab() -> tuple[()]:
            self.grabbed = self._table.cursor.at
            return ()

        def release(_: Key | None) -> None:
            self.grabbed = None

        return Drag(grab, release)

    def drag_to(self, at: Vector2) -> None:
        if self.grabbed is not None:
            self._table.maze.pan(at - self.grabbed)
            self.grabbed = self._table.cursor.at = at

    def _show_mark(self, action: AnyAction) -> None:
        view, size = self._table.view, self._table.maze.lens.size
        match action:
            case Enter(cell=cell):
                self._mark(action, cell, pieces.cursor(size * 1.3, LEGAL), glow=LEGAL_GLOW)
            case Move(cell=cell) if not self.digging:
                corner = (0.29, -0.25) if feature_of(view, cell) else (0, 0)
                self._mark(action, cell, pieces.dot(max(9, size * 0.13), LEGAL), offset=corner)
            case Explore(side=side) | Flee(side=side) if not self.digging:
                arrow = pieces.arrow(size * 0.42, "red" if isinstance(action, Flee) else "green")
                angle = 90 * SIDES.index(side)
                self._mark(action, self._beyond(side), arrow, glow=LEGAL_GLOW, angle=angle)
                if isinstance(action, Explore) and size >= _ROOM_FOR_ODDS:
                    self._show_odds(action)
            case Dig(side=side) if self.digging or self._is_begun(side):
                back = Vector2(STEPS[OPPOSITE[side]]) * 0.25
                pick = prop("pickaxe", size * 0.46)
                self._mark(
                    action, self._beyond(side), pick, glow=LEGAL_GLOW, offset=(back.x, back.y)
                )

    def _show_odds(self, action: Explore) -> None:
        """Over the arrow, or under it where the hero would be in the way."""
        table, cell = self._table, self._beyond(action.side)
        assert cell is not None
        if action not in self._prospects:
            self._prospects[action] = words.exploring_odds(table.view, action, cell)
        tag, size = pieces.tag(self._prospects[action]), table.maze.lens.size
        w, h = tag.size(table.stage.viewport.scale)
        outward = STEPS[action.side][0] * max(0, (w - size) / 2)
        down = (size * 0.21 + h / 2) * (1 if action.side == "S" else -1)
        at = table.maze.place_of(cell) + Vector2(outward, down)
        table.board.show(("prospect", action), tag, at, MARKS_Z - 0.5, fade=0.1, roomy=True)

    def _is_begun(self, side: Side) -> bool:
        view = self._table.view
        border = view.setup.board.border(view.own.cell, side)
        return border is not None and border.wall in view.walls

    def _mark(
        self,
        action: AnyAction,
        cell: int | None,
        picture: Picture,
        *,
        glow: str | None = None,
        angle: float = 0,
        offset: tuple[float, float] = (0, 0),
    ) -> None:
        assert cell is not None
        table, key, size = self._table, ("mark", action), self._table.maze.lens.size
        extent = size * (0.5 if any(offset) else 0.9)
        hot = Hotspot(partial(table.attempt, action), drag=self._drag(), size=(extent, extent))
        at = table.maze.place_of(cell) + Vector2(offset) * size
        z = MARKS_Z + isinstance(action, Dig)
        table.board.show(key, picture, at, z, glow=glow, angle=angle, hot=hot, fade=0.1)
        self._marked[key] = cell

    def _show_way(self) -> None:
        table, maze = self._table, self._table.maze
        size, show = maze.lens.size, table.board.show
        if self.pointed is not None:
            ring = pieces.cursor(size, LEGAL if self.way else CREAM)
            show("cursor", ring, maze.place_of(self.pointed), MARKS_Z - 1, glide=0)
        for turn, (_, path, needs_luck) in enumerate(self.way):
            for start, end in pairwise(path):
                unsure = needs_luck and end == path[-1]
                bead = pieces.dot(max(7, size * 0.11), GILT if unsure else CREAM, unsure)
                for third in (1, 2, 3):
                    at = maze.place_of(start).lerp(maze.place_of(end), third / 3)
                    if table.room.view.collidepoint(at):
                        show(("way", turn, end, third), bead, at, MARKS_Z - 1, glide=0)
            if len(self.way) > 1:
                count = widgets.badge(str(turn + 1), "plum")
                show(("turn", turn), count, maze.place_of(path[-1]), HUD_Z - 1, glide=0)
