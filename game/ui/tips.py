"""A tip: what it has to say, and the shapes in which that can be shown."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import Surface

from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.markup import FLAVOUR
from game.ui.palette import GILT, MUTED
from game.ui.picture import Picture, lettered
from game.ui.text import Style, paragraph

WIDTH = 270
_OTHER_WIDTHS = (420, 200, 640)
_MORE = "#b9a4c4"


@dataclass(frozen=True)
class Term:
    """A keyword, with its meaning and the rule behind it."""

    name: str
    means: str
    rule: str


@dataclass(frozen=True)
class Tip:
    """What there is to say about a thing that is pointed at."""

    title: str = ""
    notes: tuple[str, ...] = ()
    """Paragraphs. One that is `widgets.quoted` is flavour."""
    picture: Picture | None = None
    """Shown beside the words, such as the card enlarged."""
    terms: tuple[Term, ...] = ()
    """The keywords in it, which are explained only on request."""

    def words(self, width: float = WIDTH, foot: str = "") -> Picture:
        is_one_line = len(self.notes) == 1 and "\n" not in self.notes[0]
        if is_one_line and not (self.title or foot) and width == WIDTH:
            return widgets.caption(self.notes[0])
        return _panel(self.title, self.notes, width, foot)

    def whole(self, foot: str = "") -> Picture:
        if not (self.title or self.notes or foot) and self.picture:
            return self.picture
        words = self.words(foot=foot)
        return widgets.row((self.picture, words), 0) if self.picture else words

    def shapes(self, how: str) -> Iterator[Picture]:
        """The fullest first. `how` names the way to ask for whatever a shape leaves out."""
        more = f"{how}: more" if self.picture else ""
        foot = f"{how}: keywords" if self.terms else ""
        yield self.whole(foot)
        if self.notes:
            yield from (self.words(width, foot or more) for width in (WIDTH, *_OTHER_WIDTHS))

    def stub(self, how: str) -> Picture:
        """For where there is no room to say anything."""
        return _panel("", (), WIDTH, f"{how}: {self.title or 'more'}")


def tip(title: str, *notes: str, picture: Picture | None = None) -> Tip:
    return Tip(title, tuple(filter(None, notes)), picture)


def caption(words: str) -> Tip:
    """A tip of a few words, on one line."""
    return Tip(notes=(words,))


@lettered
def _panel(k: float, title: str, notes: tuple[str, ...], w: float, foot: str) -> Surface:
    texts = [(title, Style(19, GILT, "display"))]
    for note in notes:
        texts.append((note, Style(17, MUTED, "italic") if note.endswith(FLAVOUR) else Style(17)))
    texts.append((foot, Style(16, _MORE)))
    blocks = (paragraph(words, w - 32, style, "left") for words, style in texts if words)
    body = widgets.column(tuple(blocks), 7)
    canvas = Canvas.over(k, widgets.plate(w, body.size(k).y + 28, "#2a1c28").paint(k))
    canvas.put(body, (16, 13), "topleft")
    return canvas.surface
