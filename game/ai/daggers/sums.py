"""A game as a list of sums, which is written once and can be worked for any number of rounds."""

from array import array
from collections.abc import Mapping, Sequence
from typing import Any

from game.ai.daggers.mixing import value_of

Cell = int
"""A place in the list. It holds seat 0's chance of winning."""
LOST, WON = 0, 1

_GIVEN, _CHANCE, _RED, _BLUE, _BOTH = range(5)


class Sums:
    """Each cell is worked out from earlier ones. A sum that is asked for twice is listed once."""

    def __init__(self) -> None:
        self._sums: list[tuple[int, Any, Cell, Cell, Cell]] = [(_GIVEN, 0, 0, 0, 0)] * 2
        self._cells: dict[tuple[int, Any, Cell, Cell, Cell], Cell] = {}

    def __len__(self) -> int:
        return len(self._sums)

    def given(self) -> Cell:
        """A cell whose value `work` is to be told."""
        self._sums.append((_GIVEN, 0, 0, 0, 0))
        return len(self._sums) - 1

    def chance(self, chance: float, then: Cell, otherwise: Cell) -> Cell:
        return then if then == otherwise else self._cell((_CHANCE, chance, then, otherwise, 0))

    def choice(self, seat: int, one: Cell, other: Cell) -> Cell:
        return one if one == other else self._cell((_BLUE if seat else _RED, 0, one, other, 0))

    def secret(self, table: Sequence[Sequence[Cell]]) -> Cell:
        """Seat 0 chooses the row and seat 1 the column, at once. Each has one or two."""
        if len(table) == 1:
            return self.choice(1, table[0][0], table[0][-1])
        if len(table[0]) == 1:
            return self.choice(0, table[0][0], table[1][0])
        return self._cell((_BOTH, table[0][0], table[0][1], table[1][0], table[1][1]))

    def work(self, given: Mapping[Cell, float]) -> Sequence[float]:
        values = [0.0, 1.0]
        note = values.append
        for kind, a, b, c, d in self._sums[2:]:
            if kind == _CHANCE:
                note(values[c] + a * (values[b] - values[c]))
            elif kind == _RED:
                note(values[b] if values[b] > values[c] else values[c])
            elif kind == _BLUE:
                note(values[b] if values[b] < values[c] else values[c])
            elif kind == _BOTH:
                note(value_of(values[a], values[b], values[c], values[d]))
            else:
                note(given[len(values)])
        return array("d", values)

    def _cell(self, entry: tuple[int, Any, Cell, Cell, Cell]) -> Cell:
        cell = self._cells.setdefault(entry, len(self._sums))
        if cell == len(self._sums):
            self._sums.append(entry)
        return cell
