"""The gangsters, the position, what a seat sees of it, and the moves."""

from functools import cached_property, lru_cache
from typing import Literal, Self

import msgspec
from msgspec.structs import replace

from game.rules.contract import Action, Result
from game.rules.daggers.house import BOOST as BOOST
from game.rules.daggers.house import LAST_ROUND as LAST_ROUND
from game.rules.daggers.house import LONGEST, MOST_RP, Effect, Figures, Source, Terms
from game.rules.daggers.house import STARTING_RP as STARTING_RP
from game.rules.daggers.house import TOP_UP_HP as TOP_UP_HP
from game.rules.daggers.house import WOUND as WOUND
from game.rules.house import House, HouseRule, Moments

Step = Literal["pick", "initiative", "interrupt", "boost", "again", "attack"]
"""The question being asked. "initiative" and "boost" both offer a secret boost, and "attack" is
the first attack of an activation, where a house rule makes that optional."""


class Pick(Action, frozen=True):
    """Choose a gangster for the match, in secret."""

    gangster: str


class Boost(Action, frozen=True):
    """Commit 1 RP to the coming roll, in secret."""


class Interrupt(Action, frozen=True):
    """Pay 1 RP to cancel the rival's attack and attack instead."""


class Attack(Action, frozen=True):
    """Pay 1 RP to attack, in your own activation."""


class Hold(Action, frozen=True):
    """Keep the RP: do not boost, let the attack come, or stop attacking."""


Move = Pick | Boost | Interrupt | Attack | Hold


class Power(msgspec.Struct, frozen=True):
    name: str
    effect: Effect


class Gangster(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    name: str
    reflex: int
    brawl: int
    hp: int
    flavour: str = ""
    power: Power | None = None


@lru_cache(maxsize=1024)
def terms_of(
    gangster: Gangster,
    house: tuple[HouseRule[Effect], ...],
    strict_cap: bool,
    seat: int,
    moments: Moments,
) -> Terms:
    rules = House(house, Figures(gangster.hp, gangster.brawl, gangster.reflex))
    figures, standing = rules[seat, moments]
    own: list[tuple[Source, Effect]] = [(None, gangster.power.effect)] if gangster.power else []
    rp = figures.rp + (gangster.reflex - STARTING_RP) * figures.rp_from_reflex
    rp = max(1, min(MOST_RP, rp))
    awaited = tuple(rules.awaited(seat, moments))
    return Terms(figures, (*own, *standing), rp, rp if strict_cap else MOST_RP, awaited)


class Setup(msgspec.Struct, frozen=True, dict=True):
    """What a match is played with. It never changes."""

    roster: dict[str, Gangster]
    brought: tuple[str | None, str | None] = (None, None)
    """Each seat's gangster, if it was chosen before the match. A seat with None picks."""
    strict_cap: bool = False
    best_of: int = 3
    house: tuple[HouseRule[Effect], ...] = ()

    @property
    def wins_needed(self) -> int:
        return self.best_of // 2 + 1

    def terms(self, seat: int, gangster: str, moments: Moments = ()) -> Terms:
        return self.all_terms[seat, gangster, moments]

    @cached_property
    def all_terms(self) -> "_AllTerms":
        return _AllTerms(self.roster, self.house, self.strict_cap)

    @cached_property
    def has_clock(self) -> bool:
        return self._shared.clock

    @cached_property
    def last_round(self) -> int:
        return self._shared.last_round if self.has_clock else LONGEST

    @property
    def _shared(self) -> Figures:
        return self.terms(0, next(iter(self.roster))).figures


class _AllTerms(dict[tuple[int, str, Moments], Terms]):
    """By seat, gangster and moments. Nearly every rule asks, so each is looked up once."""

    def __init__(
        self, roster: dict[str, Gangster], house: tuple[HouseRule[Effect], ...], strict_cap: bool
    ) -> None:
        self._roster, self._house, self._strict_cap = roster, house, strict_cap

    def __missing__(self, key: tuple[int, str, Moments]) -> Terms:
        seat, gangster, moments = key
        self[key] = terms_of(self._roster[gangster], self._house, self._strict_cap, seat, moments)
        return self[key]


class Side(msgspec.Struct, gc=False):
    """One seat's gangster, and how it stands."""

    gangster: str | None = None
    hp: int = 0
    rp: int = 0
    wins: int = 0
    boosting: bool = False
    """A secret commitment. Its RP is paid at the reveal."""
    moments: Moments = ()
    """Those reached in this duel."""

    def copy(self) -> "Side":
        return Side(self.gangster, self.hp, self.rp, self.wins, self.boosting, self.moments)


class State(msgspec.Struct):
    """The true position, secret choices included."""

    setup: Setup
    sides: tuple[Side, Side]
    step: Step = "pick"
    turn: int = 0
    duel: int = 1
    duel_round: int = 1
    round: int = 1
    """Counts through the whole match. `duel_round` is the one that DL-13 limits."""
    first: int | None = None
    """Who won this round's initiative."""
    active: int | None = None
    chain: tuple[int, ...] = ()
    """Who declared each attack in this exchange. The last is the next to be rolled (DL-8)."""
    outcome: Result | None = None
    standing: tuple[int, ...] = ()
    """The places in `chain` of attacks that were interrupted, but not cancelled (DL-17)."""

    def copy(self) -> Self:
        return replace(self, sides=(self.sides[0].copy(), self.sides[1].copy()))

    def gangster(self, seat: int) -> Gangster:
        """Only for a seat whose pick is known."""
        return self.setup.roster[self.sides[seat].gangster or ""]

    def terms(self, seat: int) -> Terms:
        """Only for a seat whose pick is known."""
        side = self.sides[seat]
        return self.setup.all_terms[seat, side.gangster or "", side.moments]

    def drop_attack(self) -> None:
        """The last attack is rolled, and leaves the chain with all that it cancelled."""
        self.chain = self.chain[: self.standing[-1] + 1] if self.standing else ()
        self.standing = self.standing[:-1]

    def name_of(self, seat: int, source: Source) -> str:
        """Of a house rule, or of the seat's power."""
        if source is None and (power := self.gangster(seat).power):
            return power.name
        return next(rule.name for rule in self.setup.house if rule.id == source)


class View(State, kw_only=True):
    """The whole position, less the rival's unrevealed pick or boost."""

    seat: int

    @property
    def own(self) -> Side:
        return self.sides[self.seat]

    @property
    def rival(self) -> Side:
        return self.sides[1 - self.seat]
