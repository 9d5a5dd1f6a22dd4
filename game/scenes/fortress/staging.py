"""What scripts put on the table beyond what the view says."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.ecs.components import Key
from game.rules.fortress.actions import AnyAction
from game.rules.fortress.events import EventEnded, Rolled
from game.rules.fortress.state import Contest, View
from game.scenes.table.match import ShownMatch
from game.scenes.table.playback import Staging

FortressMatch = ShownMatch[View, AnyAction]


class Speech(NamedTuple):
    seat: int
    words: str
    round: int


@dataclass
class FortressStaging(Staging):
    """Whom the table is on, and the dice and news that outlast a step."""

    actor: int = 0
    """The hero whom the camera and the sidebar are on."""
    haste: float = 1.0
    """How much faster than usual the present step is shown."""
    news: str = ""
    """What happened last. It stands over the prompt, and outlasts its step."""
    looking: bool = False
    """Whether the viewer has asked to see their secrets, so that their rivals must look away."""
    speech: Speech | None = None
    dice: list[Rolled] = field(default_factory=list)
    dice_note: str = ""
    contest: Contest | None = None
    entrance: int = 0
    """How far a champion's entrance has got: 1 as a shadow, and 2 by name."""
    outcome: EventEnded | None = None
    """While what came of an event card is held up."""
    peeking: bool = False
    """Whether the maze is shown in the midst of a fight."""
    regions_told: set[str] = field(default_factory=set)
    """Those whose rule has been held up."""
    goals: dict[int, int] = field(default_factory=dict)
    """Where each seat is walking to. Trouble on the way ends the walk."""

    def die_keys(self, die: str) -> list[Key]:
        return [("die", die, index) for index, roll in enumerate(self.dice) if roll.die == die]

    def subject(self, match: FortressMatch) -> int:
        """The hero whose sheet is shown: the viewer's, unless there is only watching left."""
        return match.viewer if match.is_human(match.viewer) and match.view.own.life else self.actor
