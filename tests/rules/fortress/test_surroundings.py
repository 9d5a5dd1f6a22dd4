from random import Random

from msgspec.structs import replace

from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.rules.chance import RandomTable
from game.rules.fortress import RULES
from game.rules.fortress.state import Laid
from game.rules.fortress.surroundings import surroundings


def unsurveyed(state):
    return replace(state, setup=replace(state.setup))


def test_kept_answers_hold_as_play_jumps_between_branches_of_one_run():
    rng = Random(3)
    table, checked = RandomTable(rng), 0
    for seed in range(6):
        setup = active_shelf("fortress").setup(Choices(("random",) * 2), seed)
        states = [RULES.start(setup, table)]
        for _ in range(400):
            state = (rng.choice(states) if rng.random() < 0.02 else states[-1]).copy()
            RULES.apply(state, rng.choice(RULES.legal(state)), table)
            if state.prompt == "turn":
                for hero in state.heroes:
                    assert surroundings(state, hero, 3) == surroundings(unsurveyed(state), hero, 3)
                    checked += 1
            if not state.outcome:
                states.append(state)
    assert checked > 1000


def test_a_slain_guard_no_longer_stops_a_move():
    state = RULES.start(
        active_shelf("fortress").setup(Choices(("random",)), 1), RandomTable(Random(1))
    )
    board, hero = state.setup.board, state.heroes[0]
    lair = board.cells_of("lair")[0]
    state.tiles = {border.beyond: Laid(0, "NESW", "S") for border in board.borders[lair]}
    hero.cell, *_, beyond = state.tiles

    assert beyond not in surroundings(state, hero, 3).moves
    state.cleared = (lair,)
    assert surroundings(state, hero, 3).moves[beyond].path == (hero.cell, lair, beyond)
