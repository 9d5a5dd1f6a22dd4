"""The pictures on the fortress's table, other than cards and the maze itself."""

from collections.abc import Sequence

import pygame
from pygame import Surface, Vector2

from game.rules.fortress.cards import Colour
from game.scenes.fortress.layout import FRAME, SATCHEL, TRAY, VIEW
from game.scenes.fortress.masonry import BEDROCK
from game.ui import widgets
from game.ui.art import drawing, icon, portrait, prop
from game.ui.canvas import Canvas
from game.ui.layout import polar
from game.ui.materials import Lamp, on_backdrop, relight, tray, wood
from game.ui.palette import CREAM, GILT, INK, LEGAL, MUTED, PAPER, TONES, WARNING, mix
from game.ui.picture import Picture, painted
from game.ui.retouch import filled, outline
from game.ui.text import Style, fitted, heading, label, numeral, paragraph
from game.ui.vector import NONE, inset, oval, path, polygon, render, rounded, sector

SEAT_TONES = ("blue", "gold", "green", "violet")
FUEL_ICONS: dict[Colour, str] = {"red": "damage", "green": "attack", "blue": "barrier"}
INTUITION_SIZE = (54, 72)
LEDGER_WIDTH = 204


@painted
def backdrop(k: float, w: float, h: float) -> Surface:
    canvas = Canvas.over(k, wood(w, h).paint(k))
    for area, colour in ((SATCHEL, "#5c3c2a"), (TRAY, "#a8304c")):
        canvas.put(tray(*area.size, colour).paint(k), on_backdrop(canvas, area.center), lift=4)
    relight(canvas, "#84789a", [Lamp((640, 360), 640, "#a89460")])
    canvas.put(widgets.plate(*FRAME.size, radius=9).paint(k), on_backdrop(canvas, FRAME.center))
    corner = on_backdrop(canvas, VIEW.topleft) * k
    canvas.surface.fill(BEDROCK, (corner, (VIEW.w * k, VIEW.h * k)))
    return canvas.surface


def gear(item: str, size: float) -> Picture:
    return drawing(f"gear/{item}", size)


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
def standee(k: float, who: str, tone: str, size: float) -> Surface:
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
    """Face down, it shows the roll that it fuels."""
    w, h = INTUITION_SIZE
    inner = PAPER if face else mix(TONES[colour].shade, INK, 0.3)
    canvas = Canvas(
        k,
        w,
        h,
        path(inset(w, h, 1.5, 7), colour),
        path(inset(w, h, 4.5 if face else 6, 4), inner, TONES[colour].light, 1.2),
    )
    canvas.put(icon("eye", 22), (w / 2, 20))
    below = fitted(face, w - 10, 16, INK) if face else icon(FUEL_ICONS[colour], 30)
    canvas.put(below, (w / 2, 47))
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


@painted
def odds_panel(
    k: float, w: float, h: float, title: str, good: float, bad: float, notes: tuple[str, str]
) -> Surface:
    """A bar with the good share from the left and the bad from the right."""
    canvas, span = Canvas.over(k, widgets.plate(w, h).at(k).copy()), w - 32
    shares = ((16, good, "green"), (16 + span * (1 - bad), bad, "red"))
    canvas.draw(
        path(rounded(16, 37, span, 16, 3), "#5e464c"),
        *(
            path(rounded(x, 37, span * part, 16, 0), tone, INK, 1.5)
            for x, part, tone in shares
            if part
        ),
        path(rounded(16, 37, span, 16, 3)),
    )
    canvas.put(fitted(title, span, 18), (w / 2, 22))
    canvas.put(label(notes[0], 16, LEGAL), (16, 67), "midleft")
    canvas.put(label(notes[1], 16, WARNING), (w - 16, 67), "midright")
    return canvas.surface


@painted
def ledger(k: float, title: str, rows: Sequence[tuple[str, str]], total: str, trim: str) -> Surface:
    """One side's sum in a fight, a line for each modifier."""
    w, h = LEDGER_WIDTH, 84 + 20 * len(rows)
    canvas = Canvas.over(k, widgets.plate(w, h, "dark", trim).at(k).copy())
    canvas.put(fitted(title, w - 28, 18, GILT), (w / 2, 23))
    for index, (name, amount) in enumerate(rows):
        canvas.put(fitted(name, w - 70, 16, MUTED, face="text"), (16, 46 + 20 * index), "midleft")
        canvas.put(label(amount, 17), (w - 16, 46 + 20 * index), "midright")
    canvas.surface.fill(TONES["brass"].shade, pygame.FRect(14 * k, (h - 44) * k, (w - 28) * k, k))
    canvas.put(heading(total, 23), (w / 2, h - 25))
    return canvas.surface


@painted
def note(
    k: float, w: float, h: float, first: str, second: str, colours: tuple[str, str] = (GILT, CREAM)
) -> Surface:
    """Two short lines on a plate."""
    canvas = Canvas.over(k, widgets.plate(w, h).at(k).copy())
    canvas.put(fitted(first, w - 24, 17, colours[0]), (w / 2, h / 2 - 10))
    canvas.put(fitted(second, w - 24, 16, colours[1], face="text"), (w / 2, h / 2 + 9))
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


@painted
def bar(k: float, w: float, h: float, news: str, advice: str, colour: str) -> Surface:
    canvas = Canvas.over(k, widgets.plate(w, h).at(k).copy())
    if news:
        canvas.put(fitted(news, w - 30, 16, GILT, face="text"), (w / 2, 20))
    canvas.put(fitted(advice, w - 30, 18, colour, face="text"), (w / 2, 40 if news else h / 2))
    return canvas.surface


@painted
def aside(k: float, words: str) -> Surface:
    """Speech, from someone to the left."""
    text = paragraph(words, 200, Style(colour=INK))
    w, h = text.size(k) + Vector2(38, 20)
    tail = f"M13 {h / 2 - 8}L2 {h / 2}L13 {h / 2 + 6}"
    body = path(rounded(12, 2, w - 14, h - 4, 10), PAPER)
    canvas = Canvas(k, w, h, body, path(f"{tail}h3v-14Z", PAPER, NONE), path(tail))
    canvas.put(text, (w / 2 + 5, h / 2))
    return canvas.surface
