"""The scenery: a huge moon over wet roofs, two pillars, a parapet, and the rain."""

from random import Random

from pygame import Surface, Vector2

from game.ecs.stage import Stage
from game.scenes.daggers.layout import CORNERS, MOON, MOON_RADIUS, PARAPET_TOP, PILLAR_TOP
from game.ui.canvas import Canvas
from game.ui.layout import HEIGHT, WIDTH
from game.ui.materials import on_backdrop, pool
from game.ui.palette import INK, mix
from game.ui.picture import painted
from game.ui.vector import NONE, moved, oval, path, render, rounded, sparkle

_MOONLIGHT, _DEEP = "#f4efd8", "#0e1430"
_STONE_LIGHT, _STONE, _STONE_SHADE = "#93a2d0", "#56669c", "#323c6c"
_RAIN = "#a9bdf0"
_CRATERS = (
    (-20, -168, 30), (62, -120, 15), (-128, -150, 13), (150, -118, 27), (10, -40, 12),
    (-186, -40, 26), (-14, 70, 42), (196, 10, 16), (56, 10, 8), (-176, 84, 12), (160, 104, 24),
)  # fmt: skip
_SHOWER = (64, 210)
_SHOWERS = (
    (290, 170), (372, 400), (392, 110), (284, 440), (606, 190), (676, 330),
    (884, 150), (984, 200), (912, 410), (1000, 450),
)  # fmt: skip
_RAIN_STEPS = 4


@painted
def backdrop(k: float, w: float, h: float, sky: str = "") -> Surface:
    """All that never moves. The town runs on to the edges of a window of any shape."""
    canvas, rng = Canvas.over(k, pool(w, h, _DEEP, _DEEP).paint(k)), Random(7)
    canvas.put(pool(1900, 1500, sky or "#5870b8", _DEEP).paint(k), on_backdrop(canvas, MOON))
    corner = on_backdrop(canvas, (0, 0))
    left, right, floor = -corner.x, WIDTH + corner.x, HEIGHT + corner.y
    spots = [(rng.uniform(left, right), rng.uniform(-corner.y, floor)) for _ in range(260)]
    shapes = (
        *(sparkle(x, y, rng.uniform(2, 5), "#c8d8ff") for x, y in spots[:90]),
        _moon(),
        _cloud(330, 150, 1.0),
        _cloud(930, 92, 0.8),
        _cloud(985, 318, 0.9),
        _roofs(rng, left, right, floor, 462, "#34447c"),
        _roofs(rng, left, right, floor, 520, "#222c56"),
        _roofs(rng, left, right, floor, 580, "#141a3a"),
        *(_pillar(side.feet.x, floor) for side in CORNERS),
        path("".join(f"M{x:.0f} {y:.0f}l-6 24" for x, y in spots[90:]), NONE, _RAIN, 1.2, 0.22),
    )
    canvas.draw(moved(f"translate({corner.x} {corner.y})", *shapes))
    return canvas.surface


def _moon() -> str:
    radius = MOON_RADIUS
    craters = "".join(
        path(oval(x, y, r), "#d6d2c0", NONE)
        + path(oval(x + r / 7, y + r / 7, r * 0.8), "#e4dfca", NONE)
        for x, y, r in _CRATERS
    )
    return moved(
        f"translate({MOON[0]} {MOON[1]})",
        *(path(oval(0, 0, radius + halo), "#c8d8ff", NONE, opacity=0.09) for halo in (16, 40, 76)),
        path(oval(0, 0, radius), "#d9d8cc", NONE),
        path(oval(-9, -8, radius - 13), _MOONLIGHT, NONE),
        craters,
    )


def _cloud(x: float, y: float, scale: float) -> str:
    puffs = "M-130 0q4 -20 40 -18q14 -26 52 -16q30 -22 62 2q40 -8 50 14q44 -2 56 18q-130 14 -260 0Z"
    lining = moved("translate(0 -3)", path(puffs, "#8fa0d8", NONE))
    return moved(f"translate({x} {y}) scale({scale})", lining, path(puffs, "#3a4a86", NONE))


def _roofs(rng: Random, left: float, right: float, floor: float, eaves: float, colour: str) -> str:
    houses, windows, x = "", "", left - 20
    while x < right:
        w = rng.uniform(46, 84)
        top = eaves - rng.uniform(0, 44) - min(640, abs(x - WIDTH / 2)) * 0.12
        roof = rng.choice(
            (
                f"l{w / 2} {-w * 0.45}l{w / 2} {w * 0.45}",
                f"l10 -20h8v-14h9v14h{w - 37}l10 20",
                f"h{w / 2 - 12}v-22l12 -44l12 44v22h{w / 2 - 12}",
                f"h8v-16h10v16h{w - 18}",
            )
        )
        houses += path(f"M{x} {floor}V{top}{roof}V{floor}Z", colour, mix(colour, _RAIN, 0.2), 1.2)
        for _ in range(rng.randrange(4)):
            pane = (x + 9 + 14 * rng.randrange(int(w / 14) - 1), top + 8 + 17 * rng.randrange(3))
            windows += f"M{pane[0]} {pane[1]}h6v9h-6Z"
        x += w
    return houses + path(windows, mix(colour, "#ffd890", 0.75), NONE)


def _pillar(x: float, floor: float) -> str:
    drop = floor - PILLAR_TOP
    return moved(
        f"translate({x} {PILLAR_TOP})",
        path(f"M-50 30h100v{drop}h-100Z", _STONE, INK, 3.5),
        path(f"M22 32h26v{drop}h-26Z", _STONE_SHADE, NONE),
        path("".join(f"M{flute} 46v{drop}" for flute in (-32, -11, 11, 32)), NONE, INK, 2, 0.6),
        path(f"M-44 46v{drop}", NONE, _STONE_LIGHT, 3),
        path("M50 120l-16 8l4 12l-14 10M-50 150l14 6l-2 12", NONE, INK, 2.2),
        path("M-62 16h124q0 20 -14 22h-96q-14 -2 -14 -22Z", _STONE_SHADE, INK, 3),
        path(rounded(-70, -2, 140, 20, 4), _STONE_LIGHT, INK, 3.5),
        path("M-63 4H20", NONE, "#dfe6ff", 2.5),
        path("M44 -1l-5 9l6 9", NONE, INK, 2),
    )


@painted
def parapet(k: float, w: float, h: float) -> Surface:
    """The near wall, which a falling gangster drops behind."""
    rng, blocks = Random(2), ""
    for course, y in enumerate(range(16, int(h), 40)):
        for x in range(-50 * (course % 2), int(w), 100):
            blocks += path(
                rounded(x, y, 100, 40, 4), mix("#1c2448", "#2c3664", rng.random()), INK, 2.5
            )
    coping = "".join(
        path(rounded(x, 2, 160, 17, 4), _STONE, INK, 3)
        + path(f"M{x + 8} 7h{rng.randrange(50, 130)}", NONE, _STONE_LIGHT, 2)
        for x in range(-6, int(w), 160)
    )
    return render(k, w, h, path(f"M0 10H{w}V{h}H0Z", INK, NONE), blocks, coping)


def parapet_size(stage: Stage) -> tuple[float, float]:
    w, h = stage.viewport.size
    return w, (h + HEIGHT) / 2 - PARAPET_TOP + 2


@painted
def _shower(k: float, seed: int, step: int) -> Surface:
    (w, h), rng, streaks = _SHOWER, Random(seed), ""
    for _ in range(3):
        along = (rng.random() + step / _RAIN_STEPS) % 1
        top = Vector2(w - rng.uniform(2, 14), 2) + Vector2(-40, h - 40) * along
        streaks += f"M{top.x:.1f} {top.y:.1f}l-8 34"
    return render(k, w, h, path(streaks, NONE, _RAIN, 1.7, 0.6))


def show_rain(stage: Stage) -> None:
    """Only these few patches move, and they rest when the player does."""
    for seed, at in enumerate(_SHOWERS):
        steps = tuple(_shower(seed, step) for step in range(_RAIN_STEPS))
        stage.show_flicker(("rain", seed), steps, at, -5)
