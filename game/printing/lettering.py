"""The game's fonts in a PDF, and words made fit for them."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from game.printing.parts import Note
from game.ui.fonts import EVERYDAY, SHIPPED, Face, fonts_with, letters, runs, unjoined
from game.ui.palette import INK

_LEADING = 1.18
_SHAPED = re.compile("[\u0590-\u0dff\u0f00-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufeff]")
"""Scripts that join their letters or read leftwards, which reportlab would garble."""
_lacking: ContextVar[set[str]] = ContextVar("lacking")


@contextmanager
def noting_lacks() -> Iterator[set[str]]:
    """Gathers the letters for which others stand in."""
    token = _lacking.set(set())
    try:
        yield _lacking.get()
    finally:
        _lacking.reset(token)


@cache
def _registered(file: Path) -> str | None:
    """The name by which reportlab knows a font, unless it may not or cannot embed it."""
    try:
        registerFont(TTFont(name := f"inn-{file.stem}", str(file)))
    except TTFError:
        return None
    return name


def font(face: Face) -> str:
    return str(_registered(SHIPPED[face][0]))


@cache
def _font_for(letter: str, face: Face) -> Path | None:
    usable = () if _SHAPED.match(letter) else filter(_registered, fonts_with(letter, face))
    return next(iter(usable), None)


def _legible(letter: str, face: Face) -> str:
    if _font_for(letter, face):
        return letter
    _lacking.get(set()).add(letter)
    bare = unicodedata.normalize("NFKD", letter)[0]
    return bare if _font_for(bare, face) else "?"


def stretches(words: str, face: Face) -> list[tuple[str, str]]:
    """One line, as words and their font. A letter that none has loses its accent, or is "?".

    >>> [words for words, _ in stretches("Zoe\u0308  of Łódź, Мира \U0010fffd", "text")]
    ['Zoë of Łódź, ', 'Мира', ' ?']
    """
    words = " ".join(words.split())
    if EVERYDAY.fullmatch(words):
        return [(words, font(face))]
    words = "".join(_legible(letter, face) for letter in letters(unjoined(words)))
    return [(run.words, str(_registered(run.file))) for run in runs(words, face, _font_for)]


def plain(words: str, face: Face = "text") -> str:
    """Words as a paragraph's markup, in which "<" and "&" are only themselves."""
    parts = stretches(words, face)
    return "".join(f'<font name="{name}">{escape(part)}</font>' for part, name in parts)


def noted(note: Note) -> str:
    return f"{plain(note.lead, 'bold')} {plain(note.words)}"


def style(size: float, face: Face = "text", colour: str = INK, **more: Any) -> ParagraphStyle:
    """`size` is in points."""
    look: dict[str, Any] = {"fontName": font(face), "fontSize": size, "leading": size * _LEADING}
    return ParagraphStyle("", textColor=HexColor(colour), **(look | more))
