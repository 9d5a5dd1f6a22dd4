"""Getting about: the cell pointed at, the way to it, digging, and walks of several turns."""

from pygame import Vector2

from game.ecs.components import Drag, Key
from game.rules.fortress.actions import AnyAction, Dig, Enter, Explore, Flee, Leave, Move
from game.rules.fortress.board import SIDES, Side
from game.rules.fortress.maze import exits_of
from game.rules.fortress.state import View
from game.scenes.fortress import forecast
from game.scenes.fortress.board import Board
from game.scenes.fortress.forecast import Stretch
from game.scenes.table.input import TableInput


class Walking:
    """Turns gestures on the maze into moves. `goals` has where each seat is walking to."""

    def __init__(
        self, inputs: TableInput[View, AnyAction], board: Board, goals: dict[int, int]
    ) -> None:
        self._input, self._board, self._goals = inputs, board, goals
        self._match, self._cursor = inputs.match, inputs.screen.cursor
        self.digging = False
        self.pointed: int | None = None
        self.way: list[Stretch] = []
        """To the cell pointed at."""
        self.grabbed: Vector2 | None = None
        """Where the pointer is, while it drags the board."""
        self.drag = Drag(self._grab, self._release)
        self._rested_at = self._cursor.at
        self._odds: dict[Explore, str] = {}

    def reset(self) -> None:
        """A pointer that has not moved since points at nothing, so the new tile is described."""
        self.pointed, self.way, self._odds = None, [], {}
        self._rested_at = self._cursor.at

    def start_digging(self) -> None:
        self.digging = True

    def odds_of(self, action: Explore) -> str:
        if action not in self._odds:
            self._odds[action] = forecast.exploring(self._match.view, action)
        return self._odds[action]

    def beyond(self, side: Side) -> int | None:
        view = self._match.view
        border = view.setup.board.border(view.own.cell, side)
        return border.beyond if border else None

    def is_begun(self, side: Side) -> bool:
        """Whether the wall there is thin, or someone has dug at it."""
        view = self._match.view
        border = view.setup.board.border(view.own.cell, side)
        return border is not None and border.wall in view.walls

    def look(self) -> None:
        """Follows the pointer, or the keyboard's focus."""
        screen, cursor = self._input.screen, self._cursor
        resting = cursor.at == self._rested_at and not cursor.by_keyboard
        hidden = self._board.is_staged
        cell = None if screen.busy or self.grabbed or resting or hidden else self._cell_pointed_at()
        if cell != self.pointed:
            self.pointed, self.way = cell, self._way_to(cell)
            if cell is not None and cursor.by_keyboard and not self._board.camera.moving:
                self._board.follow(cell)
            screen.refresh()

    def click(self) -> None:
        if (cell := self._board.cell_under(self._cursor.at)) is None:
            return
        if way := self._way_to(cell):
            if len(way) > 1:
                self._goals[self._match.viewer] = cell
            self._input.attempt(way[0].action)
        elif self.digging and cell not in map(self.beyond, SIDES):
            self._input.refuse("You can only dig at a wall beside you.")
        else:
            self._input.attempt(self._meant_at(cell))

    def step(self, side: Side) -> None:
        cell = self.beyond(side)
        self._input.attempt(Explore(side) if cell is None else self._meant_at(cell))

    def walk_on(self) -> None:
        """Takes the next stretch of a long walk."""
        seat = self._match.viewer
        if self._match.view.prompt == "arrival" and self._match.legal:
            if self._goals.get(seat, self._match.view.own.cell) != self._match.view.own.cell:
                self._input.attempt(Leave())  # it is only passing
            return
        goal = self._goals.pop(seat, None) if self._match.legal else None
        if goal is not None and (way := self._way_to(goal)):
            self._goals[seat] = goal  # even on the last stretch, which the D2 may cut short
            self._input.attempt(way[0].action)

    def stop(self) -> None:
        self._goals.pop(self._match.viewer, None)

    def drag_to(self, at: Vector2) -> None:
        if self.grabbed is not None:
            self._board.camera.pan(at - self.grabbed)
            self.grabbed = self._cursor.at = at

    def _grab(self) -> tuple[()]:
        self.grabbed = self._cursor.at
        return ()

    def _release(self, _: Key | None) -> None:
        self.grabbed = None

    def _cell_pointed_at(self) -> int | None:
        match self._cursor.over:
            case "maze" if not self._cursor.by_keyboard:
                return self._board.cell_under(self._cursor.at)
            case ("mark", Enter(cell) | Move(cell)):
                return cell
            case ("mark", Explore(side) | Flee(side) | Dig(side)):
                return self.beyond(side)
        return None

    def _way_to(self, cell: int | None) -> list[Stretch]:
        view, legal = self._match.view, self._match.legal
        free = legal and view.prompt == "turn" and view.own.jail_tries is None and not self.digging
        return forecast.way_to(view, legal, cell) if free and cell is not None else []

    def _meant_at(self, cell: int) -> AnyAction:
        """What a click there most likely meant, so that the rules can say why not."""
        view = self._match.view
        if view.prompt == "entrance":
            return Enter(cell)
        side = next((side for side in SIDES if self.beyond(side) == cell), None)
        if side and view.own.fight:
            return Flee(side)
        if side and (self.digging or (self.is_begun(side) and Dig(side) in self._match.legal)):
            return Dig(side)
        return Explore(side) if side and not exits_of(view, cell) else Move(cell)
