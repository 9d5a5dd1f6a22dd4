from fractions import Fraction
from typing import get_args

from game.rules.daggers import play, wording
from game.rules.daggers.events import AnyEvent, ToppedUp
from game.rules.daggers.odds import Odds, odds
from game.rules.daggers.state import Pick
from tests.rules.daggers.duels import BLUE, BOOST, HOLD, INTERRUPT, ROSTER, Duel, under


def log(duel):
    return [wording.sentence(event, duel.state.setup, ("Red", "Blue")) for event in duel.events]


def test_the_log_gives_every_die_and_modifier():
    duel = (
        Duel().play(BOOST, HOLD, dice=(5, 7), dice_off=(3, 8)).play(HOLD, BOOST, HOLD, dice=(9, 6))
    )
    assert [line for line in log(duel) if "cho" not in line] == [
        "Red boosts for 1 RP.",
        "Red rolls 7 (5 + 2 boost) and Blue 7. The dice-off is 3 to 8. Blue is first.",
        "Blue activates with 3 RP, up from 2.",
        "Blue attacks for 1 RP.",
        "Red lets it come.",
        "Red boosts for 1 RP.",
        "Blue hits: 11 (9 + 2 Brawl) against 10 (6 + 2 Reflex + 2 boost).",
        "Red loses 2 HP and has 1 left.",
    ]


def test_every_kind_of_event_has_a_sentence():
    duel = Duel(None, None, best_of=1).play(Pick("eddie"), Pick("sal")).quiet_round()
    duel.red_first().play(INTERRUPT).roll(10, 1)
    ruled = under("cornered_rat").red_first().roll(10, 1).play(HOLD, INTERRUPT).roll(1, 10)
    assert {type(event) for event in duel.events + ruled.events} == set(get_args(AnyEvent))
    assert "Blue is not put off: the attack still stands." in log(ruled)
    assert "Glass Eddie faces Slippery Sal." in log(duel)
    assert log(duel)[-3:] == [
        "Red loses 2 HP and falls.",
        "Blue wins the duel as the last one standing: 0 to 1.",
        "Blue wins the match.",
    ]


def test_a_question_comes_with_its_answers_and_their_chances():
    seen = Duel().red_first().play(HOLD, HOLD).view(BLUE)
    assert wording.question(seen) == "Boost your defence?"
    assert [wording.label(seen, move) for move in play.legal(seen)] == ["Boost +2", "No boost"]
    assert odds(seen, BOOST) == Odds("be_hit", Fraction(36, 100), Fraction(55, 100))


def test_a_gangsters_line_comes_from_its_data():
    assert wording.stats(ROSTER["anvil"]) == "Reflex 0, Brawl +0, 5 HP"


def test_a_top_up_names_only_what_changes():
    def told(hp, rp):
        return wording.sentence(ToppedUp(hp, rp), Duel().state.setup, ("Red", "Blue"))

    assert told((0, 1), (2, 1)) == "Top-Up. Red regains 2 RP. Blue regains 1 HP and 1 RP."
    assert told((0, 0), (0, -1)) == "Top-Up. Red regains nothing. Blue gives up 1 RP."
    assert told((1, 1), (0, -1)).endswith("Red regains 1 HP. Blue regains 1 HP and gives up 1 RP.")
