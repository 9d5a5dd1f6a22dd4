"""What scripts put on the felt beyond what the view says."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from game.rules.crystal.events import Phase
from game.rules.crystal.state import Move, View
from game.scenes.crystal.dice import DiceInPlay
from game.scenes.people import Mood
from game.scenes.table.match import ShownMatch
from game.scenes.table.playback import Staging


@dataclass
class CrystalStaging(Staging):
    """It also knows where each die lies, which the rules do not."""

    dice: list[DiceInPlay] = field(default_factory=lambda: [DiceInPlay(), DiceInPlay()])
    rolled: bool = False
    revealed: bool = False
    phase: Phase | None = None
    charged: list[int] = field(default_factory=lambda: [0, 0])
    mood: Mood = "greet"

    def place_dice(self, match: ShownMatch[View, Move]) -> None:
        """As the view has them, apart from a secret assignment that others might now see."""
        for seat, side in enumerate(match.view.sides):
            shown = side if match.alone or self.revealed else replace(side, placed=())
            self.dice[seat].follow(shown, match.legal if seat == match.viewer else ())

    def clear_round(self, match: ShownMatch[View, Move]) -> None:
        self.dice, self.charged, self.revealed = [DiceInPlay(), DiceInPlay()], [0, 0], False
        self.place_dice(match)
