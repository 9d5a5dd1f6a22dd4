"""Plain data. An entity has a Place and a Look; the rest come and go."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field

from pygame import FRect, Vector2

from game.ui.layout import Anchor, Point
from game.ui.picture import Picture
from game.ui.solids import Pose, Solid
from game.ui.tips import Tip

Key = Hashable
Easing = Callable[[float], float]


@dataclass(slots=True)
class Place:
    at: Vector2
    home: Vector2
    """Where the scene wants it. It is there, or on its way."""
    z: float = 0
    anchor: Anchor = "center"


@dataclass(slots=True)
class Look:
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


@dataclass(slots=True)
class Ground:
    """It would leave a hole if it were late, so its painting is never put off."""


@dataclass(slots=True)
class Motion:
    """What passing effects do to a look. Each system owns one field."""

    shake: Vector2 = field(default_factory=Vector2)
    lunge: Vector2 = field(default_factory=Vector2)
    rise: float = 0
    zoom: float = 1
    tilt: float = 0
    squash: float = 0
    flash: float = 0
    fade: float = 1


@dataclass(frozen=True, slots=True)
class Drag:
    start: Callable[[], Sequence[Key]]
    """Gives the entities to carry, which may be none, as when aiming or panning."""
    drop: Callable[[Key | None], None]
    """Is given the hotspot under the pointer, or None if there is none or the drag is cancelled."""
    move: Callable[[Vector2], None] | None = None
    snap: Callable[[Key | None], Point | None] | None = None
    """Is given the hotspot under the pointer, and may give a place to hold the load at."""


@dataclass(frozen=True, slots=True)
class Hotspot:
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


@dataclass(slots=True)
class Attached:
    """Drawn straight after its parent, sharing its motion."""

    parent: int
    offset: Vector2


@dataclass(slots=True)
class Hovered:
    pass


@dataclass(slots=True)
class Calm:
    """Reduced motion. While one entity has it, nothing in its world travels, shakes or flashes."""


@dataclass(slots=True)
class Carried:
    goal: Vector2


@dataclass(slots=True, kw_only=True)
class Timed:
    seconds: float
    elapsed: float = 0
    """Negative while it waits to begin."""


@dataclass(slots=True)
class Glide(Timed):
    start: Vector2
    easing: Easing
    arc: float = 0


@dataclass(slots=True)
class Pop(Timed):
    """Swells to `peak` and back, or grows from nothing if that is 0."""

    peak: float


@dataclass(slots=True)
class Shake(Timed):
    reach: float


@dataclass(slots=True)
class Lunge(Timed):
    towards: Vector2


@dataclass(slots=True)
class Squash(Timed):
    """Flattens on to its foot by `depth` of its height, and recovers."""

    depth: float


@dataclass(slots=True)
class Flash(Timed):
    pass


@dataclass(slots=True)
class FadeIn(Timed):
    pass


@dataclass(slots=True)
class Lifetime(Timed):
    """The entity is hidden until this begins, fades over the last `fading` of it, then goes."""

    fading: float = 0


@dataclass(slots=True)
class Particle(Timed):
    velocity: Vector2
    gravity: float
    spin: float


@dataclass(slots=True)
class Flicker:
    """Cycles through pictures at a low rate, and rests when the player does."""

    pictures: tuple[Picture, ...]


@dataclass(slots=True)
class Die:
    solid: Solid
    value: int
    size: float
    tone: str
    yaw: float
    pose: Pose | None = None
    """Set while it tumbles."""
    height: float = 0


@dataclass(slots=True)
class Tumble(Timed):
    frames: Sequence[tuple[Vector2, float, Pose]]
    """Place, height and pose at even steps."""
