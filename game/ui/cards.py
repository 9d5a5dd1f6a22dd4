"""What the cards of every game share: the frame, the portrait and the name."""

from typing import NamedTuple

from pygame import Surface

from game.rules.contract import RARITIES
from game.ui.art import icon, photo, portrait
from game.ui.canvas import Canvas
from game.ui.layout import polar, spread
from game.ui.materials import pool
from game.ui.palette import CREAM, INK, PAPER, TONES, mix
from game.ui.picture import painted
from game.ui.retouch import outline
from game.ui.text import fitted
from game.ui.vector import NONE, in_corners, mirrored, moved, oval, path, polygon, rounded, sparkle

MARGIN = 10
"""Room around a card's picture for its ornaments."""
RIBBON = 24

METALS = ("oak", "steel", "gold", "violet")
GEMS = ("bone", "green", "red", "ice")


class Face(NamedTuple):
    """A card down to its ribbon. `window` is how far down the portrait reaches."""

    who: str
    name: str
    rarity: str
    tone: str
    w: float
    h: float
    window: float
    whole: bool = False
    """The portrait is a whole figure, which must not be cropped as a bust may be."""


@painted
def cut_out(k: float, who: str, size: float) -> Surface:
    """A figure with a pale border, which sets a dark one off from any ground."""
    return outline(portrait(who, size).paint(k), size / 40 * k, CREAM)


@painted
def _rays(k: float, tone: str, w: float, h: float, dusk: float) -> Surface:
    light, base, shade = (mix(colour, INK, dusk) for colour in TONES[tone])
    canvas = Canvas(k, w, h)
    sky = pool(w * 2.3, h * 2.3, mix(light, base, 0.3), mix(shade, INK, 0.45)).paint(k)
    canvas.put(sky, (w / 2, h * 0.45))
    hub = (w / 2, h * 0.55)
    rays = (
        polygon([hub, polar(hub, w + h, angle), polar(hub, w + h, angle + 12)])
        for angle in range(0, 360, 30)
    )
    canvas.draw(path("".join(rays), "#fff", NONE, opacity=0.11))
    return canvas.surface


@painted
def sunburst(
    k: float, who: str, tone: str, w: float, h: float, whole: bool = False, dusk: float = 0
) -> Surface:
    """A portrait against rays in a tone. `dusk` darkens them, for a figure of that same tone."""
    if filled := photo(k, who, w, h):
        return filled
    canvas = Canvas.over(k, _rays(tone, w, h, dusk).at(k).copy())
    if whole:
        canvas.put(cut_out(who, min(w, h) - 10).paint(k), (w / 2, h / 2 - 2), lift=2)
        return canvas.surface
    size = min(w * 1.06, h * 1.17)
    figure = outline(portrait(who, size).paint(k), size / 120 * k)
    canvas.put(figure, (w / 2, max(0, h - size + 2)), "midtop", lift=2)
    return canvas.surface


def card_canvas(k: float, face: Face) -> Canvas:
    """A framed card with blank paper below the ribbon. Its corner is at (MARGIN, MARGIN)."""
    w, h, window = face.w, face.h, face.window
    frame = face._replace(who="", name="", tone="")
    canvas = Canvas.over(k, _frame(frame, over=False).at(k).copy())
    canvas.w, canvas.h = w + 2 * MARGIN, h + 2 * MARGIN
    art = sunburst(face.who, face.tone, w - 13, window - 4, face.whole).paint(k)
    canvas.put(art, (MARGIN + 6.5, MARGIN + 6.5), "topleft")
    canvas.put(_frame(frame, over=True), (0, 0), "topleft")
    name = fitted(face.name, w - 9).capped(1)  # the ribbon does not grow
    canvas.put(name, (MARGIN + w / 2, MARGIN + window + RIBBON / 2 - 2.5))
    return canvas


@painted
def _frame(k: float, face: Face, *, over: bool) -> Surface:
    """What lies under the portrait, or over it. Cards of one shape and rarity share these."""
    rank = RARITIES.index(face.rarity)
    shapes = _ornaments(face, rank) + _ribbon(face, rank) if over else _board(face, rank)
    shift = f"translate({MARGIN} {MARGIN})"
    return Canvas(k, face.w + 2 * MARGIN, face.h + 2 * MARGIN, moved(shift, shapes)).surface


def _board(face: Face, rank: int) -> str:
    w, h, window, metal = face.w, face.h, face.window, METALS[rank]
    spur = f"M4 {window - 38}L-7 {window - 52}L-4 {window - 20}L-8 {window - 23}L2 {window + 8}Z"
    return (
        (mirrored(w, path(spur, "ice", INK, 1.6)) if rank == 3 else "")
        + path(rounded(0, 3, w, h, 10), mix(TONES[metal].shade, INK, 0.4))
        + path(rounded(0, 0, w, h, 10), metal)
        + path(rounded(2.5, 2.5, w - 5, h - 5, 8), NONE, TONES[metal].light, 1, 0.7)
        + path(rounded(6.5, window, w - 13, h - window - 6.5, 5), PAPER, INK, 1.6)
        + path(rounded(9, window, w - 18, h - window - 9, 3), NONE, TONES["bone"].shade, 3, 0.3)
    )


def _ornaments(face: Face, rank: int) -> str:
    """Rarity shows in the corners and the count of gems, as well as in the metal."""
    w, h = face.w, face.h
    trim = "ice" if rank == 3 else METALS[rank]
    shapes = path(rounded(6.5, 6.5, w - 13, face.window, 5), NONE, INK, 2)
    if rank == 1:
        cap = path("M0 21V8Q0 0 8 0H21L18 9H9V18Z", trim, INK, 1.6)
        shapes += mirrored(w, cap, path(oval(5.5, 5.5, 1.6), INK, NONE))
    if rank >= 2:
        leaf = "M-3 -3Q13 2 29 -2Q26 10 16 8Q18 18 8 16Q10 26 -2 29Q2 13 -3 -3Z"
        foot = f"M-2 {h + 4}Q1 {h - 8} -1 {h - 17}Q7 {h - 14} 7 {h - 6}Q16 {h - 7} 19 {h + 2}Z"
        jewel = path(oval(7, 7, 2.8), "red", INK, 1.2)
        shapes += mirrored(w, path(leaf + foot, trim, INK, 1.6), jewel)
    if rank == 3:
        crown = path("M-21 7L-25 -5L-10 0L0 -8L10 0L25 -5L21 7Z", trim, INK, 1.6)
        shapes += moved(f"translate({w / 2} 0)", crown)
    for x in spread(rank + 1, w / 2, 11.5):
        gem = polygon(polar((x, h - 1.5), 5.2, angle) for angle in (0, 90, 180, 270))
        shapes += path(gem, GEMS[rank], INK, 1.6)
    return shapes


def _ribbon(face: Face, rank: int) -> str:
    w, top, foot = face.w, face.window - 1, face.window + RIBBON - 1
    tails = f"M-4 {top + 3}H8V{foot + 3}H-4L0 {top + 15}Z"
    band = f"M1 {top}Q{w / 2} {top - 4} {w - 1} {top}V{foot}Q{w / 2} {foot - 3} 1 {foot}Z"
    return mirrored(w, path(tails, TONES[METALS[rank]].shade, INK, 1.6)) + path(
        band, "dark", INK, 2
    )


@painted
def card_back(k: float, w: float, h: float) -> Surface:
    """The same size as a card's picture, margin included."""
    middle, unit = (w / 2, h / 2), min(w, h) / 150
    rays = (
        polygon(polar(middle, r * unit, angle + turn) for r, turn in ((40, -7), (60, 0), (40, 7)))
        for angle in range(0, 360, 30)
    )
    body = (
        path(rounded(0, 0, w, h, 10), "brass"),
        path(rounded(6, 6, w - 12, h - 12, 6), "#6a1c34", INK, 1.6),
        path("".join(rays), TONES["brass"].base, NONE),
        path(oval(*middle, 40 * unit), "dark", TONES["brass"].light, 2),
        in_corners(w, h, sparkle(24 * unit, 24 * unit, 8 * unit, TONES["brass"].light)),
    )
    shift = f"translate({MARGIN} {MARGIN})"
    canvas = Canvas(k, w + 2 * MARGIN, h + 2 * MARGIN, moved(shift, *body))
    canvas.put(icon("app", 62 * unit), (canvas.w / 2, canvas.h / 2))
    return canvas.surface


@painted
def arch(k: float, who: str, tone: str, w: float, h: float, dusk: float = 0) -> Surface:
    """Someone's portrait in a brass arch."""
    radius = w / 2 - 7
    doorway = f"M7 {h - 6}V{w / 2.6}A{radius} {w / 2.6 - 7} 0 0 1 {w - 7} {w / 2.6}V{h - 6}Z"
    canvas = Canvas(k, w, h)
    canvas.put(sunburst(who, tone, w, h - 12, dusk=dusk).paint(k), (w / 2, h - 4), "midbottom")
    canvas.cut(doorway)
    canvas.draw(path(doorway, NONE, INK, 12), path(doorway, NONE, "brass", 7.5))
    return canvas.surface
