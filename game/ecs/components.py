"""Plain data. An entity has a Place and a Look; the rest come and go.

Structs are made and compared in C, and cost the title's first frame far less than dataclasses.
"""

from collections.abc import Callable, Hashable, Sequence

from msgspec import Struct, field
from pygame import FRect, Vector2

from game.ui.layout import Anchor, Point
from game.ui.picture import Picture
from game.ui.solids import Pose, Solid
from game.ui.tips import Tip

Key = Hashable
Easing = Callable[[float], float]


class Place(Struct):
    at: Vector2
    home: Vector2
    """Where the scene wants it. It is there, or on its way."""
    z: float = 0
    anchor: Anchor = "center"


class Look(Struct):
    picture: Picture
    lift: float = 0
    """Height above the table, which sets the shadow: 0 none, 5 resting, 12 offered, 20 held."""
    glow: str | None = None
    alpha: float = 1
    angle: float = 0
    blend: int = 0
    clip: FRect | None = None
    roomy: bool = False
    """The scene has made room for its enlarged lettering, which is not to be stepped down."""


class Ground(Struct):
    """It would leave a hole if it were late, so its first painting is never put off."""


class Motion(Struct):
    """What passing effects do to a look. Each system owns one field."""

    shake: Vector2 = field(default_factory=Vector2)
    lunge: Vector2 = field(default_factory=Vector2)
    rise: float = 0
    zoom: float = 1
    tilt: float = 0
    squash: float = 0
    flash: float = 0
    fade: float = 1


class Drag(Struct, frozen=True):
    start: Callable[[], Sequence[Key]]
    """Gives the entities to carry, which may be none, as when aiming or panning."""
    drop: Callable[[Key | None], None]
    """Is given the hotspot under the pointer, or None if there is none or the drag is cancelled."""
    move: Callable[[Vector2], None] | None = None
    snap: Callable[[Key | None], Point | None] | None = None
    """Is given the hotspot under the pointer, and may give a place to hold the load at."""


class Hotspot(Struct, frozen=True):
    """Something to point at. The mouse and the keyboard's focus treat it alike."""

    press: Callable[[], None] | None = None
    keys: tuple[int, ...] = ()
    tip: Tip | None = None
    drag: Drag | None = None
    size: Point | None = None
    """Its extent, if not its picture's."""
    rise: float = 3
    first: bool = False
    """Enter presses it while nothing has the focus."""
    focusable: bool = True


class Attached(Struct):
    """Drawn straight after its parent, sharing its motion."""

    parent: int
    offset: Vector2


class Hovered(Struct):
    pass


class Calm(Struct):
    """Reduced motion. While one entity has it, nothing in its world travels, shakes or flashes."""


class Carried(Struct):
    goal: Vector2


class Timed(Struct, kw_only=True):
    seconds: float
    elapsed: float = 0
    """Negative while it waits to begin."""


class Glide(Timed):
    start: Vector2
    easing: Easing
    arc: float = 0


class Pop(Timed):
    """Swells to `peak` and back, or grows from nothing if that is 0."""

    peak: float


class Shake(Timed):
    reach: float


class Lunge(Timed):
    towards: Vector2


class Squash(Timed):
    """Flattens on to its foot by `depth` of its height, and recovers."""

    depth: float


class Flash(Timed):
    pass


class FadeIn(Timed):
    pass


class Lifetime(Timed):
    """The entity is hidden until this begins, fades over the last `fading` of it, then goes."""

    fading: float = 0


class Particle(Timed):
    velocity: Vector2
    gravity: float
    spin: float


class Flicker(Struct):
    """Cycles through pictures at a low rate, and rests when the player does."""

    pictures: tuple[Picture, ...]


class Die(Struct):
    solid: Solid
    value: int
    size: float
    tone: str
    yaw: float
    pose: Pose | None = None
    """Set while it tumbles."""
    height: float = 0


class Tumble(Timed):
    frames: Sequence[tuple[Vector2, float, Pose]]
    """Place, height and pose at even steps."""
