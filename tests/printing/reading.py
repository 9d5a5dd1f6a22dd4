"""Measures a PDF from its own drawing commands, in millimetres from the lower left."""

import codecs
import re
from functools import cache
from io import BytesIO
from typing import NamedTuple
from unittest.mock import patch

from pypdf import PdfReader

from game.printing import pictures
from game.printing.document import Order, make

MM = 72 / 25.4
CARD = (63, 88)

# pypdf's own parser would take minutes over a whole game.
_PLACING = re.compile(rb"^([qQ])$|^([-\d. e]+) cm$|^(/\S+) Do$", re.MULTILINE)
_WRITING = re.compile(rb"(/\S+) [\d.]+ Tf|\(((?:\\.|[^\\)])*)\) Tj|T\*")
_GLYPH = re.compile(rb"<(\w\w)> <(\w{4})>")


def _commands(holder):
    return dict(holder).get("/Contents", holder).get_object().get_data()


class Placed(NamedTuple):
    x: float
    y: float
    w: float
    h: float
    words: str

    @property
    def size(self):
        return self.w, self.h


class Pdf:
    def __init__(self, data):
        self.reader = PdfReader(BytesIO(data))
        self.pages = self.reader.pages
        self._words, self._letters = {}, {}
        self.sheets = [self._pieces(page) for page in self.pages]

    def paper(self, index=0):
        box = self.pages[index].mediabox
        return round(box.width / MM, 1), round(box.height / MM, 1)

    def text(self, index):
        return self._written(self.pages[index])

    def pieces(self, size=None):
        return [piece for sheet in self.sheets for piece in sheet if size in (None, piece.size)]

    def count(self, start, size=CARD):
        return sum(piece.words.startswith(start) for piece in self.pieces(size))

    def drawn(self, holder, scale=(1, 1), offset=(0, 0)):
        """Each form or image that a page or form draws, with its scale and its corner."""
        saved = []
        for state, matrix, name in _PLACING.findall(_commands(holder)):
            if state == b"q":
                saved.append((scale, offset))
            elif state == b"Q":
                scale, offset = saved.pop()
            elif matrix:
                a, b, c, d, e, f = map(float, matrix.split())
                offset = (offset[0] + e * scale[0], offset[1] + f * scale[1])
                scale = (scale[0] * abs(complex(a, b)), scale[1] * abs(complex(c, d)))
            else:
                yield name.decode(), holder["/Resources"]["/XObject"][name.decode()], scale, offset

    def images(self, holder, scale=(1, 1)):
        """Each image drawn, however deep, with its width and height on paper."""
        for name, thing, inner, _ in self.drawn(holder, scale):
            if thing["/Subtype"] == "/Image":
                yield name, thing, inner[0] / MM, inner[1] / MM
            else:
                yield from self.images(thing, inner)

    def lines(self, index):
        """The ends of the page's own straight strokes."""
        ends = [
            (float(operands[0]) / MM, float(operands[1]) / MM)
            for operands, operator in self.pages[index].get_contents().operations
            if operator in (b"m", b"l")
        ]
        return list(zip(ends[::2], ends[1::2], strict=True))

    def _written(self, holder):
        """Read through each font's own table of letters, as a viewer that selects text does."""
        words, letters = "", {}
        for font, string in _WRITING.findall(_commands(holder)):
            if font:
                if font not in self._letters:
                    table = holder["/Resources"]["/Font"][font.decode()].get("/ToUnicode")
                    pairs = _GLYPH.findall(table.get_object().get_data()) if table else ()
                    self._letters[font] = {int(a, 16): chr(int(b, 16)) for a, b in pairs}
                letters = self._letters[font]
            else:
                codes = codecs.escape_decode(re.sub(rb"\\([()])", rb"\1", string))[0]
                words += "".join(letters[code] for code in codes) or " "
        inner = (self._written(form) for name, form, *_ in self.drawn(holder) if "piece" in name)
        return " ".join(" ".join((*inner, words)).split())

    def _pieces(self, page):
        found = []
        for name, form, scale, offset in self.drawn(page):
            if "piece" in name:
                if name not in self._words:
                    self._words[name] = self._written(form)
                size = (float(form["/BBox"][2]) * scale[0], float(form["/BBox"][3]) * scale[1])
                lengths = (round(length / MM, 2) for length in (*offset, *size))
                found.append(Placed(*lengths, self._words[name]))
        return found


def printed(game, paper="a4", saves_ink=False):
    return _printed(Order(game, paper, saves_ink))


@cache
def _printed(order):
    """With tiny pictures, which are most of the work and change no measure."""
    with patch.object(pictures, "DPI", 6):
        return Pdf(make(order).pdf)
