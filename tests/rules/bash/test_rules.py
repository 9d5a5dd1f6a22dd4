import msgspec
import pytest
from msgspec.structs import replace

from game.content.shelf import Choices
from game.match.match import Match
from game.rules.bash import RULES
from game.rules.bash.actions import DECLINE, END_TURN, Attack, Hire, Move
from game.rules.bash.cards import Deck, deck_faults
from game.rules.bash.events import Blow, DrewNothing, Healed, TurnBegan, TurnEnded
from game.rules.bash.state import Setup
from game.rules.chance import ScriptedTable
from game.rules.contract import Result
from game.storage.sittings import Sitting
from tests.rules.bash.positions import (
    BLUE,
    BOARD,
    CARDS,
    GRID,
    RED,
    SHELF,
    aim,
    attack,
    cast,
    do,
    health,
    hire,
    kinds,
    move,
    names,
    next_turn,
    on_map,
    position,
    refusal,
    seen,
)

FULL_HAND = "tough_nut comedian muskedeer silencer swordfish"


def options(state, kind, field):
    return names(getattr(a, field) for a in RULES.legal(state) if isinstance(a, kind))


def test_csb1_each_side_starts_with_30_health_and_draws_4():
    table = ScriptedTable(*[0] * 8)
    state = RULES.start(position(first=BLUE).setup, table)
    red, blue = state.sides
    assert health(state) == (30, 30)
    assert red.hand == ("backstab", "cereal_killer", "disappear", "golden_touch")
    assert (len(red.deck), len(blue.hand), len(blue.deck)) == (5, 4, 5)  # CSB-4
    assert (state.turn, state.active, state.coins, table.left) == (1, BLUE, 8, [])


def test_csb4_turn_1_draws_only_in_a_match_stored_without_the_ruling():
    dealt = SHELF.setup(Choices(("random", "random"), options={"first": "red"}), 1)
    stored = msgspec.to_builtins(dealt, str_keys=True)
    del stored["turn_one_draws"]
    for setup, held in ((dealt, 4), (msgspec.convert(stored, Setup, str_keys=True), 5)):
        assert len(RULES.start(setup, ScriptedTable(*[0] * 9)).sides[RED].hand) == held


def test_csb2_a_deck_is_9_different_cards_with_5_mercenaries():
    hired = [card for card in SHELF.cards.values() if not card.is_spell]
    spells = [card for card in SHELF.cards.values() if card.is_spell]
    assert not list(deck_faults(Deck("", (*hired[:5], *spells[:4]))))
    for cards in (hired[:8], hired[:10], hired[:8] + hired[:1], hired[:4] + spells[:5]):
        assert next(deck_faults(Deck("", tuple(cards)))).rule == "CSB-2"


def test_csb3_people_say_who_starts_or_a_coin_does():
    def first(seed, **options):
        return SHELF.setup(Choices(("human", "ai:easy"), options=options), seed).first

    assert {first(seed) for seed in range(20)} == {RED, BLUE}
    assert {first(seed, first="blue") for seed in range(20)} == {BLUE}


@pytest.mark.parametrize("options", [{}, {"First": "Blue"}])
def test_csb3_rematches_alternate(options):
    sitting, starters = Sitting.begin("bash", Choices(("human", "human"), (), options), 1), []
    for seed in range(6):
        starters.append(sitting.match.to_move)
        sitting = sitting.rematch(seed)
    assert starters in ([0, 1] * 3, [1, 0] * 3)


def test_csb4_a_turn_begins_with_8_coins_and_a_draw():
    state = position("backstab")
    state.sides[BLUE].deck = ("comedian", "silencer")
    events = do(state, cast("backstab"), END_TURN)
    assert events[-3:-1] == [TurnEnded(RED, spare=6), TurnBegan(BLUE, 6, 8)]
    assert (state.coins, state.sides[BLUE].hand) == (8, ("comedian",))


def test_csb4_a_full_hand_or_an_empty_deck_draws_nothing():
    state = position(blue=FULL_HAND)
    state.sides[BLUE].deck = ("gravefruit",)
    assert do(state, END_TURN)[-1] == DrewNothing(BLUE, "full_hand")
    assert do(state, END_TURN)[-1] == DrewNothing(RED, "empty_deck")
    assert (state.sides[BLUE].deck, health(state)) == (("gravefruit",), (30, 30))


def test_csb4_the_chest_holds_25():
    state = position("golden_touch", cards=[replace(SHELF.cards["golden_touch"], n=30)])
    do(state, cast("golden_touch"))
    assert state.coins == 25


def test_csb5_cards_are_paid_for_in_any_order():
    state = position("miner@R1 hydra_gon backstab knightmare")
    do(state, cast("backstab"), move("R1", "N1"), hire("hydra_gon", "R1"))
    assert refusal(state, hire("knightmare", "R2")).rule == "CSB-5"
    assert RULES.legal(state) == [END_TURN]


def test_csb6_a_mercenary_enters_on_its_colour_and_waits():
    state = position("knightmare hydra_gon@R2", "comedian@R3")
    assert options(state, Hire, "grid") == {"R1"}
    do(state, hire("knightmare", "R1"))
    assert "next turn" in refusal(state, move("R1", "N1")).reason
    next_turn(state)
    do(state, move("R1", "N1"))


def test_csb7_spells_and_the_dead_go_under_in_order():
    state = position("backstab miner@X", "swordfish@B2")
    do(state, attack("X", "B2"), cast("backstab"))
    assert state.sides[RED].deck == ("miner", "backstab")


def test_csb7_a_spell_needs_its_target():
    assert refusal(position("disappear"), cast("disappear")).rule == "CSB-7"


def test_csb8_one_move_and_one_attack_in_either_order():
    for actions in ([move("X", "N2"), attack("N2", "B2")], [attack("X", "B2"), move("X", "N2")]):
        state = position("muskedeer@X", "tough_nut@B2")
        do(state, *actions)
        assert RULES.legal(state) == [END_TURN]


def test_csb8_no_move_crosses_a_mercenary_or_a_round_grid():
    state = position("cereal_killer@R1 tough_nut@R2", "comedian@X")
    assert options(state, Move, "to") == {"N1", "N2", "B1"}
    assert "blocked" in refusal(state, move("R1", "R3")).reason
    assert "only 3 roads" in refusal(state, move("R1", "B3")).reason


def test_csb9_range_is_the_shortest_route_and_nothing_blocks_it():
    state = position("muskedeer@X", "tough_nut@B2 comedian@B3")
    assert options(state, Attack, "target") == {"B2", "B3", "BC"}
    far = position("muskedeer@R2", "comedian@B1")
    assert "3 roads away" in refusal(far, attack("R2", "B1")).reason


@pytest.mark.parametrize(
    ("red", "blue", "left"),
    [
        ("miner", "comedian", {"miner"}),  # 3 meets DEF 3, and 3 falls short of DEF 5
        ("miner", "loan_shark", {"miner", "loan_shark"}),
        ("miner", "silencer", {"silencer"}),
        ("miner", "swordfish", set()),
        ("switcherooster", "cereal_killer", {"switcherooster", "cereal_killer"}),
    ],
)
def test_csb10_atk_that_meets_def_kills_and_both_blows_land(red, blue, left):
    state = position(f"{red}@X", f"{blue}@B2")
    do(state, attack("X", "B2"))
    assert set(on_map(state).values()) == left


def test_csb10_wounds_never_add_up_and_striking_back_is_unlimited():
    state = position("miner@X knightmare@B1", "silencer@B2")
    do(state, attack("X", "B2"), attack("B1", "B2"))
    assert on_map(state) == {"B2": "silencer"}


def test_csb11_a_character_loses_at_0_and_never_strikes_back():
    state = position("hydra_gon@B1", health=(30, 4))
    events = do(state, attack("B1", "BC"))
    assert (events[0].counter, events[1].amount, events[1].lost) == (None, 6, 4)
    assert (health(state), state.outcome) == ((30, 0), Result((RED,), "knockout"))


def test_csb11_health_stops_at_30_and_the_end_cuts_an_echo_short():
    assert do(position("comedian", health=(29, 30)), hire("comedian", "R1"))[1] == Healed(
        RED, "comedian", amount=3, gained=1
    )
    state = position("witchs_apprentice@R1 backstab", health=(30, 2))
    assert kinds(do(state, cast("backstab"))) == ["Played", "Damaged", "Stowed", "Ended"]


def test_csb12_a_lunger_stays_only_if_it_killed():
    state = position("cereal_killer@R2", "tough_nut@B2")
    events = do(state, attack("R2", "B2", via="X"))
    assert events[1].counter == Blow("tough_nut", 0, 0, kills=False)
    assert on_map(state) == {"B2": "cereal_killer"}
    assert RULES.legal(state) == [END_TURN]
    weak = replace(CARDS["cereal_killer"], atk=5)
    state = position("cereal_killer@R2", "tough_nut@B2", cards=[weak])
    do(state, attack("R2", "B2", via="X"))
    assert on_map(state) == {"X": "cereal_killer", "B2": "tough_nut"}


def test_csb12_a_lunge_needs_the_move_and_its_last_step_counts():
    state = position("cereal_killer@R1", "comedian@B1")
    assert options(state, Attack, "target") == {"B1"}  # BC is a fourth road
    do(state, move("R1", "N2"))
    assert "already moved" in refusal(state, attack("N2", "B1", via="N2")).reason
    assert RULES.legal(position("tough_nut@X", "comedian@B2")) == [END_TURN]


def test_csb13_card_text_beats_the_rules_while_the_card_is_on_the_map():
    assert options(position("miner"), Hire, "grid") == {"R1", "R2", "R3"} | names(BOARD.fields)
    state = position("hydra_gon@X backstab", "silencer@B2")
    assert refusal(state, cast("backstab")).reason == "Silencer stops you playing spells."
    do(state, attack("X", "B2"), cast("backstab"))


def test_csb14_the_targets_death_comes_first():
    state = position("gravefruit@X", "gravefruit@B2", health=(3, 3))
    do(state, attack("X", "B2"))
    assert (health(state), state.outcome.winners, on_map(state)) == ((0, 3), (BLUE,), {})


def test_csb14_a_kill_effect_comes_last_and_only_for_a_survivor():
    state = position("vampire_bat@X", "gravefruit@B2")
    do(state, attack("X", "B2"))
    assert health(state) == (30, 30)  # 27 and then 30; healing first would leave 27
    state = position("vampire_bat@X", "swordfish@B2", health=(9, 30))
    do(state, attack("X", "B2"))
    assert health(state) == (9, 30)


def test_csb14_hydra_gon_attacks_again_after_each_kill():
    state = position("hydra_gon@B2", "comedian@B1 muskedeer@B3")
    do(state, attack("B2", "B1"), attack("B2", "B3"), attack("B2", "BC"))
    assert health(state) == (30, 24)
    assert not options(state, Attack, "target")


@pytest.mark.parametrize("hand", ["", "miner backstab golden_touch hydra_gon"])
def test_csb15_knightmare_defects_even_when_its_owner_bounces_it(hand):
    state = position(f"knightmare@X disappear {hand}")
    do(state, cast("disappear", "X"), END_TURN, hire("knightmare", "B1"))
    assert state.units[GRID["B1"]].seat == BLUE


def test_csb15_escapegoat_needs_room():
    for hand, deck in (("", ()), (FULL_HAND, ("escapegoat",))):
        state = position("hydra_gon@X", f"escapegoat@B2 {hand}")
        do(state, attack("X", "B2"))
        assert state.sides[BLUE].deck == deck
        assert ("escapegoat" in state.sides[BLUE].hand) == (not deck)


def test_csb16_only_the_drawer_sees_a_shuffled_card():
    state = position(blue="silencer")
    state.sides[BLUE].deck, state.sides[BLUE].unseen = (None, None), ("comedian", "swordfish")
    events = do(state, END_TURN, picks=[1])
    assert kinds(e for e in events if e.seen_by(RED))[2:] == ["DrewUnseen"]
    assert kinds(e for e in events if e.seen_by(BLUE))[2:] == ["DrewSecret"]
    assert seen(state, BLUE).hand == ("swordfish", "silencer")
    assert seen(state, RED).sides[BLUE].hand == (None, "silencer")


def test_csb16_playing_a_known_knightmare_does_not_betray_a_secret_one():
    state = position("knightmare knightmare")
    state.sides[RED].secrets = 1
    do(state, hire("knightmare", "R1"))
    assert seen(state, BLUE).sides[RED].hand == (None,)


@pytest.mark.parametrize(
    ("lives", "first", "winner"),
    [((9, 8), RED, RED), ((8, 9), RED, BLUE), ((9, 9), RED, BLUE), ((9, 9), BLUE, RED)],
)
def test_csb17_after_turn_40_health_decides(lives, first, winner):
    state = position(health=lives, first=first, active=first, turn=39)
    do(state, END_TURN)
    assert state.outcome is None
    do(state, END_TURN)
    assert (state.turn, state.outcome) == (40, Result((winner,), "turn_limit"))


def test_csb18_tax_and_rally_add_up_and_echo_does_not():
    red = "witchs_apprentice@R1 sand_witch@R2 miner backstab"
    twins = [replace(CARDS[key], id=f"{key}_too") for key in ("loan_shark", "banner_bear")]
    state = position(red, "loan_shark@B1 loan_shark_too@B2", cards=twins)
    do(state, hire("miner", "R3"), cast("backstab"))
    assert (state.coins, health(state)) == (0, (30, 26))
    state = position("miner@X", "comedian@B2 banner_bear@B1 banner_bear_too@B3", cards=twins)
    assert do(state, attack("X", "B2"))[0].counter == Blow("comedian", 5, 2, kills=True)


def test_csb18_a_lunger_is_rallied_where_it_strikes():
    for bear, atk in (("R1", 8), ("B1", 9)):
        state = position(f"cereal_killer@R2 banner_bear@{bear}")
        do(state, attack("R2", "BC", via="B2"))
        assert health(state) == (30, 30 - atk)


def test_csb19_an_echoed_bounce_outlasts_the_witch_and_may_be_declined():
    for answer, left in ((aim("X"), {}), (DECLINE, {"X": "comedian"})):
        state = position("witchs_apprentice@R1 disappear", "comedian@X")
        do(state, cast("disappear", "R1"))
        assert (RULES.legal(state), state.sides[RED].deck) == ([aim("X"), DECLINE], ())
        assert refusal(state, END_TURN).rule == "CSB-19"
        do(state, answer)
        assert (on_map(state), state.sides[RED].deck) == (left, ("disappear",))


def test_csb19_an_echo_with_no_target_is_not_asked():
    state = position("witchs_apprentice@R1 disappear")
    do(state, cast("disappear", "R1"))
    assert (state.pending, state.sides[RED].deck) == (None, ("disappear",))


def test_csb20_a_swap_is_no_move_and_no_leaving():
    state = position("switcherooster knightmare@B1")
    do(state, hire("switcherooster", "R2"), aim("B1"), move("R2", "X"))
    assert on_map(state) == {"X": "knightmare", "B1": "switcherooster"}
    assert refusal(state, attack("B1", "BC")).rule == "CSB-8"


def test_csb20_a_replayed_card_waits_again_unless_it_charges():
    for card, ready in (("miner", False), ("pony_espresso", True)):
        state = position(f"{card}@R1 disappear")
        do(state, cast("disappear", "R1"), hire(card, "R1"))
        assert (move("R1", "N1") in RULES.legal(state)) == ready


def test_a_turn_can_be_undone_until_it_ends():
    match = Match(RULES, position().setup, ("human", "human"), 1)
    before = match.view(RED)
    while len(match.legal(RED)) > 1:
        match.act(RED, match.legal(RED)[0])
    assert match.view(RED) != before
    while match.undoable(RED):
        match.undo(RED)
    assert match.view(RED) == before
    match.act(RED, END_TURN)
    assert match.undoable(RED) == match.undoable(BLUE) == []
