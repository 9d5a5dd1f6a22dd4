"""A seed gives one game on every Python and system."""

import math
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ai.portable import exp, log, power
from game.games import SPECS
from game.match.seats import BOTS

ROOT = Path(__file__).parents[2]
HEAD = """\
import math, random, statistics
from fractions import Fraction
from typing import Any
x: float; xs: list[float]; ns: list[int]; unknown: Any; rng: random.Random
"""
REFUSED = (
    "sum(xs)",
    "1 + sum(n / 2 for n in ns) / 3",
    "max(0, sum(unknown))",
    "x**2",
    "2**x",
    "pow(x, 3)",
    "math.exp(x)",
    "-math.log2(3)",
    "statistics.fmean(xs, ns)",
    "statistics.NormalDist().cdf(x)",
    "rng.gauss(0, 1)",
)
ALLOWED = (
    "x + sum(ns)",
    "sum(each > 0 for each in xs)",
    "sum(Fraction(n) for n in ns)",
    "len(ns) ** 2",
    "math.fsum(xs) + math.sqrt(x) + math.ceil(x) + statistics.fmean(xs)",
    "rng.random() + rng.choice(xs) + rng.choices(xs, xs)[0]",
)


def test_mypy_refuses_what_differs_but_only_where_it_decides_a_game(tmp_path, monkeypatch):
    mypy = pytest.importorskip("mypy.api")
    lines = [*HEAD.splitlines(), *REFUSED, *ALLOWED]
    for name in ("ai", "ui"):
        (tmp_path / "game" / name).mkdir(parents=True)
        (tmp_path / "game" / name / f"{name}.py").write_text("\n".join(lines), "utf-8")
    monkeypatch.chdir(tmp_path)

    said, _, _ = mypy.run(["--config-file", str(ROOT / "pyproject.toml"), "game"])

    errors = [line.split(":") for line in said.splitlines() if ": error:" in line]
    assert {(Path(file).name, lines[int(number) - 1]) for file, number, *_ in errors} == {
        ("ai.py", line) for line in REFUSED
    }


def test_no_game_rests_on_the_order_of_a_set():
    command = (sys.executable, "-m", "game.tools.figures.fingerprints", "--games=1", "--effort=.02")

    def played(order):
        env = os.environ | {"PYTHONHASHSEED": order}
        return subprocess.check_output(command, cwd=ROOT, env=env)

    with ThreadPoolExecutor() as side_by_side:
        first, second = side_by_side.map(played, "12")
    assert first.splitlines() == second.splitlines()
    assert len(first.splitlines()) == len(SPECS) * len(BOTS)


def test_this_python_draws_as_3_11_does():
    """Python promises that only for `random()`, and bots and loot use the rest."""
    rng, cards = Random(1), list(range(6))
    rng.shuffle(cards)
    drawn = rng.choice(cards), rng.sample(range(99), 3), rng.choices("abc", (1, 2, 3), k=3)
    assert (cards, drawn, rng.randrange(1000), rng.getrandbits(48)) == (
        [2, 3, 5, 0, 4, 1],
        (0, [97, 57, 60], ["c", "c", "a"]),
        29,
        235247785503974,
    )


@given(st.floats(1e-9, 50), st.integers(0, 9))
def test_our_functions_agree_with_the_c_library_but_for_the_last_digits(x, times):
    ours, theirs = (exp(-x), log(x), power(x, times)), (math.exp(-x), math.log(x), x**times)
    assert ours == pytest.approx(theirs, rel=1e-14, abs=0)
