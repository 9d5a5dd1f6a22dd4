"""What the answers promise, against every way that the dice can then fall."""

from random import Random

import pytest

from game.content.registry import active_shelf
from game.rules.chance import SeededTable, outcomes
from game.rules.daggers import RULES
from game.rules.daggers import events as told
from game.rules.daggers.state import Boost, Hold
from game.rules.phrases import percent
from game.scenes.daggers import forecast
from tests.rules.probes.daggers import DEALS


def chance(state, move, rival_boosts):
    """That the mover goes first, or that the attack hits, with no more interrupts or boosts."""
    seat = state.turn

    def roll(table):
        after, action = state.copy(), move
        if state.step in ("initiative", "boost") and seat == 1:
            after.sides[0].boosting = rival_boosts
        while True:
            for event in RULES.apply(after, action, table):
                if isinstance(event, told.InitiativeRolled):
                    return event.first == seat
                if isinstance(event, told.AttackRolled):
                    return event.hit
            boosts = rival_boosts and after.turn != seat and after.step != "interrupt"
            action = Boost() if boosts else Hold()

    return sum(p for good, p in outcomes(roll) if good)


@pytest.mark.parametrize("choices", DEALS[:3])
def test_each_percentage_is_what_the_rules_then_do(choices):
    rng, table, checked = Random(1), SeededTable(1), 0
    state = RULES.start(active_shelf("daggers").setup(choices, 1), table)
    while not RULES.result(state):
        view = RULES.view(state, state.turn)
        for move in RULES.legal(state) if state.step != "pick" else ():
            for boosted, line in enumerate(forecast.prospects(view, move)):
                if "%" in line:
                    assert line.split()[0] == percent(chance(state, move, bool(boosted))), line
                    checked += 1
        RULES.apply(state, rng.choice(RULES.legal(state)), table)
    assert checked > 10
