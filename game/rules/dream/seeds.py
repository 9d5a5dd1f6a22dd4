"""Seeds that people can pass on, and the day's Dream."""

from game.rules.chance import derive_seed
from game.rules.dream.land import Land
from game.rules.dream.state import Terms

MOST = 10**9
_DAILY_DEPTHS = 3


def from_text(typed: str) -> int:
    """A short number is itself, however it is spaced. Any other words stand for one.

    >>> from_text(" 12 345 "), from_text("Wet Monday") == from_text("wet monday")
    (12345, True)
    """
    plain = "".join(typed.casefold().split())
    is_number = plain.isdecimal() and int(plain) < MOST
    return int(plain) if is_number else derive_seed("dream words", plain) % MOST


def daily_terms(land: Land, day: str) -> Terms:
    """The date alone decides them, and nothing is locked."""
    seed = derive_seed("daily dream", day) % MOST
    hero = min(land.dreamers, key=lambda key: derive_seed(seed, key))
    return Terms(seed=seed, hero=hero, depth=1 + seed % _DAILY_DEPTHS, day=day)
