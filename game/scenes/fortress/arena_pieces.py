"""The pictures of a staged fight."""

from pygame import Surface

from game.scenes.fortress.pieces import boxed
from game.scenes.maze import masonry
from game.ui import widgets
from game.ui.art import icon, portrait, prop
from game.ui.canvas import Canvas
from game.ui.materials import Lamp, relight
from game.ui.palette import CREAM, GILT, INK, MUTED, PAPER, TONES
from game.ui.picture import Picture, lettered, painted
from game.ui.retouch import filled, outline, tinted
from game.ui.text import Style, fitted, heading, label, paragraph, within
from game.ui.vector import NONE, path, rounded

_MOST_HEARTS = 7


@painted
def hall(k: float, look: str, w: float, h: float, ledge: float, mood: str) -> Surface:
    """A region's stonework, lit where the two will stand. The foe's light is of its `mood`."""
    canvas = Canvas(k, w, h)
    for x in range(0, int(w), masonry.CELL):
        for y in range(0, int(ledge), masonry.CELL):
            canvas.put(masonry.floor(look, (x * 3 + y) // masonry.CELL % 4), (x, y), "topleft")
    canvas.put(prop("torch", 64), (w * 0.06, ledge * 0.42))
    lamps = [
        Lamp((w * 0.23, ledge * 0.8), 300, "#a88048"),
        Lamp((w * 0.74, ledge * 0.7), 380, mood),
    ]
    relight(canvas, "#302840", lamps)
    return canvas.surface


@painted
def parapet(k: float, look: str, w: float, h: float) -> Surface:
    """It stands before the two, so that they can be busts."""
    canvas = Canvas(k, w, h)
    for x in range(0, int(w), masonry.CELL):
        for y in range(0, int(h), masonry.CELL):
            slab = tinted(masonry.floor(look, (x + y) // masonry.CELL % 4), "#4a4058")
            canvas.put(slab, (x, y), "topleft")
    canvas.draw(
        path(rounded(-4, 14, w + 8, 10, 0), INK, NONE, opacity=0.4),
        path(rounded(-4, 1, w + 8, 15, 0), "stone", INK, 3),
    )
    return canvas.surface


def hurts(life: int, most: int) -> str:
    """The prop that shows how a hero has fared, if any."""
    return "battered" if life <= max(1, most * 0.4) and life < most else "scuffed" * (life < most)


@painted
def fighter(k: float, who: str, size: float, harm: str = "") -> Surface:
    canvas = Canvas.over(k, portrait(f"fortress/{who}", size).paint(k).copy())
    if harm:
        canvas.put(prop(harm, size), (size / 2, size / 2))
    return outline(outline(canvas.surface, 2.2 * k, CREAM), 2 * k)


def hearts(life: int, most: int) -> Picture:
    if most > _MOST_HEARTS:
        return widgets.row((icon("heart", 26), label(f"{life}/{most}", 22).capped(1)), 4)
    whole, lost = icon("heart", 26), filled(icon("heart", 26), "#120a14")
    return widgets.row((whole,) * life + (lost,) * (most - life), 0)


@lettered
def standing(k: float, life: int, most: int, combat: str, trim: str) -> Surface:
    """A fighter's life, and what they add to the combat die."""
    both = widgets.row((hearts(life, most), icon("attack", 24), label(combat, 20)), 5)
    w, h = both.size(k)
    return widgets.plaque(both, w + 30, max(42, h + 12), trim).paint(k)


@lettered
def herald(
    k: float, w: float, h: float, symbol: str, title: str, words: str, aside: str
) -> Surface:
    """What the foe is about to do. `aside` stands at the end of the title's line."""
    canvas = Canvas.over(k, widgets.plate(w, h, "dark", "red" if aside else "brass").at(k).copy())
    left = canvas.put(icon(symbol, 48), (14, h / 2), "midleft").right + 8 if symbol else 18
    room = w - left - 16
    later = fitted(aside, room * 0.45, 16, MUTED, face="text") if aside else None
    name = fitted(title, room - (later.size(k).x + 10 if later else 0), 21, GILT)
    top = canvas.put(name, (left, 7), "topleft")
    if later:
        canvas.put(later, (w - 16, top.centery), "midright")
    said = within(k, paragraph(words, room, Style(17), "left"), room, h - top.bottom - 5)
    canvas.put(said, (left, (top.bottom + h - 7) / 2), "midleft")
    return canvas.surface


@lettered
def offer(k: float, w: float, h: float, symbol: str, title: str, words: str, joke: str) -> Surface:
    """One of a few things to choose between, such as a talent."""
    canvas = Canvas.over(k, widgets.plate(w, h, PAPER, "gold").at(k).copy())
    rule = boxed(k, words, w - 26, h - 132, Style(18, INK))
    window = round(max(72, min(140, h - 116 - rule.size(k).y)))
    canvas.put(widgets.plate(w - 12, window, TONES["teal"].shade, "dark", 7), (w / 2, 6), "midtop")
    names = symbol.split()
    symbols = tuple(icon(each, min(window - 24, 124 if len(names) == 1 else 84)) for each in names)
    canvas.put(widgets.row(symbols), (w / 2, window / 2 + 2), lift=3)
    canvas.put(widgets.plaque(fitted(title, w - 22, 19), w, 40), (w / 2, window + 18))
    canvas.put(rule, (w / 2, window + 44), "midtop")
    room = h - window - 54
    told = paragraph(joke, w - 26, Style(16, "#6a5048", "italic")).capped(1)
    if joke and rule.size(k).y + told.size(k).y + 12 <= room:
        canvas.put(told, (w / 2, h - 14), "midbottom")
    return canvas.surface


@lettered
def title_card(k: float, name: str, joke: str, w: float) -> Surface:
    """A champion's name, as it makes its entrance."""
    parts = (heading(name, 46, GILT, 3.5), paragraph(joke, w - 60, Style(19, CREAM, "italic")))
    return within(k, widgets.column(parts, 2), w, 200).paint(k)
