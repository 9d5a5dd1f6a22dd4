from random import Random
from unittest.mock import patch

import pytest

from game.content.registry import active_shelf
from game.errors import UsageError
from game.match.match import IllegalActionError, Match, seen_by
from game.match.record import restore
from game.match.seats import parse_seats
from game.rules.chance import ScriptedTable, SeededTable
from game.rules.contract import Result
from game.rules.crystal import RULES
from game.rules.crystal.state import Assign, Ready, Setup
from tests.rules.crystal.positions import PLAIN

DOG, RAT, GOOSE = Assign("dog", (5,)), Assign("rat", (2,)), Assign("goose", (5,))


@pytest.fixture
def match():
    """Two plain decks, with both sides rolling 5 and 2."""
    deck = active_shelf("crystal").assemble(PLAIN)
    with patch.object(SeededTable, "pick", ScriptedTable(4, 1, 4, 1).pick):
        return Match(RULES, Setup((deck, deck)), ("human", "human"), seed=1)


@pytest.mark.parametrize(
    ("seat", "action", "rule"), [(0, Assign("dog", (2,)), "CC-7"), (1, Ready(), "CC-9")]
)
def test_a_refused_action_changes_nothing(match, seat, action, rule):
    before = match.record()
    with pytest.raises(IllegalActionError, match=rule):
        match.act(seat, action)
    assert match.record() == before


def test_a_view_is_no_handle_on_the_state(match):
    match.view(0).own.health = 1
    assert match.view(0).own.health == 5


def test_a_seat_out_of_turn_is_shown_no_options(match):
    assert match.legal(1) == ()


def test_undo_takes_back_the_last_action_or_a_chosen_one(match):
    untouched = match.record()
    match.act(0, DOG)
    match.act(0, RAT)

    match.undo(0, DOG)
    assert match.view(0).own.placed == (RAT,)
    assert GOOSE in match.legal(0)

    match.undo(0)
    assert match.record() == untouched


def test_undo_never_crosses_a_lock_or_another_seats_action(match):
    match.act(0, DOG)
    match.act(0, Ready())
    match.act(1, RAT)

    assert (match.undoable(0), match.undoable(1)) == ([], [RAT])
    for seat, action in ((0, None), (1, DOG)):
        with pytest.raises(IllegalActionError):
            match.undo(seat, action)


def test_a_bots_seed_says_nothing_of_how_many_dice_the_foe_placed(match):
    before = match.bot_seed(1)
    match.act(0, DOG)
    assert match.bot_seed(1) == before != match.bot_seed(0)


def test_a_secret_event_goes_only_to_its_seat(match):
    step = match.act(0, DOG)
    assert (len(seen_by(step, 0)), seen_by(step, 1)) == (1, [])


def test_a_person_may_concede_out_of_turn_and_then_nothing_is_legal(match):
    match.concede(1)

    assert match.result == Result((0,), "conceded")
    assert Match.resume(RULES, match.record()).result == match.result
    with pytest.raises(IllegalActionError):
        match.act(0, Ready())
    with pytest.raises(IllegalActionError):
        match.concede(0)


def test_the_record_alone_replays_the_match_with_a_snapshot_for_each_round():
    rng, decks = Random(1), active_shelf("crystal").decks
    match = Match(RULES, Setup((decks["gold"], decks["mixed"])), ("random", "random"), seed=9)
    while not match.result:
        match.act(match.to_move, rng.choice(match.legal(match.to_move)))
    record = match.record()
    snapshots = {kept.steps: restore(RULES, record.setup, kept) for kept in record.rounds}

    state = RULES.start(record.setup, ScriptedTable(*record.opening_picks))
    for done, step in enumerate(record.steps):
        assert snapshots.get(done, state) == state
        assert tuple(RULES.apply(state, step.action, ScriptedTable(*step.picks))) == step.events

    assert RULES.result(state) == match.result
    assert [kept.round for kept in snapshots.values()] == list(range(1, match.round + 1))


def test_an_unknown_seat_gets_a_suggestion():
    with pytest.raises(UsageError, match="Did you mean 'ai:hard'"):
        parse_seats("human,ai:hrad")
