"""The effects of position and deck order, worked on Crossroads."""

from random import Random

import pytest
from msgspec.structs import replace

from game.rules.bash import RULES
from game.rules.bash.actions import DECLINE, END_TURN, Aim, Attack, Cast, Hire, Move, Pick
from game.rules.bash.events import Attacked, Moved
from game.rules.bash.knowledge import Tracker, track
from game.rules.bash.previews import hardest_blows, threats
from tests.rules.bash.positions import (
    BLUE,
    CARDS,
    GRID,
    RED,
    aim,
    attack,
    cast,
    do,
    health,
    hire,
    kinds,
    move,
    names,
    on_map,
    position,
    refusal,
    seen,
)


def options(state, kind, field="target"):
    return names(getattr(a, field) for a in RULES.legal(state) if isinstance(a, kind))


def test_csb21_a_push_goes_one_road_further_and_its_owner_chooses_the_grid():
    state = position("battering_ram@R2", "tough_nut@B2")
    do(state, attack("R2", "B2", via="X"))
    assert RULES.legal(state) == [aim("B1"), aim("B3")]
    assert refusal(state, DECLINE).rule == "CSB-21"
    do(state, aim("B3"))
    assert on_map(state) == {"X": "battering_ram", "B3": "tough_nut"}


def test_csb21_one_way_is_taken_unasked_and_with_none_the_pushed_is_crushed():
    state = position("battering_ram@X miner@B1", "tough_nut@B2")
    do(state, attack("X", "B2", via="X"))
    assert (state.pending, on_map(state)["B3"]) == (None, "tough_nut")
    state = position("bulldozer@N1", "cereal_killer@B1 comedian@B2")
    do(state, move("N1", "N2"))
    assert RULES.legal(state) == [aim("B1"), DECLINE]
    assert do(state, aim("B1"))[0].because == "crushed"
    assert state.sides[BLUE].deck == ("cereal_killer",)


def test_csb21_a_pull_needs_an_empty_grid_and_never_crushes():
    for red, lands in (("", "X"), ("miner@X", "B2")):
        state = position(f"boomerangutan@R2 {red}", "tough_nut@B2")
        do(state, attack("R2", "B2"))
        assert on_map(state)[lands] == "tough_nut"


def test_csb21_a_pull_after_moving_is_for_any_enemy_in_range_that_has_room():
    puller = replace(CARDS["boomerangutan"], trigger="move")
    state = position("boomerangutan@R1", "comedian@B1 silencer@B3 miner@R3", cards=[puller])
    do(state, move("R1", "N1"))
    assert RULES.legal(state) == [aim("B1"), DECLINE]
    do(state, aim("B1"), attack("N1", "N2"))


def test_csb21_a_knock_flies_over_others_and_is_for_enemies():
    state = position("fruit_punch miner@N2", "comedian@B1 tough_nut@B2")
    assert options(state, Cast) == {"B1", "B2"}
    do(state, cast("fruit_punch", "B1"))
    assert (options(state, Aim), state.sides[RED].deck) == ({"N1", "X", "B3"}, ())
    do(state, aim("N1"))
    assert (on_map(state)["N1"], state.sides[RED].deck) == ("comedian", ("fruit_punch",))


def test_csb19_an_echoed_knock_is_aimed_afresh_and_the_spell_goes_under_once():
    state = position("fruit_punch sand_witch@R1", "comedian@B1")
    do(state, cast("fruit_punch", "B1"), aim("X"), aim("X"), aim("R3"))
    assert (on_map(state)["R3"], state.sides[RED].deck) == ("comedian", ("fruit_punch",))


def test_csb22_a_blast_strikes_friend_and_foe_and_sets_off_others():
    red, blue = "meatier_shower comedian@N1 miner@S1", "muskedeer@X dino_mite@N2 loan_shark@B1"
    state = position(red, f"{blue} gravefruit@B3")
    do(state, cast("meatier_shower", "X"))  # 4 spares DEF 5, which Dino-mite's 5 does not
    assert (on_map(state), health(state)) == ({"S1": "miner", "B3": "gravefruit"}, (30, 30))


def test_csb22_a_blast_catches_the_attacker_that_caused_it_before_its_effect():
    state = position(
        "battering_ram@R2", "dino_mite@S1", cards=[replace(CARDS["dino_mite"], atk=0, n=6)]
    )
    assert kinds(do(state, attack("R2", "S1", via="X")))[2:] == [
        "Died",
        "Stowed",
        "Struck",
        "Died",
        "Stowed",
    ]
    assert on_map(state) == {}
    state = position("fish_tank@N1", "dino_mite@N2", cards=[replace(CARDS["dino_mite"], atk=0)])
    assert "Bounced" not in kinds(do(state, attack("N1", "N2")))
    assert on_map(state) == {}


@pytest.mark.parametrize(
    ("red", "actions", "left"),
    [
        ("comedian@R2", [move("R2", "X")], set()),
        ("miner@R2", [move("R2", "X")], {"miner"}),  # 4 falls short of DEF 5
        ("guaca_mole", [hire("guaca_mole", "X")], {"guaca_mole"}),
        ("fast_food@R2", [move("R2", "S2")], {"fast_food"}),  # it only passes by
    ],
)
def test_csb22_an_ambush_strikes_a_move_that_ends_beside_it(red, actions, left):
    state = position(red, "land_mime@N2")
    do(state, *actions)
    assert set(on_map(state).values()) == {"land_mime", *left}


def test_csb22_a_blast_waits_until_both_sides_of_a_trade_are_gone():
    state = position("comedian@X muskedeer@N1", "dino_mite@N2")
    events = do(state, attack("X", "N2"))
    assert [kind for kind in kinds(events) if kind != "Stowed"][1:] == [
        "Died",
        "Died",
        "Struck",
        "Died",
    ]


def test_csb22_an_enemy_can_be_pulled_into_an_ambush():
    state = position("boomerangutan@R2 land_mime@N1", "comedian@B2")
    do(state, attack("R2", "B2"))
    assert state.sides[BLUE].deck == ("comedian",)


def test_csb23_a_guard_covers_friends_and_noble_but_no_guard():
    state = position("muskedeer@X", "sir_loin@B1 comedian@B2 miner@B3")
    assert options(state, Attack) == {"B1", "B3"}
    assert refusal(state, attack("X", "BC")).reason.startswith("Sir Loin guards their noble")
    assert options(position("muskedeer@X", "sir_loin@B1 sir_loin@B2"), Attack) == {"B1", "B2"}


def test_csb23_the_stunned_miss_one_turn_but_strike_back():
    state = position("hippocrates comedian@X", "silencer@B2")
    do(state, hire("hippocrates", "R2"), aim("B2"))
    assert threats(seen(state)) == {}
    assert do(state, attack("X", "B2"))[0].counter.kills
    do(state, END_TURN)
    assert RULES.legal(state) == [END_TURN]
    do(state, END_TURN, END_TURN, move("B2", "X"))


def test_csb24_roots_stop_moves_and_lunges_but_not_blows():
    state = position("cereal_killer@X miner@N1 cat_apult@R1", "cheerleek@N2")
    assert {a.grid for a in RULES.legal(state) if isinstance(a, Move)} == {GRID["R1"]}
    assert attack("N1", "N2") in RULES.legal(state)
    for action in (move("N1", "R2"), attack("X", "N2", via="X")):
        assert refusal(state, action).reason.startswith("Cheerleek roots")


def test_csb24_haste_is_read_where_the_move_begins_and_slip_passes_anyone():
    state = position("miner@R2 cat_apult@R1 tough_nut@R3")
    assert {a.to for a in RULES.legal(state) if isinstance(a, Move) and a.grid == GRID["R2"]} == {
        GRID[name] for name in ("X", "N1", "N2", "S1", "S2", "B2")
    }
    state = position("fast_food@R2", "tough_nut@X comedian@B2")
    assert options(state, Move, "to") == {"R1", "R3", "N1", "N2", "S1", "S2", "B1", "B3"}


def test_csb24_a_toll_is_paid_once_a_move_and_bars_those_who_cannot_pay():
    state = position("cereal_killer@R2 miner@R1", "toll_troll@N2")
    do(state, move("R2", "N1"))
    assert state.coins == 3
    state = position("cereal_killer@R2 miner@R1", "toll_troll@N2")
    do(state, move("R1", "N1"))
    for action in (move("R2", "X"), attack("R2", "N2", via="X")):
        assert refusal(state, action).reason == "The toll is 5 coins, and you have 3."


def test_csb24_a_free_way_round_a_toll_is_taken():
    state = position("cereal_killer@R2", "toll_troll@N2")
    (moved,) = do(state, move("R2", "S2"))
    assert moved == Moved(RED, "cereal_killer", tuple(GRID[n] for n in ("R2", "R3", "S1", "S2")))
    assert state.coins == 8


def test_csb24_a_depot_opens_the_grey_grids_beside_it():
    assert options(position("escargo@N2 comedian"), Hire, "grid") == {"R1", "R2", "R3", "N1", "X"}


def with_secrets():
    """Red holds Thesaurus Rex and a secret. Two cards are shuffled, and Miner lies under them."""
    state = position("backstab thesaurus_rex")
    red = state.sides[RED]
    red.secrets, red.deck, red.unseen = 1, (None, None, "miner"), ("disappear", "knightmare")
    do(state, hire("thesaurus_rex", "R1"))
    return state


def test_csb25_a_fetched_card_is_shown_and_is_the_next_draw():
    state = with_secrets()
    assert RULES.legal(state) == [Pick("disappear"), Pick("knightmare"), Pick("miner"), DECLINE]
    do(state, Pick("miner"))
    assert state.sides[RED].deck == ("miner", None, None)
    do(state, END_TURN, END_TURN)
    assert state.sides[RED].hand == ("backstab", "miner")


def test_csb25_fetching_a_shuffled_card_tells_the_foe_that_and_no_more():
    state = with_secrets()
    do(state, Pick("knightmare"))
    deck, rng = ("knightmare", None, "miner"), Random(1)
    assert track(seen(state, BLUE), RED) == Tracker((None,), deck, ("backstab", "disappear"))
    guesses = {RULES.sample(seen(state, BLUE), rng).sides[RED].hand for _ in range(20)}
    assert guesses == {("backstab",), ("disappear",)}


@pytest.mark.parametrize(
    ("hand", "taken"),
    [("", ("silencer", "comedian")), ("miner miner miner miner", ("silencer",))],
)
def test_csb25_the_lowest_mercenaries_are_recalled_while_there_is_room(hand, taken):
    state = position(f"cured_ham {hand}", "comedian silencer")
    red = state.sides[RED]
    red.deck, red.unseen = ("miner", None), ("hydra_gon",)
    assert "under your deck" in refusal(state, cast("cured_ham")).reason
    red.deck += ("knightmare", "comedian", "silencer", "backstab")
    do(state, cast("cured_ham"))
    assert red.hand == (*hand.split(), *taken)
    assert red.deck[-2:] == ("backstab", "cured_ham")


@pytest.mark.parametrize(
    ("victim", "red_deck", "blue_deck"),
    [("comedian", ("comedian",), ()), ("paper_tiger", (), ("paper_tiger",))],
)
def test_csb25_a_victim_is_stolen_unless_its_own_text_says_where_it_goes(
    victim, red_deck, blue_deck
):
    state = position("grim_sweeper@X", f"{victim}@B2", cards=[replace(CARDS[victim], atk=0)])
    do(state, attack("X", "B2"))
    assert (state.sides[RED].deck, state.sides[BLUE].deck) == (red_deck, blue_deck)


def test_csb25_only_an_enemy_on_a_grey_grid_is_put_on_top_of_its_deck():
    state = position("thyme_out miner@N1", "gravefruit@X comedian@B2")
    state.sides[BLUE].deck = ("silencer",)
    assert options(state, Cast) == {"X"}
    do(state, cast("thyme_out", "X"))
    assert (state.sides[BLUE].deck, health(state)) == (("gravefruit", "silencer"), (30, 30))


def test_csb26_effects_for_attacking_need_the_attacker_to_live():
    state = position("boxer_shorts@R2", "comedian@B2")
    do(state, move("R2", "X"), attack("X", "B2"), move("X", "R2"))
    assert RULES.legal(state) == [END_TURN]
    state = position("battering_ram@X", "cereal_killer@B2")
    do(state, attack("X", "B2", via="X"))
    assert (on_map(state), state.pending) == ({"B2": "cereal_killer"}, None)
    state = position("fish_tank@X")
    do(state, attack("X", "BC"))
    assert (on_map(state), state.sides[RED].hand) == ({}, ("fish_tank",))


@pytest.mark.parametrize(
    ("red", "grid", "atk"),
    [
        ("colonel_popcorn@B2", "B2", 2 + 3),
        ("colonel_popcorn@B1", "B1", 2 + 4),
        ("hot_cross_bunny@B2", "B2", 2),
        ("hot_cross_bunny@X miner@B1", "X", 2 + 3),
    ],
)
def test_csb26_atk_for_advancing_and_flanking(red, grid, atk):
    events = do(position(red), attack(grid, "BC"))
    assert next(e.blow.atk for e in events if isinstance(e, Attacked)) == atk


def test_no_threat_is_marked_that_an_ambush_or_a_guard_would_stop():
    assert GRID["R2"] in hardest_blows(seen(position("miner@R2", "comedian@B2")))
    for cover in ("land_mime@N1", "sir_loin@R1"):
        assert GRID["R2"] not in hardest_blows(seen(position(f"miner@R2 {cover}", "comedian@B2")))
