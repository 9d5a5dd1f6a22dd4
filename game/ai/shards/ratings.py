"""Card text and house rules, boiled down to numbers for the evaluator."""

from math import fsum
from typing import NamedTuple

from game.rules.shards.cards import Card, Verb
from game.rules.shards.state import State

_KNACKS: dict[Verb, float] = {
    "guard": 0.2,
    "rally": 0.2,
    "squat": 0.7,
    "thrift": 0.25,
    "grip": 0.2,
    "tame": 0.7,
    "riposte": 0.45,
    "shelter": 0.8,
    "haste": 1.0,
    "pocket": 1.3,
    "roam": 0.4,
}
"""Points for each unit of a standing verb, for each root of its card's health."""
_PASSING, _PINCH = 0.3, 3.0
_GIFTS: dict[Verb, float] = {"conjure": 7.0, "blast": 0.8}


class Rating(NamedTuple):
    force: float
    trap: float
    income: float
    might: int
    armour: int
    counters: bool
    knack: float
    pinch: float


def rate(card: Card) -> Rating:
    def size(*triggers: str) -> int:
        lasting = (effect for effect in card.effects if effect.do not in ("scorch", "wake"))
        return sum(effect.amount or 1 for effect in lasting if effect.on in triggers)

    knack = fsum(_KNACKS.get(verb, 0) * amount for verb, amount in card.standing.items())
    return Rating(
        force=max(card.power + size("hit"), size("act", "cast")),
        trap=size("struck", "enters"),
        income=size("round_end"),
        might=card.total("might"),
        armour=card.total("armour"),
        counters=card.can_counter,
        knack=knack + _PASSING * size("pass"),
        pinch=_PINCH * any(effect.do == "pinch" for effect in card.effects),
    )


def promised(state: State, seat: int) -> tuple[int, int, float]:
    """The health, mana and other points that house rules will give a seat when it is hurt enough.

    They count as already had, or no bot would strike the blow that brings them.
    """
    health, mana, gifts, moments = 0, 0, 0.0, state.players[seat].moments
    for rule in state.setup.house:
        waiting = rule.moment in ("half_health", "felled") and rule.moment not in moments
        for effect in rule.effects if waiting and seat in rule.seats else ():
            if effect.on != "begin":
                continue
            if effect.do == "heal":
                most = state.setup.max_health(seat)
                health += most * effect.amount // effect.out_of if effect.out_of else effect.amount
            mana += effect.amount * (effect.do == "mana")
            gifts += _GIFTS.get(effect.do, 0) * (effect.amount or 1)
    return health, mana, gifts
