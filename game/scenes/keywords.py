"""A game's keywords on the screen: underlined in text, and explained beside a tip."""

from dataclasses import dataclass
from functools import lru_cache

from pygame import Surface

from game.content.glossary import Keyword, glossary
from game.ecs.components import Hotspot
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.palette import CREAM, GILT
from game.ui.picture import Picture, painted
from game.ui.text import Style, label, marked, paragraph

_COLUMN_HEIGHT = 470
"""At the largest text size, a column of this height still fits the stage."""
_PAD = 13


@dataclass(frozen=True)
class Keywords:
    game: str

    def marked(self, words: str) -> str:
        return _marked(self.game, words)

    def legend(self, *texts: str) -> Picture | None:
        """What the keywords in some texts mean, if they hold any."""
        found = _found(self.game, texts)
        return _columns(tuple(map(_entry, found))) if found else None

    def hotspot(self, *texts: str) -> Hotspot | None:
        """For a prompt, which explains its keywords to the pointer and to the focus."""
        legend = self.legend(*texts)
        return Hotspot(tip=legend, rise=0) if legend else None

    def tip(self, title: str, *notes: str, also: str = "") -> Picture:
        """A tip, followed by the meaning of its keywords and of those in `also`."""
        rules = tuple(note for note in notes if not note.startswith("\u201c"))
        shown = (self.marked(note) if note in rules else note for note in notes)
        entries = map(_entry, _found(self.game, (*rules, also)))
        return _columns((widgets.tip(title, *shown), *entries))


@lru_cache(maxsize=1024)
def _marked(game: str, words: str) -> str:
    return marked(words, glossary(game).pattern)


@lru_cache(maxsize=1024)
def _found(game: str, texts: tuple[str, ...]) -> tuple[Keyword, ...]:
    return glossary(game).found_in(*texts)


@painted
def _entry(k: float, keyword: Keyword) -> Surface:
    w = widgets.TIP_WIDTH
    means = paragraph(keyword.means, w - 2 * _PAD - 4, Style(16, CREAM), "left")
    canvas = Canvas.over(k, widgets.plate(w, means.size(k).y + 42, "#221a30", "plum").paint(k))
    canvas.put(paragraph(keyword.name, w, Style(17, GILT, "bold")), (_PAD + 2, 10), "topleft")
    canvas.put(label(keyword.rule, 16, "#a894b0"), (w - _PAD - 2, 11), "topright")
    canvas.put(means, (_PAD + 2, 30), "topleft")
    return canvas.surface


@painted
def _columns(k: float, plates: tuple[Picture, ...]) -> Surface:
    places, column, y = [], 0, 0.0
    for plate in plates:
        if y and y + plate.size(k).y > _COLUMN_HEIGHT:
            column, y = column + 1, 0
        places.append((column * widgets.TIP_WIDTH, y, y := y + plate.size(k).y))
    canvas = Canvas(k, (column + 1) * widgets.TIP_WIDTH, max(foot for _, _, foot in places) + 1 / k)
    for plate, (x, top, _) in zip(plates, places, strict=True):
        canvas.put(plate, (x, top), "topleft")
    return canvas.surface
