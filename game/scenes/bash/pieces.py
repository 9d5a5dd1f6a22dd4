"""Standees, the marks around them, and the dust that they raise."""

from fractions import Fraction
from math import lcm
from random import Random

from pygame import Surface, Vector2

from game.rules.bash.cards import Card
from game.rules.phrases import percent
from game.scenes.bash.cards import who
from game.scenes.bash.layout import FIGURE, SIDE_TONES
from game.scenes.bash.roadmap import tile_outline
from game.ui import widgets
from game.ui.art import icon, portrait
from game.ui.canvas import Canvas
from game.ui.cards import cut_out
from game.ui.layout import polar, spread
from game.ui.markup import ICON
from game.ui.palette import CREAM, GILT, INK, LEGAL, LEGAL_GLOW, MUTED, PAPER, TONES, mix
from game.ui.picture import Picture, lettered, painted
from game.ui.retouch import flipped, outlined, resized, tinted
from game.ui.text import fitted, heading, label, numeral
from game.ui.vector import NONE, inset, oval, path, polygon, render, sparkle

_TAGS = (TONES["red"].lit(0.22), "#d4e2ff")
_LOWERED = (GILT, TONES["red"].base)
_FEET = 193 / 200
"""How far down a portrait its feet are."""
_ROOMY = 0.85
"""The zoom below which a standee has room for ATK and DEF alone."""


@painted
def standee(k: float, card: str, seat: int, zoom: float, resting: bool = False) -> Surface:
    """A cut-out on a base of its side's colour. Red faces right, and blue left."""
    size, tone = FIGURE * zoom, TONES[SIDE_TONES[seat]]
    w, h = size + 14, size + 20 * zoom + 6
    x, y, rx, ry = w / 2, h / 2 + size * 0.47, 37 * zoom, 9 * zoom
    canvas = Canvas(
        k, w, h, path(oval(x, y + 2, rx, ry), tone.shade), path(oval(x, y - 2, rx, ry), tone.base)
    )
    figure = outlined(cut_out(who(card), size), 1.6, tone.shade)
    figure = flipped(figure) if seat else figure
    canvas.put(tinted(figure, "#c4bcc8") if resting else figure, (x, y - size * (_FEET - 0.5) - 2))
    return canvas.surface


@painted
def figures(k: float, card: Card, rally: int, seat: int, zoom: float, speed: int) -> Surface:
    """A mercenary's current figures. Red's tag is dark and round, and blue's pale and square."""
    plain, raised = (INK, TONES["green"].shade) if seat else (CREAM, LEGAL)
    changes = {"attack": rally, "boot": speed - card.speed}
    stats = [("attack", card.atk + rally), ("barrier", card.defence)]
    if zoom >= _ROOMY:  # in the card's order
        stats = [("boot", speed), *stats, ("bow", card.range)]
    parts: list[Picture] = []
    for symbol, value in stats:
        change = changes.get(symbol, 0)
        ink = plain if not change else raised if change > 0 else _LOWERED[seat]
        number = numeral(value, 22, ink) if seat else numeral(value, 21, ink, 1.2)
        sign = outlined(icon(symbol, 15), 1, CREAM)
        parts.append(widgets.row((sign, number), 0) if zoom > 0.5 else number)
    body = widgets.row(tuple(parts), 2 if zoom > 0.5 else 6)
    w, h = body.size(k).x + 14, 27
    rim = path(inset(w, h, 3, 1), NONE, TONES["blue"].base, 2) * seat
    canvas = Canvas(k, w, h, path(inset(w, h, 1.2, 2 if seat else 12), _TAGS[seat], INK, 2), rim)
    canvas.put(body, (w / 2, h / 2))
    return canvas.surface


@painted
def token(k: float, symbol: str) -> Surface:
    """An action that a mercenary has yet to use."""
    canvas = Canvas(k, 26, 26, path(oval(13, 13, 11.5), LEGAL, INK, 2))
    canvas.put(icon(symbol, 17), (13, 13))
    return canvas.surface


@painted
def mark(k: float, symbol: str, seat: int) -> Surface:
    """An effect at work on a grid. Like the tags, red's is round and blue's square."""
    outline = inset(34, 34, 2, 5 if seat else 15)
    rims = (
        path(outline, CREAM, INK, 4),
        path(inset(34, 34, 3.5, 4 if seat else 13.5), NONE, TONES[SIDE_TONES[seat]].base, 3.5),
    )
    canvas = Canvas(k, 34, 34, *rims)
    canvas.put(icon(symbol, 23), (17, 17))
    return canvas.surface


@painted
def nameplate(k: float, name: str, health: int, seat: int, zoom: float) -> Surface:
    """On a crowded map it is no bigger than a mercenary's tag, so that it hides no grid."""
    if zoom < _ROOMY:
        return widgets.badge(f"{ICON.heart}{health}", "dark", 18).paint(k)
    w, h = 124, 62
    fill, ink, radius = (_TAGS[1], INK, 4) if seat else ("dark", CREAM, 18)
    canvas = Canvas.over(k, widgets.plate(w, h, fill, SIDE_TONES[seat], radius).at(k).copy())
    canvas.put(widgets.row((icon("heart", 26), numeral(health, 30, ink)), 4), (w / 2, 21))
    canvas.put(fitted(name, w - 18, 16, ink), (w / 2, 44))
    return canvas.surface


@painted
def ring(k: float, tone: str, zoom: float, is_round: bool, dashed: bool = False) -> Surface:
    """A ring round a grid. A solid one can be chosen now, and a dashed one only informs."""
    w, h, (light, base, _) = 160 * zoom + 10, 96 * zoom + 10, TONES[tone]
    line = tile_outline(w / 2, h / 2, zoom * 1.2, is_round=is_round)
    dashes = "8 11" * (dashed and zoom >= _ROOMY)  # a small ring is too short for them
    colour = LEGAL_GLOW if tone == "green" else base
    return render(
        k,
        w,
        h,
        "" if dashed else path(line, NONE, "#fff", 22 * zoom, 0.85),
        path(line, light if dashed else "#fff", NONE, opacity=0.22),
        path(line, NONE, INK, 7.5 if dashed else 10, dashes=dashes),
        path(line, NONE, colour, 4.5 if dashed else 6.5, dashes=dashes),
    )


@painted
def chip(k: float, card: str | None, tone: str) -> Surface:
    """A card in the tracker, or the back of one that cannot be named."""
    w, h = 34, 42
    canvas = Canvas(k, w, h, path(inset(w, h, 1, 5), PAPER if card else tone, INK, 1.6))
    canvas.put(portrait(who(card), 33) if card else heading("?", 21, CREAM, 1.2), (w / 2, h / 2))
    return canvas.surface


@painted
def draw_chances(k: float, chances: tuple[tuple[str, Fraction], ...], w: float) -> Surface:
    """The cards that may be drawn. A likelier one is repeated, so one figure serves them all."""
    shares = lcm(*(chance.denominator for _, chance in chances))
    cards = [card for card, chance in chances for _ in range(int(chance * shares))]
    canvas = Canvas(k, w, 40)
    title = canvas.put(label("Next draw", 16, GILT), (0, 10), "midleft")
    each = percent(Fraction(1, shares)) + " each" * (shares > 1)
    canvas.put(label(each, 16, CREAM), (0, 27), "midleft")
    left = title.right + 2
    step = min(28, (w - left - 27) / max(1, shares - 1))
    for card, x in zip(cards, spread(shares, (left + w) / 2, step), strict=True):
        canvas.put(resized(chip(card, ""), 0.8), (x, 20))
    return canvas.surface


@lettered
def purse(k: float, w: float, h: float, turn: str, whose: str, coins: int, tone: str) -> Surface:
    canvas = Canvas.over(k, widgets.plate(w, h, "dark", tone).at(k).copy())
    clock = canvas.put(label(turn, 17, MUTED), (w - 16, 22), "midright")
    canvas.put(fitted(whose, round(clock.left) - 26, 19, GILT), (16, 22), "midleft")
    canvas.put(numeral(coins, 32), (30, 54))
    if not coins:
        canvas.put(label("coins left", 17, MUTED), (48, 54), "midleft")
    for index in range(coins):
        canvas.put(icon("gold", 28), (68 + index * min(28, (w - 98) / max(1, coins - 1)), 54))
    return canvas.surface


def _lobe(at: Vector2, radius: float) -> str:
    return oval(at.x, at.y, radius)


@painted
def puff(k: float, size: float) -> Surface:
    lobes = [_lobe(polar((size / 2, size / 2), size / 5, a), size / 4) for a in range(0, 360, 72)]
    edge = (path(lobe, NONE, "#a88c68", 2.5) for lobe in lobes)
    return render(k, size, size, *edge, *(path(lobe, CREAM, NONE) for lobe in lobes))


@painted
def brawl(k: float, pose: int, zoom: float) -> Surface:
    """A cloud of dust with boots, blades and stars sticking out of it."""
    rng, size = Random(pose), 210 * zoom
    middle = (size / 2, size / 2)
    canvas = Canvas(k, size, size)
    for index, symbol in enumerate(("boot", "attack", "damage", "boot", "barrier")):
        at = polar(middle, 74 * zoom, index * 72 + rng.uniform(-30, 30) + pose * 50)
        canvas.put(icon(symbol, 46 * zoom), at)
    lobes = [
        _lobe(polar(middle, 44 * zoom, angle + pose * 17), rng.uniform(22, 31) * zoom)
        for angle in range(0, 360, 40)
    ]
    stars = (polar(middle, 88 * zoom, rng.uniform(0, 360)) for _ in range(4))
    swirls = (polar(middle, 34 * zoom, angle + pose * 40) for angle in range(0, 360, 90))
    canvas.draw(
        *(path(lobe, NONE, INK, 6) for lobe in lobes),
        *(path(lobe, mix(CREAM, MUTED, 0.45), NONE) for lobe in lobes),
        path(oval(*middle, 54 * zoom), CREAM, NONE),
        *(path(f"M{x - 9} {y}q9 -12 18 0", NONE, MUTED, 3) for x, y in swirls),
        *(sparkle(x, y, 11 * zoom) for x, y in stars),
    )
    return canvas.surface


@painted
def whack(k: float, word: str) -> Surface:
    """A comic's sound effect."""
    spikes = (polar((0, 0), 0.68 if step % 2 else 1, step * 15) for step in range(24))
    star = polygon((76 + x * 72, 46 + y * 42) for x, y in spikes)
    canvas = Canvas(k, 152, 92, path(star, "gold", INK, 3))
    canvas.put(heading(word, 25, CREAM, 2.5), (76, 45))
    return canvas.surface
