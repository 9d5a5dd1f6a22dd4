"""Lays pieces out on sheets, with their cut marks, and their backs behind them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import groupby, pairwise, product
from math import ceil

from game.printing.bits import BOARD_BORDER
from game.printing.parts import Part, Piece
from game.printing.pen import PENCIL, Pen, Spot
from game.ui.palette import INK

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
ROOM = (190, 264)
"""What pieces may cover. It fits both papers, so a part is on the same page in either."""
SAFE_MARGIN = 5

_BLEED = 0.8
_MARK = (1.0, 2.6)
"""From how far outside a block a cut mark runs, and to how far."""
_BLOCK_GAP = 7
_RULE = 50


@dataclass
class Block:
    """Pieces of one size, edge to edge, so that one cut serves two."""

    top: float
    columns: int
    pieces: Sequence[Piece]

    @property
    def rows(self) -> int:
        return ceil(len(self.pieces) / self.columns)

    @property
    def foot(self) -> float:
        return self.top + self.rows * self.pieces[0].h


@dataclass
class Sheet:
    """A page of pieces to cut out, or of their backs."""

    blocks: list[Block] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)
    is_back: bool = False

    @property
    def title(self) -> str:
        names = ", ".join(part.name for part in self.parts)
        return f"Backs: {names}" if self.is_back else names

    def draw(self, pen: Pen) -> None:
        for block in self.blocks:
            w, h = block.pieces[0].w, block.pieces[0].h
            left, top = (pen.w - block.columns * w) / 2, (pen.h - ROOM[1]) / 2 + block.top
            placed = []
            for index, piece in enumerate(block.pieces):
                row, column = divmod(index, block.columns)
                if self.is_back:  # the sheet turns over on its long edge
                    column, piece = block.columns - 1 - column, piece.back or piece
                placed.append((piece, (left + column * w, top + row * h)))
            _draw_pieces(pen, placed, is_back=self.is_back)
            if not self.is_back:
                across = [left + column * w for column in range(block.columns + 1)]
                _draw_cut_marks(pen, across, [top + row * h for row in range(block.rows + 1)])
        draw_rule(pen, (pen.w - SAFE_MARGIN - 0.2, pen.h / 2 - _RULE / 2))


def _draw_pieces(pen: Pen, placed: Sequence[tuple[Piece, Spot]], *, is_back: bool) -> None:
    for piece, (x, y) in placed:
        if piece.back or is_back:
            pen.box((x - _BLEED, y - _BLEED, piece.w + 2 * _BLEED, piece.h + 2 * _BLEED), INK, "")
    for piece, corner in placed:
        pen.place(piece, corner)
    if not is_back:
        for piece, corner in placed:
            pen.box((*corner, piece.w, piece.h), "", PENCIL, 0.12)


def _draw_cut_marks(pen: Pen, across: Sequence[float], down: Sequence[float]) -> None:
    for x, (y, way) in product(across, ((down[0], -1), (down[-1], 1))):
        pen.line([(x, y + way * reach) for reach in _MARK])
    for y, (x, way) in product(down, ((across[0], -1), (across[-1], 1))):
        pen.line([(x + way * reach, y) for reach in _MARK])


def draw_rule(pen: Pen, start: Spot) -> None:
    """Down the right margin, so that any one sheet shows whether it was scaled."""
    x, y = start
    pen.line([(x, y), (x, y + _RULE)], PENCIL)
    for step in range(0, _RULE + 1, 10):
        pen.line([(x - 1.6, y + step), (x, y + step)], PENCIL)
    with pen.turned((x - 1, y - 2), 90):
        pen.write(f"{_RULE} mm", (x - 1, y - 2), 6, colour=PENCIL, align="left")


def two_sided(parts: Iterable[Part]) -> list[Sheet]:
    return [side for front in one_sided(parts) for side in (front, replace(front, is_back=True))]


def one_sided(parts: Iterable[Part]) -> list[Sheet]:
    """In the order given. A part runs on from the last if its pieces are of the same size."""
    sheets: list[Sheet] = []
    every = ((part, panel) for part in parts for piece in part.pieces for panel in panels(piece))
    for (w, h), alike in groupby(every, lambda entry: (entry[1].w, entry[1].h)):
        waiting, columns = list(alike), max(1, int(ROOM[0] // w))
        while waiting:
            top = sheets[-1].blocks[-1].foot + _BLOCK_GAP if sheets else ROOM[1]
            if top + h > ROOM[1]:
                sheets.append(Sheet())
                top = 0
            count = columns * int((ROOM[1] - top) // h)
            taken, waiting, sheet = waiting[:count], waiting[count:], sheets[-1]
            sheet.blocks.append(Block(top, min(columns, len(taken)), [p for _, p in taken]))
            sheet.parts = list(dict.fromkeys([*sheet.parts, *(part for part, _ in taken)]))
    return sheets


def panels(piece: Piece) -> list[Piece]:
    """The piece, or else parts of it that each fit a sheet."""
    across, down = _seams(piece.w, ROOM[0], piece.cell), _seams(piece.h, ROOM[1], piece.cell)
    grid = len(across) - 1, len(down) - 1
    if grid == (1, 1):
        return [piece]
    return [
        Piece(
            piece.name,
            right - x,
            foot - y,
            partial(_draw_panel, piece, (x, y), grid, (column, row)),
        )
        for row, (y, foot) in enumerate(pairwise(down))
        for column, (x, right) in enumerate(pairwise(across))
    ]


def _seams(length: float, room: float, cell: float) -> list[float]:
    """Both ends, and the fewest even cuts that leave no part longer than the room."""
    parts = ceil(length / room)
    while True:
        cuts = [length * index / parts for index in range(1, parts)]
        if cell:
            cuts = [BOARD_BORDER + cell * round((cut - BOARD_BORDER) / cell) for cut in cuts]
        seams = [0, *cuts, length]
        if all(end - start <= room + 1e-9 for start, end in pairwise(seams)):
            return seams
        parts += 1


def _draw_panel(
    whole: Piece, corner: Spot, grid: tuple[int, int], at: tuple[int, int], pen: Pen
) -> None:
    pen.place(whole, (-corner[0], -corner[1]))
    for number, (x, y), (dx, dy) in _joins(grid, at, (pen.w, pen.h), whole.cell):
        pen.disc((x, y), 3.6, "#ffffff")
        pen.write(str(number), (x + 1.7 * dx, y + 1.7 * dy), 7, "bold", room=2.8)


def _joins(
    grid: tuple[int, int], at: tuple[int, int], size: Spot, cell: float
) -> Iterator[tuple[int, Spot, Spot]]:
    """A mark for each edge that meets another panel: its number, its place, and the way inward.

    Each is half a disc. It keeps to the board's border, or else to the corner of a cell.
    """
    (columns, rows), (column, row), (w, h) = grid, at, size

    def along(index: int, count: int, length: float) -> list[float]:
        ends = [BOARD_BORDER / 2] * (index == 0) + [length - BOARD_BORDER / 2] * (
            index == count - 1
        )
        return ends or [cell or length / 2]

    for seam, x, inward in ((column - 1, 0.0, 1), (column, w, -1)):
        if 0 <= seam < columns - 1:
            for y in along(row, rows, h):
                yield 1 + row * (columns - 1) + seam, (x, y), (inward, 0)
    for seam, y, inward in ((row - 1, 0.0, 1), (row, h, -1)):
        if 0 <= seam < rows - 1:
            for x in along(column, columns, w):
                yield 1 + rows * (columns - 1) + seam * columns + column, (x, y), (0, inward)
