"""The game's fonts in a PDF, and words made fit for them."""

import unicodedata
from functools import cache
from typing import Any
from xml.sax.saxutils import escape

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from game.paths import ASSETS
from game.printing.parts import Note
from game.ui.palette import INK
from game.ui.text import FONT_FILES, Face

_LEADING = 1.18


@cache
def _loaded(face: Face) -> TTFont:
    loaded = TTFont(f"inn-{face}", str(ASSETS / "fonts" / FONT_FILES[face]))
    registerFont(loaded)
    return loaded


def font(face: Face) -> str:
    """The name by which reportlab knows a face."""
    return str(_loaded(face).fontName)


def lacking(words: str, face: Face = "text") -> set[str]:
    """The letters that a face cannot draw."""
    glyphs = _loaded(face).face.charToGlyph
    letters = set(unicodedata.normalize("NFC", words))
    return {letter for letter in letters if ord(letter) not in glyphs and not letter.isspace()}


def legible(words: str) -> str:
    """One line in letters that the fonts have. Any other loses its accent, or else becomes "?".

    >>> legible("Zoe\\u0308  of Łódź, 龍")
    'Zoë of Łódź, ?'
    """
    words = " ".join(unicodedata.normalize("NFC", words).split())
    for letter in lacking(words):
        bare = unicodedata.normalize("NFKD", letter)[0]
        words = words.replace(letter, "?" if lacking(bare) else bare)
    return words


def plain(words: str) -> str:
    """Words as a paragraph's markup, in which "<" and "&" are only themselves."""
    return escape(legible(words))


def in_face(face: Face, markup: str) -> str:
    return f'<font name="{font(face)}">{markup}</font>'


def noted(note: Note) -> str:
    return f"{in_face('bold', plain(note.lead))} {plain(note.words)}"


def style(size: float, face: Face = "text", colour: str = INK, **more: Any) -> ParagraphStyle:
    """`size` is in points."""
    look: dict[str, Any] = {"fontName": font(face), "fontSize": size, "leading": size * _LEADING}
    return ParagraphStyle("", textColor=HexColor(colour), **(look | more))
