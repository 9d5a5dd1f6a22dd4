"""What scripts put on the felt beyond what the view says."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from game.rules.contract import Event
from game.rules.crystal import events as told
from game.rules.crystal.events import Phase
from game.rules.crystal.state import Move, View
from game.rules.house import MomentCame
from game.scenes.crystal.dice import DiceInPlay, Indexes
from game.scenes.table.match import ShownMatch
from game.scenes.table.playback import Staging

_LINKS = (told.Woke, told.Gained, told.Struck, told.DiceChanged, told.Charged)
_UNHURRIED, _HURRY, _QUICKEST = 8, 0.88, 0.25


class Chain:
    """Counts the effects that have gone off this round, for their pitch and pace."""

    def __init__(self) -> None:
        self._links, self._harm = [0, 0], [0, 0]

    def add(self, event: Event) -> None:
        if isinstance(event, _LINKS):
            self._links[event.seat] += 1
        elif isinstance(event, told.RoundBegan | told.Ended | MomentCame):
            self._links, self._harm = [0, 0], [0, 0]
        if isinstance(event, told.Struck) and event.stat == "health":
            self._harm[event.seat] += event.lost

    def of(self, seat: int) -> tuple[int, int]:
        """Its effects so far, and the health that they have taken."""
        return self._links[seat], self._harm[seat]

    def pitch(self, seat: int) -> int:
        """In semitones."""
        return max(0, self._links[seat] - 1)

    @property
    def pace(self) -> float:
        """The share of its usual time that an effect takes."""
        return max(_QUICKEST, _HURRY ** max(0, sum(self._links) - _UNHURRIED))


@dataclass
class CrystalStaging(Staging):
    """It also knows where each die lies, which the rules do not."""

    dice: list[DiceInPlay] = field(default_factory=lambda: [DiceInPlay(), DiceInPlay()])
    rolled: bool = False
    revealed: bool = False
    phase: Phase | None = None
    charged: list[int] = field(default_factory=lambda: [0, 0])
    woken: set[tuple[int, str]] = field(default_factory=set)
    stayed: list[int] = field(default_factory=lambda: [0, 0])
    """By seat: how many of the dice were kept from the round before."""
    chain: Chain = field(default_factory=Chain)
    meant: tuple[str, Indexes] | None = None
    """A member and its dice, placed before tricks were over. They go there once they may."""

    def place_dice(self, match: ShownMatch[View, Move]) -> None:
        """As the view has them, apart from a secret assignment that others might now see."""
        for seat, side in enumerate(match.view.sides):
            shown = side if match.alone or self.revealed else replace(side, placed=())
            self.dice[seat].follow(shown, match.legal if seat == match.viewer else ())

    def clear_round(self, match: ShownMatch[View, Move]) -> None:
        self.dice, self.charged, self.revealed = [DiceInPlay(), DiceInPlay()], [0, 0], False
        self.woken = set()
        self.place_dice(match)
