"""SD-1 to SD-9, and vying."""

import pytest

from game.content.shelf import Choices
from game.rules.chance import ScriptedTable, SeededTable
from game.rules.contract import Result
from game.rules.shards import play
from game.rules.shards.cards import Deck, deck_faults
from game.rules.shards.events import Lost, Passed, RoundEnded, SignPicked, Vied
from game.rules.shards.legality import legal
from game.rules.shards.moves import PASS, Attack, Cast, ChooseRival, Counter, Throw
from game.rules.shards.state import Held, Setup, Shard
from game.rules.shards.vying import FIVE_SIGNS, THREE_SIGNS, winner_of
from tests.rules.shards.positions import (
    CARDS,
    PAPER,
    ROCK,
    SCISSORS,
    SHELF,
    B,
    C,
    Duel,
    creature,
    side,
)


def deck(*cards):
    return Deck("Test", SHELF.duelists["maren"], cards)


def broken(*cards):
    return [refusal.rule for refusal in deck_faults(deck(*cards), CARDS)]


def runner(duelist="maren", *hand, **fields):
    """A side whose next pass ends the round."""
    return side(duelist, *hand, idle=1, **fields)


def test_sd1_a_deck_has_up_to_thirty_cards_and_no_minimum():
    others = [key for key, card in CARDS.items() if card.kind != "weapon"]
    assert broken() == broken(*others[:30]) == []
    assert broken(*others[:31]) == ["SD-1"]


def test_sd2_limits_copies_and_weapons():
    assert broken(*["cinder_fox"] * 3) == broken("ember_knife", "cinder_fox", "slate_ox") == []
    assert broken(*["cinder_fox"] * 4) == broken("ember_knife", "cinder_fox") == ["SD-2"]


@pytest.mark.parametrize(
    ("level", "vitals"), [("low", (22, 13)), ("standard", (30, 18)), ("high", (45, 27))]
)
def test_sd1_sd2_the_level_scales_health_and_mana(level, vitals):
    setup = SHELF.setup(Choices(("human",) * 2, ("maren", "tobbin"), {"level": level}), 1)
    maren = play.start(setup, SeededTable(1)).players[0]
    assert (maren.health, maren.mana) == (setup.max_health(0), setup.max_mana(0)) == vitals


def test_sd2_the_turn_order_is_random_and_its_first_player_leads():
    setups = [SHELF.setup(Choices(("human",) * 3), seed) for seed in range(60)]
    assert len({setup.order for setup in setups}) == 6
    for setup in setups[:6]:
        state = play.start(setup, SeededTable(1))
        for seat in setup.order:
            assert state.asked == seat
            play.apply(state, PASS, ScriptedTable())


def test_sd2_the_lead_moves_on_one_living_player():
    duel = Duel(runner(), side("tobbin", out=True), side("ysolt")).do(PASS)
    assert (duel.state.round, duel.state.lead, duel.asked) == (2, 2, (2, "act"))


def test_sd3_sd4_hands_are_dealt_from_zone_1_while_the_deck_lasts():
    decks = (deck("slate_ox", "ember_knife"), deck(*["cinder_fox"] * 5))
    state = play.start(Setup(decks, CARDS, (0, 1)), ScriptedTable(1, 0, 0, 0, 0, 0))
    short, full = state.players
    assert short.zones == [Held("slate_ox"), Held("ember_knife", 3), None, None]
    assert (full.zones, full.deck) == ([Held("cinder_fox")] * 4, ["cinder_fox"])
    assert play.view(state, 1).players[0].zones == short.zones


def test_sd4_hands_return_but_discards_and_mana_do_not():
    duel = Duel(side("maren", "kiln_wyrm", deck=[]), runner("ysolt")).do(Cast(0, B))
    maren = duel.players[0]
    assert maren.zones[0] is None
    duel.do(PASS)
    assert maren.zones == [*[Held("well_newt")] * 3, None]
    assert (maren.discards, maren.mana) == (("kiln_wyrm",), 6)


def test_sd5_the_round_ends_when_anyone_has_no_card():
    duel = Duel(side("maren", "ember_knife"), side("ysolt", "storm_stag", fill=None))
    duel.do(Cast(0, B), Counter(0))
    assert duel.events(RoundEnded) == [RoundEnded(1, "no_cards")]


def test_sd6_a_ready_independent_is_available_and_a_tired_one_is_not():
    duel = Duel(side("maren", "cinder_fox", fill=None), side("ysolt")).do(Cast(0), PASS)
    assert duel.state.round == 1
    assert duel.do(Attack(0, B)).events(RoundEnded) == [RoundEnded(0, "no_cards")]


def test_sd6_an_uncastable_card_is_available_but_its_holder_is_not_asked():
    duel = Duel(side("maren"), side("ysolt", "kiln_wyrm", fill=None, health=4, mana=0)).do(PASS)
    assert duel.events(Passed)[-1] == Passed(1, "no_play")
    assert (duel.state.round, duel.asked) == (1, (0, "act"))


@pytest.mark.parametrize(
    ("slots", "outcome"), [(["well_newt"], Result((1,), "empty_deck")), (["cinder_fox"], None)]
)
def test_sd6_no_card_after_the_deal_loses(slots, outcome):
    maren = side("maren", "kiln_wyrm", fill=None, deck=[], slots=slots)
    duel = Duel(maren, runner("ysolt")).do(Cast(0, B))
    if not outcome:
        duel.do(PASS)
    assert duel.state.outcome == outcome


def test_sd5_sd6_a_losers_cards_leave_play_and_the_duel_goes_on():
    tobbin = side("tobbin", health=1, slots=["slate_ox"], form="barrow_hide")
    duel = Duel(side("maren", "ember_knife"), tobbin, side("ysolt")).do(Cast(0, B))
    loser = duel.players[1]
    assert duel.events(Lost) == [Lost(1, "knockout")]
    assert not any([*loser.zones, *loser.slots, loser.form])
    assert duel.asked == (2, "act")
    assert duel.do(PASS).refused(Cast(0, B)) == "SD-21"


def test_sd7_two_idle_turns_run_away_and_a_full_hand_costs_a_card():
    duel = Duel(side("maren"), side("ysolt")).do(PASS, PASS)
    assert duel.state.round == 1
    duel.do(PASS)
    assert [len(player.discards) for player in duel.players] == [1, 0]
    assert [player.idle for player in duel.players] == [0, 0]


def test_sd8_a_play_zeroes_the_idle_count_but_a_counter_does_not():
    duel = Duel(runner("maren", "ember_knife"), runner("ysolt", "tide_spear"))
    duel.do(Cast(0, B), Counter(0))
    assert [player.idle for player in duel.players] == [0, 1]


@pytest.mark.parametrize(
    ("ossick", "winners"),
    [((14, 0), (1,)), ((12, 18), (0,)), ((13, 11), (1,)), ((13, 9), (0,)), ((13, 10), ())],
)
def test_sd9_after_round_ten_the_share_of_health_wins_then_mana(ossick, winners):
    health, mana = ossick
    duel = Duel(runner(health=15), side("ossick", health=health, mana=mana), number=10).do(PASS)
    assert duel.state.outcome == Result(winners, "round_limit")
    assert duel.refused(PASS) == "SD-9"


def test_sd9_a_concession_goes_to_the_best_placed_of_the_others():
    duel = Duel(side("maren", health=30), side("tobbin", health=15), side("ossick", health=14))
    assert play.conceded(duel.state, 0, 3) == Result((2,), "conceded")


def test_sd26_winners_gain_mana_and_a_new_shard_waits_one_round():
    duel = Duel(runner(), side("tobbin"), pool=[Shard(3), Shard(1)])
    duel.do(PASS, picks=[0, ROCK, PAPER, SCISSORS, SCISSORS])  # the first pick is the penalty
    assert (duel.vitals, duel.state.pool) == ([(20, 10), (20, 13)], [Shard(1, old=True)])
    assert duel.do(PASS, PASS, PASS).pool == []


@pytest.mark.parametrize(
    ("sign", "beaten"),
    [
        ("rock", {"scissors", "lizard"}),
        ("star", {"rock", "scissors"}),
        ("paper", {"star", "rock"}),
        ("lizard", {"paper", "star"}),
        ("scissors", {"lizard", "paper"}),
    ],
)
def test_sd27_each_sign_beats_the_two_before_it(sign, beaten):
    assert {other for other in FIVE_SIGNS if winner_of((0, 1), (sign, other)) == 0} == beaten


@pytest.mark.parametrize(("third_is_out", "signs"), [(False, FIVE_SIGNS), (True, THREE_SIGNS)])
def test_sd27_three_players_throw_five_signs(third_is_out, signs):
    sides = runner(), side("tobbin"), side("ysolt", out=third_is_out)
    duel = Duel(*sides, pool=[Shard(1)], vying="quick").do(PASS)
    assert legal(duel.state) == [Throw(sign) for sign in signs]
    assert duel.refused(Throw("star")) == ("SD-27" if third_is_out else None)


def test_sd27_the_die_has_three_faces_for_any_number_of_players():
    duel = Duel(runner(), side("tobbin"), side("ysolt"), pool=[Shard(1)])
    assert duel.do(PASS, picks=[0, 0, 1, 2]).events(Vied)[0].signs == THREE_SIGNS


def test_sd28_shards_go_largest_first_then_oldest():
    pool = [Shard(3, old=True), Shard(1, old=True)]
    duel = Duel(side("maren", "tide_spear"), side("tobbin"), pool=pool).do(Cast(0, B))
    assert duel.state.pool == [pool[0], Shard(3), pool[1]]


@pytest.mark.parametrize(
    ("vying", "by"),
    [("quick", ["hand"] * 3 + ["lot"]), ("all", ["hand"] * 4), ("die", ["die"] * 4)],
)
def test_sd28_the_option_says_how_many_signs_are_picked(vying, by):
    duel = Duel(runner(), side("tobbin"), pool=[Shard(1)] * 4, vying=vying)
    duel.do(PASS, *[Throw("rock")] * 2 * by.count("hand"))
    assert [vied.by for vied in duel.events(Vied)] == by


def test_sd28_signs_are_secret_until_all_are_in():
    duel = Duel(runner(), side("tobbin"), pool=[Shard(1)], vying="quick").do(PASS, Throw("paper"))
    assert [play.view(duel.state, seat).players[0].signs for seat in (0, 1)] == [("paper",), ()]
    assert not duel.events(SignPicked)[0].seen_by(1)


def test_sd29_the_initiator_picks_a_rival_and_throws_three_signs():
    sides = side("maren", "tin_magpie"), side("tobbin"), side("ysolt")
    duel = Duel(*sides, pool=[Shard(3)], vying="all").do(Cast(0))
    assert duel.refused(ChooseRival(0)) == "SD-29"
    duel.do(ChooseRival(2))
    assert len(legal(duel.state)) == 3
    duel.do(Throw("rock"), Throw("scissors"))
    assert (duel.events(Vied)[0].seats, duel.vitals[0], duel.pool) == ((0, 2), (20, 15), [])


def test_sd29_the_rival_is_whoever_is_affected():
    maren = side("maren", slots=[creature("cinder_fox", 6, "paralyse")])
    ysolt = side("ysolt", "tide_spear", statuses=("paralyse",))
    duel = Duel(maren, side("tobbin"), ysolt, vying="all")
    duel.do(Attack(0, C), Throw("rock"), Throw("rock"), Counter(0), Throw("rock"), Throw("rock"))
    assert [vied.seats for vied in duel.events(Vied)] == [(0, 2), (2, 0)]
