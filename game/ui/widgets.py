"""The furniture of every screen: plates, buttons, panels, bubbles and banners."""

import pygame
from pygame import Surface, transform

from game.ui.art import icon
from game.ui.canvas import Canvas
from game.ui.markup import FLAVOUR
from game.ui.palette import CREAM, GILT, INK, MUTED, PAPER, SHADOW, TONES, mix
from game.ui.picture import Picture, lettered, painted
from game.ui.text import Style, enlarged, heading, line, numeral, paragraph, width_of, within
from game.ui.vector import NONE, in_corners, inset, mirrored, oval, path, pixels, rounded, sparkle


@painted
def plate(
    k: float, w: float, h: float, fill: str = "dark", trim: str = "brass", radius: float = 10
) -> Surface:
    return Canvas(
        k,
        w,
        h,
        path(inset(w, h, 1.5, radius), trim),
        path(inset(w, h, 5.5, radius - 3.5), fill, INK, 1.6),
    ).surface


@lettered
def plaque(
    k: float, content: Picture, w: float, h: float, trim: str = "brass", fill: str = "dark"
) -> Surface:
    """A plate with something in the middle of it."""
    canvas = Canvas.over(k, plate(w, h, fill, trim).at(k).copy())
    canvas.put(within(k, content, w - 14, h - 4), (w / 2, h / 2))
    return canvas.surface


def placard(
    k: float, words: Picture, w: float, least: float, trim: str = "brass", fill: str = "dark"
) -> Picture:
    """A plaque for a prompt. It grows as tall as its words need, so they keep their size."""
    return plaque(words, w, max(least, round(words.size(k).y) + 16), trim, fill)


@painted
def panel(k: float, w: float, h: float, fill: str = "#2e1f2c") -> Surface:
    """A dialog's board, with gold leaf at the corners."""
    leaf = "M2 2Q20 7 40 3Q36 17 24 15Q26 26 15 24Q17 36 3 40Q7 20 2 2Z"
    return Canvas(
        k,
        w,
        h,
        path(inset(w, h, 10, 10), fill, INK, 13),
        path(inset(w, h, 10, 10), NONE, "brass", 7),
        in_corners(w, h, path(leaf, "gold", INK, 2), path(oval(13, 13, 3), "red", INK, 1.4)),
    ).surface


@lettered
def _stacked(k: float, upper: Picture, lower: Picture) -> Surface:
    top, bottom = upper.size(k), lower.size(k)
    canvas = Canvas(k, max(top.x, bottom.x), top.y + bottom.y - 4)
    canvas.put(upper, (canvas.w / 2, 0), "midtop")
    canvas.put(lower, (canvas.w / 2, canvas.h), "midbottom")
    return canvas.surface


@lettered
def button(
    k: float, words: str, w: float, h: float, tone: str = "plum", size: float = 21, note: str = ""
) -> Surface:
    """Gold is for the one main button of a screen. "dark" is a button that cannot be pressed.

    A `note` is small print under the words, such as the odds.
    """
    light, _, shade = TONES[tone]
    depth, radius = min(7.0, h / 9), min(14.0, h / 4)
    face = h - depth - 3
    style = Style(size, MUTED if tone == "dark" else CREAM, "display", max(1.5, size / 13))
    if width_of(k, words, style) > w - 16:
        style = style._replace(face="bold")
    lettering = within(k, line(words, style), w - 12, face + 2)
    if note:
        small = paragraph(note, w - 22, Style(16, INK if tone == "gold" else style.colour))
        lettering = within(k, _stacked(lettering, small), w - 12, face - 6)
    stars = tone == "gold" and lettering.size(k).x < w - 64 and not note
    canvas = Canvas(
        k,
        w,
        h,
        path(rounded(1.5, 1.5 + depth, w - 3, face, radius), mix(shade, INK, 0.4), INK, 3),
        path(rounded(1.5, 1.5, w - 3, face, radius), tone, INK, 3),
        path(rounded(6, 6, w - 12, face - 9, radius - 4), NONE, light, 1.4, 0.55),
        mirrored(w, sparkle(21, face / 2 + 1.5, 7, light)) if stars else "",
    )
    canvas.put(lettering, (w / 2, face / 2 + 1))
    return canvas.surface


@painted
def icon_button(k: float, name: str, size: float, tone: str = "plum") -> Surface:
    canvas = Canvas.over(k, button("", size, size, tone).paint(k))
    canvas.put(icon(name, size * 0.6), (size / 2, size * 0.45))
    return canvas.surface


@painted
def counter(k: float, symbol: str, value: int, most: int | None = None, w: float = 92) -> Surface:
    """An icon and a number on a plate, such as health 3/5."""
    canvas = Canvas.over(k, plate(w, 42, "dark", "brass", 13).at(k).copy())
    limit = [line(f"/{most}", Style(colour=MUTED))] if most is not None else []
    canvas.put(row((icon(symbol, 27), numeral(value, 30), *limit), 3), (w / 2, 21))
    return canvas.surface


@lettered
def badge(k: float, words: str, tone: str = "green", size: float = 17) -> Surface:
    """A small pill for a count or a change."""
    text = line(words, Style(size, CREAM, "bold", 1.2))
    h = enlarged(size) + 9
    w = max(h, text.size(k).x + 12)
    canvas = Canvas(k, w, h, path(inset(w, h, 1.2, h / 2 - 1.2), tone, INK, 2))
    canvas.put(text, (w / 2, h / 2 - 0.5))
    return canvas.surface


@lettered
def bubble(k: float, words: str, w: float, h: float) -> Surface:
    """Speech, from someone just above."""
    tail = f"M{w / 2 - 14} 13L{w / 2} 2L{w / 2 + 7} 13"
    canvas = Canvas(
        k,
        w,
        h,
        path(rounded(2, 12, w - 4, h - 14, 10), PAPER),
        path(f"{tail}v3h-21Z", PAPER, NONE),
        path(tail),
    )
    said = within(k, paragraph(words, w - 28, Style(colour=INK)), w, h - 20)
    canvas.put(said, (w / 2, h / 2 + 5))
    return canvas.surface


@lettered
def banner(k: float, title: str, words: str = "") -> Surface:
    """A ribbon across the table, for a turn in the game that nobody should miss."""
    top, below = heading(title, 38, GILT, 3), line(words, Style(19))
    w, h = max(top.size(k).x, below.size(k).x) + 150, 81 + below.size(k).y if words else 78
    canvas = Canvas(
        k,
        w,
        h,
        mirrored(w, path(f"M3 16H60V{h - 3}H3L24 {h / 2 + 6}Z", TONES["red"].shade, INK, 3)),
        path(rounded(40, 2, w - 80, h - 14, 6), "dark", INK, 3),
        path(rounded(46, 8, w - 92, h - 26, 3), NONE, "gold", 2),
    )
    canvas.put(top, (w / 2, 33))
    canvas.put(below, (w / 2, 57), "midtop")
    return canvas.surface


@lettered
def caption(k: float, words: str) -> Surface:
    """A few words on a plate."""
    text = line(words, Style(17))
    return plaque(text, text.size(k).x + 30, text.size(k).y + 19).paint(k)


@lettered
def notice(k: float, words: str) -> Surface:
    """A warning that stays up while the game goes on."""
    text = paragraph(words, 900, Style(17))
    w, h = text.size(k)
    canvas = Canvas.over(k, plate(w + 36, h + 20, "#7a1c30", "red").paint(k))
    canvas.put(text, (canvas.w / 2, canvas.h / 2))
    return canvas.surface


@painted
def loupe(k: float, picture: Picture) -> Surface:
    """Lettering on a ground that sets it off."""
    w, h = picture.size(k)
    is_dark = sum(transform.average_color(picture.at(k), consider_alpha=True)[:3]) < 240
    return plaque(picture, w + 28, h + 20, fill=PAPER if is_dark else "dark").paint(k)


def quoted(flavour: str) -> str:
    return f"\u201c{flavour}\u201d{FLAVOUR}" if flavour else ""


@painted
def row(k: float, parts: tuple[Picture, ...], gap: float = 6) -> Surface:
    """Pictures side by side, centred on one line."""
    sizes = [part.size(k) for part in parts]
    w, h = sum(size.x + gap for size in sizes) - gap, max(size.y for size in sizes)
    canvas, x = Canvas(k, w + 1 / k, h), 0.0
    for part in parts:
        x = canvas.put(part, (x, h / 2), "midleft").right + gap
    return canvas.surface


@painted
def column(k: float, parts: tuple[Picture, ...], gap: float = 6) -> Surface:
    """Pictures one under another, flush left."""
    sizes = [part.size(k) for part in parts]
    w, h = max(size.x for size in sizes), sum(size.y + gap for size in sizes) - gap
    canvas, y = Canvas(k, w, h + 1 / k), 0.0
    for part in parts:
        y = canvas.put(part, (0, y), "topleft").bottom + gap
    return canvas.surface


@painted
def focus_ring(k: float, w: float, h: float) -> Surface:
    """Corner brackets around whatever the keyboard is on."""
    bracket = "M4 18V10Q4 4 10 4H18"
    corner = path(bracket, NONE, INK, 7.5) + path(bracket, NONE, CREAM, 3.5)
    return Canvas(k, w, h, in_corners(w, h, corner)).surface


@painted
def veil(k: float, w: float, h: float) -> Surface:
    """A sheet of darkness. Show it with an alpha."""
    sheet = Surface(pixels(k, w, h))
    sheet.fill(SHADOW)
    return sheet


@painted
def blank(k: float, w: float, h: float) -> Surface:
    """Nothing to see: the body of a hotspot over something already drawn."""
    nothing = Surface(pixels(k, w, h), pygame.SRCALPHA)
    nothing.set_clip((0, 0, 0, 0))
    return nothing
