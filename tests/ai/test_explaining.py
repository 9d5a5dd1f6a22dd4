"""Hints, and the comparisons behind "Why?"."""

import subprocess
import sys
from random import Random

import pytest

from game.ai.engine import explaining
from game.ai.engine.lines import played_out
from game.ai.registry import engine_for, plan
from game.rules.bash import RULES
from game.rules.bash.actions import END_TURN
from game.rules.crystal.play import READY
from game.rules.crystal.state import Assign
from game.rules.registry import GAMES
from tests.rules.bash.positions import attack, hire, move, position
from tests.rules.crystal import positions as crystal
from tests.rules.test_contract import positions, probe

EFFORT = 0.02


def compared(state, better, other, game="bash"):
    view = GAMES[game].view(state, GAMES[game].to_move(state))
    return explaining.comparison(better, other, game, view, 1, EFFORT)


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_masters_move_and_no_secret_changes_a_word_of_it(game):
    rules, rng = GAMES[game], Random(2)
    live = [state for _, state in positions(game) if not rules.result(state)]
    for state in rng.sample(live, 2):
        seat = rules.to_move(state)
        twin = probe(game).with_other_secrets(state, seat, rng)
        view = rules.view(state, seat)
        hint = explaining.hint(game, view, 7, EFFORT)
        assert hint == explaining.hint(game, rules.view(twin, seat), 7, EFFORT)
        assert hint.actions[0] == plan(game, view, "ai:master", 7, EFFORT)[0]
        assert view == rules.view(state, seat)


def test_a_threat_is_named_once_the_reply_shows_it():
    """The Land Mime stands by our noble, who has 1 health, and the Silencer can kill it."""
    state = position("silencer@R2", "land_mime@R1", health=(1, 30))
    found = compared(state, (attack("R2", "R1"), END_TURN), (END_TURN,))
    assert found.reason == "meets a threat: otherwise Land Mime is likely to finish you."
    assert found.other.line.result.winners == (1,)
    assert found.better.line.fallen(own=False) == ["Land Mime"]
    assert {step.seat for step in found.better.line.steps} == {0, 1}


def test_two_ways_that_come_to_the_same_are_given_no_false_reason():
    assert compared(position("silencer@R2"), (END_TURN,), (END_TURN,)).reason == ""


def test_a_hint_gives_the_odds_beside_those_of_the_next_best():
    state = crystal.position(crystal.side(roll=(1, 3)), crystal.side())
    view = GAMES["crystal"].view(state, 0)
    best, second = engine_for("crystal", view).options(view, EFFORT, Random(1))[:2]
    odds = explaining.hint("crystal", view, 1, EFFORT).odds
    assert odds.startswith(f"{best.chances[0]:.0%} to win, against {second.chances[0]:.0%} if you ")


def test_a_foe_who_has_locked_is_imagined_to_have_placed_well():
    """Only the finisher wins, where a random placing would often be the miser."""
    members = crystal.member("finisher", "damage", 9), crystal.member("miser", "gold")
    state = crystal.position(crystal.party(*members, roll=(3,)), crystal.side(start="5/0/0/0/2"))
    for action in (Assign("miser", (3,)), READY):
        GAMES["crystal"].apply(state, action, None)
    view = GAMES["crystal"].view(state, 1)
    lines = [played_out(engine_for("crystal", view), view, [READY], n, EFFORT) for n in range(8)]
    assert [line.result.winners for line in lines] == [(0,)] * 8


def test_a_turn_is_worded_move_by_move_as_the_map_changes():
    view = RULES.view(position("miner"), 0)
    turn = (hire("miner", "R1"), move("R1", "R2"), END_TURN)
    assert explaining.plan_in_words(RULES, view, turn) == (
        "Hire Miner on R1, then move Miner to R2, then end your turn."
    )


def test_the_window_needs_no_numpy():
    code = (
        "import pkgutil, importlib, sys, game.scenes as scenes\n"
        "for each in pkgutil.walk_packages(scenes.__path__, 'game.scenes.'):\n"
        "    importlib.import_module(each.name)\n"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
