"""The review's graph: the chance of winning, and under it what moved it in each round."""

from itertools import pairwise

from pygame import Surface

from game.ui.canvas import Canvas
from game.ui.palette import CREAM, INK, MUTED, TONES
from game.ui.picture import painted
from game.ui.vector import NONE, inset, oval, path, polygon, rounded

LUCK, OWN = "green", "gold"
MARGIN = 12
_GROUND = "#1c1424"


def height_of(chance: float, h: float) -> float:
    return MARGIN + (1 - chance) * (h - 2 * MARGIN)


def along(share: float, w: float) -> float:
    return MARGIN + share * (w - 2 * MARGIN)


@painted
def curve(k: float, w: float, h: float, chances: tuple[float, ...], steps: int) -> Surface:
    """As much of the line as is known, of a match with so many steps."""
    left, right, even = along(0, w), along(1, w), height_of(0.5, h)
    quarters = "".join(f"M{left} {height_of(q, h)}H{right}" for q in (0, 0.25, 0.75, 1))
    shapes = [
        path(inset(w, h, 1.5, 9), _GROUND, "brass", 2.5),
        path(quarters, NONE, MUTED, 1, 0.16),
    ]
    points = [(along(i / max(1, steps), w), height_of(c, h)) for i, c in enumerate(chances)]
    if len(points) > 1:
        crossed = [points[0]]
        for (x, y), (u, v) in pairwise(points):
            if (y - even) * (v - even) < 0:
                crossed.append((x + (u - x) * (even - y) / (v - y), even))
            crossed.append((u, v))
        ends = [(points[-1][0], even), (left, even)]
        line = polygon(points).removesuffix("Z")
        shapes += [
            path(polygon([(x, min(y, even)) for x, y in crossed] + ends), "teal", NONE, 0, 0.7),
            path(polygon([(x, max(y, even)) for x, y in crossed] + ends), "red", NONE, 0, 0.7),
            path(f"M{left} {even}H{right}", NONE, MUTED, 1.4, 0.7, "5 6"),
            path(line, NONE, INK, 6),
            path(line, NONE, CREAM, 2.6),
            path(oval(*points[-1], 5), CREAM, INK, 2),
        ]
    return Canvas(k, w, h, *shapes).surface


@painted
def bars(k: float, w: float, h: float, parts: tuple[tuple[float, float, float], ...]) -> Surface:
    """For each stretch of the match: its middle as a share of the width, luck, and decisions."""
    reach = max([0.1, *(abs(amount) for _, *amounts in parts for amount in amounts)])
    shapes = [
        path(inset(w, h, 1.5, 9), _GROUND, "brass", 2.5),
        path(f"M{along(0, w)} {h / 2}H{along(1, w)}", NONE, MUTED, 1, 0.4),
    ]
    for share, luck, own in parts:
        x = along(share, w)
        for amount, tone, across in ((luck, LUCK, -5), (own, OWN, 5)):
            if abs(rise := amount / reach * (h / 2 - 8)) >= 1:
                shapes.append(_bar(tone, x + across, h / 2, rise))
    return Canvas(k, w, h, *shapes).surface


@painted
def swatch(k: float, tone: str) -> Surface:
    return Canvas(k, 14, 24, _bar(tone, 7, 22, 17)).surface


def _bar(tone: str, x: float, base: float, rise: float) -> str:
    """Luck is a pin and a decision is a block, so that colour alone need not tell them apart."""
    colour = TONES[tone].light
    if tone == LUCK:
        stem = path(f"M{x} {base}v{-rise}", NONE, colour, 2)
        return stem + path(oval(x, base - rise, 3.6), colour, NONE)
    return path(rounded(x - 4, min(base, base - rise), 8, abs(rise), 0.5), TONES[tone].base, NONE)


@painted
def highlight(k: float, w: float, h: float) -> Surface:
    return Canvas(k, w, h, path(inset(w, h, 0, 2), CREAM, NONE, 0, 0.14)).surface
