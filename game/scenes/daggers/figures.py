"""Gangsters at full length: a drawn head, hat and blade on a long coat that bends to a pose."""

from typing import Literal, NamedTuple

from pygame import Surface, Vector2, transform

from game.ui.art import drawing
from game.ui.canvas import Canvas
from game.ui.palette import INK, TONES
from game.ui.picture import Picture, painted
from game.ui.retouch import marked_clear, turned
from game.ui.vector import NONE, moved, oval, path, polygon

Stance = Literal["guard", "poised", "lunge", "dodge", "hit", "falling", "triumph"]
_Joint = tuple[float, float]

_SIZE = (396, 350)
_FEET = Vector2(176, 335)
CENTRE_FROM_FEET = Vector2(_SIZE) / 2 - _FEET
"""Where the middle of a figure's picture lies, when it looks right."""
HEAD_SIZE = 168
_TROUSERS = "#2b2540"


class Build(NamedTuple):
    coat: str
    skin: str
    girth: float
    """Half the width of the chest."""


BUILDS = {
    "standard": Build("brass", "#f2b98c", 31),
    "mack": Build("green", "#eea184", 35),
    "sal": Build("teal", "#bd7a4e", 24),
    "agnes": Build("violet", "#f8e0c8", 28),
    "tuesday": Build("gold", "#f2b98c", 50),
    "anvil": Build("oak", "#f2b98c", 42),
    "eddie": Build("steel", "#f8e0c8", 21),
}


class _Pose(NamedTuple):
    """Joints are measured from between the feet, looking right. Angles run clockwise from up."""

    hip: _Joint
    neck: _Joint
    legs: tuple[_Joint, _Joint, _Joint, _Joint]
    """The back knee and foot, then the front ones."""
    arms: tuple[_Joint, _Joint, _Joint, _Joint]
    """The free elbow and hand, then those with the blade."""
    tail: _Joint
    blade: float
    nod: float


_PLANTED = ((-24, -44), (-36, -8), (30, -48), (28, -8))
_POSES: dict[Stance, _Pose] = {
    "guard": _Pose(
        (-4, -88), (0, -162), _PLANTED,
        ((-54, -120), (-30, -98), (46, -112), (76, -126)), (-88, -34), 28, 0,
    ),
    "poised": _Pose(
        (-4, -80), (16, -152), ((-18, -40), (-40, -8), (40, -50), (32, -8)),
        ((-46, -136), (-72, -116), (62, -126), (86, -160)), (-102, -46), 62, 7,
    ),
    "lunge": _Pose(
        (12, -76), (56, -138), ((-26, -42), (-62, -12), (52, -52), (30, -8)),
        ((-14, -138), (-48, -156), (100, -126), (134, -128)), (-112, -84), 90, 12,
    ),
    "dodge": _Pose(
        (-8, -80), (-46, -146), _PLANTED,
        ((-88, -112), (-108, -132), (12, -116), (42, -140)), (-78, -18), -8, -16,
    ),
    "hit": _Pose(
        (-14, -88), (-44, -156), ((-20, -44), (-38, -8), (28, -68), (48, -34)),
        ((-92, -146), (-116, -178), (18, -142), (44, -172)), (-66, -22), 40, -22,
    ),
    "falling": _Pose(
        (20, -110), (14, -184), ((-16, -74), (-14, -34), (66, -96), (84, -58)),
        ((-48, -178), (-66, -218), (72, -176), (96, -212)), (-86, -110), 30, -10,
    ),
    "triumph": _Pose(
        (-2, -92), (-2, -168), _PLANTED,
        ((-58, -126), (-30, -102), (58, -170), (74, -216)), (-104, -58), 10, -7,
    ),
}  # fmt: skip


def drawn_as(gangster: str) -> str:
    """A player's own gangster has no drawings, and borrows the standard one's."""
    return gangster if gangster in BUILDS else "standard"


def part(gangster: str, name: str, size: float = HEAD_SIZE) -> Picture:
    return drawing(f"figures/daggers/{drawn_as(gangster)}_{name}", size)


@painted
def figure(k: float, gangster: str, stance: Stance, scarf: str, facing: int) -> Surface:
    looking_right = _looking_right(gangster, stance, scarf).paint(k)
    return marked_clear(transform.flip(looking_right, facing < 0, False))


@painted
def _looking_right(k: float, gangster: str, stance: Stance, scarf: str) -> Surface:
    build, pose = BUILDS[drawn_as(gangster)], _POSES[stance]
    shift = f"translate({_FEET.x} {_FEET.y})"
    neck, hand = Vector2(pose.neck), Vector2(pose.arms[3])
    canvas = Canvas(k, *_SIZE, moved(shift, _body(build, pose, scarf)))
    head = _FEET + neck + Vector2(2, -40).rotate(pose.nod)
    hurt = stance in ("hit", "falling")
    canvas.put(turned(part(gangster, "hurt" if hurt else "head"), pose.nod), head)
    if stance != "falling":
        jolt = Vector2(-8, -16) * hurt
        canvas.put(turned(part(gangster, "hat"), pose.nod - 10 * hurt), head + jolt)
        canvas.put(turned(part(gangster, "blade", 160), pose.blade), _FEET + hand)
    canvas.draw(moved(shift, _fist(build, hand)))
    return canvas.surface


def _xy(point: _Joint | Vector2) -> str:
    return f"{point[0]:.1f} {point[1]:.1f}"


def _limb(colour: str, width: float, *joints: _Joint | Vector2) -> str:
    bones = "M" + "L".join(map(_xy, joints))
    return path(bones, NONE, INK, width + 7) + path(bones, NONE, colour, width)


def _fist(build: Build, at: _Joint | Vector2) -> str:
    return path(oval(at[0], at[1], 7 + build.girth / 8), build.skin, INK, 3.2)


def _leg(build: Build, hip: _Joint, knee: _Joint, foot: _Joint) -> str:
    shoe = path("M-12 -8H8Q26 -4 26 7H-13Z", _TROUSERS, INK, 3.2)
    spat = path("M-12 -9H8L11 0H-12Z", "bone", INK, 2.4)
    leg = _limb(_TROUSERS, 9 + build.girth / 4, hip, knee, (foot[0], foot[1] - 8))
    return leg + moved(f"translate({_xy(foot)})", shoe, spat)


def _body(build: Build, pose: _Pose, scarf: str) -> str:
    """Back to front: the scarf's tail, the free arm, legs, coat, and the arm with the blade."""
    hip, neck, tail = Vector2(pose.hip), Vector2(pose.neck), Vector2(pose.tail)
    down = (hip - neck).normalize()
    across, cloth = down.rotate(-90) * build.girth, TONES[build.coat]
    tail.x -= build.girth - 30
    shoulder, sleeve = neck + down * 16, 10 + build.girth / 4
    back, front = hip - across * 0.85, hip + across * 0.85
    hem, slit = front + down * 48 + (10, 0), hip + down * 52 - (6, 0)
    coat = (
        f"M{_xy(neck - across * 0.6)}Q{_xy(neck - across * 1.3 + down * 8)} {_xy(back)}"
        f"Q{_xy(back.lerp(tail, 0.4) + Vector2(4, 10))} {_xy(tail)}l20 5l1 12"
        f"Q{_xy(tail.lerp(slit, 0.6) + Vector2(0, 4))} {_xy(slit)}"
        f"L{_xy(hip + across * 0.3 + down * 12)}L{_xy(hem - (18, -5))}L{_xy(hem)}L{_xy(front)}"
        f"Q{_xy(neck + across * 1.3 + down * 8)} {_xy(neck + across * 0.6)}Z"
    )
    vee, buckle = hip + across * 0.25 - down * 14, hip + across * 0.3
    lapels = polygon([neck - across * 0.75, shoulder - across * 0.6 + down * 14, vee])
    lapels += polygon([neck + across * 0.85, shoulder + across * 0.8 + down * 12, vee])
    pleat = hip - across * 0.4 + down * 10
    fold = f"M{_xy(pleat)}Q{_xy(slit - (18, 12))} {_xy(tail + Vector2(34, 4))}"
    streamer = "M0 -4Q-34 -20 -62 -8T-112 -16L-100 0L-114 12Q-84 22 -60 8T0 12Z"
    return "".join(
        (
            moved(f"translate({_xy(neck)}) rotate({pose.nod})", path(streamer, scarf, INK, 3.2)),
            _limb(cloth.shade, sleeve, shoulder - across * 0.7, *pose.arms[:2]),
            _leg(build, pose.hip, *pose.legs[:2]),
            _leg(build, pose.hip, *pose.legs[2:]),
            _limb(cloth.base, sleeve, shoulder + across * 0.6, *pose.arms[2:]),
            path(coat, build.coat, INK, 3.8),
            path(fold, NONE, INK, 2, 0.55),
            path(polygon([neck - across * 0.4, neck + across * 0.6, vee]), "bone", INK, 2.4),
            path(lapels, cloth.shade, INK, 2.4),
            _limb(_TROUSERS, 5, back, front),
            path(oval(buckle.x, buckle.y, 6), "gold", INK, 2.4),
            _fist(build, pose.arms[1]),
            _limb(
                TONES[scarf].base,
                13,
                neck - across * 0.6 + down * 5,
                neck + across * 0.6 + down * 7,
            ),
        )
    )
