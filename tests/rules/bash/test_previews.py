from random import Random

import pytest

from game.content.shelf import Choices
from game.rules.bash import RULES
from game.rules.bash.actions import DECLINE, END_TURN, Attack, Move
from game.rules.bash.knowledge import Tracker, track
from game.rules.bash.previews import Threat, forecast, reach, threats
from game.rules.chance import SeededTable
from tests.rules.bash.positions import (
    BLUE,
    GRID,
    RED,
    SHELF,
    attack,
    cast,
    do,
    hire,
    move,
    names,
    position,
    seen,
)


def random_game(decks, seed):
    rng, table = Random(seed), SeededTable(seed)
    state = RULES.start(SHELF.setup(Choices(("random", "random"), decks), seed), table)
    while not state.outcome:
        action = rng.choice(RULES.legal(state))
        before = state.copy()
        yield before, action, RULES.apply(state, action, table), state


def test_reach_shows_moves_attacks_and_attacks_after_a_move():
    state = position("miner@X knightmare@N1", "comedian@B2 muskedeer@B1")
    found = reach(seen(state), GRID["X"])
    assert names(found.moves) == {"R2", "N2", "S1", "S2"}
    assert found.attacks == (attack("X", "B2"),)
    assert found.after_moving == {GRID["B1"]: (GRID["N2"],)}
    do(state, move("X", "N2"))
    assert reach(seen(state), GRID["N2"]).moves == {}


def test_a_lunger_reaches_nothing_more_by_moving_first():
    found = reach(seen(position("cereal_killer@X")), GRID["X"])
    assert names(lunge.via for lunge in found.attacks) == {"B1", "B2", "B3"}
    assert found.after_moving == {}


@pytest.mark.parametrize(
    ("blue", "action", "deaths", "ends"),
    [
        ("swordfish@B2", attack("R2", "B2", via="X"), {"R2", "B2"}, None),
        ("comedian@B2", attack("R2", "B2", via="X"), {"B2"}, "B2"),
        ("", attack("R2", "BC", via="B2"), set(), "B2"),
        ("miner@B1 " + "comedian " * 5, cast("disappear", "B1"), {"B1"}, None),
    ],
)
def test_a_forecast_names_who_dies_and_where_a_lunge_ends(blue, action, deaths, ends):
    told = forecast(seen(position("cereal_killer@R2 disappear", blue)), action)
    assert (names(told.deaths), told.lunge_ends) == (deaths, GRID.get(ends))


def test_a_forecast_is_what_then_happens():
    for before, action, events, after in random_game(("a", "b"), 1):
        told = forecast(seen(before), action)
        if action == END_TURN:
            assert told is None
        else:
            assert (list(told.events), told.after) == (events, seen(after))
    assert forecast(seen(position()), hire("miner", "R1")) is None


def test_threats_cover_a_move_and_then_an_attack():
    found = threats(seen(position("miner@B2", "comedian@B1 tough_nut@S2")))
    assert names(found) == {"B2", "N2", "N1", "X"}
    assert found[GRID["B2"]] == (Threat("comedian", GRID["B1"]),)


def test_a_charger_threatens_only_once_it_is_known():
    state = position(blue="swordfish")
    assert threats(seen(state))[GRID["R1"]] == (Threat("swordfish", None),)
    blue = state.sides[BLUE]
    blue.secrets, blue.deck, blue.unseen = 1, (None,), ("comedian",)
    assert threats(seen(state)) == {}


@pytest.mark.parametrize("decks", [("a", "b"), ("siege", "food_fight"), ("minefield", "shove_off")])
def test_threats_to_what_stands_are_what_the_foe_can_then_do(decks):
    for before, action, _, after in random_game(decks, 2):
        if action != END_TURN or after.outcome:
            continue
        possible = {(a.grid, a.target) for a in RULES.legal(after) if isinstance(a, Attack)}
        for step in (a for a in RULES.legal(after) if isinstance(a, Move)):
            moved = after.copy()
            do(moved, step)
            do(moved, *[DECLINE] * bool(moved.pending))
            attacks = [a for a in RULES.legal(moved) if isinstance(a, Attack)]
            possible |= {(step.grid, a.target) for a in attacks if a.grid == step.to}
        home = before.setup.board.homes[before.active]
        shown = {
            (threat.grid, grid)
            for grid, found in threats(seen(before)).items()
            for threat in found
            if threat.grid is not None and (before.units[grid] or grid == home)
        }
        assert shown == possible


def with_blue_cards(secret, unseen, under=()):
    state = position(blue=secret)
    blue = state.sides[BLUE]
    blue.secrets, blue.unseen, blue.deck = len(blue.hand), unseen, (None,) * len(unseen) + under
    return state


def test_csb16_the_tracker_knows_what_went_under_but_not_the_shuffle():
    state = with_blue_cards("silencer", ("comedian",), under=("swordfish",))
    open_to_both = Tracker((None,), (None, "swordfish"), ("comedian", "silencer"))
    assert track(seen(state, RED), BLUE) == open_to_both
    assert track(seen(state, BLUE), BLUE, public=True) == open_to_both
    assert track(seen(state, BLUE), BLUE) == Tracker(("silencer",), ("comedian", "swordfish"), ())


def test_csb16_the_last_shuffled_draw_gives_the_whole_hand_away():
    state = with_blue_cards("silencer", ("comedian",), under=("swordfish",))
    do(state, END_TURN, picks=[0])
    assert track(seen(state, RED), BLUE) == Tracker(("comedian", "silencer"), ("swordfish",), ())


@pytest.mark.parametrize("decks", [("a", "a"), ("encore", "encore"), ("hex", "food_fight")])
def test_csb16_the_tracker_is_never_wrong(decks):
    for _, _, _, state in random_game(decks, 3):
        for seat, side in enumerate(state.sides):
            told = track(seen(state, 1 - seat), seat)
            assert {*told.hand} - {None} <= {*side.hand}
            assert all(
                card in (real, None) or (card,) == side.unseen
                for card, real in zip(told.deck, side.deck, strict=True)
            )
