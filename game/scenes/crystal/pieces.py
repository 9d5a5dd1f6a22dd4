"""The pictures on the Crystal Clash table, other than cards."""

from pygame import Surface

from game.scenes.crystal.layout import FAR, FELT, NEAR
from game.ui import widgets
from game.ui.art import icon, prop
from game.ui.canvas import Canvas
from game.ui.dice import die
from game.ui.layout import spread
from game.ui.materials import Lamp, on_backdrop, relight, tray, wood
from game.ui.palette import CREAM, INK, LEGAL, SHADOW, TONES
from game.ui.picture import lettered, painted
from game.ui.solids import D6
from game.ui.text import extra_room, fitted, label, numeral
from game.ui.vector import NONE, inset, moved, oval, path, polygon, render, sector, sparkle

CANDLES = (((1160, 508), 92), ((1222, 516), 64))
_CRACKS = (
    "M29 -70L14 -61L18 -50L3 -43M14 -61L5 -66",
    "M-26 -38L-14 -34L-11 -22M-14 -34L-6 -40",
    "M-20 -88L-9 -74L-14 -62L-3 -54M-14 -62L-24 -58",
    "M3 -43L8 -30L0 -20L6 -6M8 -30L21 -27M-3 -54L3 -43",
)
WHOLE = len(_CRACKS) + 1
_MOST_COINS = 7


@painted
def backdrop(k: float, w: float, h: float, cloth: str = "") -> Surface:
    """All that never moves, lit once."""
    canvas = Canvas.over(k, wood(w, h).paint(k))
    trays = (
        (FELT, cloth or "#2f8462", True),
        (NEAR.tray, "#a8304c", False),
        (FAR.tray, "#54467c", False),
    )
    for area, colour, stitched in trays:
        picture = tray(area.w, area.h, colour, stitched).paint(k)
        canvas.put(picture, on_backdrop(canvas, area.center), lift=4)
    lamps = [Lamp((620, 370), 560, "#b0a068"), Lamp((1180, 490), 190, "#80602c")]
    relight(canvas, "#686080", lamps)
    for at in ((1108, 520), (1256, 540), (1240, 547)):
        canvas.put(icon("gold", 27), on_backdrop(canvas, at), lift=2)
    for at, size in CANDLES:
        canvas.put(prop("candle", size), on_backdrop(canvas, at), lift=4)
    return canvas.surface


def _prism(tone: str, ink: float) -> str:
    """A six-sided point standing on the origin, with three faces showing."""
    shoulder = ((-31, -78), (-13, -70), (14, -70), (31, -80))
    hip = ((-23, -14), (-10, -8), (11, -8), (23, -16))
    tip, foot, paint = (1, -116), (0, 6), TONES[tone]
    shapes = path(polygon([tip, shoulder[3], hip[3], foot, hip[0], shoulder[0]]), INK, INK, ink)
    for left, light in enumerate((0.78, 0.5, 0.1)):
        top, low = shoulder[left : left + 2], hip[left : left + 2]
        edge = paint.lit(0.92)
        shapes += path(polygon([tip, *top]), paint.lit(light + 0.24), edge, 0.9)
        shapes += path(polygon([*top, *low[::-1]]), paint.lit(light), edge, 0.9)
        shapes += path(polygon([top[1], *low[::-1]]), paint.lit(light - 0.16), NONE)
        shapes += path(polygon([foot, *low]), paint.lit(light - 0.35), edge, 0.9)
    return shapes


def soundness(health: int, full: int) -> int:
    """In fifths, so that only a broken crystal has none and only a whole one has all."""
    return WHOLE if health >= full else min(WHOLE - 1, -(-WHOLE * health // full))


@painted
def crystal(k: float, tone: str, health: int) -> Surface:
    """It gains a crack with each fifth of its health lost, and at 0 only a stump is left."""
    plinth = path("M-54 -2V9Q0 33 54 9V-2Z", TONES["stone"].shade) + path(
        oval(0, -2, 54, 15), "stone"
    )
    if not health:
        stump = "M-23 -12L-25 -34L-14 -24L-6 -42L4 -22L15 -36L24 -26L23 -14L0 6Z"
        gems = path(stump, tone, INK, 3) + path(
            "M-6 -42L-8 -6M15 -36L11 -6", NONE, TONES[tone].light, 1.2
        )
    else:
        gems = moved("translate(-26 0) rotate(-30) scale(.5)", _prism(tone, 11))
        gems += moved("translate(27 0) rotate(27) scale(.58)", _prism(tone, 10))
        gems += _prism(tone, 6)
        cracks = "".join(_CRACKS[: WHOLE - health])
        gems += moved("translate(1 1)", path(cracks, NONE, "#fff", 1.6)) + path(
            cracks, NONE, INK, 2.2
        )
        gems += sparkle(-15, -84, 12, "#fff") + sparkle(46, -78, 6) + sparkle(-48, -62, 5)
    return render(k, 150, 156, moved("translate(75 126)", plinth, gems))


@painted
def ward(k: float, barrier: int, most: int) -> Surface:
    """The dome over a crystal: a lit arc for each point of barrier."""
    shapes, hub = [path(oval(100, 100, 80), SHADOW, NONE, opacity=0.45)], (100, 100)
    for index in range(most):
        start, end = (-105 + 210 * each / most for each in (index, index + 1))
        if index < barrier:
            shapes.append(path(sector(hub, 80, 95, start + 2.5, end - 2.5), "blue"))
            shapes.append(path(sector(hub, 88.5, 91, start + 6, end - 6), "#d8e6ff", NONE))
        else:
            gap = sector(hub, 81, 94, start + 2.5, end - 2.5)
            shapes.append(path(gap, "#10141c", TONES["blue"].light, 1.5, 0.45, "4 5"))
    return render(k, 200, 200, *shapes)


@lettered
def purse(k: float, gold: int, price: int, coming: int, w: float, h: float) -> Surface:
    """Gold towards the next die, if one is for sale. `coming` is what the placed dice would add."""
    canvas = Canvas.over(k, widgets.plate(w, h).at(k).copy())
    low, high = h * 0.66 + extra_room(2), h * 0.29
    if not 0 < price <= _MOST_COINS:
        words = f"Next die: {price} gold" if price else "No more dice to buy"
        canvas.put(fitted(words, w - 20, 16, face="text"), (w / 2, high))
        canvas.put(widgets.row((icon("gold", 28), numeral(gold, 24))), (w / 2, low))
        return canvas.surface
    saved = f"{gold} of {price} gold"
    whole = label(f"Next die: {saved}")
    canvas.put(whole if whole.size(k).x < w - 20 else label(saved), (w / 2, high))
    step = min(36, (w - 26) / (price + 1))
    *slots, last = spread(price + 1, w / 2, step)
    for index, x in enumerate(slots):
        expected = index < gold + coming
        hole = path(oval(14, 14, 10), INK, LEGAL if expected else "#8a6a48", 2, 1, "4 4" * expected)
        canvas.put(icon("gold", step) if index < gold else render(k, 28, 28, hole), (x, low))
    canvas.put(die(D6, 6, step * 0.78), (last, low))
    return canvas.surface


@lettered
def chevron(k: float, symbol: str, name: str, gain: str, w: float, active: bool) -> Surface:
    """One phase on the track, with what the dice now placed would yield in it."""
    outer = f"M2 2H{w - 8}L{w + 10} 25L{w - 8} 48H2L20 25Z"
    inner = f"M10 6H{w - 10}L{w + 5} 25L{w - 10} 44H10L25 25Z"
    trim, fill = ("bone", "gold") if active else ("brass", "dark")
    canvas = Canvas(k, w + 13, 50, path(outer, trim), path(inner, fill, INK, 1.6))
    yields = [widgets.badge(gain, "dark" if gain.endswith("0") else "green")] * bool(gain)
    room = w - 22 - sum(badge.size(k).x + 4 for badge in yields)
    sign = [icon(symbol, 28)] * (not gain or label(name, 18).size(k).x + 32 <= room)
    title = fitted(name, round(room) - 32 * len(sign), 18, INK if active else CREAM)
    canvas.put(widgets.row((*sign, title, *yields), 4), (w / 2 + 11, 25))
    return canvas.surface


@painted
def empty_slot(k: float, size: float) -> Surface:
    return render(
        k, size, size, path(inset(size, size, 2, 11), "#2a0c1c", "#ffd9c0", 1.6, 0.45, "6 6")
    )
