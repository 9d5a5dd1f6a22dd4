"""The pictures on the fortress's table, other than cards and the maze itself."""

from collections.abc import Sequence

import pygame
from pygame import Surface, Vector2

from game.rules.fortress.cards import Colour
from game.scenes.fortress.layout import SATCHEL, TRAY, middle
from game.scenes.maze.masonry import BEDROCK
from game.ui import widgets
from game.ui.art import drawing, icon, portrait, prop
from game.ui.canvas import Canvas
from game.ui.layout import polar
from game.ui.markup import ICON
from game.ui.materials import Lamp, on_backdrop, relight, tray, wood
from game.ui.palette import CREAM, GILT, INK, LEGAL, MUTED, PAPER, TONES, WARNING, mix
from game.ui.picture import Picture, lettered, painted
from game.ui.retouch import filled, outline, tinted
from game.ui.text import Style, extra_room, fitted, heading, label, line, numeral, paragraph, within
from game.ui.vector import NONE, inset, oval, path, polygon, render, rounded, sector

SEAT_TONES = ("blue", "gold", "green", "violet")
FUEL_ICONS: dict[Colour, str] = {"red": "damage", "green": "attack", "blue": "barrier"}
INTUITION_SIZE = (54, 72)


@painted
def backdrop(k: float, text_zoom: float, w: float, h: float) -> Surface:
    room = middle(text_zoom)
    canvas = Canvas.over(k, wood(w, h).paint(k))
    for area, colour in ((SATCHEL, "#5c3c2a"), (TRAY, "#a8304c")):
        canvas.put(tray(*area.size, colour).paint(k), on_backdrop(canvas, area.center), lift=4)
    relight(canvas, "#84789a", [Lamp((640, 360), 640, "#a89460")])
    canvas.put(
        widgets.plate(*room.frame.size, radius=9).paint(k), on_backdrop(canvas, room.frame.center)
    )
    corner = on_backdrop(canvas, room.view.topleft) * k
    canvas.surface.fill(BEDROCK, (corner, (room.view.w * k, room.view.h * k)))
    return canvas.surface


def gear(item: str, size: float) -> Picture:
    return drawing(f"gear/{item}", size)


def sign(key: str, size: float) -> Picture:
    return prop(f"sign_{key}", size)


@painted
def wheel(k: float, value: int, notches: int, tone: str, ink: str = INK) -> Surface:
    hub, step = (42, 42), 360 / notches
    teeth = ((36, -11), (40, -7), (40, 7), (36, 11))
    cog = polygon(polar(hub, radius, 30 * i + turn) for i in range(12) for radius, turn in teeth)
    lit = (
        path(
            sector(hub, 22, 31, i * step + 3, (i + 1) * step - 3),
            TONES[tone].lit(0.6) if i < value else "#4a3440",
            NONE,
        )
        for i in range(notches)
    )
    angle = max(0, min(value, notches)) * step
    needle = polygon([polar(hub, 33, angle), *(polar(hub, 17, angle + by) for by in (-22, 22))])
    canvas = Canvas(
        k,
        84,
        84,
        path(cog, "brass", INK, 2),
        path(oval(*hub, 33), INK, NONE),
        *lit,
        path(needle, CREAM, INK, 1.5),
        path(oval(*hub, 19), "bone", INK, 2),
    )
    canvas.put(numeral(value, 30, ink), hub)
    return canvas.surface


@painted
def standee(k: float, who: str, tone: str, size: float, harm: str = "") -> Surface:
    """A cut-out on a base, as wide as `size`."""
    unit = k * size / 100
    canvas = Canvas(
        unit,
        100,
        112,
        path("M14 88V95A36 13 0 0 0 86 95V88Z", TONES[tone].shade),
        path(oval(50, 88, 36, 13), tone),
    )
    figure = Canvas.over(unit, portrait(f"fortress/{who}", 86).paint(unit))
    if harm:
        figure.put(prop(harm, 86), (43, 43))
    figure.cut("M0 0H86V62Q81 86 59 86H27Q5 86 0 62Z")
    canvas.put(outline(outline(figure.surface, 2.4 * unit, CREAM), 1.6 * unit), (50, 49))
    return canvas.surface


@painted
def arrow(k: float, size: float, tone: str = "green") -> Surface:
    """It points up."""
    head = path("M20 3L37 21H27V36H13V21H3Z", tone, INK, 2.6)
    return render(k * size / 40, 40, 40, head, path("M19 9L11 18", NONE, "#ffffff", 2, 0.6))


@painted
def dot(k: float, size: float, colour: str = CREAM, hollow: bool = False) -> Surface:
    ring = oval(10, 10, 7)
    shapes = (path(ring, NONE, INK, 6), path(ring, NONE if hollow else colour, colour, 2.8))
    return render(k * size / 20, 20, 20, *shapes)


@painted
def cursor(k: float, size: float, colour: str) -> Surface:
    edge = inset(100, 100, 13, 10)
    return render(k * size / 100, 100, 100, path(edge, NONE, colour, 3, 0.85))


@painted
def socket(k: float, size: float, ghost: str = "", lit: bool = False) -> Surface:
    """A place for gear, with the shape of what belongs there."""
    rim = path(inset(size, size, 2, 8), "#2a1a20", LEGAL if lit else "brass", 2.5)
    canvas = Canvas(k, size, size, path(inset(size, size, 2, 8), NONE, INK, 4), rim)
    if ghost:
        canvas.put(filled(gear(ghost, size * 0.66), "#4a3440"), (size / 2, size / 2))
    return canvas.surface


@painted
def intuition_card(k: float, colour: Colour, face: str = "") -> Surface:
    """It names its colour, as the buttons do. Face down, it shows the roll that it fuels."""
    w, h = INTUITION_SIZE
    inner = PAPER if face else mix(TONES[colour].shade, INK, 0.3)
    canvas = Canvas(
        k,
        w,
        h,
        path(inset(w, h, 1.5, 7), colour),
        path(inset(w, h, 4.5 if face else 6, 4), inner, TONES[colour].light, 1.2),
    )
    canvas.put(label(colour, 16, TONES[colour].shade if face else CREAM), (w / 2, 18))
    below = fitted(face, w - 10, 16, INK) if face else icon(FUEL_ICONS[colour], 30)
    canvas.put(below, (w / 2, 47))
    return canvas.surface


@painted
def fuel_pip(k: float, colour: Colour) -> Surface:
    """A tiny intuition card, as a cost."""
    canvas = Canvas(k, 18, 24, path(inset(18, 24, 1, 3), colour, INK, 1.6))
    canvas.put(icon(FUEL_ICONS[colour], 13), (9, 12))
    return canvas.surface


@painted
def bag(k: float, look: str) -> Surface:
    canvas = Canvas(
        k,
        64,
        68,
        path("M22 20L15 5Q24 9 32 4Q40 9 49 5L42 20Z", "oak"),
        path("M22 19Q2 36 4 53Q6 66 32 66Q58 66 60 53Q62 36 42 19Z", "oak"),
        path(rounded(19, 16, 26, 6, 3), "gold", INK, 2),
    )
    canvas.put(prop(f"theme_{look}", 32), (32, 44))
    return canvas.surface


@lettered
def odds_panel(
    k: float, w: float, h: float, title: str, good: float, bad: float, notes: tuple[str, str]
) -> Surface:
    """A bar with the good share from the left and the bad from the right."""
    canvas, span = Canvas.over(k, widgets.plate(w, h).at(k).copy()), w - 32
    top, tall = 37 + extra_room(3), 16 - extra_room(5)
    shares = ((16, good, "green"), (16 + span * (1 - bad), bad, "red"))
    canvas.draw(
        path(rounded(16, top, span, tall, 3), "#5e464c"),
        *(
            path(rounded(x, top, span * part, tall, 0), tone, INK, 1.5)
            for x, part, tone in shares
            if part
        ),
        path(rounded(16, top, span, tall, 3)),
    )
    canvas.put(fitted(title, span, 18), (w / 2, 22))
    widths = [line(each, Style(16)).size(k).x for each in notes]
    left, right = ((span - 2) * each / sum(widths) for each in widths)
    canvas.put(fitted(notes[0], left, 16, LEGAL, face="text"), (16, 66), "midleft")
    canvas.put(fitted(notes[1], right, 16, WARNING, face="text"), (w - 16, 66), "midright")
    return canvas.surface


@lettered
def tag(k: float, words: str) -> Surface:
    """Small print that stands on the maze."""
    text = paragraph(words, 240, Style(16))
    w, h = text.size(k)
    canvas = Canvas.over(k, widgets.plate(w + 18, h + 10, "dark", "dark", 8).at(k).copy())
    canvas.put(text, (canvas.w / 2, canvas.h / 2))
    return canvas.surface


def ledger_width() -> float:
    return 204 + round(extra_room(70))


@lettered
def ledger(k: float, title: str, rows: Sequence[tuple[str, str]], total: str, trim: str) -> Surface:
    """One side's sum in a fight, a line for each modifier."""
    step, head = 20 + extra_room(6), 36 + extra_room(5)
    w, h = ledger_width(), round(head + step * len(rows) + 48)
    canvas = Canvas.over(k, widgets.plate(w, h, "dark", trim).at(k).copy())
    canvas.put(fitted(title, w - 28, 18, GILT), (w / 2, 23))
    for index, (name, amount) in enumerate(rows):
        y = head + step * (index + 0.5)
        figure = canvas.put(label(amount, 17), (w - 16, y), "midright")
        canvas.put(
            fitted(name, round(figure.left) - 22, 16, MUTED, face="text"), (16, y), "midleft"
        )
    canvas.surface.fill(TONES["brass"].shade, pygame.FRect(14 * k, (h - 44) * k, (w - 28) * k, k))
    canvas.put(heading(total, 23), (w / 2, h - 25))
    return canvas.surface


@lettered
def total(k: float, w: float, h: float, title: str, figure: int, sums: str, trim: str) -> Surface:
    """One side's total in a roll, large, beside what it is and how it came about."""
    canvas = Canvas.over(k, widgets.plate(w, h, "dark", trim).at(k).copy())
    room = canvas.put(numeral(figure, 46, GILT), (w - 14, h / 2), "midright").left - 20
    top = canvas.put(fitted(title, room, 18, GILT), (14, 8), "topleft").bottom
    said = within(k, paragraph(sums, room, Style(16), "left"), room, h - top - 6)
    canvas.put(said, (14, top), "topleft")
    return canvas.surface


def boxed(k: float, words: str, w: float, h: float, style: Style) -> Picture:
    """Wrapped as large as a box allows, or narrowed to one line where it allows no second."""
    text = within(k, paragraph(words, w, style), w, h)
    if text.size(k).y <= h:
        return text
    return fitted(words, w, style.size, style.colour, face=style.face).capped(1)


@lettered
def note(
    k: float, w: float, h: float, first: str, second: str, colours: tuple[str, str] = (GILT, CREAM)
) -> Surface:
    """A short heading on a plate, and a few words under it."""
    title = fitted(first, w - 20, 17, colours[0])
    words = boxed(k, second, w - 20, h - 7 - title.size(k).y, Style(16, colours[1]))
    return _stacked(k, w, h, title, words)


@lettered
def bar(k: float, w: float, h: float, news: str, advice: str, colour: str) -> Surface:
    """What to do has the first claim on the room, and the news takes the rest."""
    said = boxed(k, advice, w - 30, h - 8 - 20 * bool(news), Style(18, colour))
    if not news:
        return _stacked(k, w, h, said)
    return _stacked(k, w, h, boxed(k, news, w - 30, h - 12 - said.size(k).y, Style(16, GILT)), said)


def _stacked(k: float, w: float, h: float, *blocks: Picture) -> Surface:
    canvas = Canvas.over(k, widgets.plate(w, h).at(k).copy())
    y = (h - sum(block.size(k).y - 1 for block in blocks)) / 2 - 1
    for block in blocks:
        y = canvas.put(block, (w / 2, y), "midtop").bottom - 1
    return canvas.surface


@lettered
def ware(
    k: float,
    item: str,
    name: str,
    price: int,
    w: float,
    h: float,
    *,
    affordable: bool,
    small: tuple[str, str] = ("", ""),
) -> Surface:
    """A line of the shop's list. What costs too much is in shadow, with its price struck out."""
    trim, ink = ("brass", CREAM) if affordable else ("dark", MUTED)
    canvas = Canvas.over(k, widgets.plate(w, h, "dark", trim).at(k).copy())
    art, y = gear(item, min(h - 10, 60)), 22 if any(small) else h / 2
    left = canvas.put(art if affordable else tinted(art, "#9890a0"), (6, h / 2), "midleft").right
    cost = canvas.put(
        label(ICON.gold * (w > 280) + str(price), 17, GILT if affordable else MUTED),
        (w - 10, y),
        "midright",
    )
    if not affordable:
        canvas.draw(path(f"M{cost.left - 1} {y + 4}l{cost.w + 2} -7", NONE, WARNING, 1.6))
    room = round(cost.left - left) - 7
    canvas.put(fitted(name, room, 18, ink, face="text"), (left + 2, y - 1), "midleft")
    lines = [
        (words, colour) for words, colour in zip(small, (MUTED, WARNING), strict=True) if words
    ]
    for index, (words, colour) in enumerate(lines[-1:] if extra_room(1) or h < 74 else lines):
        said = fitted(words, w - left - 12, 16, colour, face="text")
        canvas.put(said, (left + 2, 44 + extra_room(6) + 18 * index), "midleft")
    return canvas.surface


@painted
def pockets(k: float, w: float, h: float, columns: int, rows: int) -> Surface:
    across, down = w / columns, h / rows
    seams = (
        rounded(column * across + 2, row * down + 2, across - 4, down - 4, 6)
        for row in range(rows)
        for column in range(columns)
    )
    return render(k, w, h, *(path(seam, "#24161a", "#8a6038", 1.2, 0.6) for seam in seams))


@lettered
def aside(k: float, words: str) -> Surface:
    """Speech, from someone to the left."""
    text = paragraph(words, 200 + extra_room(100), Style(colour=INK))
    w, h = text.size(k) + Vector2(38, 20)
    tail = f"M13 {h / 2 - 8}L2 {h / 2}L13 {h / 2 + 6}"
    body = path(rounded(12, 2, w - 14, h - 4, 10), PAPER)
    canvas = Canvas(k, w, h, body, path(f"{tail}h3v-14Z", PAPER, NONE), path(tail))
    canvas.put(text, (w / 2 + 5, h / 2))
    return canvas.surface
