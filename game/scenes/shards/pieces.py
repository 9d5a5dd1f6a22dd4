"""The pictures on the Shard Duel table, other than cards."""

from pygame import Surface

from game.rules.shards.cards import Card, Duelist
from game.rules.shards.moves import Sign
from game.rules.shards.state import Shard
from game.scenes.shards import layout
from game.scenes.shards.cards import DUSK, ELEMENT_TONES, who
from game.ui import widgets
from game.ui.art import icon, portrait
from game.ui.canvas import Canvas
from game.ui.cards import sunburst
from game.ui.layout import polar
from game.ui.markup import ICON
from game.ui.materials import pool
from game.ui.palette import CREAM, INK, MUTED, TONES, mix
from game.ui.picture import Picture, lettered, painted
from game.ui.text import Style, label, line, numeral
from game.ui.vector import (
    NONE,
    inset,
    mirrored,
    moved,
    oval,
    path,
    polygon,
    render,
    rounded,
    sparkle,
)

_SHARD_HEIGHTS = {1: 46, 3: 62, 5: 80}


@painted
def bowl(k: float, scale: float, *, front: bool) -> Surface:
    """In two parts, so that shards stand inside it. The mouth is at the middle of the picture."""
    belly = "M-94 0A94 24 0 0 0 94 0Q90 62 30 74H-30Q-90 62 -94 0Z"
    lip = "M-94 0A94 24 0 0 0 94 0"
    if front:
        gems = (
            path(polygon(polar((x, y), r, a) for a in (0, 90, 180, 270)), "ice", INK, 1.8)
            for x, y, r in ((-62, 38, 6), (-33, 46, 7), (0, 49, 10), (33, 46, 7), (62, 38, 6))
        )
        shapes = (
            path("M-26 68H26Q28 82 50 88Q0 104 -50 88Q-28 82 -26 68Z", "brass", INK, 3)
            + path(belly, "violet", INK, 3)
            + path("M-84 30Q0 68 84 30", NONE, TONES["brass"].light, 2, 0.8)
            + "".join(gems)
            + path(lip, NONE, INK, 11)
            + path(lip, NONE, TONES["gold"].base, 6)
            + path("M-80 11Q-60 20 -30 22", NONE, TONES["gold"].light, 2)
        )
    else:
        shapes = (
            path(oval(0, 0, 94, 24), "#1d5c8c", INK, 11)
            + path(oval(0, 0, 94, 24), NONE, TONES["gold"].shade, 6)
            + path(oval(0, 6, 80, 16), TONES["ice"].shade, NONE)
            + path(oval(0, 9, 58, 11), TONES["ice"].base, NONE)
        )
    size = 208 * scale
    return render(k, size, size, moved(f"scale({scale}) translate(104 104)", shapes))


def bowl_light(scale: float, shards: int) -> tuple[Picture, ...]:
    """It shines more as it fills."""
    strength = 0.45 + 0.11 * min(5, shards)
    levels = (strength * level for level in (1, 1, 1.05, 1.05, 1.1, 1.05, 1, 0.95, 0.95))
    return tuple(pool(250 * scale, 230 * scale, mix("#000000", "#2888b0", n)) for n in levels)


@painted
def gem(k: float, shard: Shard, scale: float = 1) -> Surface:
    """An old shard is dull and cracked."""
    paint = TONES["violet" if shard.old else "ice"]
    zoom = _SHARD_HEIGHTS[shard.mana] * scale / 80
    whole = "M24 3L42 24L38 62L22 78L7 60L5 27Z"
    shapes = (
        path(whole, paint.base, NONE),
        path("M24 3L18 28L20 60L22 78L7 60L5 27Z", paint.light, NONE),
        path("M24 3L42 24L38 62L22 78L31 58L32 27Z", paint.shade, NONE),
        path("M5 27L18 28L32 27L42 24M7 60H20L31 58L38 62", NONE, "#fff", 1.2, 0.6),
        path("M41 30L29 36L32 44L20 50M29 36L22 32", NONE, INK, 2.4)
        if shard.old
        else sparkle(15, 22, 9, "#fff"),
        path(whole, NONE, INK, 2.4 / zoom),
    )
    return render(k, 48 * zoom, 82 * zoom, moved(f"scale({zoom})", *shapes))


@painted
def vial(k: float, symbol: str, value: int, most: int, change: int, w: float, h: float) -> Surface:
    """A bar of health or mana. `change` is what the move in hand would do to it."""
    tone, left = "red" if symbol == "heart" else "blue", h * 0.6
    span = w - left - 4

    def stretch(amount: int, fill: str) -> str:
        length = span * min(amount, most) / max(1, most)
        return path(rounded(left, 5, length, h - 10, min(4, length / 2)), fill, NONE) * (amount > 0)

    after = max(0, value + change)
    canvas = Canvas(
        k,
        w,
        h,
        path(rounded(left - 4, 2.5, span + 6.5, h - 5, 7), "#120e26", INK, 4),
        stretch(max(value, after), "gold" if change < 0 else "green") * bool(change),
        stretch(min(value, after), tone),
        path(rounded(left - 4, 3, span + 6, h - 6, 6.5), NONE, "brass", 1.8),
    )
    canvas.put(icon(symbol, h), (h / 2, h / 2))
    parts = [numeral(value, h * 0.74, CREAM, 2)]
    if change:
        parts += [icon("right", 14), numeral(after, h * 0.74, TONES["gold"].light, 2)]
    else:
        parts.append(label(f"/{most}", 16, CREAM, 1.4))
    canvas.put(widgets.row(tuple(parts), 1), (left + span / 2 + 3, h / 2))
    return canvas.surface


def traits(duelist: Duelist, *, compact: bool) -> Picture:
    """The elements that it resists, and those that hurt it."""
    strong, weak = ("".join(ICON[name] for name in s) for s in (duelist.aligned, duelist.weak))
    if compact or len(duelist.aligned + duelist.weak) > 4:
        return label(f"{strong} −1 " * bool(strong) + f"{weak} +1" * bool(weak), 16, MUTED)
    return label(f"Resists {strong}  " * bool(strong) + f"Weak {weak}" * bool(weak), 17, MUTED)


@painted
def medallion(k: float, card: Card, health: int, size: float) -> Surface:
    """The form that a Duelist wears."""
    canvas, r = Canvas(k, size, size + 10), size / 2
    tone = ELEMENT_TONES[card.element]
    canvas.put(sunburst(who(card), tone, size - 6, size - 6, dusk=DUSK), (r, r))
    ring = oval(r, r, r - 4)
    canvas.cut(ring)
    canvas.draw(path(ring, NONE, INK, 7), path(ring, NONE, tone, 3.5))
    canvas.put(widgets.badge(str(health), "red", 16), (r, size - 3))
    return canvas.surface


@painted
def hex_seal(k: float, w: float, h: float) -> Surface:
    """Lies over a cursed zone."""
    bars = f"M8 {h * 0.12}L{w - 8} {h * 0.5}"
    links = path(bars, NONE, INK, 9) + path(bars, NONE, TONES["violet"].light, 4.5, 1, "9 8")
    canvas = Canvas(k, w, h, path(inset(w, h, 1, 10), "#52208a", NONE, 0, 0.35), mirrored(w, links))
    canvas.put(icon("curse", min(w * 0.45, 50)), (w / 2, h * 0.3))
    return canvas.surface


@painted
def landing(k: float, w: float, h: float) -> Surface:
    """An empty place that would take the card in hand."""
    return render(k, w, h, path(inset(w, h, 2, 10), "#1c3a3a", "#b6ff8a", 2.5, 0.9, "9 7"))


@painted
def token(k: float, sign: Sign | None, size: float, tone: str = "bone") -> Surface:
    """A sign on a bone disc. With no sign it lies face down."""
    r = size / 2
    canvas = Canvas(
        k,
        size,
        size + 3,
        path(oval(r, r + 3, r - 2), mix(TONES[tone].shade, INK, 0.4)),
        path(oval(r, r, r - 2), tone),
        path(oval(r, r, r - 6), NONE, TONES[tone].light, 1.3, 0.7),
    )
    canvas.put(icon(sign or "lock", size * (0.7 if sign else 0.5)), (r, r))
    return canvas.surface


@painted
def tell(k: float, sign: Sign, size: float) -> Surface:
    """A sign that a bot has only hinted at."""
    canvas = Canvas.over(k, token(sign, size, "teal").at(k).copy())
    canvas.put(icon("eye", size * 0.44), (size * 0.78, size * 0.18))
    return canvas.surface


@painted
def squat_seal(k: float, squatter: Card, w: float, h: float) -> Surface:
    """Lies over a zone that an enemy creature bars."""
    size = min(w * 0.6, 72)
    canvas = Canvas(k, w, h, path(inset(w, h, 1, 10), "#1c3018", NONE, 0, 0.55))
    canvas.put(portrait(who(squatter), size), (w / 2, h * 0.27))
    canvas.put(icon("lock", size * 0.45), (w / 2 + size * 0.42, h * 0.27 + size * 0.3))
    return canvas.surface


@lettered
def stacked(k: float, parts: tuple[Picture, ...]) -> Surface:
    """One under another, centred."""
    sizes = [part.size(k) for part in parts]
    canvas, y = Canvas(k, max(size.x for size in sizes), sum(size.y + 2 for size in sizes)), 0.0
    for part in parts:
        y = canvas.put(part, (canvas.w / 2, y), "midtop").bottom + 1
    return canvas.surface


@lettered
def page(k: float, title: str, body: Picture, h: float) -> Surface:
    """The sidebar's sheet."""
    w = layout.SIDEBAR_W
    canvas = Canvas.over(k, _sheet(h).at(k).copy())
    canvas.put(line(title, Style(19, TONES["gold"].light, "display")), (w / 2, 23))
    canvas.put(body, (15, 47), "topleft")
    return canvas.surface


@painted
def _sheet(k: float, h: float) -> Surface:
    w = layout.SIDEBAR_W
    canvas = Canvas.over(k, widgets.plate(w, h, "#221c3c").paint(k))
    canvas.draw(path(f"M16 41H{w - 16}", NONE, TONES["brass"].base, 1.4, 0.7))
    return canvas.surface
