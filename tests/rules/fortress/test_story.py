from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.rules.contract import CONCEDED, Result
from game.rules.fortress import events as e
from game.rules.fortress import goals
from game.rules.fortress.story import MOST_BEATS, story

SETUP = active_shelf("fortress").setup(
    Choices(("human",), ("jayne",), {"map": "old_fortress"}), seed=1
)
WON, LOST = Result((0,), goals.SLAIN), Result((), goals.PERISHED)
START = "Jayne set out for The Old Fortress."


def told(result, *events):
    return [beat.text for beat in story(SETUP, events, result)]


def kill(foe, *between):
    return [e.Met(0, foe, guard=False), *between, e.FightEnded(0, foe, "slain")]


def test_a_win_ends_on_the_last_fight_and_what_it_cost():
    foe = "candle_king"
    fight = kill(
        foe,
        e.Changed(0, "life", -4, 1, foe),
        e.FoeWounded(0, foe, 4, 0),
        e.FoeHealed(0, foe, 2, 2),
        e.FoeWounded(0, foe, 2, 0),
    )
    beats = story(SETUP, [e.RoundBegan(40), *fight], WON)
    assert [(beat.round, beat.text) for beat in beats] == [
        (1, START),
        (40, "Jayne slew the Candle King twice, with 1 LP to spare."),
    ]
    assert beats[-1].picture == "portraits/fortress/candle_king"


def test_a_death_says_how_near_it_was_even_if_poison_did_it():
    foe = "glass_widow"
    fight = [e.Met(0, foe, guard=True), e.FoeWounded(0, foe, 3, 1)]
    death = [e.Changed(0, "life", -5, 0, "poison"), e.Died(0, "poison")]
    assert (
        told(LOST, *fight, *death)[-1] == "Jayne fell to the Glass Widow, which had only 1 LP left."
    )
    assert told(LOST, *kill("skeleton"), *death)[-1] == "Poison finished Jayne after 1 kill."


def test_a_long_run_keeps_its_ends_and_its_oddities_in_order_and_drops_routine():
    routine = kill("skeleton") * 15
    lines = told(
        Result((), CONCEDED),
        *routine,
        e.Arrived(0, 3, "jail"),
        *routine,
        e.TalentLearnt(0, "grudge"),
    )
    assert len(lines) == MOST_BEATS
    assert (lines[0], lines[-1]) == (START, "It was agreed that the fortress would keep.")
    assert lines[-3:-1] == [
        "Jayne woke in jail, with nothing but a headache.",
        "Jayne picked up a knack: Grudge.",
    ]


def test_a_choice_is_told_in_the_heros_own_words():
    assert told(LOST, e.EventEnded(0, "warm_egg", 0, 0))[1] == (
        "A Warm Egg. “Take it with you,” thought Jayne."
    )
