"""What a house rule or a gangster's power can change in Dagger Lords."""

from functools import cached_property
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta

from game.rules.house import OPENING, SHARED

STARTING_RP = 2  # DL-15
BOOST = 2  # DL-5
WOUND = 2  # DL-9
TOP_UP_HP = 1  # DL-11
TOP_UP_RP = 2  # DL-11
LAST_ROUND = 12  # DL-13
MOST_RP = 9
"""Nobody ever holds more."""
LONGEST = 100
"""With no clock, the round after which a duel is called a draw."""

_Amount = Annotated[int, Meta(ge=0, le=9)]
_Bonus = Annotated[int, Meta(ge=0, le=15)]


class Figures(msgspec.Struct, frozen=True):
    """The numbers that a gangster plays by. The first three begin as those on its card."""

    hp: Annotated[int, Meta(ge=1, le=10), OPENING]
    brawl: _Bonus
    reflex: _Bonus
    rp: Annotated[int, Meta(ge=1, le=5), OPENING] = STARTING_RP
    rp_from_reflex: Annotated[bool, OPENING] = False
    """Whether the Reflex on its card stands in for the usual 2 starting RP."""
    boost: _Amount = BOOST
    wound: Annotated[int, Meta(ge=1, le=9)] = WOUND
    top_up_hp: _Amount = TOP_UP_HP
    top_up_rp: Annotated[int, Meta(ge=1, le=9)] = TOP_UP_RP
    must_attack: bool = True
    clock: Annotated[bool, SHARED] = True
    """Whether there is a last round."""
    last_round: Annotated[int, Meta(ge=1, le=LONGEST), SHARED] = LAST_ROUND


Trigger = Literal[
    "initiative", "attack", "defence", "interrupted",
    "lead", "hit", "miss", "hurt", "dodge",
    "round", "activate", "stop", "begin",
]  # fmt: skip
Verb = Literal["bonus", "wound", "persist", "rp", "steal", "heal", "harm", "slip"]
Condition = Literal[
    "boosted", "unboosted", "lone_boost", "first", "second", "rp_left", "no_rp", "even_round",
]  # fmt: skip


class Effect(msgspec.Struct, frozen=True, kw_only=True):
    """What happens for a gangster whenever its trigger comes and its condition holds (DL-16)."""

    on: Trigger
    do: Verb
    amount: int = 1
    when: Condition | None = None


Source = str | None
"""The id of a house rule, or None for the gangster's own power."""


class Edge(NamedTuple):
    """What a side's terms do for one roll: the worth of a boost, and what effects add."""

    boost: int = BOOST
    extra: int = 0


class Terms(msgspec.Struct, frozen=True, dict=True):
    """All that one gangster plays by, at one point of a duel."""

    figures: Figures
    effects: tuple[tuple[Source, Effect], ...]
    starting_rp: int
    most_rp: int
    awaited: tuple[str, ...]
    """The moments that would begin or end one of its house rules."""

    @cached_property
    def on(self) -> dict[Trigger, list[tuple[Source, Effect]]]:
        found: dict[Trigger, list[tuple[Source, Effect]]] = {}
        for source, effect in self.effects:
            found.setdefault(effect.on, []).append((source, effect))
        return found

    @cached_property
    def edge(self) -> Edge:
        """For a roll to which no effect adds."""
        return Edge(self.figures.boost)


MOMENTS = {
    "wounded": "once wounded",
    "half_health": "at half HP",
    "foe_half_health": "when the rival is at half HP",
    "duel_lost": "after losing a duel",
}
