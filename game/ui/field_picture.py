"""How a text field looks, and where each place of its text lies."""

from typing import NamedTuple

from pygame import FRect, Surface

from game.ui.canvas import Canvas
from game.ui.field import TextField
from game.ui.palette import FADED_INK, INK, PAPER, TONES
from game.ui.picture import Picture, painted
from game.ui.text import Style, enlarged, line, width_of
from game.ui.widgets import plate

BUTTON_ROOM = 44
"""The right end is left free for a button."""
_MARGIN, _RIM, _CARET = 16, 7, 2
_SIZE = 20


class _Marks(NamedTuple):
    """Distances from the start of the text."""

    caret: float
    selected: tuple[float, float]
    composing: tuple[float, float]


class FieldLayout:
    """A field as it lies on the stage. It scrolls the field's text to keep the caret in sight."""

    def __init__(self, k: float, field: TextField, area: FRect, *, active: bool) -> None:
        self.field, self._k, self._area = field, k, area
        self.writing = FRect(area.topleft, (area.w - BUTTON_ROOM, area.h))
        """The part in which a press puts the caret."""
        self._style = Style(enlarged(_SIZE), INK)
        start, end = field.selection
        composing = field.composing * active
        self._shown = field.text[:end] + composing + field.text[end:]
        caret = self._x(end + len(composing) if composing else field.caret)
        underlined = self._x(end), self._x(end + len(composing))
        self._marks = _Marks(caret, (self._x(start), self._x(end)), underlined) if active else None
        room = area.w - _MARGIN - BUTTON_ROOM - _CARET
        most = max(0, self._x(len(self._shown)) - room)
        field.scroll = min(most, caret, max(field.scroll, caret - room)) * active
        self.caret = FRect(area.left + _MARGIN + caret - field.scroll, area.top, _CARET, area.h)

    @property
    def picture(self) -> Picture:
        words, style = self._shown, self._style
        if not words:
            words, style = self.field.prompt, style._replace(colour=FADED_INK)
        text = line(words, style).capped(1)
        return _field(text, *self._area.size, self.field.scroll, self._marks)

    def place_at(self, x: float) -> int:
        """The place in the text that is nearest to a point on the stage."""
        along = x - self._area.left - _MARGIN + self.field.scroll
        return min(self.field.places, key=lambda place: abs(self._x(place) - along))

    def _x(self, place: int) -> float:
        return width_of(self._k, self._shown[:place], self._style)


@painted
def _field(
    k: float, text: Picture, w: float, h: float, scroll: float, marks: _Marks | None
) -> Surface:
    canvas = Canvas.over(k, plate(w, h, PAPER, "gold" if marks else "brass").at(k).copy())
    left, tall = _MARGIN - scroll, h - 2 * _RIM

    def fill(colour: str, start: float, end: float, top: float, height: float) -> None:
        canvas.surface.fill(colour, _pixels(k, FRect(left + start, top, end - start, height)))

    canvas.surface.set_clip(_pixels(k, FRect(_MARGIN - 4, 0, w - _MARGIN - BUTTON_ROOM + 4, h)))
    if marks:
        fill(TONES["blue"].light, *marks.selected, _RIM + 1, tall - 2)
        fill(INK, *marks.composing, h - _RIM - 4, 1.5)
    canvas.put(text.at(k), (left, h / 2 - 1), "midleft")
    if marks:
        fill(INK, marks.caret - _CARET / 2, marks.caret + _CARET / 2, _RIM + 3, tall - 6)
    canvas.surface.set_clip(None)
    return canvas.surface


def _pixels(k: float, area: FRect) -> tuple[int, int, int, int]:
    left, top = max(0, round(area.left * k)), round(area.top * k)
    return left, top, max(0, round(area.right * k) - left), round(area.h * k)
