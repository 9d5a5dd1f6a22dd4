"""The pages that are read and not cut: the parts list and the rules."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Paragraph, Table

from game.content.registry import active_shelf
from game.content.rulebook import HOUSE_RULES, Item, rulebook
from game.printing.cards import HEIGHT, WIDTH
from game.printing.lettering import noted, plain, style
from game.printing.parts import Note, Part
from game.printing.pen import PENCIL, Pen, Spot, height_of
from game.printing.sheets import ROOM, panels
from game.rules.house import HouseRule
from game.ui.palette import FADED_INK

_WIDTH, _GUTTER = 180, 8
_HEADER, _FOOT = 24, ROOM[1] - 4
_SHORT_FEET = range(_FOOT // 2, _FOOT, 10)
"""Where columns may end, so that one page of rules is shared evenly between them."""
_GAP = 1.6
_LEAST_AFTER_HEADING = 22
_RULER = 100


@dataclass
class TextPage:
    """A page of text under a heading."""

    title: str
    heading: str
    blocks: list[tuple[Flowable, Spot, float]] = field(default_factory=list)
    """Each with its corner and its width."""

    def draw(self, pen: Pen) -> None:
        left, top = (pen.w - _WIDTH) / 2, (pen.h - ROOM[1]) / 2
        pen.picture("icons/app", (left + 7, top + 10), 14)
        pen.write(self.heading, (left + 18, top + 8), 24, "display", align="left", room=160)
        pen.write(self.title, (left + 18, top + 16), 11, colour=FADED_INK, align="left", room=160)
        pen.line([(left, top + 20.5), (left + _WIDTH, top + 20.5)], PENCIL)
        for block, (x, y), width in self.blocks:
            pen.flow([block], (left + x, top + y), width)


def _text_pages(
    title: str, heading: str, blocks: Iterable[Flowable], columns: int, foot: float = _FOOT
) -> list[TextPage]:
    width = (_WIDTH - _GUTTER * (columns - 1)) / columns
    text_pages, column, y = [TextPage(title, heading)], 0, float(_HEADER)
    waiting = list(blocks)[::-1]
    while waiting:
        block = waiting.pop()
        is_heading = isinstance(block, _Heading)
        y += 2 * (is_heading and y > _HEADER)
        height = height_of([block], width)
        if y + height + _LEAST_AFTER_HEADING * is_heading <= foot:
            text_pages[-1].blocks.append((block, (column * (width + _GUTTER), y), width))
            y += height + _GAP
        elif not is_heading and (halves := block.split(width * mm, (foot - y) * mm))[1:]:
            waiting += halves[::-1]
        else:
            waiting.append(block)
            column, y = (column + 1) % columns, _HEADER
            text_pages += [TextPage(title, heading)] * (not column)
    return text_pages


class _Heading(Paragraph):
    """A paragraph that heads others."""

    def __init__(self, words: str) -> None:
        super().__init__(plain(words, "display"), style(13, "display"))


def _note(note: Note, size: float = 10, indent: float = 0) -> Paragraph:
    return Paragraph(noted(note), style(size, leftIndent=indent * mm))


def _item(item: Item) -> Note:
    """A bullet, a number such as "1.", or a table's row under its first cell."""
    return Note(f"{item.lead.removesuffix('.')}." if item.lead else "•", item.text)


def rules(game: str, heading: str) -> list[TextPage]:
    def blocks() -> Iterator[Flowable]:
        for section in rulebook(game):
            yield _Heading(section.title)
            for rule in section.rules:
                yield _note(Note(rule.number, rule.text))
                yield from (_note(_item(i), 9.5, 4) for i in rule.items)
        yield from _house_rules(active_shelf(game).listed_house_rules)

    text_pages = _text_pages("Rules", heading, blocks(), 2)
    if len(text_pages) > 1:
        return text_pages
    shorter = (_text_pages("Rules", heading, blocks(), 2, foot) for foot in _SHORT_FEET)
    return next((even for even in shorter if len(even) == 1), text_pages)


def house_rules(game: str, heading: str, ids: Collection[str]) -> list[TextPage]:
    """These alone, without the game's rules."""
    house = [each.rule for key, each in active_shelf(game).house_rules.items() if key in ids]
    return _text_pages(HOUSE_RULES, heading, _house_rules(house), 2) if house else []


def _house_rules(house: Sequence[HouseRule[Any]]) -> Iterator[Flowable]:
    if house:
        yield _Heading(HOUSE_RULES)
        yield _note(Note("", "Agree on any before you start, for the whole table or one seat."))
        yield from (_note(Note(f"{each.name}.", each.text)) for each in house)


class _Ruler(Flowable):
    """A millimetre scale, for checking that a page was printed at its true size."""

    def wrap(self, *_: float) -> tuple[float, float]:
        return _RULER * mm, 7 * mm

    def draw(self) -> None:
        self.canv.setStrokeColor("black")
        self.canv.setLineWidth(0.15 * mm)
        self.canv.line(0, 6 * mm, _RULER * mm, 6 * mm)
        self.canv.setFont(style(7).fontName, 7)
        for step in range(_RULER + 1):
            length = 3 if step % 10 == 0 else 2 if step % 5 == 0 else 1
            self.canv.line(step * mm, 6 * mm, step * mm, (6 - length) * mm)
            if step % 10 == 0:
                self.canv.drawCentredString(step * mm, 0.4 * mm, str(step))


def span(pages: Sequence[int]) -> str:
    """
    >>> span([3, 4, 5]), span([7])
    ('3-5', '7')
    """
    return f"{pages[0]}-{pages[-1]}" if len(pages) > 1 else str(pages[0])


def _parts_list(pages: Mapping[Part, Sequence[int]]) -> Table:
    rows = [[plain(words, "bold") for words in ("Part", "Count", "Size (mm)", "Pages", "Use")]]
    for part, numbers in pages.items():
        piece = part.pieces[0]
        split = len(panels(piece))
        use = part.use or (f"Join its {split} sheets." if split > 1 else "")
        cells = (part.name, str(len(part.pieces)), f"{piece.w:g} × {piece.h:g}", span(numbers), use)
        rows.append(list(map(plain, cells)))
    look: list[Any] = [
        ("LINEBELOW", (0, 0), (-1, -1), 0.3, "#bbbbbb"),
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("LEFTPADDING", (0, 0), (-1, -1), 0),
        ("TOPPADDING", (0, 0), (-1, -1), 1.5),
        ("BOTTOMPADDING", (0, 0), (-1, -1), 2),
    ]
    text = [[Paragraph(cell, style(9)) for cell in row] for row in rows]
    return Table(text, [width * mm for width in (46, 14, 21, 16, 83)], style=look, repeatRows=1)


def guide(
    title: str,
    heading: str,
    pages: Mapping[Part, Sequence[int]],
    duplex: Sequence[int],
    paper: str,
    at_the_table: Sequence[Note],
) -> list[TextPage]:
    """`pages` says where each part is, and `duplex` which pages are fronts and their backs."""
    sides = "Print every page on one side."
    if duplex:
        sides = (
            f"Print pages {span(duplex)} on both sides, flipping on the long edge, so that each "
            "back falls behind its card. Print any later pages on one side."
        )
    cutting = f"Cut from mark to mark. A card is {WIDTH} × {HEIGHT} mm, and fits a standard sleeve."
    if any(len(panels(part.pieces[0])) > 1 for part in pages):
        cutting += " Tape a board's sheets together from behind, matching the numbered half-discs."
    blocks = [
        _Heading("Printing"),
        _note(
            Note(
                "Scale.",
                f'Use {paper} paper at "Actual size" or 100%. This rule is {_RULER} mm long:',
            )
        ),
        _Ruler(),
        _note(Note("Sides.", sides)),
        _note(Note("Cutting.", f"{cutting} A dashed line is a fold.")),
        *([_Heading("At the table")] if at_the_table else []),
        *map(_note, at_the_table),
        _Heading("Parts"),
        _parts_list(pages),
    ]
    return _text_pages(title, heading, blocks, 1)


def blank(heading: str) -> TextPage:
    words = "This page is left empty, so that the first sheet of cards starts on a fresh leaf."
    return _text_pages("Notes", heading, [_note(Note("", words))], 1)[0]
