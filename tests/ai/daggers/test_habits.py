import pytest

from game.ai.daggers import policy
from game.rules.daggers import play
from game.tools.figures import daggers_exact as exact
from game.tools.figures.daggers_exact import bot
from tests.rules.daggers.duels import ATTACK, BOOST, HOLD, INTERRUPT, Duel

MIRROR = exact.Duel(exact.dealt(), "standard", "standard")


def at_random(view):
    return dict.fromkeys(play.legal(view), 0.5)


def hurt(duel):
    duel.red.hp = duel.blue.hp = 2
    return duel


@pytest.mark.parametrize(
    ("duel", "easy", "normal"),
    [
        (Duel(), HOLD, HOLD),
        (hurt(Duel()), BOOST, HOLD),
        (Duel().red_first(), INTERRUPT, INTERRUPT),
        (Duel().red_first().play(HOLD), BOOST, HOLD),
        (hurt(Duel()).red_first().play(HOLD), BOOST, BOOST),
        (Duel().red_first().play(HOLD, HOLD), HOLD, HOLD),
        (hurt(Duel()).red_first().play(HOLD, HOLD), HOLD, BOOST),
        (Duel().red_first().roll(1, 10), ATTACK, HOLD),
        (Duel().red_first().play(INTERRUPT, HOLD, HOLD, BOOST, dice=(1, 10)), ATTACK, ATTACK),
        (Duel("eddie"), HOLD, BOOST),
        (Duel("mack").red_first().play(HOLD), BOOST, BOOST),
        (Duel(blue="sal").red_first(), INTERRUPT, HOLD),
    ],
    ids=[
        "initiative",
        "initiative when hurt",
        "attacked",
        "attacking",
        "attacking to fell",
        "defending",
        "defending against a fall",
        "rival has RP",
        "rival has none",
        "a power on initiative",
        "a power on attack",
        "a power on defence",
    ],
)
def test_a_habit_shows_nine_times_in_ten(duel, easy, normal):
    view = duel.view(duel.state.turn)
    assert policy(view, "easy")[easy] >= 0.9
    assert policy(view, "normal")[normal] >= 0.9


@pytest.mark.parametrize(
    ("better", "worse"),
    [(bot("easy"), at_random), (bot("normal"), bot("easy")), (bot("hard"), bot("normal"))],
    ids=["easy", "normal", "hard"],
)
def test_each_level_beats_the_one_below(better, worse):
    assert MIRROR.win_chance(0, against=worse, playing=better) > 0.55
