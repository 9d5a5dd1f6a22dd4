"""The fortress's self-play: master's habits lead to the quarry, and its table judges the rest.

The table's odds stand in for the result of the last fight, which spares the network its dice.
"""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from game.ai.engine.network import Network, Row
from game.ai.fortress import choose, plan
from game.ai.fortress.features import FEATURES, INKLING, row, team_row
from game.ai.fortress.insight import Insight
from game.ai.fortress.showdown.choices import Showdown, is_showdown
from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.lab.training.course import Course, Example
from game.match.seats import Level
from game.rules.chance import RandomTable
from game.rules.fortress import RULES
from game.rules.fortress.actions import AnyAction, Flee
from game.rules.fortress.state import HUNTED, Setup, State

_FULL_RUNS, _COMPANY, _OBJECTIVES, _HOUSE_RULES = 0.17, 0.07, 0.2, 0.1
_POOR_STARTS = 0.45
"""How often a weak bot plays for a while first, so that the network meets what that leads to."""
_MISHAPS = 0.03
"""How often a turn begins with the loss of some LP or cards, so that it learns their worth."""
_NOTED, _DOORS = 0.5, 3
_GIVES_UP = 0.12


def practise(network: Network | None, rng: Random) -> list[Example]:
    """The network has no say in these runs, so one generation is enough."""
    rng = Random(rng.getrandbits(48))
    table, setup = RandomTable(rng), _varied_setup(rng)
    state, examples, waiting = RULES.start(setup, table), list[Example](), list[Row]()
    weak: Level = rng.choice(["easy", "normal"])
    until = rng.random() * setup.board.escalation[HUNTED - 1] * (rng.random() < _POOR_STARTS)
    while not state.outcome:
        seat = RULES.to_move(state)
        hero, is_alone = state.heroes[seat], len(state.heroes) == 1
        if is_alone and is_showdown(state, hero) and state.prompt == "fight":
            if hero.fight and not (hero.fight.exchanges or state.free_actions):
                doors, until = [*_doors(state, rng)], 0
                examples += [*doors, *((each, doors[0][1]) for each in waiting)]
                waiting = []
                if doors[0][1] > 0.5:
                    break
        elif state.round >= until and not (is_alone and hero.fight):
            if state.prompt == "turn" and rng.random() < _MISHAPS:
                _spoil(state, seat, rng)
            if state.prompt in ("turn", "fight", "level", "talent") and rng.random() < _NOTED:
                waiting.append(_row(state, rng))
        view = RULES.view(state, seat)
        action = plan(view, weak, 1, rng)[0] if state.round < until else _habit(view, seat, rng)
        RULES.apply(state, action, table)
    won = float(bool(state.outcome and state.outcome.winners))
    return [*examples, *((each, won) for each in waiting)]


def _varied_setup(rng: Random) -> Setup:
    shelf, is_full = active_shelf(RULES.key), rng.random() < _FULL_RUNS
    options = {"format": "full" if is_full else "delve"}
    if is_full and rng.random() < _OBJECTIVES:
        options["objective"] = "any"
    rules = [key for key, shelved in shelf.house_rules.items() if not shelved.options]
    if rng.random() < _HOUSE_RULES:
        options["house_rules"] = rng.choice(rules)
    seats = rng.choice([2, 2, 3]) if rng.random() < _COMPANY and not is_full else 1
    heroes = tuple(rng.sample(list(shelf.deck_names), seats))
    setup: Setup = shelf.setup(
        Choices(("ai:master",) * seats, heroes, options), rng.getrandbits(48)
    )
    return setup


def _habit(view: State, seat: int, rng: Random) -> AnyAction:
    if is_showdown(view, view.heroes[seat]) and view.prompt in ("fight", "nudge", "critical"):
        worths = Showdown(view, view.heroes[seat]).worths()
        ways_out = [action for action in RULES.legal(view) if isinstance(action, Flee)]
        if ways_out and max(worths.values()) < _GIVES_UP:
            return ways_out[0]
        return max(worths, key=worths.__getitem__)
    return choose(Insight(view, seat, rng))


def _row(state: State, rng: Random) -> Row:
    return team_row([row(Insight(state, hero.seat, rng)) for hero in state.heroes if hero.life])


def _doors(state: State, rng: Random) -> Iterator[Example]:
    """The fight's start, and then the same with fewer LP or cards, which its table also holds."""
    for tried in range(_DOORS):
        twin = state.copy()
        for _ in range(tried):
            _spoil(twin, 0, rng)
        yield _row(twin, rng), Showdown(twin, twin.heroes[0]).chance()


def _spoil(state: State, seat: int, rng: Random) -> None:
    hero = state.heroes[seat]
    if rng.random() < 0.5:
        state.heroes[seat] = replace(hero, life=max(1, hero.life - rng.randint(1, 2)))
    else:
        state.heroes[seat] = replace(hero, hand=hero.hand[rng.randint(1, 3) :])


COURSE = Course(
    features=FEATURES,
    hidden=(),
    generations=(300,),
    decay=30,
    inkling=tuple(INKLING.values()),
    practise=practise,
)
