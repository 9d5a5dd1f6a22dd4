"""Puts the pages in order, and makes the PDF."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from io import BytesIO
from typing import NamedTuple

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from game.content.decklists import DeckList
from game.errors import GameError
from game.printing import prose
from game.printing.choosing import ModsOwn, whole_set
from game.printing.kits import KITS
from game.printing.lettering import noting_lacks
from game.printing.parts import Note, Part
from game.printing.pen import PENCIL, PdfForms, Pen
from game.printing.prose import TextPage
from game.printing.sheets import PAPERS, SAFE_MARGIN, Sheet, one_sided, two_sided
from game.rules.registry import GAMES

_PAPER_NAMES = {"a4": "A4", "letter": "Letter"}
_LAID_OUT, _DRAWN = 0.15, 0.45
"""The share of the time that has gone at each point. Pictures take the rest."""


class Order(NamedTuple):
    game: str
    paper: str = "a4"
    saves_ink: bool = False
    cards: DeckList | None = None
    """These alone, in place of the whole game."""
    only: ModsOwn | None = None
    """Or else what some mods add."""


class Printed(NamedTuple):
    pdf: bytes
    pages: int
    lacking: str
    """Letters that the fonts do not have, for which others stood in."""


def parts_of(order: Order) -> list[Part]:
    kit = KITS[order.game]
    if order.cards:
        parts = kit.cards(order.cards.cards)
    elif only := order.only:
        cards = [key for key in whole_set(order.game, kit.least_copies) if key in only.ids]
        parts = kit.cards(cards) + [_share_of(part, only.ids) for part in kit.rest()]
    else:
        parts = kit.cards(whole_set(order.game, kit.least_copies)) + kit.rest()
    return [part for part in parts if part.pieces]


def _share_of(part: Part, ids: frozenset[str]) -> Part:
    if part.entry in ids:
        return part
    pieces = [piece for piece in part.pieces if piece.entry in ids]
    return replace(part, pieces=pieces, use="Add them to the game's own.")


def pages_of(order: Order) -> list[TextPage | Sheet]:
    """What is read, then what has two sides, then what has one."""
    parts, kit, heading = parts_of(order), KITS[order.game], GAMES[order.game].title

    def has_back(part: Part) -> bool:
        piece = part.pieces[0]
        return piece.back is not None and (piece.back_matters or not order.saves_ink)

    backed = two_sided(filter(has_back, parts))
    cards_first = sorted(parts, key=lambda part: part.pieces[0].back is None)
    sheets = backed + one_sided(part for part in cards_first if not has_back(part))
    title, advice, rules = "Print and play", tuple[Note, ...](), list[TextPage]()
    if order.cards:
        title = order.cards.name
    elif order.only:
        title, rules = order.only.name, prose.house_rules(order.game, heading, order.only.ids)
        if not (parts or rules):
            raise GameError(f"Nothing that {title} adds to {heading} goes on paper.")
    else:
        advice, rules = (Note("Bring:", kit.bring), *kit.advice), prose.rules(order.game, heading)

    def reading(first: int) -> list[TextPage]:
        """All that comes before the sheets, were they to start on that page."""
        pages: dict[Part, list[int]] = {}
        for number, sheet in enumerate(sheets, first):
            for part in sheet.parts:
                pages.setdefault(part, []).append(number)
        duplex, paper = range(first, first + len(backed)), _PAPER_NAMES[order.paper]
        text_pages = prose.guide(title, heading, pages, duplex, paper, advice) + rules
        return text_pages + [prose.blank(heading)] * (len(text_pages) % 2 if backed else 0)

    return [*reading(len(reading(1)) + 1), *sheets]


def make(order: Order, progress: Callable[[float], None] = lambda _: None) -> Printed:
    """`progress` is told the share done."""
    with noting_lacks() as lacking:
        pdf, pages = _drawn(order, progress)
    return Printed(pdf, pages, "".join(sorted(lacking)))


def _drawn(order: Order, progress: Callable[[float], None]) -> tuple[bytes, int]:
    rl_config.useA85 = False  # it would only make the file a quarter larger
    pages, (w, h), file = pages_of(order), PAPERS[order.paper], BytesIO()
    canvas = Canvas(file, (w * mm, h * mm), invariant=True, lang="en")
    canvas.setTitle(f"{GAMES[order.game].title}: {pages[0].title}")
    canvas.setAuthor("Crystal & Bone")
    canvas.setViewerPreference("PrintScaling", "None")
    forms = PdfForms(canvas, saves_ink=order.saves_ink)
    for number, page in enumerate(pages, 1):
        pen = Pen(forms, w, h)
        page.draw(pen)
        _label(pen, f"{number} of {len(pages)} · {GAMES[order.game].title} · {page.title}")
        _bookmark(canvas, pages, number)
        canvas.showPage()
        progress(_LAID_OUT * number / len(pages))
    for share in forms.draw_pieces():
        progress(_LAID_OUT + share * (_DRAWN - _LAID_OUT))
    for share in forms.embed_pictures():
        progress(_DRAWN + share * (1 - _DRAWN))
    canvas.save()
    return file.getvalue(), len(pages)


def _label(pen: Pen, words: str) -> None:
    """Up the left margin: three rows of cards leave Letter paper no room at the foot."""
    at = (SAFE_MARGIN + 1.2, pen.h / 2)
    with pen.turned(at, 90):
        pen.write(words, at, 7, colour=PENCIL, room=pen.h - 40)


def _bookmark(canvas: Canvas, pages: Sequence[TextPage | Sheet], number: int) -> None:
    page = pages[number - 1]
    is_back = isinstance(page, Sheet) and page.is_back
    if not is_back and all(page.title != earlier.title for earlier in pages[: number - 1]):
        canvas.bookmarkPage(str(number))
        canvas.addOutlineEntry(page.title, str(number))
