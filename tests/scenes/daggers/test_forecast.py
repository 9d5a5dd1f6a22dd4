"""What the answers promise, against every way that the dice can then fall."""

from random import Random

import pytest

from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.rules.chance import SeededTable, outcomes
from game.rules.daggers import RULES
from game.rules.daggers import events as told
from game.rules.daggers.state import Boost, Hold
from game.rules.phrases import percent
from game.scenes.daggers import forecast
from tests.rules.daggers.duels import BLUE, BOOST, HOLD, INTERRUPT, RED, Duel
from tests.rules.probes.daggers import DEALS

POWERS = Choices(("random",) * 2, ("mack", "tuesday"), {"house_rules": "all_in,on_guard@2"})


class FirstRoll:
    """Lets only the first roll vary. One move may roll many attacks, each in a hundred ways."""

    def __init__(self, table):
        self.table, self.dice = table, 0

    def pick(self, n):
        self.dice += n == 10
        return self.table.pick(n) if self.dice <= 2 else 0


def chance(state, move, rival_boosts):
    """That the mover goes first, or that the attack hits, with no more interrupts or boosts."""
    seat = state.turn

    def roll(table):
        after, action, table = state.copy(), move, FirstRoll(table)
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


@pytest.mark.parametrize("choices", [*DEALS[:5], POWERS])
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


def test_an_answer_shows_a_heavier_hit_and_the_power_that_it_plays_for_or_risks():
    duel = Duel("mack").red_first().play(HOLD)
    seen = duel.view(RED)
    assert forecast.prospects(seen, BOOST) == ("55% to hit for 5", "36% if they boost")
    assert (forecast.tag(seen, BOOST), forecast.tag(seen, HOLD)) == (("Lights Out", True), None)
    seen = duel.play(BOOST).view(BLUE)
    assert forecast.prospects(seen, HOLD) == ("36% to be hit", "55% for 5 if they boost")
    assert (forecast.tag(seen, BOOST), forecast.tag(seen, HOLD)) == (None, ("Lights Out", False))


def test_an_interrupt_warns_that_the_attack_would_still_stand():
    (note,) = forecast.effects(Duel("agnes").red_first().view(BLUE), INTERRUPT)
    assert note.endswith("Ladies First: Mad Agnes is not put off: the attack still stands.")


def test_an_effect_that_hangs_on_the_roll_or_on_the_rivals_boost_says_so():
    seen = Duel("mack", "anvil").red_first().play(HOLD).view(RED)
    (boosted,), (plain,) = (forecast.effects(seen, move) for move in (BOOST, HOLD))
    assert "If they do not boost and it hits, Lights Out: Mack" in boosted
    assert "If they boost and it misses, Clang: Old Anvil" in plain
