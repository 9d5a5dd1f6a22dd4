"""What a duel reports. Together the events account for every change to a player or the pool.

Where an event has a `Target`, its `creature` is the card in that slot, or None for a Duelist.
The `card` that causes something may be a house rule, which `Setup.name_of` names too.
"""

from typing import ClassVar, Literal

import msgspec

from game.rules.contract import Event, Result
from game.rules.house import MomentCame
from game.rules.shards.cards import Element, Status, Trigger, Verb
from game.rules.shards.moves import Sign, Target
from game.rules.shards.state import Link, Purpose, Shard

Pile = Literal["zone", "slot", "form", "deck", "discards", "outside"]
Passing = Literal["chose", "petrified", "no_play"]
Defeat = Literal["knockout", "empty_deck"]
Reason = Literal[
    "cast", "spent", "replaced", "died", "wore_off", "recalled", "shuffled", "ran_away", "lost",
    "pinched", "tamed", "conjured",
]  # fmt: skip
Cause = Literal["attack", "blast", "scorch", "poison"]


class Blow(msgspec.Struct, frozen=True, gc=False):
    """SD-24's sum: `amount` is power + might - curse + affinity - defence, or the least."""

    element: Element
    power: int
    might: int
    curse: int
    affinity: int
    """1 if the target is weak to the element, -1 if it is strong."""
    defence: int
    amount: int


class RoundBegan(Event, frozen=True):
    """Independents are ready again, and idle counts are 0."""

    round: int


class Dealt(Event, frozen=True):
    seals: ClassVar[bool] = True
    seat: int
    cards: tuple[str, ...]


class TurnBegan(Event, frozen=True):
    seals: ClassVar[bool] = True  # undo must not cross a rival's turn, even one with no choice
    seat: int


class Passed(Event, frozen=True):
    seat: int
    why: Passing


class Played(Event, frozen=True):
    """A card was paid for, with `mana` and `health`. A Weapon that stays has `uses` left."""

    seat: int
    zone: int
    card: str
    how: Literal["cast", "counter", "capture"]
    mana: int
    health: int
    uses: int


class Moved(Event, frozen=True):
    """A card changed place. `place` is the zone or slot that it left or entered, if any."""

    seat: int
    card: str
    source: Pile
    to: Pile
    place: int | None
    why: Reason
    roamed_from: int | None = None
    """The zone of a creature that entered another column's slot."""

    @property
    def zone(self) -> int | None:
        """The zone that it left, if it left one."""
        return self.place if self.roamed_from is None else self.roamed_from


class Tired(Event, frozen=True):
    seat: int
    slot: int


class Woken(Event, frozen=True):
    """A tired creature is ready again."""

    target: Target
    creature: str


class Invoked(Event, frozen=True):
    """A form or a house rule has just bent the usual rules for a seat, by this verb."""

    seat: int
    card: str
    verb: Verb


class Chained(Event, frozen=True):
    """A link joined the chain, and cancelled the one before it."""

    link: Link
    creature: str | None
    cancelled: Link | None


class Unanswered(Event, frozen=True):
    seat: int
    had_answer: bool


class Triggered(Event, frozen=True):
    """A creature uses its ability, or its trap goes off."""

    seat: int
    slot: int
    card: str
    trigger: Trigger


class Damaged(Event, frozen=True):
    """`lost` falls short of `amount` on overkill. Poison has no card, and only cards a blow."""

    target: Target
    creature: str | None
    cause: Cause
    card: str | None
    blow: Blow | None
    amount: int
    lost: int
    form_lost: int


class Healed(Event, frozen=True):
    seat: int
    card: str
    offered: int
    gained: int
    form_gained: int


class ManaGained(Event, frozen=True):
    """With no card, the mana is a shard's."""

    seat: int
    card: str | None
    offered: int
    gained: int


class Afflicted(Event, frozen=True):
    """`zones` are those of a Curse on a Duelist. They replace any earlier ones."""

    target: Target
    creature: str | None
    status: Status
    zones: tuple[int, ...] = ()


class Recovered(Event, frozen=True):
    target: Target
    creature: str | None
    statuses: tuple[Status, ...]
    why: Literal["cured", "turn_taken", "round_end"]


class Fumbled(Event, frozen=True):
    target: Target
    creature: str | None


class Captured(Event, frozen=True):
    seat: int
    target: Target
    creature: str


class Idled(Event, frozen=True):
    """The seat's idle count changed to `count`."""

    seat: int
    count: int


class RoundEnded(Event, frozen=True):
    seat: int
    why: Literal["ran_away", "no_cards"]


class FormFaded(Event, frozen=True):
    """SD-15: a form lost health as vying drew near."""

    seat: int
    card: str
    lost: int = 1


class ShardSpawned(Event, frozen=True):
    shard: Shard


class Pocketed(Event, frozen=True):
    """The shard leaves the pool with no vie."""

    seat: int
    card: str
    shard: Shard


class VyingBegan(Event, frozen=True):
    pool: tuple[Shard, ...]


class RivalChosen(Event, frozen=True):
    seat: int
    rival: int


class SignPicked(Event, frozen=True):
    """A sign was chosen for a vie, which only that seat sees."""

    seat: int
    sign: Sign

    def seen_by(self, seat: int) -> bool:
        return seat == self.seat


class SignsLocked(Event, frozen=True):
    seals: ClassVar[bool] = True
    seat: int


class Vied(Event, frozen=True):
    """One throw, with a sign for each of `seats`. If `taken`, the shard leaves the pool."""

    seals: ClassVar[bool] = True
    purpose: Purpose
    seats: tuple[int, ...]
    signs: tuple[Sign, ...]
    by: Literal["hand", "lot", "die"]
    winner: int | None
    shard: Shard | None
    taken: bool


class ShardsAged(Event, frozen=True):
    vanished: tuple[Shard, ...]
    pool: tuple[Shard, ...]


class Lost(Event, frozen=True):
    """The seat is out. If the duel goes on, its cards follow as `Moved`."""

    seat: int
    why: Defeat


class Ended(Event, frozen=True):
    result: Result


AnyEvent = (
    RoundBegan | Dealt | TurnBegan | Passed | Played | Moved | Tired | Chained | Unanswered
    | Triggered | Damaged | Healed | ManaGained | Afflicted | Recovered | Fumbled | Captured
    | Idled | RoundEnded | FormFaded | ShardSpawned | VyingBegan | RivalChosen | SignPicked
    | SignsLocked | Vied | ShardsAged | Lost | Ended | Woken | Invoked | Pocketed | MomentCame
)  # fmt: skip
Log = list[AnyEvent]
