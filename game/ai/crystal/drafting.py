"""What a hero and a party are worth at a draft, in energy a round."""

from collections import defaultdict
from collections.abc import Sequence
from math import fsum, sqrt

from game.content.crystal import CrystalShelf
from game.rules.crystal.cards import WAKING_KINDS, Effect, Hero, Kind, Member
from game.rules.crystal.chances import chance_to_fire

_DICE = (2, 3, 4)
_PRICES: dict[Kind, float] = {
    "energy": 1.0, "gold": 0.6, "heal": 0.5, "drain": 0.7, "tax": 0.3,
    "keep": 0.4, "lend": 0.8, "jinx": 0.7,
}  # fmt: skip
_BLOWS: dict[Kind, float] = {"damage": 1.0, "direct": 2.4, "attack": 0.3, "barrier": 0.4}
_SOMETIMES, _VARIABLE, _GROWTH, _PAYING = 0.45, 3.0, 1.2, 0.4
_WAKING, _TRICK, _CROWDING = 0.7, 0.2, 0.15
_WALL, _RAM = 0.7, 0.8
"""For the root of all the barrier, and of all the attack, since a little of each goes far."""


def worth(shelf: CrystalShelf, picks: Sequence[str]) -> float:
    hero, party = shelf.heroes[picks[0]], [shelf.members[key] for key in picks[1:]]
    made: dict[Kind, float] = defaultdict(float)
    for member in party:
        for effect in member.effects:
            made[effect.do] += _fires(member, party) * _amount(effect, party)
    plain = fsum(_PRICES.get(kind, 0) * amount for kind, amount in made.items())
    woken = _WAKING * fsum(made[kind] for kind in WAKING_KINDS)
    tricks = _TRICK * sum(member.trick is not None for member in party)
    is_blocked = any(effect.do == "damage" for effect in hero.effects)
    needs_wall = any(e.amount == "own_barrier" or e.pay == "barrier" for e in hero.effects)
    siege = _RAM * is_blocked * sqrt(made["attack"])
    wall = _WALL * (1 + needs_wall) * sqrt(made["barrier"])
    return _blow(hero, party) + plain + woken + tricks + siege + wall


def _fires(member: Member, party: Sequence[Member]) -> float:
    """Less often where others want the same numbers."""
    chance = fsum(float(chance_to_fire(member.numbers, dice)) for dice in _DICE) / len(_DICE)
    shared = sum(n in other.numbers for other in party if other != member for n in member.numbers)
    return chance / (1 + _CROWDING * len(party) / 2 + _CROWDING * 3 * shared / len(member.numbers))


def _amount(effect: Effect, party: Sequence[Member]) -> float:
    amount = max(1, effect.amount) if isinstance(effect.amount, int) else _VARIABLE
    if any(member.kin == effect.per for member in party) and effect.per:
        amount *= sum(member.kin == effect.per for member in party) / 2
    amount += _GROWTH * effect.grows - _PAYING * effect.price * bool(effect.pay)
    return max(0.0, amount) * (_SOMETIMES if effect.when else 1)


def _blow(hero: Hero, party: Sequence[Member]) -> float:
    return fsum(_BLOWS.get(e.do, 0.3) * _amount(e, party) for e in hero.effects) / hero.cost
