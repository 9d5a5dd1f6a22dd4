"""The shipped pairings' chances, solved ahead so that a pick among them is quick.

An entry goes by all that decides its duel, so one for a changed card or rule is simply not found.
`python -m game.tools.daggers_book` writes them.
"""

from functools import cache
from hashlib import blake2b

import msgspec

from game.ai.daggers.perfect import Pairing
from game.paths import DATA
from game.rules.daggers.state import Gangster

BOOK = DATA / "daggers" / "solved.json"


def key_of(pairing: Pairing) -> str:
    def plays_as(gangster: Gangster) -> object:
        effect = gangster.power and gangster.power.effect
        return gangster.reflex, gangster.brawl, gangster.hp, effect

    house = [(r.seats, r.moment, r.until, r.sets, r.adds, r.effects) for r in pairing.house]
    facts = (plays_as(pairing.red), plays_as(pairing.blue), pairing.strict_cap, house, pairing.wins)
    return blake2b(msgspec.json.encode(facts), digest_size=8).hexdigest()


def looked_up(pairing: Pairing) -> float | None:
    """Seat 0's chance, if the book has this duel from either side."""
    if (chance := _entries().get(key_of(pairing))) is not None:
        return chance
    rivals = _entries().get(key_of(pairing.mirrored()))
    return None if rivals is None else 1 - rivals


@cache
def _entries() -> dict[str, float]:
    return msgspec.json.decode(BOOK.read_bytes(), type=dict[str, float])
