"""What a turn reports, in order. `seat` is the owner of the card named, unless noted.

Whatever is named as the cause of something may be a house rule: see `Setup.name_of`.
"""

from typing import ClassVar, Literal

import msgspec

from game.rules.bash.board import Path
from game.rules.bash.cards import Effect
from game.rules.contract import Event, Result
from game.rules.house import MomentCame

Pile = Literal["hand", "top", "bottom"]
Cause = Literal["fight", "full_hand", "struck", "crushed"]
Strike = Literal["blast", "ambush"]


class TurnBegan(Event, frozen=True):
    seat: int
    turn: int
    coins: int


class Drew(Event, frozen=True):
    """A card whose place in the deck both players knew."""

    seat: int
    card: str


class DrewSecret(Event, frozen=True):
    """A card from the shuffle. It is all that a player ever learns, so it alone seals."""

    seals: ClassVar[bool] = True
    seat: int
    card: str

    def seen_by(self, seat: int) -> bool:
        return seat == self.seat


class DrewUnseen(Event, frozen=True):
    """What the foe sees of a `DrewSecret`."""

    seat: int

    def seen_by(self, seat: int) -> bool:
        return seat != self.seat


class DrewNothing(Event, frozen=True):
    seat: int
    because: Literal["full_hand", "empty_deck"]


class Played(Event, frozen=True):
    """A card left the hand. A mercenary entered on `grid`, and a spell has none."""

    seat: int
    card: str
    paid: int
    grid: int | None


class Echoed(Event, frozen=True):
    """The spell resolves again, thanks to the mercenary on `grid`."""

    seat: int
    card: str
    grid: int


class CoinsGained(Event, frozen=True):
    seat: int
    card: str
    gained: int


class Damaged(Event, frozen=True):
    """The character of `seat` was hit by the foe's `card`. `lost` stops at 0 health."""

    seat: int
    card: str
    amount: int
    lost: int


class Healed(Event, frozen=True):
    seat: int
    card: str
    amount: int
    gained: int


class Moved(Event, frozen=True):
    seat: int
    card: str
    path: Path


class Lunged(Event, frozen=True):
    """The path ends on the target's grid, which the two share until the fight is over."""

    seat: int
    card: str
    path: Path


class Blow(msgspec.Struct, frozen=True, gc=False):
    card: str
    atk: int
    rally: int
    """How much of `atk` came from where it and its friends stand."""
    kills: bool


class Attacked(Event, frozen=True):
    """`counter` is the blow struck back. A character has no `defender`, and `Damaged` follows."""

    seat: int
    grid: int
    target: int
    defender: str | None
    blow: Blow
    counter: Blow | None


class SteppedBack(Event, frozen=True):
    seat: int
    card: str
    grid: int
    to: int


class Died(Event, frozen=True):
    seat: int
    card: str
    grid: int
    because: Cause


class Bounced(Event, frozen=True):
    seat: int
    card: str
    grid: int


class Stowed(Event, frozen=True):
    """A card that died, bounced or resolved went to the hand or deck of `seat`."""

    seat: int
    card: str
    pile: Pile


class Swapped(Event, frozen=True):
    """`card` was on `grid` and `other` was on `to`."""

    seat: int
    card: str
    grid: int
    other: str
    to: int


class Declined(Event, frozen=True):
    seat: int
    card: str


class Readied(Event, frozen=True):
    """The mercenary may attack again."""

    seat: int
    card: str
    grid: int


class MoveRegained(Event, frozen=True):
    """The mercenary may move again."""

    seat: int
    card: str
    grid: int


class Shifted(Event, frozen=True):
    """The mercenary was pushed, pulled or shoved."""

    seat: int
    card: str
    grid: int
    to: int
    by: str
    how: Effect


class Stunned(Event, frozen=True):
    seat: int
    card: str
    grid: int
    by: str


class Hit(msgspec.Struct, frozen=True, gc=False):
    seat: int
    card: str
    grid: int
    kills: bool


class Struck(Event, frozen=True):
    """Blows that are no attack came from `grid`. `Died` follows for each that kills."""

    by: str
    grid: int
    how: Strike
    atk: int
    hits: tuple[Hit, ...]


class Tolled(Event, frozen=True):
    """`seat` paid for the move that follows, because of the foe's `card` on `grid`."""

    seat: int
    card: str
    grid: int
    paid: int


class Fetched(Event, frozen=True):
    """The card at `depth` in the deck, counted from 0, went to its top or to the hand."""

    seat: int
    card: str
    depth: int
    pile: Pile
    by: str


class TurnEnded(Event, frozen=True):
    seat: int
    spare: int


class Ended(Event, frozen=True):
    result: Result


AnyEvent = (
    TurnBegan
    | Drew
    | DrewSecret
    | DrewUnseen
    | DrewNothing
    | Played
    | Echoed
    | CoinsGained
    | Damaged
    | Healed
    | Moved
    | Lunged
    | Attacked
    | SteppedBack
    | Died
    | Bounced
    | Stowed
    | Swapped
    | Declined
    | Readied
    | MoveRegained
    | Shifted
    | Stunned
    | Struck
    | Tolled
    | Fetched
    | MomentCame
    | TurnEnded
    | Ended
)
Events = list[AnyEvent]
