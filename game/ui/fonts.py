"""Which font draws each letter: the face's own, another that is shipped, or the system's."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

import pygame

from game.content.text import is_blank, is_unseen
from game.paths import ASSETS

if TYPE_CHECKING:
    from pygame.freetype import Font

Face = Literal["display", "text", "bold", "italic"]

_FAMILIES: dict[Face, tuple[str, ...]] = {
    "display": ("Fraunces", "Vollkorn-Black", "NotoSans-ExtraBold"),
    "text": ("BarlowSemiCondensed-SemiBold", "NotoSans-SemiBold"),
    "bold": ("BarlowSemiCondensed-ExtraBold", "NotoSans-ExtraBold"),
    "italic": ("BarlowSemiCondensed-MediumItalic", "NotoSans-MediumItalic"),
}
_SYMBOLS = ("NotoSansSymbols-Shapes", "NotoSansSymbols-Signs", "NotoSansSymbols-Maths")
SHIPPED = {
    face: tuple(ASSETS / "fonts" / f"{name}.ttf" for name in (*names, *_SYMBOLS))
    for face, names in _FAMILIES.items()
}
"""In the order tried. The first is the face's own."""
_SYSTEM = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "microsoftjhenghei", "nirmalaui"),
    *("leelawadeeui", "ebrima", "myanmartext", "gadugi", "segoeuisymbol"),  # Windows
    *("hiraginosansgb", "applesdgothicneo", "arialunicode", "arialunicodems", "applesymbols"),
    *("notosanscjksc", "wenquanyimicrohei", "droidsansfallback", "dejavusans", "freeserif"),
)
EVERYDAY = re.compile("[ -~à-ÿ·×−\u2018’“”\u2013—…•]*")
"""Every face's own font has these, so most text needs no search."""
_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029]")
_NOT_TEXT = re.compile("[\ud800-\udfff]")
"""Python spells the bytes of a file's name so when it cannot decode them."""
_LEFTWARD = {"R": "Hebr", "AL": "Arab"}
_GREEK = re.compile("[\u0370-\u03ff]")
_JOINERS = "\u200c\u200d"
_NOTHING_TO_SEE = "\u25cc"

Chooser = Callable[[str, Face], Path | None]


class Run(NamedTuple):
    """Letters that one font draws together."""

    words: str
    file: Path
    leftward: str | None = None
    """The script, if it reads from right to left."""


def runs(words: str, face: Face, choose: Chooser | None = None) -> list[Run]:
    """Any text, as one line that fonts can draw. The face's own gets what no font has."""
    own, found = SHIPPED[face][0], list[Run]()
    for letter in letters(words):
        file = (choose or font_for)(letter, face) or own
        kind = file, _LEFTWARD.get(unicodedata.bidirectional(letter[0]))
        if kind[1] and len(found) > 1 and found[-1].words == " " and found[-2][1:] == kind:
            letter = found.pop().words + letter  # or its words would come in the wrong order
        if found and found[-1][1:] == kind:
            letter = found.pop().words + letter
        found.append(Run(letter, *kind))
    return found


def letters(words: str) -> list[str]:
    r"""Each with its accents. A word with nothing to see becomes a dotted circle.

    >>> "|".join(letters("e\u0301q\u0301\0\u2665\ufe0f \ufe0f")) == "é|q\u0301| |\u2665| |\u25cc"
    True
    """
    line = _CONTROLS.sub(" ", _NOT_TEXT.sub("\ufffd", words))
    line = re.sub(r"\S+", lambda word: _NOTHING_TO_SEE if is_blank(word[0]) else word[0], line)
    found: list[str] = []
    for each in unicodedata.normalize("NFC", line):
        if is_unseen(each) and not (found and each in _JOINERS):
            continue
        if found and (each in _JOINERS or unicodedata.category(each).startswith("M")):
            found[-1] += each
        else:
            found.append(each)
    return found


@lru_cache(maxsize=4096)
def font_for(letter: str, face: Face) -> Path | None:
    return next(fonts_with(letter, face), None)


def fonts_with(letter: str, face: Face) -> Iterator[Path]:
    """The best first. The system is asked only once the shipped fonts have run out."""
    # Barlow has four Greek letters, for sums, which would stand out in a Greek word.
    shipped = SHIPPED[face][bool(_GREEK.match(letter)) :]
    yield from (file for file in shipped if _has(file, letter))
    script = unicodedata.name(letter[0], "?").split()[0].lower()
    for name in (f"notosans{script}", *_SYSTEM):
        if (file := _system_font(name, bold=face != "italic")) and _has(file, letter):
            yield file


def unshipped(words: str) -> str:
    """The letters that only a system's font could draw, each once."""
    if EVERYDAY.fullmatch(words):
        return ""
    found = (each for each in letters(words) if not each.isspace())
    lacked = (each for each in found if not any(_has(file, each) for file in SHIPPED["text"]))
    return "".join(dict.fromkeys(lacked))


def undrawable(words: str) -> str:
    """The letters that no font on this machine has, each once."""
    return "".join(each for each in letters(unshipped(words)) if not font_for(each, "text"))


def unjoined(words: str) -> str:
    """Without the unseen signs that tell letters whether to join, which need no glyph."""
    return "".join(each for each in words if each not in _JOINERS)


def _has(file: Path, letter: str) -> bool:
    font = _opened(file)
    return font is not None and all(font.get_metrics(unjoined(letter)))


@cache
def _opened(file: Path) -> "Font | None":
    from pygame import freetype  # unlike pygame.font, it can say that a glyph is missing

    freetype.init()
    try:
        font = freetype.Font(file, 16)
    except (OSError, pygame.error):
        return None
    return font if font.scalable else None


@cache
def _system_font(name: str, *, bold: bool) -> Path | None:
    pygame.font.init()
    found = pygame.font.match_font(name, bold) if name in pygame.font.get_fonts() else None
    return Path(found) if found else None
