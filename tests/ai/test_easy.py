"""Easy's mistakes have reasons: it makes the same one for every seed, and normal does not."""

from itertools import product

import pytest
from msgspec.structs import replace

from game.ai.daggers import policy
from game.ai.registry import plan
from game.rules.bash.actions import Cast as Spell
from game.rules.crystal import play
from game.rules.crystal.state import Assign, Ready
from game.rules.fortress.actions import Attack, Flee
from game.rules.fortress.state import Task
from game.rules.shards.moves import Cast
from tests.rules.bash import positions as bash
from tests.rules.crystal.positions import member, party, position, side
from tests.rules.daggers import duels
from tests.rules.fortress.positions import Position, d6, ed6
from tests.rules.shards import positions as shards


def habit(game, view):
    """The one plan that easy makes here, whatever its seed."""
    (only,) = {tuple(plan(game, view, "ai:easy", seed)) for seed in range(12)}
    return list(only)


def better(game, view):
    return plan(game, view, "ai:normal", 1)


def test_crystal_it_grabs_gold_and_forgets_the_coming_blow():
    cards = member("purse", "gold", 2), member("shield", "barrier", 3)
    mine = party(*(replace(card, numbers=(5,)) for card in cards), start="3/0/0/0/2", roll=(5, 1))
    view = play.view(position(mine, side("fighter", "5/2/0/2/2", (6, 6))), 0)
    assert habit("crystal", view) == [Assign("purse", (5,)), Ready()]
    assert Assign("shield", (5,)) in better("crystal", view)


def test_crystal_it_overlooks_a_sum_of_three_dice():
    view = play.view(position(side(start="5/2/0/0/3", roll=(1, 1, 1)), side()), 0)
    assert habit("crystal", view) == [Ready()]
    assert better("crystal", view) == [Assign("goose", (1, 1, 1)), Ready()]


def test_crystal_it_never_leaves_a_die_that_it_can_see_a_use_for():
    for seed, roll in enumerate(product(range(1, 7), repeat=3)):
        state = position(side(start="5/2/0/0/3", roll=roll), side())
        state.sides[0].placed = tuple(plan("crystal", play.view(state, 0), "ai:easy", seed)[:-1])
        assert all(len(move.dice) > 2 for move in play.legal(state)[:-1])


def test_bash_it_goes_for_the_noble_and_forgets_a_lethal_threat():
    view = bash.seen(bash.position("knightmare@X", "comedian@R2", health=(3, 10)))
    for turn, stops_it in ((habit("bash", view), False), (better("bash", view), True)):
        state = bash.position("knightmare@X", "comedian@R2", health=(3, 10))
        bash.do(state, *turn)
        assert ("comedian" not in bash.on_map(state).values()) == stops_it
        assert (bash.health(state)[1] < 10) != stops_it


def test_bash_it_hoards_a_spell_but_casts_it_to_win():
    view = bash.seen(bash.position("backstab"))
    assert Spell("backstab") not in habit("bash", view)
    assert Spell("backstab") in better("bash", view)
    assert Spell("backstab") in habit("bash", bash.seen(bash.position("backstab", health=(30, 2))))


def test_shards_it_walks_into_a_fatal_counter():
    maren = shards.side("maren", "kiln_wyrm", health=8)
    view = shards.Duel(maren, shards.side("ysolt", "storm_stag", health=9)).view
    assert habit("shards", view) == [Cast(0, shards.B)] != better("shards", view)


def test_shards_it_would_rather_wound_than_build():
    maren = shards.side("maren", "kiln_wyrm", "cinder_fox", mana=4)
    view = shards.Duel(maren, shards.side("ysolt", health=30)).view
    assert habit("shards", view) == [Cast(0, shards.B)]
    assert better("shards", view) == [Cast(1)]


def test_fortress_it_fights_on_when_nearly_dead():
    game = Position().set(life=1).facing("gibbering_mass").do(Attack(), ed6(1, 6), ed6(0, 7), d6(6))
    moves = (plan("fortress", game.view(), "ai:easy", seed)[0] for seed in range(12))
    assert not any(isinstance(move, Flee) for move in moves)
    assert isinstance(better("fortress", game.view())[0], Flee)


@pytest.mark.parametrize(("best", "worst"), [("grace", "persistence"), ("persistence", "grace")])
def test_fortress_it_trains_brutality_and_neglects_its_weakest_stat(best, worst):
    game = Position().set(brutality=2, **{best: 5, worst: 1})
    game.state.agenda.append(Task("level", 0))
    (choice,) = habit("fortress", game.view())
    assert set(choice.stats) == {"brutality", best}


@pytest.mark.parametrize(
    ("duel", "move"),
    [
        (duels.Duel().red_first(), duels.INTERRUPT),
        (duels.Duel().red_first().roll(1, 10), duels.ATTACK),
    ],
)
def test_daggers_it_never_saves_a_point_that_it_could_attack_with(duel, move):
    assert policy(duel.view(duel.state.turn), "easy")[move] == 1
