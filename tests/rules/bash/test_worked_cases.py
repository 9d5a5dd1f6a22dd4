import pytest

from game.rules.bash import RULES
from game.rules.bash.actions import END_TURN
from game.rules.bash.events import Attacked, Blow, Lunged
from tests.rules.bash import positions
from tests.rules.bash.positions import (
    BLUE,
    GRID,
    RED,
    aim,
    attack,
    cast,
    do,
    health,
    hire,
    move,
    on_map,
    position,
    refusal,
)


@pytest.fixture(autouse=True)
def shipped_cards(monkeypatch):
    monkeypatch.setattr(positions, "CARDS", positions.SHELF.cards)


def test_case_1_the_apprentice_doubles_both_spells():
    state, coins = position("witchs_apprentice golden_touch backstab"), []
    for action in (hire("witchs_apprentice", "R1"), cast("golden_touch"), cast("backstab")):
        do(state, action)
        coins.append(state.coins)
    assert coins == [5, 7, 7]
    assert health(state) == (30, 26)
    assert state.sides[RED].deck[-1] == "backstab"


def test_case_2_a_rallied_shot_wins_knightmare():
    state = position("knightmare@X", "muskedeer@B1 banner_bear@B2", active=BLUE)
    state.sides[BLUE].deck = ("comedian",)
    events = do(state, attack("B1", "X"))
    blow = Blow("muskedeer", atk=5, rally=1, kills=True)
    assert events[0] == Attacked(BLUE, GRID["B1"], GRID["X"], "knightmare", blow, None)
    assert on_map(state) == {"B1": "muskedeer", "B2": "banner_bear"}
    assert state.sides[BLUE].deck == ("knightmare", "comedian")


def test_case_3_swordfish_kills_cereal_killer_unharmed():
    state = position("cereal_killer@N2", "swordfish", active=BLUE)
    do(state, hire("swordfish", "B1"), attack("B1", "N2"))
    assert on_map(state) == {"B1": "swordfish"}
    assert move("B1", "N2") in RULES.legal(state)


def test_case_4_a_lunge_at_swordfish_kills_both():
    state = position("cereal_killer@R2", "swordfish@B2")
    events = do(state, attack("R2", "B2", via="X"))
    assert events[0] == Lunged(RED, "cereal_killer", (GRID["R2"], GRID["X"], GRID["B2"]))
    assert on_map(state) == {}


def test_case_5_a_lunge_goes_round_tough_nut():
    state = position("cereal_killer@X", "tough_nut@B2")
    assert refusal(state, attack("X", "BC", via="B2")).rule == "CSB-12"
    events = do(state, attack("X", "BC", via="B1"))
    assert events[0].path == tuple(GRID[name] for name in ("X", "N2", "B1", "BC"))
    assert health(state) == (30, 22)
    assert on_map(state) == {"B1": "cereal_killer", "B2": "tough_nut"}


def test_case_6_gravefruit_dies_at_a_full_hand():
    state = position("disappear", "gravefruit@X tough_nut comedian muskedeer silencer swordfish")
    do(state, cast("disappear", "X"))
    assert state.sides[BLUE].deck == ("gravefruit",)
    assert health(state) == (27, 30)


def test_case_7_tax_and_silence_lock_cereal_killer_out():
    state = position("cereal_killer golden_touch", "loan_shark@B1")
    assert "9 coins" in refusal(state, hire("cereal_killer", "R1")).reason
    do(state, cast("golden_touch"), hire("cereal_killer", "R1"))
    assert state.coins == 0
    silenced = position("cereal_killer golden_touch", "loan_shark@B1 silencer@B3")
    assert RULES.legal(silenced) == [END_TURN]


def test_case_8_a_swap_brings_cereal_killer_home():
    state = position("cereal_killer@B2 switcherooster")
    do(state, attack("B2", "BC", via="B2"), hire("switcherooster", "R2"), aim("B2"))
    assert health(state) == (30, 22)
    assert on_map(state) == {"R2": "cereal_killer", "B2": "switcherooster"}
    assert RULES.legal(state) == [END_TURN]
