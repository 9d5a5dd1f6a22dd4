"""The pictures on the Shard Duel table, other than cards."""

from random import Random

from pygame import FRect, Surface

from game.rules.shards.cards import Card, Duelist
from game.rules.shards.moves import Sign
from game.rules.shards.state import Shard
from game.scenes.shards import layout
from game.scenes.shards.cards import DUSK, ELEMENT_TONES, who
from game.scenes.shards.layout import SLATE, WELL, Side
from game.ui import widgets
from game.ui.art import icon
from game.ui.canvas import Canvas
from game.ui.cards import sunburst
from game.ui.layout import box, polar
from game.ui.markup import ICON
from game.ui.materials import Lamp, noise, on_backdrop, pool, relight, wood
from game.ui.palette import CREAM, INK, MUTED, SHADOW, TONES, mix
from game.ui.picture import Picture, lettered, painted
from game.ui.retouch import filled
from game.ui.text import Style, heading, label, line, numeral
from game.ui.vector import (
    NONE,
    in_corners,
    inset,
    mirrored,
    moved,
    oval,
    path,
    pixels,
    polygon,
    render,
    rounded,
    sparkle,
)

_CHISEL, _RECESS = "#8f92dc", "#15133a"
_SHARD_HEIGHTS = {1: 46, 3: 62, 5: 80}


def _recess(area: FRect, radius: float = 11) -> str:
    """A hollow in the slate: dark above, with light on its lower lip."""
    x, y, w, h = area
    return (
        path(rounded(x + 1, y + 2, w, h, radius), NONE, _CHISEL, 2, 0.55)
        + path(rounded(x, y, w, h, radius), _RECESS, INK, 2, 0.72)
        + path(f"M{x + 3} {y + h - 12}V{y + 12}q0 -9 9 -9H{x + w - 12}", NONE, SHADOW, 5, 0.4)
    )


def _rune_ring(x: float, y: float, r: float) -> str:
    ticks = "".join(
        polygon(
            polar((x, y), r * far, angle + turn) for far, turn in ((0.8, -5), (0.95, 0), (0.8, 5))
        )
        for angle in range(0, 360, 30)
    )
    rings = path(oval(x, y, r) + oval(x, y, r * 0.74), NONE, _CHISEL, 1.6, 0.3)
    return rings + path(ticks, _CHISEL, NONE, opacity=0.3)


def _lanes(side: Side) -> str:
    """Four carved zones, each joined to the slot that it feeds."""
    shapes = ""
    for x in side.columns:
        zone = box(side.zone_size, (x, side.zone_y)).inflate(6, 6)
        slot = box(side.slot_size, (x, side.slot_y)).inflate(6, 6)
        shapes += _recess(zone.union(slot))
        mat = zone.inflate(-16, -16)
        shapes += path(rounded(mat.x, mat.y, mat.w, mat.h, 6), NONE, _CHISEL, 1.5, 0.25, "7 6")
        shapes += _rune_ring(*slot.center, min(slot.size) * 0.4)
    return shapes


def _veins(rng: Random) -> str:
    lines = ""
    for _ in range(46):
        lines += f"M{rng.uniform(0, SLATE.w):.0f} {rng.uniform(0, SLATE.h):.0f}"
        lines += "".join(f"l{rng.uniform(8, 40):.0f} {rng.uniform(-16, 8):.0f}" for _ in range(4))
    return path(lines, NONE, _RECESS, 1.4, 0.3) + moved(
        "translate(0 1.5)", path(lines, NONE, _CHISEL, 1, 0.2)
    )


@painted
def _slate(k: float, seats: int) -> Surface:
    w, h = SLATE.size
    canvas = Canvas(k, w, h)
    canvas.surface.blit(noise(pixels(k, w, h), (22, 70), "#383a80", "#484c9a", 5))
    sides = layout.sides(seats)
    carving = [_veins(Random(4)), *map(_lanes, sides), _recess(WELL, 16)]
    carving.append(_rune_ring(*WELL.center, 80))
    carving += [_recess(side.panel.inflate(4, 2)) for side in sides]
    if seats == 2:
        mouth, _ = layout.bowl(seats)
        carving.append(_rune_ring(mouth.x, mouth.y - 16, 100))
    canvas.draw(moved(f"translate({-SLATE.x} {-SLATE.y})", *carving))
    for side in sides:
        for index, x in enumerate(side.columns):
            number = heading(str(index + 1), 26 if side.compact else 34, "#5d60ac")
            canvas.put(number, (x - SLATE.x, side.slot_y - SLATE.y))
            canvas.put(filled(icon("deck", 40), "#33346e"), (x - SLATE.x, side.zone_y - SLATE.y))
    rim = inset(w, h, 6, 16)
    canvas.cut(rim)
    stud = path("M1 34V14Q1 1 14 1H34L28 11H17Q11 11 11 17V28Z", "steel", INK, 2)
    canvas.draw(
        path(rim, NONE, INK, 11),
        path(rim, NONE, "#6c70b8", 6),
        path(inset(w, h, 4.5, 17), NONE, "#c4c8ff", 1.2, 0.7),
        in_corners(w, h, stud, path(oval(9, 9, 2.6), "ice", INK, 1.2)),
    )
    return canvas.surface


@painted
def backdrop(k: float, seats: int, w: float, h: float) -> Surface:
    """All that never moves, lit once."""
    canvas = Canvas.over(k, wood(w, h).paint(k))
    canvas.put(_slate(seats).paint(k), on_backdrop(canvas, SLATE.center), lift=4)
    mouth, _ = layout.bowl(seats)
    lamps = [Lamp((520, 380), 520, "#988868"), Lamp((mouth.x, mouth.y), 170, "#3888a0")]
    relight(canvas, "#787090", lamps)
    return canvas.surface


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
