"""The odds against the game as it is played."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from game.rules.chance import SeededTable, outcomes
from game.rules.fortress import events as e
from game.rules.fortress import odds, play
from game.rules.fortress.actions import Attack, Strike
from game.rules.fortress.actor import Actor
from game.rules.fortress.cards import Perk
from game.rules.fortress.fight import spring_trap
from game.rules.fortress.state import Task, Verdict
from tests.rules.fortress.positions import EAST, IN_KEEP, MID, NORTH, Position

TRIALS = 2500
TOLERANCE = 0.03  # three standard errors at most


def awkward(monster):
    """An ambushed, overconfident spear in skimpy armour, in a crawlway, on the offensive."""
    game = Position().trait(Perk("overconfident")).lay(MID, "cramped").set(items=(), life=2)
    game.carry(weapon="spear", armour="harness")
    return game.facing(monster, ambush="monster", stance="offensive")


def fight_out(state, table):
    """The events of a whole fight in which the hero never flees."""
    events = []
    while not any(isinstance(event, e.FightEnded | e.Died) for event in events):
        events += play.apply(
            state, Attack() if state.prompt == "fight" else play.legal(state)[0], table
        )
    return events


@pytest.mark.parametrize("monster", ["troll", "gilt_beetle", "skeleton"])
def test_exchange_and_fight_odds_match_play(monster):
    game, table = awkward(monster), SeededTable(1)
    wins = wounds = hurts = kills = deaths = 0
    for _ in range(TRIALS):
        events = fight_out(game.state.copy(), table)
        turn_ends = [i for i, event in enumerate(events) if isinstance(event, e.TurnBegan)]
        first = events[: turn_ends[0]] if turn_ends else events
        wins += any(isinstance(event, e.Judged) and event.verdict.won for event in first)
        wounds += any(isinstance(event, e.FoeWounded) for event in first)
        hurts += any(isinstance(event, e.Changed) and event.gauge == "life" for event in first)
        kills += any(isinstance(event, e.FightEnded) and event.how == "slain" for event in events)
        end = next(event for event in events if isinstance(event, e.FightEnded | e.Died))
        deaths += isinstance(end, e.Died)
    exchange, fight = odds.exchange_odds(game.view()), odds.fight_odds(game.view())
    exact = [exchange.win, exchange.wound, exchange.hurt, fight.win, fight.death]
    seen = [count / TRIALS for count in (wins, wounds, hurts, kills, deaths)]
    assert seen == pytest.approx([float(chance) for chance in exact], abs=TOLERANCE)


def test_a_fight_to_the_first_wound():
    view = Position().set(life=1).facing("skeleton").view()
    win = Fraction(3133, 3133 + 396) * (1 - Fraction(5184 - 3133 - 396, 5184) ** 12)  # SF-50
    assert odds.fight_odds(view) == (win, win * 396 / 3133)


def test_strike_odds_are_exactly_those_of_play():
    won = Verdict(won=True, exposed=True)
    game = Position().facing("rust_sentry", verdict=won).set(agenda=[Task("strike", 0)])

    def kills(strike):
        def run(table):
            state = game.state.copy()
            state.heroes[0].fight = replace(game.hero.fight, aim=strike)
            state.agenda.insert(0, Task("meeting", 0))  # so that the turn goes no further
            play.apply(state, Strike(), table)
            return state.heroes[0].exp > 0

        return sum(chance for killed, chance in outcomes(run) if killed)

    assert odds.strike_odds(game.view()) == (kills(0), kills(1), kills(2))


def test_trap_odds_are_exactly_those_of_play():
    game = Position().lay(IN_KEEP).set(cell=IN_KEEP)

    def run(table):
        state = game.state.copy()
        state.agenda = [Task("turn", 0)]
        spring_trap(Actor(state, 0, table, []))
        play.run_on(Actor(state, 0, table, []))
        return state.heroes[0].life < 5

    assert odds.trap_chance(game.sheet, 8) == sum(p for hurt, p in outcomes(run) if hurt)


def test_encounter_odds_by_ground_and_round():
    game = Position(sites={NORTH: "pool"}).lay(EAST)

    def sixths():
        return [6 * odds.encounter_chance(game.view(), cell) for cell in (NORTH, EAST, 2, IN_KEEP)]

    assert sixths() == [0, 1, 2, 3]
    game.set(round=26)
    assert sixths() == [0, 2, 3, 4]
