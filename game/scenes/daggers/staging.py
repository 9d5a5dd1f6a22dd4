"""What scripts put on the pillars beyond what the view says."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Vector2

from game.rules.daggers.events import Roll
from game.scenes.daggers.figures import Stance
from game.scenes.table.playback import Staging


class Tumbling(NamedTuple):
    """How far a falling figure has gone from where it stood."""

    by: Vector2
    angle: float
    zoom: float


@dataclass
class SideStaging:
    stance: Stance | None = None
    tumbling: Tumbling | None = None
    face: int = 10
    roll: Roll | None = None
    stat: str = ""
    won_roll: bool = False
    past: bool = False
    """Play has moved on from the roll, so its sum is dimmed."""
    boosted: bool = False
    locked: bool = False


@dataclass
class DaggersStaging(Staging):
    sides: list[SideStaging] = field(default_factory=lambda: [SideStaging(), SideStaging()])
    cutting_in: tuple[int, str] | None = None
    """A seat whose face is on a strip across the sky, and its cry."""
    token_dropped: bool = False
    """The token being spent was carried to its place, so it need not fly there."""
