"""The gangsters, the position, what a seat sees of it, and the moves."""

from typing import Literal, Self

import msgspec
from msgspec.structs import replace

from game.rules.contract import Action, Result

STARTING_RP = 2  # DL-15
BOOST = 2  # DL-5
WOUND = 2  # DL-9
TOP_UP_HP = 1  # DL-11, which also restores all RP
LAST_ROUND = 12  # DL-13

Step = Literal["pick", "initiative", "interrupt", "boost", "again"]
"""The question being asked. "initiative" and "boost" both offer a secret boost."""


class Pick(Action, frozen=True):
    """Choose a gangster for the match, in secret."""

    gangster: str


class Boost(Action, frozen=True):
    """Commit 1 RP to the coming roll, in secret."""


class Interrupt(Action, frozen=True):
    """Pay 1 RP to cancel the rival's attack and attack instead."""


class Attack(Action, frozen=True):
    """Pay 1 RP to attack again."""


class Hold(Action, frozen=True):
    """Keep the RP: do not boost, let the attack come, or stop attacking."""


Move = Pick | Boost | Interrupt | Attack | Hold


class Gangster(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    name: str
    reflex: int
    brawl: int
    hp: int
    flavour: str = ""


class Setup(msgspec.Struct, frozen=True):
    """What a match is played with. It never changes."""

    roster: dict[str, Gangster]
    brought: tuple[str | None, str | None] = (None, None)
    """Each seat's gangster, if it was chosen before the match. A seat with None picks."""
    strict_cap: bool = False
    best_of: int = 3

    @property
    def wins_needed(self) -> int:
        return self.best_of // 2 + 1


class Side(msgspec.Struct, gc=False):
    """One seat's gangster, and how it stands."""

    gangster: str | None = None
    hp: int = 0
    rp: int = 0
    wins: int = 0
    boosting: bool = False
    """A secret commitment. Its RP is paid at the reveal."""

    def copy(self) -> "Side":
        return Side(self.gangster, self.hp, self.rp, self.wins, self.boosting)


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
    """Who declared each attack since the last roll. All but the last are cancelled (DL-8)."""
    outcome: Result | None = None

    def copy(self) -> Self:
        return replace(self, sides=(self.sides[0].copy(), self.sides[1].copy()))

    def gangster(self, seat: int) -> Gangster:
        """Only for a seat whose pick is known."""
        return self.setup.roster[self.sides[seat].gangster or ""]


class View(State, kw_only=True):
    """The whole position, less the rival's unrevealed pick or boost."""

    seat: int

    @property
    def own(self) -> Side:
        return self.sides[self.seat]

    @property
    def rival(self) -> Side:
        return self.sides[1 - self.seat]
