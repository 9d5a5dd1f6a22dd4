"""What a round reports. Together the events account for every change to a side."""

from typing import ClassVar, Literal

from game.rules.contract import Event, Result
from game.rules.crystal.cards import Kind, Price
from game.rules.crystal.state import Assign, Dice
from game.rules.house import MomentCame

Phase = Literal["gold", "barrier", "attack", "energy", "hero"]
Stat = Literal["health", "barrier", "gold", "energy"]


class Tricked(Event, frozen=True):
    """The die at `index` in the roll changed. `left` are the members whose tricks remain."""

    seals: ClassVar[bool] = True
    seat: int
    member: str
    index: int
    old: int
    new: int
    left: tuple[str, ...]


class Kept(Event, frozen=True):
    seals: ClassVar[bool] = True
    seat: int


class Assigned(Event, frozen=True):
    """Dice were put on a member, which only their seat sees."""

    seat: int
    placement: Assign

    def seen_by(self, seat: int) -> bool:
        return seat == self.seat


class Locked(Event, frozen=True):
    seals: ClassVar[bool] = True
    seat: int


class Revealed(Event, frozen=True):
    seals: ClassVar[bool] = True
    placed: tuple[tuple[Assign, ...], tuple[Assign, ...]]


class PhaseBegan(Event, frozen=True):
    phase: Phase


class Gained(Event, frozen=True):
    """`gained` falls short of `offered` at a cap, or in Last Orders. No card means CC-23."""

    seat: int
    card: str | None
    stat: Stat
    offered: int
    gained: int


class Levelled(Event, frozen=True):
    seat: int
    paid: int


class Charged(Event, frozen=True):
    """The hero's cost was paid once."""

    seat: int
    paid: int


class Struck(Event, frozen=True):
    """`seat` hit its foe, who lost `lost` of `stat`."""

    seat: int
    card: str
    kind: Kind
    power: int
    stat: Stat
    lost: int


class Woke(Event, frozen=True):
    """`card` has `member` act, with or without dice."""

    seat: int
    card: str
    member: str


class Paid(Event, frozen=True):
    seat: int
    card: str
    stat: Price
    price: int


class Grew(Event, frozen=True):
    seat: int
    card: str


class DiceChanged(Event, frozen=True):
    """The next roll changes: a face is kept, dice are lent, or the foe's are jinxed."""

    seat: int
    card: str
    kind: Literal["keep", "lend", "jinx"]
    amount: int


class RoundBegan(Event, frozen=True):
    round: int
    rolls: tuple[Dice, Dice]
    tricks: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())


class Ended(Event, frozen=True):
    result: Result


AnyEvent = (
    Tricked
    | Kept
    | Assigned
    | Locked
    | Revealed
    | PhaseBegan
    | Gained
    | Levelled
    | Charged
    | Struck
    | Woke
    | Paid
    | Grew
    | DiceChanged
    | MomentCame
    | RoundBegan
    | Ended
)
