import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ai.daggers.mixing import best_mix, settle


def tables(most):
    cells = st.integers(0, 8).map(lambda eighths: eighths / 8)
    rows = st.integers(1, most).map(lambda width: st.lists(cells, min_size=width, max_size=width))
    return rows.flatmap(lambda row: st.lists(row, min_size=1, max_size=most))


def guarantee(mix, table):
    columns = zip(*table, strict=True)
    return min(sum(p * cell for p, cell in zip(mix, column, strict=True)) for column in columns)


def from_the_other_side(table):
    return [[1 - cell for cell in column] for column in zip(*table, strict=True)]


def test_an_even_choice_saves_the_rp():
    assert settle([[0.4, 0.6], [0.4, 0.7]]) == (0.4, 0)


def test_rock_paper_scissors_is_played_evenly():
    assert best_mix([[0.5, 0, 1], [1, 0.5, 0], [0, 1, 0.5]]) == pytest.approx([1 / 3] * 3)


@given(tables(5))
def test_the_two_sides_best_mixes_leave_nothing_between_them(table):
    theirs = from_the_other_side(table)
    mix = best_mix(table)
    assert (sum(mix), min(mix) >= 0) == (pytest.approx(1), True)
    assert guarantee(mix, table) + guarantee(best_mix(theirs), theirs) == pytest.approx(1)


@given(tables(2))
def test_the_quick_formula_agrees_with_the_simplex_method(table):
    value, second = settle(table)
    assert value == pytest.approx(guarantee(best_mix(table), table))
    assert value == pytest.approx(guarantee([1 - second, second][: len(table)], table))
