import pytest

from game.ai.crystal.options import Party
from game.ai.registry import plan
from game.ai.search import WORK
from game.content.shelf import Choices
from game.lab.simulate import SimulationRequest, simulate
from game.rules.crystal import play
from game.rules.crystal.state import Assign, Ready, UseTrick
from tests.rules.crystal.positions import member, party, position, rule, side


def chosen(bot, mine, theirs):
    return plan("crystal", play.view(position(mine, theirs), 0), bot, seed=1, effort=0.1)


@pytest.mark.parametrize("bot", ["ai:normal", "ai:hard"])
def test_a_bot_finds_the_lethal_assignment(bot):
    # The Goose must clear the barrier, and the Dog must fill the hero. The Beetle is a distraction.
    mine = side("fighter", "5/0/0/2/2", (4, 5), goose=4, dog=5)
    moves = chosen(bot, mine, side("thief", "3/2/0/0/2", (1, 1)))
    assert set(moves) == {Assign("goose", (4,)), Assign("dog", (5,)), Ready()}


@pytest.mark.parametrize("bot", ["ai:normal", "ai:hard"])
def test_a_bot_blocks_a_blow_that_it_can_see_coming(bot):
    mine = side("mage", "3/0/0/0/2", (5, 2), cook=5)
    moves = chosen(bot, mine, side("fighter", "5/2/0/2/2", (6, 6)))
    assert Assign("beetle", (5,)) in moves


def test_full_assignments_are_those_that_cannot_be_enlarged():
    deck, _, _ = side()  # Beetle 4,5; Dog 5,6; Goose 3,4,5
    full = Party(deck).worthwhile((3, 5))
    assert {frozenset(move.member for move in option.placed) for option in full} == {
        frozenset({"goose", "beetle"}),
        frozenset({"goose", "dog"}),
    }


@pytest.mark.parametrize("seats", [("ai:easy", "random"), ("ai:normal", "ai:easy")])
def test_a_level_beats_the_one_below(seats):
    better, worse = simulate(SimulationRequest("crystal", Choices(seats), games=100)).wins
    assert better > 2 * worse


def placed_on(bot, mine, theirs=None, **options):
    theirs = theirs or party(member("idle", "heal"))
    view = play.view(position(mine, theirs, **options), 0)
    moves = plan("crystal", view, bot, seed=1, effort=0.1)
    return {move.member: move.dice for move in moves if isinstance(move, Assign)}


@pytest.mark.parametrize("bot", ["ai:normal", "ai:hard"])
def test_a_bot_holds_dice_back_for_a_card_or_a_rule_that_counts_them(bot):
    members = member("mole", "energy", 2, per="spare_die"), member("spark", "energy")
    assert placed_on(bot, party(*members, roll=(1, 2, 3))).keys() == {"mole"}
    idlers = [rule("idlers", "energy", 2, per="spare_die")]
    assert placed_on(bot, party(members[1], roll=(1, 2)), house=idlers) == {}


@pytest.mark.parametrize(
    "better",
    [
        member("it", "energy", grows=True),
        member("it", "energy", 2, when="foe_charges"),
        member("it", "lend", 3),
        member("it", "jinx", 3),
    ],
)
def test_a_bot_sees_what_pays_later_or_answers_the_foe(better):
    mine = party(member("spark", "energy"), better, roll=(1,))
    theirs = party(member("spark", "energy"), start="5/2/0/0/4")
    assert placed_on("ai:normal", mine, theirs).keys() == {"it"}


def test_a_bot_sets_a_die_to_the_face_that_wins():
    state = position(
        side("fighter", "5/0/0/1/2", (1, 1), cook=5),
        side("thief", "3/0/0/0/2", (1, 1)),
        house=[rule("seer", "set", on="roll")],
    )
    state.sides[0].tricks = ("house:seer",)
    assert plan("crystal", play.view(state, 0), "ai:normal", 1) == [UseTrick("house:seer", 1, 5)]


def test_ten_dice_that_fit_anywhere_take_a_bounded_search():
    members = [member(key, "energy", per="die_here") for key in "abc"]
    members += [member("d", "keep"), member("e", "gold", per="spare_die")]
    many = party(*members, start="30/2/0/0/10", roll=(1, 1, 2, 2, 3, 3, 4, 5, 6, 6))
    before = WORK.simulations
    assert placed_on("ai:hard", many, many, house=[rule("big", sets={"health": 30})])
    assert WORK.simulations - before < 2000
