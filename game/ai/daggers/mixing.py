"""Best play when two sides choose at once. A table holds the row player's chances of winning."""

from collections.abc import Sequence
from fractions import Fraction

Grid = Sequence[Sequence[float]]

TIE = 1e-12  # smaller differences are rounding


def settle(table: Grid) -> tuple[float, float]:
    """For at most two rows and two columns: the value, and how often to play the second row."""
    a, b, c, d = table[0][0], table[0][-1], table[-1][0], table[-1][-1]
    if (a > b and c < d and a > c and b < d) or (a < b and c > d and a < c and b > d):
        second = (a - b) / ((a - b) + (d - c))
        return a + second * (c - a), second
    # There is a saddle point, so the row with the better worst case is right.
    top, bottom = (a if a < b else b), (c if c < d else d)
    return (bottom, 1.0) if bottom > top + TIE else (top, 0.0)


def value_of(a: float, b: float, c: float, d: float) -> float:
    """Of the table whose rows are a, b and c, d. It is `settle`'s value, for less work."""
    if (a > b and c < d and a > c and b < d) or (a < b and c > d and a < c and b > d):
        return a + (a - b) / ((a - b) + (d - c)) * (c - a)
    top, bottom = (a if a < b else b), (c if c < d else d)
    return bottom if bottom > top else top


def turned(table: Grid) -> Grid:
    """As the column player sees it."""
    return [[1 - cell for cell in column] for column in zip(*table, strict=True)]


def best_mix(table: Grid) -> list[float]:
    """How often to play each row of a table of any size, by the simplex method in exact sums."""
    height, width = len(table), len(table[0])
    # Adding 1 makes the value positive. Each row then gains a slack column and a bound of 1.
    rows = [
        [Fraction(cell) + 1 for cell in row]
        + [Fraction(slack == index) for slack in range(height)]
        + [Fraction(1)]
        for index, row in enumerate(table)
    ]
    costs = [Fraction(-1)] * width + [Fraction(0)] * (height + 1)
    basis = list(range(width, width + height))
    while min(costs) < 0:
        # Bland's rule, the lowest index at each choice, cannot cycle.
        column = next(index for index, cost in enumerate(costs) if cost < 0)
        *_, leaving = min(
            (row[-1] / row[column], basis[index], index)
            for index, row in enumerate(rows)
            if row[column] > 0
        )
        pivot = [cell / rows[leaving][column] for cell in rows[leaving]]
        *rows, costs = (
            [cell - row[column] * step for cell, step in zip(row, pivot, strict=True)]
            for row in (*rows, costs)
        )
        rows[leaving], basis[leaving] = pivot, column
    return [float(cost / costs[-1]) for cost in costs[width:-1]]
