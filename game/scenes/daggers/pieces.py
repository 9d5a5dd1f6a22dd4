"""The tokens and plates of the Dagger Lords table."""

from pygame import Surface

from game.rules.daggers.events import Roll
from game.scenes.daggers.layout import CONTROLS_WIDTH, choice_size
from game.scenes.keywords import Keywords
from game.ui import widgets
from game.ui.art import icon
from game.ui.canvas import Canvas
from game.ui.layout import spread
from game.ui.palette import CREAM, GILT, INK, MUTED, PAPER, TONES
from game.ui.picture import Picture, lettered, painted
from game.ui.retouch import filled, outlined
from game.ui.text import Style, extra_room, fitted, heading, label, numeral, paragraph
from game.ui.vector import NONE, oval, path, render

KEYWORDS = Keywords("daggers")
NAVY = "#1a2146"
TOKEN = 50


def slate(w: float, h: float, trim: str = "steel") -> Picture:
    return widgets.plate(w, h, NAVY, trim)


def slab(content: Picture, w: float, h: float, trim: str = "steel") -> Picture:
    """A slate with something in the middle of it."""
    return widgets.plaque(content, w, h, trim, NAVY)


def placard(k: float, words: str, style: Style, least: float) -> Picture:
    """The question, or what is going on, above and between the dice."""
    text = paragraph(words, CONTROLS_WIDTH - 28, style)
    return widgets.placard(k, text, CONTROLS_WIDTH, least, "steel", NAVY)


@painted
def token(k: float, tone: str, size: float = TOKEN) -> Surface:
    """A Reflex Point: a gambling chip with a bolt on it."""
    canvas = Canvas(
        k * size / TOKEN,
        TOKEN,
        TOKEN,
        path(oval(25, 27, 22, 21), TONES[tone].shade),
        path(oval(25, 23, 22, 21), tone),
        path(oval(25, 23, 18, 17), NONE, CREAM, 4, 1, "3 10.7"),
        path(oval(25, 23, 13, 12.5), NAVY, INK, 1.5),
        path("M28 12L18 25H24L22 34L32 21H26Z", GILT, NONE),
    )
    return canvas.surface


@painted
def socket(k: float) -> Surface:
    """The place of a token that is not there."""
    return render(k, TOKEN, TOKEN, path(oval(25, 25, 20), "#0e1430", "#93a2d0", 1.8, 0.8, "5 6"))


@painted
def hearts(k: float, hp: int, most: int) -> Surface:
    columns = min(most, 5)
    w, h = columns * 29 + 20, -(-most // columns) * 29 + 16
    canvas = Canvas.over(k, slate(w, h).paint(k))
    for index in range(most):
        heart = icon("heart", 29)
        at = (24.5 + index % columns * 29, 23 + index // columns * 29)
        canvas.put(heart if index < hp else outlined(filled(heart, "#0a0e24"), 1, "#6474b0"), at)
    return canvas.surface


@lettered
def choice(k: float, title: str, lines: tuple[str, ...], key: str, *, costs: bool) -> Surface:
    """One answer to the question, with the chances that it leads to."""
    w, h = choice_size()
    canvas = Canvas.over(k, widgets.button("", w, h, "plum" if costs else "navy").at(k).copy())
    if costs:
        canvas.put(socket(), (32, h / 2 + 10))
        canvas.put(label("1 RP", 16, MUTED).capped(1), (32, h / 2 + 9))
    if key:
        canvas.put(widgets.badge(key, "steel", 16).capped(1), (22, 21))
    canvas.put(fitted(title, w - 50, 22), (w / 2 + 14 * bool(key), h * 0.225))
    indent = 46 * costs
    _write_chances(canvas, lines, (w + indent) / 2, w - indent - 16)
    return canvas.surface


@lettered
def cover(k: float, boost: int, boosting: tuple[str, ...], holding: tuple[str, ...]) -> Surface:
    """Both answers on one plate, told apart by the mouse button."""
    w, h = CONTROLS_WIDTH, choice_size()[1]
    canvas = Canvas.over(k, slate(w, h, "gold").at(k).copy())
    canvas.put(icon("lock", 40), (w / 2, h / 2 + 10))
    halves = ((f"Left click: boost +{boost}", boosting), ("Right click: no boost", holding))
    for (title, lines), x in zip(halves, spread(2, w / 2, 236), strict=True):
        canvas.put(fitted(title, 222, 19), (x, h * 0.24))
        _write_chances(canvas, lines, x, 200)
    return canvas.surface


def _write_chances(canvas: Canvas, lines: tuple[str, ...], x: float, room: float) -> None:
    canvas.put(fitted(lines[0], room, 19, GILT, face="text"), (x, canvas.h * 0.5))
    canvas.put(fitted(lines[1], room, 16, PAPER, face="text"), (x, canvas.h * 0.73))


@lettered
def sum_of(k: float, roll: Roll, stat: str, trim: str) -> Surface:
    """A die and all that is added to it."""
    added = [f"+{roll.bonus} {stat}"] * bool(stat) + [f"+{roll.boost} boost"] * bool(roll.boost)
    added += [f"+{roll.extra} bonus"] * bool(roll.extra)
    w, h = 176, round((84 + extra_room(22)) * (1.24 if len(added) > 2 else 1))
    canvas = Canvas.over(k, slate(w, h, trim).at(k).copy())
    parts = paragraph("\n".join([f"Rolled {roll.face}", *added]), w, Style(16, PAPER), "left")
    canvas.put(parts, (14, h / 2 - 1), "midleft")
    canvas.put(numeral(roll.total, 50, GILT if trim == "gold" else CREAM), (w - 38, h / 2))
    return canvas.surface


@painted
def link(k: float, words: str, tone: str, facing: int, cancelled: bool) -> Surface:
    """One declared attack: a blade that points at its target, struck out if it was interrupted."""
    w, h = 128, 28
    point = f"M2 2H{w - 18}L{w - 2} 14L{w - 18} 26H2L9 14Z"
    if facing < 0:
        point = f"M{w - 2} 2H18L2 14L18 26H{w - 2}L{w - 9} 14Z"
    canvas = Canvas(k, w, h, path(point, TONES[tone].shade if cancelled else tone))
    canvas.put(heading(words, 17, MUTED if cancelled else CREAM, 1.3), (w / 2 - 3 * facing, 13.5))
    if cancelled:
        stroke = f"M10 22L{w - 10} 6"
        canvas.draw(path(stroke, NONE, GILT, 2))
    return canvas.surface


@painted
def slash(k: float, tone: str, facing: int, scale: float = 1) -> Surface:
    """The streak of a blade."""
    start, end = (6, 414) if facing > 0 else (414, 6)
    outer = f"M{start} 124Q210 10 {end} 8Q210 62 {start} 124Z"
    inner = f"M{start} 124Q210 26 {end} 8Q210 42 {start} 124Z"
    return render(k * scale, 420, 130, path(outer, tone, INK, 3), path(inner, "#fff", NONE))
