"""Tokens, standees and trackers, which every game makes in the same way."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import ceil

from reportlab.platypus import Paragraph

from game.printing.cards import PARCHMENT, rays
from game.printing.lettering import noted, style
from game.printing.parts import Note, Piece
from game.printing.pen import PENCIL, Pen, height_of
from game.ui.palette import CREAM, FADED_INK, INK, TONES, mix

TOKEN = 14
SPACE = 15
"""The side of one space on a track, which takes a token."""
MAT_WIDTH = 190

_MARGIN = 5
_SPACES_A_ROW = (MAT_WIDTH - 2 * _MARGIN) // SPACE
_TITLE, _CAPTION, _NOTE_GAP = 12, 7, 1.2


def pale(tone: str, strength: float = 0.45) -> str:
    return mix("#ffffff", TONES[tone].light, strength)


def token(words: str, art: str, tone: str, count: int = 1, size: float = TOKEN) -> list[Piece]:
    """Square, so that straight cuts do."""

    def draw(pen: Pen) -> None:
        pen.ground(pale(tone, 0.75))
        pen.picture(art, (size / 2, size * 0.39), size * 0.58)
        pen.write(words, (size / 2, size * 0.83), 6.5, "bold", room=size - 1.6)

    return [Piece(words, size, size, draw)] * count


def standee(
    name: str, art: str, tone: str, width: float, caption: str = "", *, entry: str = ""
) -> Piece:
    """A strip that folds into a tent, whose two feet overlap beneath it."""
    side, foot = round(width * 1.35), round(width * 0.6)
    half = side + foot

    def draw(pen: Pen) -> None:
        for degrees in (0, 180):
            with pen.turned((width / 2, half), degrees):
                rays(pen, (0, half, width, width), tone)
                pen.picture(art, (width / 2, half + width / 2 + 1), width - 2)
                label = side - width
                pen.box((0, half + width, width, label), TONES["dark"].base, "")
                rows = [name, caption] if caption else [name]
                for index, row in enumerate(rows):
                    at = (width / 2, half + width + label * (index + 1) / (len(rows) + 1))
                    pen.write(row, at, 7, "text" if index else "bold", CREAM, room=width - 2)
                pen.write("fold under", (width / 2, half + side + foot / 2), 6, colour=PENCIL)
        for y in (foot, half, half + side):
            pen.line([(0, y), (width, y)], PENCIL, dash=1)

    return Piece(name, width, 2 * half, draw, entry=entry)


@dataclass(frozen=True)
class Track:
    """A row of numbered spaces, along which a marker counts something."""

    name: str
    icon: str
    tone: str
    spaces: Sequence[int]
    marks: Mapping[int, str] = field(default_factory=dict)
    """A word or two on some of the spaces."""
    about: str = ""

    @property
    def height(self) -> float:
        return _CAPTION + SPACE * ceil(len(self.spaces) / _SPACES_A_ROW) + 1

    def draw(self, pen: Pen, top: float) -> None:
        y = top + _CAPTION / 2
        pen.picture(f"icons/{self.icon}", (_MARGIN + 2.5, y), 5)
        pen.write(self.name, (_MARGIN + 6.5, y), 11, "display", align="left", room=36)
        pen.write(self.about, (_MARGIN + 45, y), 8.5, colour=FADED_INK, align="left", room=135)
        for index, value in enumerate(self.spaces):
            row, column = divmod(index, _SPACES_A_ROW)
            x, y, mark = (
                _MARGIN + column * SPACE,
                top + _CAPTION + row * SPACE,
                self.marks.get(value),
            )
            pen.box((x, y, SPACE, SPACE), pale(self.tone, 0.9 if mark else 0.35), radius=1.5)
            pen.write(str(value), (x + SPACE / 2, y + (6 if mark else 7.5)), 16, "bold", room=13)
            if mark:
                pen.write(mark, (x + SPACE / 2, y + 11.8), 6.5, room=SPACE - 1.5)


@dataclass(frozen=True)
class Spaces:
    """A row of named places to put things, or to write in."""

    names: Sequence[str]
    height: float

    def draw(self, pen: Pen, top: float) -> None:
        step = (pen.w - 2 * _MARGIN + 2) / len(self.names)
        for index, name in enumerate(self.names):
            x = _MARGIN + index * step
            pen.box((x, top + 2, step - 2, self.height - 3), "#ffffff", radius=2)
            pen.write(name, (x + 2.5, top + 5.5), 9, "bold", FADED_INK, align="left", room=step - 7)


class Notes:
    """Reminders of the rules."""

    def __init__(self, *notes: Note, size: float = 9) -> None:
        self._text = [Paragraph(noted(note), style(size)) for note in notes]
        self.height = height_of(self._text, MAT_WIDTH - 2 * _MARGIN, _NOTE_GAP) + 3

    def draw(self, pen: Pen, top: float) -> None:
        pen.flow(self._text, (_MARGIN, top + 2), MAT_WIDTH - 2 * _MARGIN, _NOTE_GAP)


Row = Track | Spaces | Notes


def mat(title: str, tone: str, *rows: Row, width: float = MAT_WIDTH) -> Piece:
    """A sheet as tall as its rows. Only `Spaces` can make do with less than the full width."""
    height = ceil(_TITLE + sum(row.height for row in rows) + _MARGIN)
    return Piece(title, width, height, partial(_draw_mat, title, tone, rows))


def _draw_mat(title: str, tone: str, rows: Sequence[Row], pen: Pen) -> None:
    pen.ground(PARCHMENT)
    pen.box((0, 0, pen.w, _TITLE - 1), TONES[tone].shade, "")
    pen.write(title, (_MARGIN, _TITLE / 2), 15, "display", CREAM, align="left", room=180)
    top: float = _TITLE
    for row in rows:
        row.draw(pen, top)
        top += row.height


BOARD_BORDER = 10


def board(
    name: str, about: str, w: float, h: float, draw: Callable[[Pen], None], cell: float = 0
) -> Piece:
    """A field of that size, inside a border that has its name and takes the joining marks."""
    inside = Piece(name, w, h, draw)

    def framed(pen: Pen) -> None:
        room = min(w, 115 if w > MAT_WIDTH else 170)  # clear of the first joining mark
        pen.ground(TONES["oak"].shade)
        pen.place(inside, (BOARD_BORDER, BOARD_BORDER))
        pen.box((BOARD_BORDER, BOARD_BORDER, w, h), "", INK, 0.6)
        pen.write(name, (BOARD_BORDER, 5), 15, "display", CREAM, align="left", room=room)
        pen.write(about, (BOARD_BORDER, pen.h - 5), 9, colour=CREAM, align="left", room=room)

    return Piece(name, w + 2 * BOARD_BORDER, h + 2 * BOARD_BORDER, framed, cell=cell)
