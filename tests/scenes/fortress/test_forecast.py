"""What the table foretells, against what the rules then do."""

from fractions import Fraction
from random import Random

import pytest

from game.ai.registry import plan
from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.rules.chance import SeededTable
from game.rules.fortress import RULES, fight, odds
from game.rules.fortress import actions as a
from game.rules.fortress.cards import CUBE, Perk
from game.rules.fortress.state import Task, Verdict
from game.rules.phrases import percent
from game.scenes.fortress import forecast
from tests.rules.fortress.positions import EAST, LAIR, MID, NORTH, Position
from tests.rules.fortress.test_chances import step
from tests.scenes.fortress.forecast_checks import checked
from tests.scenes.fortress.seating import at, seated, shown, stock_the_bags
from tests.scenes.fortress.test_guidance import face

BOONS = ("green feint", "red dash", "green tiptoe", "green slip", "red fury", "red breach")
FUEL = ("green", "red", "blue") * 2


def test_each_forecast_of_whole_runs_is_what_the_rules_then_do():
    kinds = set()
    for seed, (hero, length) in enumerate(
        [("borrik", "delve"), ("brother_moth", "delve"), ("jayne", "full")]
    ):
        rng, table = Random(seed), SeededTable(seed)
        choices = Choices(("random",), (hero,), {"format": length})
        state = RULES.start(active_shelf("fortress").setup(choices, seed), table)
        hand = FUEL if hero == "brother_moth" else BOONS
        state.heroes[0].hand = tuple(a.Intuition(*card.split()) for card in hand)
        while not state.outcome:
            kinds |= checked(state, rng, thorough=rng.random() < 0.05)
            plays = [action for action in RULES.legal(state) if isinstance(action, a.Play)]
            if not (plays and rng.random() < 0.2):
                plays = plan("fortress", RULES.view(state, 0), "ai:normal", seed, 0.02)[:1]
            RULES.apply(state, rng.choice(plays), table)
    assert kinds >= {
        *("explore", "tiles", "region", "bag", "way", "d2", "arrival", "guard", "search"),
        *("colours", "draws", "no linger", "dig", "flip", "good flip", "raise", "aim"),
        *("sign", "event", "nudge", "ledger"),
    }


def fleeing_after_a_feint():
    position = Position().facing("troll", exchanges=1, verdict=Verdict(won=True))
    return position.set(boons=("feint",), agenda=[Task("flight", 0)])


def corridor():
    return Position().trait(Perk("move", -2)).lay(NORTH).lay(2).lay(1).lay(3).lay(8).lay(9).lay(14)


RARE = {
    "panel at flight": fleeing_after_a_feint,
    "way": lambda: corridor().lay(19).set(boons=("dash",)).lay(18).lay(NORTH, exits="NS"),
    "arrival": lambda: corridor().set(boons=("tiptoe",), round=25),
    "dig": lambda: Position().lay(MID, exits="S").set(boons=("breach",)),
    "pray": lambda: Position(sites={MID: "shrine"}).set(curse="butterfingers", grace=1),
    "struggle": lambda: Position(sites={MID: "jail"}).set(jail_tries=0),
    "panel at meeting": lambda: Position().facing("troll").set(agenda=[Task("meeting", 0)]),
    "buy": lambda: Position(sites={MID: "shop"}).set(gold=900, agenda=[Task("shop", 0)]),
    "door": lambda: Position().lay(EAST, "door"),
    "linger": lambda: Position().set(round=61, hunter=2),
    "trap": lambda: Position().lay(EAST, "hazard"),
    "pit": lambda: Position().lay(EAST, "pit"),
    "lava": lambda: Position().lay(EAST, "lava"),
    "exchange": lambda: Position().facing("troll").set(boons=("feint", "fury")),
}


@pytest.mark.parametrize("kind", RARE)
def test_so_is_each_in_a_position_that_runs_seldom_reach(kind):
    state = RARE[kind]().state
    stock_the_bags(state)
    assert {"pit": "trap", "lava": "trap"}.get(kind, kind) in checked(
        state, Random(1), thorough=True
    )


def test_the_flight_prompt_shows_the_odds_without_this_turns_feint(home):
    once = odds.exchange_odds(Position().facing("troll", exchanges=1).view())
    with seated(home, fleeing_after_a_feint()) as driver:
        assert f"Hurt {percent(once.hurt)}" in shown(driver)
        assert "Feint" not in shown(driver)


def test_the_plain_fight_shows_what_is_at_stake_as_the_answers_do(home):
    position = Position().hold("red").facing("snow_baron", move=2)
    hurt = percent(odds.exchange_odds(position.view()).hurt)
    with seated(home, position) as driver:
        assert f"Hurt {hurt} ×2" in face(driver, "odds")


def test_a_stake_that_may_be_less_says_up_to():
    view = Position().facing("snow_baron", move=0).view()
    assert forecast.exchanging(view, view.setup.powers["charge"]).endswith("Hurt 100% up to 3")


def test_a_power_that_cannot_be_paid_for_gives_its_cost_once(home):
    with seated(home, Position().facing("snow_baron", move=2)) as driver:
        assert "Knock Twice costs 2 red" in shown(driver)
        assert "Costs 2 red" not in shown(driver)


def test_a_far_cell_shows_the_danger_of_the_turn_that_reaches_it(home):
    with seated(home, corridor().set(boons=("tiptoe",), round=25)) as driver:
        driver.move(at(driver, NORTH))
        driver.frames()
        assert "Encounter here: 0%" in shown(driver)
        driver.move(at(driver, 8))
        driver.frames()
        assert "Encounter here: 0%" in shown(driver)
        driver.move(at(driver, 9))
        driver.frames()
        assert "Encounter here: 33%" in shown(driver)  # a 6, with the fortress stirring by then


def test_a_run_resumed_at_a_strike_gives_no_odds_that_leave_it_out(home):
    position = Position().facing("troll", verdict=Verdict(won=True)).hold("red")
    with seated(home, position.set(agenda=[Task("strike", 0)])) as driver:
        assert "Make your strike" in shown(driver)
        assert "to slay" not in shown(driver)


@pytest.mark.parametrize(("boons", "note"), [((), "A 6 lets"), (("slip",), "A 1+ lets")])
def test_the_roll_that_is_said_to_let_one_flee_does(boons, note):
    state = Position().facing("troll", verdict=Verdict(won=False)).set(boons=boons).state
    flees = sum(p for end, p in step(state, fight.aftermath) if end.heroes[0].fight.may_flee)
    assert forecast.fleeing(RULES.view(state, 0), 0).startswith(note)
    assert flees == Fraction(7 - int(note[2]), 6)


def test_the_den_gives_its_odds_before_one_goes_in(home):
    position = Position(sites={EAST: "den"}).hold("red")
    inside = Position(sites={EAST: "den"}).hold("red").do(a.Move(EAST))
    whole = odds.fight_odds(inside.view())
    with seated(home, position) as driver:
        driver.move(at(driver, EAST))
        driver.frames(4)
        assert "If you only press Fight:" in shown(driver)
        assert f"slay {percent(whole.win)}, die {percent(whole.death)}" in shown(driver)


def test_the_odds_at_the_lair_are_the_mean_over_the_moves_that_it_may_begin_with():
    def before():
        game = Position().lay(19).hold("red").set(cell=19, boss="winter_pack", knows=tuple(CUBE))
        return game.set(brutality=9, grace=9, life=2)

    inside = [odds.fight_odds(before().do(a.Move(LAIR), move).view()).win for move in range(4)]
    assert odds.guard_odds(before().view(), LAIR, "winter_pack").win == sum(inside) / 4 > 0
