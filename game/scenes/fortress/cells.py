"""What each cell of the maze looks like, worked out only for the cells that are asked about."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import product

from game.content.registry import active_shelf
from game.ecs.camera import Spot
from game.rules.fortress.board import GUARDED, OPPOSITE, RUMOURS, SIDES, STEPS, Side
from game.rules.fortress.maze import exits_of, ways_from
from game.rules.fortress.state import BRIDGE, NOWHERE, Laid, State
from game.scenes.maze.masonry import FOG_REPEAT, STONEWORK
from game.scenes.maze.squares import BRIGHTEST, Square, Wall, block
from game.ui.picture import Picture

_TORCHLIGHT = (BRIGHTEST, 11, 10, 8)
"""By the steps from a hero."""
_GLOOM, _SCONCE = 5, 12
_NINE = [(x, y) for y, x in product((-1, 0, 1), repeat=2)]
_SHARERS = [list(product({0, x}, {0, y})) for x, y in _NINE]


def look_of(theme: str) -> str:
    """A player's own theme is built like the one that it names, or else like the Halls."""
    if theme not in STONEWORK:
        theme = active_shelf("fortress").cards.likenesses.get(theme, "")
    return theme if theme in STONEWORK else "halls"


def cell_at(state: State, spot: Spot) -> int | None:
    board, (column, row) = state.setup.board, spot
    inside = 0 <= column < board.columns and 0 <= row < board.rows
    return row * board.columns + column if inside else None


def feature_of(state: State, cell: int) -> str:
    """The prop that shows what a cell is. A corridor has none."""
    if cell in state.rumoured:
        return next(f"rumour_{key}" for key, (x, _) in RUMOURS.items() if x == state.site(cell))
    if site := state.site(cell):
        return "stairs" if site.kind == "entrance" else site.kind
    tile = state.tile(cell)
    if tile is None or tile.kind == "corridor":
        return ""
    return tile.variant or {"special": "treasure", "hazard": "pit"}.get(tile.kind, tile.kind)


def is_spent(state: State, cell: int) -> bool:
    if site := state.site(cell):
        return site.kind in GUARDED and cell in state.cleared
    laid = state.tiles.get(cell)
    return laid is not None and (laid.searched or laid.opened)


def unlaid(state: State, cell: int, laid: Laid) -> Square:
    """A tile by itself, with only its own walls."""
    alone = state.copy()
    alone.tiles = {cell: laid}
    look = look_of(state.theme(cell).id)
    walls = tuple(None if side in laid.exits else Wall(look, 0) for side in SIDES)
    return Square("floor", look, (0, 0), walls, (look,) * 4, feature_of(alone, cell))


def _scatter(spot: Spot) -> int:
    """A number that looks random, and is always the same for a spot."""
    return (spot[0] * 7349 + spot[1] * 2903 + spot[0] * spot[1] * 31) % 97


def _beside(spot: Spot, side: Side) -> Spot:
    return spot[0] + STEPS[side][0], spot[1] + STEPS[side][1]


class Cells:
    """The looks of the cells at one moment of the maze."""

    def __init__(self, state: State) -> None:
        self._state = state.copy()
        self._squares: dict[Spot, Square] = {}
        self._walls: dict[tuple[Spot, Side], Wall | None] = {}
        self._levels: dict[Spot, int | None] = {}
        self._lit: dict[int, int] = {}
        for cell in self._torches(state):
            self._shine_from(cell)

    def shows(self, state: State) -> bool:
        mine = self._state
        return (mine.tiles, mine.walls, mine.cleared, mine.rumoured, self._torches(mine)) == (
            state.tiles,
            state.walls,
            state.cleared,
            state.rumoured,
            self._torches(state),
        )

    def square(self, spot: Spot) -> Square:
        if spot not in self._squares:
            self._squares[spot] = self._worked_out(spot)
        return self._squares[spot]

    def block(self, spots: Sequence[Spot], cell_pixels: int) -> Picture:
        return block(tuple(map(self.square, spots)), cell_pixels)

    def left_in_bag(self, theme: str) -> int:
        return max(0, len(self._state.setup.bags[theme]) - self._drawn[theme])

    @cached_property
    def _drawn(self) -> Counter[str | None]:
        themes = self._state.setup.board.themes
        return Counter(themes[cell] for cell, laid in self._state.tiles.items() if laid.tile)

    @staticmethod
    def _torches(state: State) -> list[int]:
        return [hero.cell for hero in state.heroes if hero.life and hero.cell != NOWHERE]

    def _shine_from(self, start: int) -> None:
        """Light goes round corners, and not through walls."""
        edge = {start}
        for level in _TORCHLIGHT:
            self._lit |= {cell: max(level, self._lit.get(cell, 0)) for cell in edge}
            edge = {way.beyond for cell in edge for way in ways_from(self._state, cell).known}

    def _worked_out(self, spot: Spot) -> Square:
        state, (column, row) = self._state, spot
        cell, grain = cell_at(state, spot), (column % FOG_REPEAT, row % FOG_REPEAT)
        walls = tuple([self._wall(spot, side) for side in SIDES])
        corners = (spot, (column + 1, row), (column + 1, row + 1), (column, row + 1))
        posts = tuple([self._post(corner) for corner in corners])
        if cell is None:
            return Square("outside", "", grain, walls, posts)
        if not (theme := state.setup.board.themes[cell]):
            return Square("rubble", "", grain, walls, posts)
        if not exits_of(state, cell):
            return Square("fog", look_of(theme), grain, walls, posts)
        feature = feature_of(state, cell)
        ornament = not feature and _scatter(spot) % 2 == 0
        spent, light = is_spent(state, cell), self._light(spot)
        return Square("floor", look_of(theme), grain, walls, posts, feature, spent, ornament, light)

    def _wall(self, spot: Spot, side: Side) -> Wall | None:
        if side in "SE":
            spot, side = _beside(spot, side), OPPOSITE[side]
        if (spot, side) not in self._walls:
            self._walls[spot, side] = self._built(spot, side)
        return self._walls[spot, side]

    def _built(self, spot: Spot, side: Side) -> Wall | None:
        """A wall stands where known ground has no way through."""
        state = self._state
        for near, facing in ((spot, side), (_beside(spot, side), OPPOSITE[side])):
            cell = cell_at(state, near)
            if cell is None or not (exits := exits_of(state, cell)):
                continue
            border = state.setup.board.border(cell, facing)
            if border is None or facing not in exits:
                dug = state.walls.get(border.wall, 0) if border else 0
                torch = side == "N" and dug != BRIDGE and _scatter(spot) % 5 < 2
                digging = f"{dug}/{BRIDGE}" * (0 < dug < BRIDGE)
                look = look_of(state.theme(cell).id)
                return Wall(look, _scatter(spot) % 3, torch, digging, bridged=dug == BRIDGE)
        return None

    def _post(self, corner: Spot) -> str | None:
        """At the north-west of a spot."""
        across = (corner[0] - 1, corner[1] - 1)
        meeting = (
            self._wall(corner, "N")
            or self._wall(corner, "W")
            or self._wall(across, "S")
            or self._wall(across, "E")
        )
        return meeting.look if meeting else None

    def _level(self, spot: Spot) -> int | None:
        """None where there is no floor to light."""
        if spot not in self._levels:
            cell, level = cell_at(self._state, spot), None
            if cell is not None and exits_of(self._state, cell):
                wall = self._wall(spot, "N")
                level = max(self._lit.get(cell, 0), _SCONCE if wall and wall.torch else _GLOOM)
            self._levels[spot] = level
        return self._levels[spot]

    def _light(self, spot: Spot) -> tuple[int, ...]:
        """Each point is the mean of the cells that share it, so light has no seams."""
        column, row = spot
        around = {(x, y): self._level((column + x, row + y)) or 0 for x, y in _NINE}
        return tuple([sum([around[s] for s in shared]) // len(shared) for shared in _SHARERS])
