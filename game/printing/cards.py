"""A card at poker size. Paper has no tips, so it carries all its rules in words."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple

from reportlab.lib.enums import TA_CENTER
from reportlab.platypus import Paragraph

from game.printing.lettering import noted, plain, style
from game.printing.parts import Note, Piece
from game.printing.pen import Box, Pen, Spot, height_of, width_of
from game.printing.pictures import is_photo
from game.rules.contract import RARITIES
from game.ui.cards import GEMS, METALS
from game.ui.layout import Point, polar, spread
from game.ui.palette import CREAM, FADED_INK, INK, TONES, mix

WIDTH, HEIGHT = 63, 88
PARCHMENT = "#fbf3dc"

_BORDER, _INSET = 2.2, 4.0
_INNER = WIDTH - 2 * _INSET
_MIDDLE = WIDTH / 2
_TEXT_WIDTH, _TEXT_FOOT, _GAP = _INNER - 4, 79.4, 0.8
_RIBBON, _FIGURES = 7.5, 11.0
_TALLEST_ART, _FAIR_ART, _LEAST_ART = 42.0, 27.0, 12.0
_TEXT_SIZES = (11, 10, 9, 8.5, 8, 7.5, 7, 6.5, 6, 5.5, 5)


class Figure(NamedTuple):
    """A number, with its name under it. With no icon it sits in a socket."""

    icon: str
    value: object
    name: str


@dataclass(frozen=True, kw_only=True)
class Card:
    """What a card says on paper, from which its piece is drawn."""

    name: str
    art: str
    tone: str
    kind: str
    """The line at its foot."""
    rules: Sequence[Note] = ()
    figures: Sequence[Figure] = ()
    flavour: str = ""
    rarity: str = ""
    is_bust: bool = False
    """The art runs off its lower edge, so it stands on the ribbon."""
    entry: str = ""

    def piece(self, back: Piece, *, back_matters: bool = False) -> Piece:
        draw = partial(_draw_face, self)
        return Piece(self.name, WIDTH, HEIGHT, draw, back, back_matters, entry=self.entry)


def copies(ids: Iterable[str], make: Callable[[str], Piece]) -> list[Piece]:
    """A piece for each id, made once however often the id comes."""
    return list(map(cache(make), ids))


@cache
def back(words: str, art: str, tone: str) -> Piece:
    return Piece(f"Back: {words}", WIDTH, HEIGHT, partial(_draw_back, words, art, tone))


def rays(pen: Pen, box: Box, tone: str) -> None:
    x, y, w, h = box
    light, base, _ = TONES[tone]
    hub = (x + w / 2, y + h * 0.55)
    if pen.saves_ink:
        return
    pen.box(box, mix(light, base, 0.6), "")
    with pen.within(box):
        for angle in range(0, 360, 30):
            ray: list[Point] = [hub, polar(hub, w + h, angle), polar(hub, w + h, angle + 13)]
            pen.polygon(ray, mix(light, base, 0.3), "")


def _draw_back(words: str, art: str, tone: str, pen: Pen) -> None:
    """Its border is wide and plain, to forgive a printer whose two sides do not quite meet."""
    middle, brass = (_MIDDLE, 38), TONES["brass"]
    pen.ground(INK)
    pen.box((4, 4, WIDTH - 8, HEIGHT - 8), TONES[tone].shade, brass.base, 0.9, 3)
    pen.box((6, 6, WIDTH - 12, HEIGHT - 12), "", TONES[tone].base, 0.3, 2)
    for angle in range(0, 360, 30):
        point = (polar(middle, r, angle + turn) for r, turn in ((15, -9), (23, 0), (15, 9)))
        pen.polygon(point, brass.light, "")
    pen.disc(middle, 16, TONES[tone].base, brass.light, 0.8)
    pen.picture(art, middle, 21)
    pen.write(words, (_MIDDLE, 70), 13, "display", CREAM, room=46)


def _draw_face(card: Card, pen: Pen) -> None:
    text, art_height = _fitted_text(card)
    metal = TONES[METALS[RARITIES.index(card.rarity)] if card.rarity else card.tone]
    ribbon = _INSET + art_height
    frame = (_BORDER, _BORDER, WIDTH - 2 * _BORDER, HEIGHT - 2 * _BORDER)
    pen.ground(INK)
    if not pen.saves_ink:
        pen.box(frame, metal.base, metal.light, 0.3, 2.4)
    pen.box((_INSET, _INSET, _INNER, HEIGHT - 2 * _INSET), PARCHMENT, radius=1)
    _draw_art(pen, card, art_height)
    pen.box((3, ribbon, WIDTH - 6, _RIBBON), TONES["dark"].base, radius=1)
    pen.write(card.name, (_MIDDLE, ribbon + _RIBBON / 2), 12.5, "display", CREAM, room=_INNER - 2)
    top = ribbon + _RIBBON + 0.6
    if card.figures:
        step = min(15, _TEXT_WIDTH / len(card.figures))
        for figure, x in zip(card.figures, spread(len(card.figures), _MIDDLE, step), strict=True):
            _draw_figure(pen, figure, (x, top + 4), step)
        top += _FIGURES
    spare = _TEXT_FOOT - top - height_of(text, _TEXT_WIDTH, _GAP)
    pen.flow(text, (_MIDDLE - _TEXT_WIDTH / 2, top + spare / 2), _TEXT_WIDTH, _GAP)
    _draw_foot(pen, card)


def _draw_art(pen: Pen, card: Card, height: float) -> None:
    window, fills = (_INSET, _INSET, _INNER, height), is_photo(card.art)
    if fills:
        size, above = _INNER, (height - _INNER) / 4  # so that a face stays in
    else:
        size, above = (height * 1.1, 0.3) if card.is_bust else (height - 3, 1.5)
        rays(pen, window, card.tone)
    with pen.within(window):
        pen.picture(card.art, (_MIDDLE, _INSET + above + size / 2), size, fills=fills)
    pen.box(window)


def _fitted_text(card: Card) -> tuple[list[Paragraph], float]:
    """The words, and the height left for the art. The art gives way first, then the type."""
    room = _TEXT_FOOT - _INSET - _RIBBON - 2 - _FIGURES * bool(card.figures)
    for size in _TEXT_SIZES:
        text = [Paragraph(noted(note), style(size, alignment=TA_CENTER)) for note in card.rules]
        if card.flavour:
            aside = style(min(size, 7.5), "italic", FADED_INK, alignment=TA_CENTER)
            text.append(Paragraph(plain(card.flavour, "italic"), aside))
        left = room - height_of(text, _TEXT_WIDTH, _GAP)
        if left >= (_TALLEST_ART if size > 9 else _FAIR_ART if size > 7.5 else _LEAST_ART):
            break
    return text, max(_LEAST_ART / 2, min(_TALLEST_ART, left))


def _draw_figure(pen: Pen, figure: Figure, at: Spot, room: float) -> None:
    (x, y), value = at, str(figure.value)
    if figure.icon:
        across = min(width_of(value, 15, "bold"), room - 6)
        left = x - (across + 5.2) / 2
        pen.picture(f"icons/{figure.icon}", (left + 2.4, y), 4.8)
        pen.write(value, (left + 5.2, y), 15, "bold", align="left", room=across)
    else:
        pen.box((x - 4.5, y - 3, 9, 9), "#3a2434", TONES["gold"].base, 0.6, 2)
        pen.write(value, (x, y + 1.5), 18, "bold", CREAM, room=7.5)
    pen.write(figure.name, (x, y + 4.3), 6.5, colour=FADED_INK, room=room - 0.6)


def _draw_foot(pen: Pen, card: Card) -> None:
    words = f"{card.rarity.title()} · {card.kind}" if card.rarity else card.kind
    pen.write(words, (_MIDDLE, 81.2), 6.5, "bold", FADED_INK, room=_TEXT_WIDTH)
    if card.rarity:
        rank = RARITIES.index(card.rarity)
        for x in spread(rank + 1, _MIDDLE, 3.4):
            gem = (polar((x, 84.6), 1.5, angle) for angle in range(0, 360, 90))
            pen.polygon(gem, TONES[GEMS[rank]].base)
