"""Starting together, helping, and rivals' own objectives."""

import pytest

from game.errors import UsageError
from game.rules.chance import SeededTable
from game.rules.fortress import goals, play
from game.rules.fortress.actions import Enter, Explore, Move
from game.rules.fortress.state import Fight
from tests.rules.fortress.positions import CARDS, EAST, FIRST, QUIET, SOUTH, Position, d6, dealt


def test_sf4_allies_may_start_together_and_the_first_takes_the_gift():
    state = play.start(dealt(["jayne", "oda"]), SeededTable(1))
    for _ in state.heroes:
        play.apply(state, Enter(0), SeededTable(1))
    assert [(state.heroes[seat].cell, state.heroes[seat].gold) for seat in state.order] == [
        (0, 100),
        (0, 0),
    ]


@pytest.mark.parametrize(
    ("mode", "cell", "marks"), [("coop", 12, ("helped",)), ("coop", SOUTH, ()), ("rivals", 12, ())]
)
def test_sf63_an_ally_a_step_away_helps_as_the_fight_begins(mode, cell, marks):
    game = Position("jayne", "oda", mode=mode).lay(SOUTH).hold("red")
    game.state.heroes[1].cell = cell
    assert game.do(Explore("N"), FIRST, d6(5), FIRST, d6(3)).hero.marks == marks


def test_sf63_so_does_one_who_walks_in_later():
    game = Position("jayne", "oda").lay(EAST)
    oda = game.state.heroes[1]
    oda.cell, oda.fight, oda.hand = EAST, Fight("troll"), game.hold("red").hero.hand
    game.do(Move(EAST), QUIET)
    assert oda.marks == ("helped",)


def test_sf40_each_rival_races_for_an_objective_of_their_own():
    setup = dealt(["jayne", "oda", "pip", "wren"], mode="rivals", objective="own")
    assert len({setup.objective_of(seat).goal for seat in range(4)} - {None}) == 4
    aims = (CARDS.objectives["survey"], CARDS.objectives["alms"])
    game = Position("jayne", "oda", mode="rivals").rules(own_objectives=aims)
    for hero in game.state.heroes:
        hero.cell, hero.gold = 0, 1000
    assert goals.objective_won(game.state, 0).winners == (1,)
    with pytest.raises(UsageError, match="rivals"):
        dealt(["jayne", "oda"], objective="own")
