import pytest

from game.ai.fortress.foresight import prospect
from game.rules.fortress import combat, odds
from tests.rules.fortress.positions import CARDS, Position


@pytest.mark.parametrize("talents", [(), ("cornered",)])
@pytest.mark.parametrize(("foe", "life"), [("old_clinker", 1), ("old_clinker", 4), ("troll", 2)])
def test_the_quick_count_of_a_fight_is_the_exact_one(foe, life, talents):
    game = Position().rules(talents=CARDS.talents).facing(foe)
    view = game.set(life=life, talents=talents, marks=("burn",)).view()
    quick, exact = prospect(odds.facing(view), combat.LONGEST_FIGHT), odds.fight_odds(view)
    assert (quick.win, quick.death) == pytest.approx((float(exact.win), float(exact.death)))
