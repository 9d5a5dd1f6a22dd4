from collections import Counter
from functools import cache

import pytest
from msgspec.structs import replace

from game.ai.daggers import policy
from game.ai.daggers.perfect import duel_chance, match_chance
from game.ai.registry import plan
from game.rules.daggers.state import Gangster, Pick
from game.tools.figures import daggers_exact as exact
from game.tools.figures.daggers_exact import ROSTER, bot
from tests.rules.daggers import duels
from tests.rules.daggers.duels import BLUE, HOLD, INTERRUPT, RED

EXACTLY = 1e-9
OGRE = Gangster(id="ogre", name="Ogre", reflex=9, brawl=9, hp=6)


def test_a_best_response_to_hard_gains_under_one_point_in_a_match():
    """Over the secret pick and every duel that it can lead to. Equals would each win half."""

    def best_duel(ours, theirs):
        return exact.Duel(theirs, ours).win_chance(BLUE, against=bot("hard"))

    assert 0.5 - EXACTLY < exact.best_match_chance("hard", False, best_duel) < 0.51


@pytest.mark.parametrize("seat", [RED, BLUE])
@pytest.mark.parametrize(
    ("red", "blue", "strict_cap"),
    [("standard", "standard", False), ("anvil", "eddie", True), ("ogre", "eddie", False)],
)
def test_a_best_response_wins_just_what_the_solver_allows_it(red, blue, strict_cap, seat):
    roster = {**ROSTER, "ogre": replace(OGRE, reflex=0, brawl=1)}
    best = exact.Duel(red, blue, strict_cap, roster).win_chance(seat, against=bot("hard"))
    reds = duel_chance(roster[red], roster[blue], strict_cap)
    assert best == pytest.approx(1 - reds if seat else reds, abs=EXACTLY)


@pytest.mark.parametrize("seat", [RED, BLUE])
def test_the_best_response_punishes_a_bot_that_never_bluffs(seat):
    def unmixed(view):
        chances = policy(view, "hard")
        return {max(chances, key=chances.get): 1}

    assert exact.Duel("standard", "standard").win_chance(seat, against=unmixed) > 0.51


def test_no_pick_beats_hards_under_the_strict_cap():
    solved = cache(lambda ours, theirs: duel_chance(ROSTER[ours], ROSTER[theirs], True))
    assert exact.best_match_chance("hard", True, solved) == pytest.approx(0.5, abs=EXACTLY)


@pytest.mark.parametrize(
    "view",
    [
        duels.Duel(None, None).view(RED),
        duels.Duel().red_first().play(INTERRUPT, HOLD).view(RED),
    ],
    ids=["pick", "boost"],
)
def test_the_seated_bot_draws_its_moves_from_the_policy_that_was_tested(view):
    chances = policy(view, "hard")
    drawn = Counter(plan("daggers", view, "ai:hard", seed)[0] for seed in range(3000))
    assert max(chances.values()) < 0.95
    for move, chance in chances.items():
        assert drawn[move] / 3000 == pytest.approx(chance, abs=0.03 if chance else 0)


def test_the_gangsters_beat_standard_as_the_rulebook_says():
    chances = [duel_chance(gangster, ROSTER["standard"], False) for gangster in ROSTER.values()]
    assert [round(100 * chance) for chance in chances] == [50, 50, 50, 50, 51, 56, 47]


def test_hard_picks_a_modded_gangster_that_beats_the_rest():
    view = duels.Duel(None, None).view(RED)
    view.setup = replace(view.setup, roster={"sal": ROSTER["sal"], "ogre": OGRE})
    assert policy(view, "hard") == {Pick("sal"): 0, Pick("ogre"): 1}


def test_a_match_magnifies_an_edge():
    assert match_chance(0.6, 1) == pytest.approx(0.6)
    assert match_chance(0.6, 3) == pytest.approx(0.36 + 2 * 0.36 * 0.4)
