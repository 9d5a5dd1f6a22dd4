"""Named amounts, side by side in one whole number, so that one `+` adds them all at once."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

Tally = int

WHOLE = 16
"""Multiply a tally by this to count all of it, or by less to count a share."""
_QUARTERS, _BITS = 4, 16
_LARGEST = 50
"""A mod's extremes are cut to this, so that both decks together cannot overflow an amount."""


class Tallies:
    """Makes and reads the tallies of one list of names."""

    def __init__(self, names: Sequence[str]) -> None:
        self._shifts = {name: _BITS * place for place, name in enumerate(names)}

    def of(self, amounts: Mapping[str, float]) -> Tally:
        """Each amount is kept to the nearest quarter, and none is below 0."""
        tally = 0
        for name, amount in amounts.items():
            if amount > 0:
                tally += round(min(amount, _LARGEST) * _QUARTERS) << self._shifts[name]
        return tally

    def rows(self, tallies: Sequence[Tally]) -> NDArray[np.float64]:
        """
        >>> pets = Tallies(["cats", "dogs"])
        >>> pets.rows([WHOLE * pets.of({"cats": 2}) + WHOLE // 2 * pets.of({"cats": 1, "dogs": 3})])
        array([[2.5, 1.5]])
        """
        size = len(self._shifts) * _BITS // 8
        packed = b"".join([tally.to_bytes(size, "little") for tally in tallies])
        amounts: NDArray[np.float64] = np.frombuffer(packed, "<u2") / (WHOLE * _QUARTERS)
        return amounts.reshape(len(tallies), -1)
