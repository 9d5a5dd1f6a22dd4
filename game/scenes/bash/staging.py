"""What scripts put on the map beyond what the view says."""

from dataclasses import dataclass, field

from pygame import Vector2

from game.rules.bash.cards import Card
from game.rules.bash.state import Unit
from game.scenes.table.playback import Staging
from game.ui.picture import Picture


@dataclass
class BashStaging(Staging):
    last_played: Card | None = None
    dealing: bool = True
    """Whether a card that is new to the hand flies in from the deck."""
    units: dict[int, Unit | None] = field(default_factory=dict)
    """Who is shown for a grid in place of the view's mercenary. None hides it."""
    travelling: dict[int, Vector2] = field(default_factory=dict)
    """Where the mercenary of a grid is shown while it is on its way."""
    cloud: tuple[Picture, Vector2] | None = None
