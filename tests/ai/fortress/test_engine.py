from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

from game.ai.engine.network import shipped
from game.ai.fortress.features import FEATURES
from game.ai.fortress.showdown import bout, table
from game.ai.fortress.showdown.choices import Showdown
from game.ai.fortress.showdown.dice import rolls
from game.ai.registry import engine_of, plan
from game.lab.review.blunders.fortress import blunder
from game.lab.training.fortress import practise
from game.rules.chance import RandomTable
from game.rules.fortress import RULES
from game.rules.fortress import actions as a
from game.rules.fortress.exchanges import Matchup
from game.rules.fortress.state import Task
from tests.rules.fortress.positions import EAST, LAIR, WEST, Position, dealt


def in_the_den(guard="old_clinker", *heroes, **options):
    game = Position(*heroes, sites={EAST: "den"}, delve=True, **options)
    game.rules(format=replace(game.state.setup.format, den_guard=guard))
    return game.set(persistence=5, brutality=6, grace=6, exp=12)


def fighting(game):
    RULES.apply(game.state, a.Move(EAST), RandomTable(Random(1)))
    assert game.state.prompt == "fight"
    return game


def chances(game):
    return engine_of("fortress", len(game.state.heroes)).chances(game.state)


def test_an_even_roll_is_turned_by_a_card_as_often_as_it_falls_short_by_one():
    """Worked case 2 gives 81. It has 100 - 82 = 18 ways to be 1 short, and one is a fumble."""
    combat, *_ = rolls(Matchup(0, (0, 0), False, ((0, 0),) * 3, (0, 0), ()))
    assert [144 * chance for chance in combat[:2]] == pytest.approx([81, 18 - 1])


def test_the_tables_chance_is_how_often_its_own_play_wins():
    start = fighting(in_the_den().hold("red", "green", "blue")).state
    dice, wins = RandomTable(Random(3)), []
    for _ in range(100):
        state = start.copy()
        while not state.outcome and state.heroes[0].fight:
            worths = Showdown(state, state.heroes[0]).worths()
            RULES.apply(state, max(worths, key=worths.get), dice)
        wins.append(bool(state.outcome and state.outcome.winners))
    foreseen = Showdown(start, start.heroes[0]).chance()
    assert 0.2 < foreseen < 0.95
    assert fmean(wins) == pytest.approx(foreseen, abs=0.1)


def test_a_tables_answers_do_not_hang_on_the_hands_that_it_was_asked_about_before():
    def worths(*hand):
        game = fighting(in_the_den().hold(*hand))
        return Showdown(game.state, game.hero).worths()

    worths("red", "red", "green", "blue")
    after_a_larger_hand = worths("red")
    bout.bout_of.cache_clear()
    table.table_of.cache_clear()
    assert worths("red") == after_a_larger_hand


def test_it_dodges_the_drop_hammer_on_its_last_life():
    game = fighting(in_the_den()).set(life=1)
    game.set(fight=replace(game.hero.fight, move=1))
    assert plan("fortress", game.view(), "ai:master", 1) == [a.Respond("dodge")]


@pytest.mark.parametrize("worse", [{"life": 2}, {"brutality": 4}, {"round": 80}, {"hand": ()}])
def test_a_setback_lowers_the_chance(worse):
    def hero():
        return in_the_den().hold("red", "green", "blue")

    assert chances(hero().set(**worse))[0] < chances(hero())[0]


def test_a_step_away_from_the_only_errand_is_charged_and_a_step_towards_it_is_not():
    game = Position(sites={WEST - 1: "pool"}).lay(WEST).lay(EAST).set(life=2)
    engine, view = engine_of("fortress", 1), game.view()
    best = engine.options(view, 1, Random(1))[0]
    assert best.actions == (a.Move(WEST - 1),)
    costs = [engine.gain(view, best, x, Random(1))[0] for x in (a.Move(WEST), a.Move(EAST))]
    assert 0 <= costs[0] < costs[1]


def test_walking_in_unready_on_a_boss_that_is_a_mystery_is_charged():
    game = Position().lay(LAIR - 5).set(cell=LAIR - 5, life=2)
    engine, view = engine_of("fortress", 1), game.view()
    best = engine.options(view, 1, Random(1))[0]
    assert view.boss is None
    assert engine.gain(view, best, a.Move(LAIR), Random(1))[0] > 0.1


def test_allies_share_one_chance_and_rivals_divide_theirs():
    allies, rivals = (in_the_den("old_clinker", "jayne", "oda", mode=m) for m in ("coop", "rivals"))
    first, second = chances(allies)
    assert 0 < first == second < 1
    rivals.set(brutality=9, grace=9)
    before, racing = chances(rivals), chances(fighting(rivals))
    assert sum(before) < 1
    assert racing[0] > before[0] > before[1] > racing[1]


def test_the_planted_blunder_is_to_drop_the_only_weapon():
    game = Position()
    assert blunder(game.view(), Random(1)) == a.Dump("warhammer")


def test_the_course_gives_the_rows_that_the_shipped_network_reads():
    examples = practise(None, Random(2))
    assert shipped("fortress").weights.features == FEATURES
    assert {len(row) for row, _ in examples} == {len(FEATURES)}
    assert all(0 <= chance <= 1 for _, chance in examples)


def test_masters_quick_move_is_the_first_option_even_where_it_is_drawn_by_lot():
    state = RULES.start(dealt(), RandomTable(Random(1)))
    engine, view = engine_of("fortress", 1), RULES.view(state, 0)
    for seed in range(3):
        best = engine.options(view, 1, Random(seed))[0]
        assert engine.move(view, 1, Random(seed)) == list(best.actions)


def test_one_who_has_fled_counts_on_none_of_the_wounds_that_the_quarry_will_heal():
    fled = fighting(in_the_den()).set(fight=None, escape="W", agenda=[Task("turn", 0)])
    unhurt = chances(fled)
    assert chances(fled.set(guard_wounds={EAST: 3})) == unhurt
