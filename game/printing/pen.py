"""Drawing on a PDF in millimetres from the top left, in full colour or to save ink."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Literal

from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from game.printing.lettering import stretches
from game.printing.parts import Piece
from game.printing.pictures import Art, image_of
from game.ui.fonts import Face
from game.ui.layout import Point
from game.ui.palette import INK

Spot = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, width and height."""

PENCIL = "#777777"
_colour = cache(HexColor)
_THIN = 0.2
_CAP_HEIGHT = 0.7
_ALIGNMENTS = {"left": 0.0, "centre": 0.5, "right": 1.0}


class PdfForms:
    """Holds each piece and picture once, as a form that pages refer to."""

    def __init__(self, canvas: Canvas, *, saves_ink: bool) -> None:
        self.canvas, self.saves_ink = canvas, saves_ink
        self._pieces: dict[Piece, str] = {}
        self._undrawn: list[Piece] = []
        self._pictures: dict[Art, str] = {}
        self._largest: dict[Art, float] = {}

    def form_of_piece(self, piece: Piece) -> str:
        if piece not in self._pieces:
            self._pieces[piece] = f"piece{len(self._pieces)}"
            self._undrawn.append(piece)
        return self._pieces[piece]

    def form_of_picture(self, art: Art, size: float) -> str:
        self._largest[art] = max(size, self._largest.get(art, 0))
        return self._pictures.setdefault(art, f"picture{len(self._pictures)}")

    def draw_pieces(self) -> Iterator[float]:
        """Call it after the last page. Yields the share done."""
        while self._undrawn:
            piece = self._undrawn.pop()
            self.canvas.beginForm(self._pieces[piece], 0, 0, piece.w * mm, piece.h * mm)
            piece.draw(Pen(self, piece.w, piece.h))
            self.canvas.endForm()
            yield 1 - len(self._undrawn) / len(self._pieces)

    def embed_pictures(self) -> Iterator[float]:
        """Call it last, when each picture's largest use is known. Yields the share done."""
        for done, (art, form) in enumerate(self._pictures.items(), 1):
            image = image_of(art, self._largest[art], line_art=self.saves_ink)
            self.canvas.beginForm(form, 0, 0, 1, 1)
            self.canvas.drawImage(ImageReader(image), 0, 0, 1, 1, mask="auto")
            self.canvas.endForm()
            yield done / len(self._pictures)


class Pen:
    """Draws on a page or a piece.

    To save ink it fills nothing, thins every line and writes in one colour.
    """

    def __init__(self, forms: PdfForms, w: float, h: float) -> None:
        self.w, self.h, self.saves_ink = w, h, forms.saves_ink
        self._forms, self._canvas = forms, forms.canvas

    def box(
        self, box: Box, fill: str = "", edge: str = INK, width: float = 0.35, radius: float = 0
    ) -> None:
        x, y, w, h = box
        if paints := self._dip(fill, edge, width):
            corner = self._at((x, y + h))
            if radius:
                self._canvas.roundRect(*corner, w * mm, h * mm, radius * mm, *paints)
            else:
                self._canvas.rect(*corner, w * mm, h * mm, *paints)

    def ground(self, fill: str) -> None:
        self.box((0, 0, self.w, self.h), fill, "")

    def disc(
        self, at: Spot, radius: float, fill: str = "", edge: str = INK, width: float = 0.35
    ) -> None:
        if paints := self._dip(fill, edge, width):
            self._canvas.circle(*self._at(at), radius * mm, *paints)

    def polygon(self, spots: Iterable[Point], fill: str, edge: str = INK) -> None:
        if paints := self._dip(fill, edge, 0.3):
            self._trace([*spots], *paints, closed=True)

    def line(
        self, spots: Sequence[Point], colour: str = INK, width: float = _THIN, dash: float = 0
    ) -> None:
        """Drawn as asked in either form."""
        self._canvas.setStrokeColor(_colour(colour))
        self._canvas.setLineWidth(width * mm)
        self._canvas.setDash([dash * mm] if dash else [])
        self._trace(spots, 1, 0, closed=False)
        self._canvas.setDash([])

    def write(
        self,
        words: str,
        at: Spot,
        size: float,
        face: Face = "text",
        colour: str = INK,
        *,
        align: Literal["left", "centre", "right"] = "centre",
        room: float = 1000,
    ) -> None:
        """One line of `size` points, with `at` half-way up its capitals. It shrinks to its room."""
        if face == "display" and width_of(words, size, face) > room:
            face = "bold"
        size *= min(1, room / max(width_of(words, size, face), 0.1))
        x, y = self._at((at[0] - width_of(words, size, face) * _ALIGNMENTS[align], at[1]))
        self._canvas.setFillColor(_colour(INK if self.saves_ink else colour))
        for part, font in stretches(words, face):
            self._canvas.setFont(font, size)
            self._canvas.drawString(x, y - size * _CAP_HEIGHT / 2, part)
            x += stringWidth(part, font, size)

    def flow(self, blocks: Iterable[Flowable], at: Spot, width: float, gap: float = 0) -> None:
        """Paragraphs or tables, one under another."""
        x, y = at
        for block in blocks:
            y += height_of([block], width)
            block.drawOn(self._canvas, *self._at((x, y)))
            y += gap

    def picture(self, name: str, middle: Spot, size: float, *, fills: bool = False) -> None:
        """The drawing assets/<name>, which is square."""
        self._canvas.saveState()
        self._canvas.translate(*self._at((middle[0] - size / 2, middle[1] + size / 2)))
        self._canvas.scale(size * mm, size * mm)
        self._canvas.doForm(self._forms.form_of_picture(Art(name, fills), size))
        self._canvas.restoreState()

    def place(self, piece: Piece, corner: Spot) -> None:
        self._canvas.saveState()
        self._canvas.translate(*self._at((corner[0], corner[1] + piece.h)))
        self._canvas.doForm(self._forms.form_of_piece(piece))
        self._canvas.restoreState()

    @contextmanager
    def turned(self, about: Spot, degrees: float) -> Iterator[None]:
        """Anticlockwise."""
        x, y = self._at(about)
        self._canvas.saveState()
        self._canvas.translate(x, y)
        self._canvas.rotate(degrees)
        self._canvas.translate(-x, -y)
        yield
        self._canvas.restoreState()

    @contextmanager
    def within(self, box: Box) -> Iterator[None]:
        x, y, w, h = box
        self._canvas.saveState()
        outline = self._canvas.beginPath()
        outline.rect(*self._at((x, y + h)), w * mm, h * mm)
        self._canvas.clipPath(outline, stroke=0)
        yield
        self._canvas.restoreState()

    def _at(self, spot: Point) -> Spot:
        return spot[0] * mm, (self.h - spot[1]) * mm

    def _dip(self, fill: str, edge: str, width: float) -> tuple[int, int] | None:
        """Sets the colours, and says whether to stroke and whether to fill, if either."""
        if self.saves_ink:
            fill, edge, width = fill and edge and "#ffffff", edge and PENCIL, _THIN
        if fill:
            self._canvas.setFillColor(_colour(fill))
        if edge:
            self._canvas.setStrokeColor(_colour(edge))
            self._canvas.setLineWidth(width * mm)
        return (int(bool(edge)), int(bool(fill))) if fill or edge else None

    def _trace(self, spots: Sequence[Point], stroke: int, fill: int, *, closed: bool) -> None:
        outline = self._canvas.beginPath()
        outline.moveTo(*self._at(spots[0]))
        for spot in spots[1:]:
            outline.lineTo(*self._at(spot))
        if closed:
            outline.close()
        self._canvas.setLineJoin(1)
        self._canvas.drawPath(outline, stroke, fill)


def width_of(words: str, size: float, face: Face) -> float:
    return sum(float(stringWidth(part, font, size)) for part, font in stretches(words, face)) / mm


def height_of(blocks: Sequence[Flowable], width: float, gap: float = 0) -> float:
    heights = [block.wrap(width * mm, 1e6)[1] / mm for block in blocks]
    return sum(heights) + gap * max(0, len(heights) - 1)
