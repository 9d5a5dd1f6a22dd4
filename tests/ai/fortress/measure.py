"""`python -m tests.ai.fortress.measure` prints the figures that `simulate` cannot give."""

import time
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.ai.fortress import decide
from game.ai.fortress.play_style import STYLES
from game.lab.summary import interval
from game.rules.chance import SeededTable
from game.rules.fortress import RULES
from tests.content.fortress.drawing import board
from tests.rules.fortress.positions import dealt

RUSH = replace(STYLES["hard"], patience=0)
"""The hard bot, making straight for the lair."""


def play(choose, seed):
    """Whether a solo run with any hero is won, and its number of decisions."""
    table, rng, decisions = SeededTable(seed), Random(seed), 0
    state = RULES.start(dealt(["any"], seed), table)
    while not state.outcome:
        RULES.apply(state, choose(state, rng), table)
        decisions += 1
    return bool(state.outcome.winners), decisions


def wins(style, seeds):
    return sum(play(lambda s, rng: decide(RULES.view(s, 0), style, rng), n)[0] for n in seeds)


def seconds_to_load(side):
    """A square board with rubble and fixed cells in about the usual proportions."""
    cells = [
        "#" if n % side % 3 == n // side % 3 == 1 else "$" if n % 9 == 6 else "."
        for n in range(side**2)
    ]
    cells[0], cells[-1] = "E", "L"
    picture = " ".join("".join(cells[row * side :][:side]) for row in range(side))
    with TemporaryDirectory() as folder:
        path = board(Path(folder), picture, [("halls", 0, 0, side, side)])
        began = time.process_time()
        for _ in range(20):
            dealt(map=path)
        return (time.process_time() - began) / 20


if __name__ == "__main__":
    won = wins(RUSH, range(300))
    print(f"Rushing: {won} of 300, interval {interval(won, 300)}")
    began = time.process_time()
    moves = sum(play(lambda s, rng: rng.choice(RULES.legal(s)), n)[1] for n in range(300))
    print(f"Random play: {moves / (time.process_time() - began):.0f} decisions a second")
    for side in (15, 48, 150):
        print(f"Loading {side**2} cells: {1000 * seconds_to_load(side):.1f} ms")
