import json
import subprocess
import sys
from random import Random

import pytest

pytest.importorskip("pyspiel")

import pyspiel

from game.cli import main
from game.content.shelf import Choices
from game.lab import openspiel
from game.lab.openspiel.adapter import SpielGame, SpielState
from game.lab.simulate import SimulationRequest, deal
from game.rules.crystal import play
from game.rules.crystal.state import Assign
from game.rules.registry import GAMES
from game.rules.shards.moves import Attack
from tests.rules.crystal.positions import position, side
from tests.rules.shards import positions as shards

each_game = pytest.mark.parametrize("key", openspiel.TUNINGS)


def wrapped(key, seed=1):
    setup = deal(SimulationRequest(key, Choices(("random", "random")), 1, seed), 0).setup
    return SpielGame(GAMES[key], setup, Random(seed))


def states(key):
    """Every running state of two random games, played through OpenSpiel's own calls."""
    for seed in range(2):
        game = wrapped(key, seed)
        state = game.new_initial_state()
        for _ in range(game.max_game_length()):
            if state.is_terminal():
                break
            yield state
            state = state.child(game.rng.choice(state.legal_actions()))
        assert sorted(state.returns()) in ([-1, 1], [0, 0])
        assert state.current_player() == pyspiel.PlayerId.TERMINAL


@each_game
def test_ids_name_the_legal_actions_and_agree_across_guesses(key):
    for state in states(key):
        game, seat = state.game, state.current_player()
        named = [game.actions[number] for number in state.legal_actions()]
        assert set(named) == set(game.rules.legal(state.position))
        guess = state.resample_from_infostate(seat, None)
        assert guess.legal_actions() == state.legal_actions()
        assert guess.information_state_string() == state.information_state_string()


@each_game
def test_two_states_share_a_key_only_if_they_look_the_same(key):
    views = {}
    for state in states(key):
        for seat in (0, 1):
            view = state.game.rules.view(state.position, seat)
            seen = views.setdefault((id(view.setup), state.information_state_string(seat)), view)
            assert seen == view


def test_a_key_hides_the_foes_dice_but_not_ones_own():
    bare = position(side(roll=(5, 2)), side())
    placed = bare.copy()
    placed.sides[0].placed = (Assign("dog", (5,)),)
    game = SpielGame(GAMES["crystal"], bare.setup, Random(0))
    before, after = SpielState(game, bare), SpielState(game, placed)
    assert before.information_state_string(1) == after.information_state_string(1)
    assert before.information_state_string(0) != after.information_state_string(0)


def test_each_simulation_rolls_its_own_dice_and_leaves_the_state_alone():
    start = position(side(), side())  # with no trick to settle before Ready
    state = SpielState(SpielGame(GAMES["crystal"], start.setup, Random(1)), start)
    ready, key = state.game.id_of(play.READY), state.information_state_string()
    next_rounds = {state.child(ready).child(ready).information_state_string() for _ in range(20)}
    assert len(next_rounds) > 15
    assert str(state) == str(state.clone())
    assert state.clone().information_state_string() == key


def test_it_finds_a_win_that_takes_three_actions():
    state = position(side("fighter", "1/0/0/2/2", (4, 5)), side("thief", "3/2/0/0/2", (1, 1)))
    for seed in range(3):
        if state.turn == 0:
            (move,) = openspiel.plan("crystal", play.view(state, 0), seed, effort=1)
            play.apply(state, move, None)
    assert set(state.sides[0].placed) == {Assign("goose", (4,)), Assign("dog", (5,))}


def test_it_takes_a_plain_win_from_either_seat():
    winner = shards.side("maren", slots=["cinder_fox"], mana=0, health=3)
    loser = shards.side("ysolt", slots=["thunder_hare"], health=4, mana=0)
    assert openspiel.plan("shards", shards.Duel(winner, loser).view, 1, 1) == [Attack(0, shards.B)]
    duel = shards.Duel(loser, winner)
    duel.state.turn = duel.state.asked = 1
    assert openspiel.plan("shards", duel.view, 1, 1) == [Attack(0, shards.A)]


@each_game
def test_simulate_seats_it_and_a_seed_repeats(key, capsys):
    call = f"simulate {key} --games 1 --seats ai:easy,openspiel --effort 0.02 --json"
    reports = []
    for _ in range(2):
        assert main(call.split()) == 0
        reports.append(json.loads(capsys.readouterr().out))
    assert len({(report["decisions"], *report["wins"]) for report in reports}) == 1
    budget = round(openspiel.TUNINGS[key].simulations * 0.02)
    assert reports[0]["thinking"][1]["simulations_per_decision"] == max(2, budget)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("play crystal --seats human,openspiel", "only measures the bots"),
        ("simulate campaign --games 1 --seats openspiel", "only measures the bots"),
        ("simulate daggers --games 1 --seats ai,openspiel", "crystal, bash, shards"),
        ("simulate bash --games 1 --seats ai,openspeil", "Did you mean 'openspiel'?"),
    ],
)
def test_it_is_refused_elsewhere(call, words, capsys, tmp_path):
    assert main([*call.split(), "--home", str(tmp_path)]) == 2
    assert words in capsys.readouterr().err


def test_without_openspiel_only_its_seat_is_refused():
    script = (
        "import sys; sys.modules.update(pyspiel=None, open_spiel=None, numpy=None)\n"
        "from game.cli import main\n"
        "call = 'simulate crystal --games 1 --seats'.split()\n"
        "assert main([*call, 'ai,random']) == 0\n"
        "sys.exit(main([*call, 'ai,openspiel']))"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert ran.returncode == 2
    assert "pip install" in ran.stderr
    assert "Traceback" not in ran.stderr
