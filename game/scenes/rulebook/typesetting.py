"""Sets a game's rulebook in pages, for a scale and a text size."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.content.glossary import Keyword, glossary
from game.content.registry import active_shelf
from game.content.rulebook import CITATION, HOUSE_RULES, Rule, Section, rulebook
from game.rules.registry import GAMES
from game.scenes.game_screens import Plate, Pointer
from game.scenes.registry import GAME_SCREENS
from game.scenes.rulebook import ornaments
from game.ui.art import icon
from game.ui.palette import FADED_INK, INK, TONES
from game.ui.picture import Picture, text_zoomed
from game.ui.retouch import resized
from game.ui.text import Style, line, line_height, marked, marks, width_of, wrap

TEXT_W, TEXT_H = 500, 520
PRIMER, CONTENTS, GLOSSARY = "At a glance", "Contents", "Glossary"
_ABOUT_HOUSE_RULES = "Turn any on as you set up a match, for the whole table or for one seat."
RUBRIC = TONES["red"].shade
_PLATE_H = 170


class Link(NamedTuple):
    to: str
    left: float
    width: float


class Row(NamedTuple):
    height: float
    parts: tuple[tuple[Picture, float], ...] = ()
    """Each with its left edge. They are centred on the row's height."""
    links: tuple[Link, ...] = ()
    topic: str = ""
    """The rule or chapter that it belongs to, which is what a link leads to."""
    closer: Picture | None = None
    """A larger look at its picture."""


class Page(NamedTuple):
    chapter: str
    rows: tuple[Row, ...]


Block = list[Row]
"""Rows that stay together, if a page can hold them."""


def typeset(game: str, controls: str, k: float, zoom: float) -> tuple[Page, ...]:
    """`controls` names the keys as bound. Sizes are scaled here, so that none is stepped down."""
    return _typeset(game, controls, k, zoom, _house_rules(game))


def _house_rules(game: str) -> tuple[Pointer, ...]:
    rules = active_shelf(game).listed_house_rules
    return tuple(Pointer(icon=rule.icon, title=rule.name, words=rule.text) for rule in rules)


@lru_cache(maxsize=5)
def _typeset(
    game: str, controls: str, k: float, zoom: float, house: tuple[Pointer, ...]
) -> tuple[Page, ...]:
    with text_zoomed(1):
        return _Typesetter(game, k, zoom).pages(controls, house)


def page_of(pages: Sequence[Page], topic: str) -> int | None:
    found = (n for n, page in enumerate(pages) if any(row.topic == topic for row in page.rows))
    return next(found, None)


def _paged(chapter: str, blocks: Sequence[Block], gap: float) -> list[Page]:
    pages: list[Block] = [[]]
    used = 0.0
    for block in blocks:
        whole = sum(row.height for row in block)
        for row in block:
            # A block that would leave over a third of the page bare is split after all.
            together = row is block[0] and whole <= TEXT_H and used > TEXT_H * 2 / 3
            if used + (whole if together else row.height) > TEXT_H:
                pages.append([])
                used = 0
            pages[-1].append(row)
            used += row.height
        pages[-1].append(Row(gap))
        used += gap
    return [Page(chapter, tuple(rows[:-1] if not rows[-1].parts else rows)) for rows in pages]


class _Typesetter:
    """Breaks one game's rules into rows and pages."""

    def __init__(self, game: str, k: float, zoom: float) -> None:
        self._game, self._k, self._zoom = game, k, zoom
        self._body, self._aside = Style(18 * zoom, INK), Style(16 * zoom, FADED_INK, "italic")
        self._label = Style(17 * zoom, RUBRIC, "bold")
        self._subhead = Style(19 * zoom, RUBRIC, "display")
        self._gap = 9 * zoom

    def pages(self, controls: str, house: Sequence[Pointer]) -> tuple[Page, ...]:
        screens, title = GAME_SCREENS[self._game], GAMES[self._game].title
        plates, words = screens.plates(), glossary(self._game).keywords
        opening = [
            self._heading(title, PRIMER) + self._set(screens.blurb, self._aside),
            *map(self._pointer, screens.primer),
            self._set("At the table", self._subhead) + self._set(controls, self._aside),
        ]
        primer = _paged(PRIMER, opening, self._gap * 1.6)
        chapters = [self._chapter(each, plates.get(each.title)) for each in rulebook(self._game)]
        if house:
            head = self._heading(HOUSE_RULES, HOUSE_RULES)
            head += self._set(_ABOUT_HOUSE_RULES, self._aside, centred=True)
            chapters.append(_paged(HOUSE_RULES, [head, *map(self._pointer, house)], self._gap))
        entries = [self._heading(GLOSSARY, GLOSSARY), *map(self._keyword, words)]
        chapters.append(_paged(GLOSSARY, entries, self._gap))
        first = len(primer) + len(self._contents(chapters, 0))
        contents = self._contents(chapters, first)
        return (*primer, *contents, *(page for chapter in chapters for page in chapter))

    def _contents(self, chapters: Sequence[Sequence[Page]], before: int) -> list[Page]:
        blocks = [self._heading(CONTENTS, CONTENTS), [self._entry(PRIMER, 1)]]
        for chapter in chapters:
            blocks.append([self._entry(chapter[0].chapter, before + 1)])
            before += len(chapter)
        return _paged(CONTENTS, blocks, 4)

    def _entry(self, title: str, page: int) -> Row:
        style = self._subhead._replace(colour=INK)
        start = width_of(self._k, title, style) + 10
        end = TEXT_W - width_of(self._k, str(page), self._subhead)
        parts = (
            (line(title, style), 0.0),
            (ornaments.leader(end - start - 10), start),
            (line(str(page), self._subhead), end),
        )
        return Row(max(39, line_height(style) + 4), parts, (Link(title, 0, TEXT_W),))

    def _chapter(self, section: Section, plate: Plate | None) -> list[Page]:
        opening = self._heading(section.title, section.title)
        if plate:
            tray = ornaments.plate(plate.pieces, TEXT_W, _PLATE_H)
            opening.append(Row(_PLATE_H + 6, ((tray, 0),), closer=resized(tray, 1.9)))
            opening += self._set(plate.caption, self._aside, centred=True)
        return _paged(section.title, [opening, *map(self._rule, section.rules)], self._gap)

    def _heading(self, title: str, topic: str) -> Block:
        words = self._set(title, Style(30 + 8 * (self._zoom - 1), RUBRIC, "display"), centred=True)
        rule = Row(18, ((ornaments.flourish(TEXT_W), 0),))
        return [row._replace(topic=topic) for row in (*words, rule)]

    def _pointer(self, pointer: Pointer) -> Block:
        title, *rest = self._set(pointer.title, self._subhead, 50)
        emblem = (icon(pointer.icon, 38), 0.0)
        head = title._replace(height=max(32, title.height), parts=(emblem, *title.parts))
        return [head, *rest, *self._set(pointer.words, self._body, 50)]

    def _rule(self, rule: Rule) -> Block:
        indent = width_of(self._k, f"{rule.number.partition('-')[0]}-48", self._label) + 10
        rows = self._led(rule.number, rule.text, indent)
        for item in rule.items:
            rows += self._led(item.lead or "•", item.text, indent + 18, indent)
        return [row._replace(topic=rule.number) for row in rows]

    def _keyword(self, keyword: Keyword) -> Block:
        return self._led(keyword.name, f"{keyword.means} ({keyword.rule})", 20)

    def _led(self, lead: str, words: str, indent: float, left: float = 0) -> Block:
        """A paragraph that hangs from a label. A long label pushes its first line along."""
        start = max(indent, left + width_of(self._k, lead, self._label) + 7)
        opening = wrap(self._k, words, TEXT_W - start, self._body)[0]
        (first,) = self._set(opening, self._body, start)
        rest = words.removeprefix(opening).strip()
        head = first._replace(parts=((line(lead, self._label), left), *first.parts))
        return [head, *(self._set(rest, self._body, indent) if rest else ())]

    def _set(self, words: str, style: Style, left: float = 0, *, centred: bool = False) -> Block:
        return list(self._lines(marked(words, CITATION), style, left, centred))

    def _lines(self, words: str, style: Style, left: float, centred: bool) -> Iterator[Row]:
        for text in wrap(self._k, words, TEXT_W - left, style):
            x = (TEXT_W - width_of(self._k, text, style)) / 2 if centred else left
            links = (Link(to, x + a, b - a) for to, a, b in marks(self._k, text, style))
            yield Row(line_height(style) + 1, ((line(text, style), x),), tuple(links))
