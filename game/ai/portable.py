"""Functions whose last digit is the same on every system, as those of a C library are not.

`exp` and `log` take about 20 microseconds for a new argument.
"""

from decimal import Context, Decimal
from functools import lru_cache
from itertools import repeat
from math import prod

_DIGITS = Context(prec=20)


@lru_cache(maxsize=1 << 12)
def exp(x: float) -> float:
    """
    >>> exp(1)
    2.718281828459045
    """
    return float(_DIGITS.exp(Decimal(x)))


@lru_cache(maxsize=1 << 12)
def log(x: float) -> float:
    """
    >>> log(2)
    0.6931471805599453
    """
    return float(_DIGITS.ln(Decimal(x)))


def power(x: float, times: int) -> float:
    """For a power that is negative or not whole, use `exp` and `log`.

    >>> power(0.5, 3), power(0.5, 0)
    (0.125, 1.0)
    """
    return prod(repeat(x, times), start=1.0)
