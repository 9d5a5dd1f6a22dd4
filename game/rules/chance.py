"""All chance is a `pick` from a table: seeded in a match, scripted in a test, listed for odds."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from hashlib import blake2b
from math import prod
from random import Random
from typing import Protocol, TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


class Table(Protocol):
    """The source of all chance in a game."""

    def pick(self, n: int) -> int:
        """One of 0 to n - 1, all equally likely."""


def derive_seed(*parts: int | str) -> int:
    """A 63-bit seed that depends on every part and gives none of them away."""
    digest = blake2b("/".join(map(str, parts)).encode(), digest_size=8).digest()
    return int.from_bytes(digest, "big") >> 1


class SeededTable:
    """A match's chance.

    SplitMix64 by counter: a seed and a position are all that a save needs to go on.
    """

    def __init__(self, seed: int, position: int = 0) -> None:
        self._origin = derive_seed("table", seed)
        self.position = position
        self._fresh: list[int] = []

    def pick(self, n: int) -> int:
        self.position += 1
        bits = (self._origin + self.position * 0x9E3779B97F4A7C15) & _MASK
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
        picked = ((bits ^ (bits >> 31)) * n) >> 64
        self._fresh.append(picked)
        return picked

    def take_picks(self) -> tuple[int, ...]:
        """The picks made since the last call, for the record."""
        picks, self._fresh = tuple(self._fresh), []
        return picks


class RiggedTable(SeededTable):
    """Gives the picks that it was handed, and only then falls back on its seed."""

    def __init__(self, seed: int, picks: Sequence[int]) -> None:
        super().__init__(seed)
        self._script = ScriptedTable(*picks)

    def pick(self, n: int) -> int:
        picked = super().pick(n)
        if self._script.left:
            picked = self._fresh[-1] = self._script.pick(n)
        return picked


class RandomTable:
    """A bot's table for games that it only imagines."""

    def __init__(self, rng: Random) -> None:
        self._random = rng.random

    def pick(self, n: int) -> int:
        return int(self._random() * n)


class ScriptedTable:
    """Gives the picks that it was handed, in order. Any other demand is an error."""

    def __init__(self, *picks: int) -> None:
        self.left = list(picks)

    def pick(self, n: int) -> int:
        if not self.left:
            raise LookupError(f"the script has no pick left for a pick of {n}")
        if not 0 <= self.left[0] < n:
            raise LookupError(f"the scripted pick {self.left[0]} does not fit a pick of {n}")
        return self.left.pop(0)


class _Branch:
    """Follows a path of picks, then takes 0, noting how wide each fork was."""

    def __init__(self, path: list[int]) -> None:
        self.path = path
        self.widths: list[int] = []

    def pick(self, n: int) -> int:
        depth = len(self.widths)
        self.widths.append(n)
        if depth == len(self.path):
            self.path.append(0)
        return self.path[depth]


def outcomes(run: Callable[[Table], T]) -> Iterator[tuple[T, Fraction]]:
    """Calls `run` once for every way that its picks can fall, with that way's exact chance.

    >>> sum(p for total, p in outcomes(lambda t: t.pick(6) + t.pick(6) + 2) if total == 7)
    Fraction(1, 6)
    """
    path: list[int] = []
    while True:
        branch = _Branch(path)
        yield run(branch), Fraction(1, prod(branch.widths))
        while path and path[-1] + 1 == branch.widths[len(path) - 1]:
            path.pop()
        if not path:
            return
        path[-1] += 1
