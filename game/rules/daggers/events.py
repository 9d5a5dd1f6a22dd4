"""What a duel reports. Together the events account for every change to HP, RP and the score."""

from typing import ClassVar, Literal

import msgspec

from game.rules.contract import Event, Result
from game.rules.daggers.house import Source, Verb
from game.rules.house import MomentCame

Cause = Literal["fall", "fewer_wounds", "acted_second"]


class Roll(msgspec.Struct, frozen=True, gc=False):
    """A d10 and what is added to it. `bonus` is Brawl, Reflex, or 0 for initiative."""

    face: int
    bonus: int
    boost: int
    extra: int = 0
    """From powers and house rules."""

    @property
    def total(self) -> int:
        return self.face + self.bonus + self.boost + self.extra


class Picked(Event, frozen=True):
    """A gangster was chosen, which only that seat sees."""

    seat: int
    gangster: str

    def seen_by(self, seat: int) -> bool:
        return seat == self.seat


class Committed(Event, frozen=True):
    """A seat chose whether to boost, which only it sees."""

    seat: int
    boosting: bool

    def seen_by(self, seat: int) -> bool:
        return seat == self.seat


class Locked(Event, frozen=True):
    """All that the rival sees of a pick or a commitment."""

    seals: ClassVar[bool] = True
    seat: int


class GangstersRevealed(Event, frozen=True):
    seals: ClassVar[bool] = True
    gangsters: tuple[str, str]


class DuelBegan(Event, frozen=True):
    """Both gangsters stand at their starting HP and RP."""

    duel: int


class RoundBegan(Event, frozen=True):
    duel_round: int


class BoostsRevealed(Event, frozen=True):
    """Each seat that boosted pays 1 RP. Left out when neither had any."""

    seals: ClassVar[bool] = True
    boosts: tuple[bool, bool]


class InitiativeRolled(Event, frozen=True):
    """`rolls` and `dice_off` are by seat. There is a dice-off only after a tie."""

    rolls: tuple[Roll, Roll]
    dice_off: tuple[int, int] | None
    first: int


class Activated(Event, frozen=True):
    """The seat's RP went from `had` to `rp`."""

    seat: int
    had: int
    rp: int


class Attacked(Event, frozen=True):
    """The active seat paid 1 RP to declare an attack."""

    seat: int


class Interrupted(Event, frozen=True):
    """The seat paid 1 RP to cut in on the last attack with its own."""

    seat: int


class Allowed(Event, frozen=True):
    """The seat could have interrupted, and did not."""

    seat: int


class Fired(Event, frozen=True):
    """A seat's power or house rule did something. HP that it takes follow as `Wounded`."""

    seat: int
    source: Source
    do: Verb
    amount: int


class Resumed(Event, frozen=True):
    """The seat's attack, which was interrupted but still stands, is the next to be rolled."""

    seat: int


class AttackRolled(Event, frozen=True):
    attacker: int
    attack: Roll
    defence: Roll
    hit: bool


class Wounded(Event, frozen=True):
    """The seat lost `lost` HP and has `hp` left. At 0 it falls."""

    seat: int
    lost: int
    hp: int


class Stopped(Event, frozen=True):
    """The seat's activation ended, with `rp` unspent."""

    seat: int
    rp: int


class ToppedUp(Event, frozen=True):
    """What each seat regained. RP over its starting amount are lost."""

    hp: tuple[int, int]
    rp: tuple[int, int]


class DuelEnded(Event, frozen=True):
    winner: int
    cause: Cause
    score: tuple[int, int]


class Ended(Event, frozen=True):
    result: Result


AnyEvent = (
    Picked
    | Committed
    | Locked
    | GangstersRevealed
    | DuelBegan
    | RoundBegan
    | BoostsRevealed
    | InitiativeRolled
    | Activated
    | Attacked
    | Interrupted
    | Allowed
    | AttackRolled
    | Wounded
    | Stopped
    | ToppedUp
    | DuelEnded
    | Ended
    | Fired
    | Resumed
    | MomentCame
)
