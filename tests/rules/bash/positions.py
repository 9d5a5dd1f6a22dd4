"""Builds positions on Crossroads by grid name. Red plays Deck A and blue plays Deck B."""

from msgspec.structs import replace

from game.content.house_rules import seated
from game.content.registry import active_shelf
from game.rules.bash import RULES
from game.rules.bash.actions import END_TURN, Aim, Attack, Cast, Hire, Move
from game.rules.bash.cards import Deck
from game.rules.bash.state import Setup, Side, State, Unit
from game.rules.chance import ScriptedTable

SHELF = active_shelf("bash")
_FIGURES = {
    "backstab": {"cost": 2},
    "banner_bear": {"atk": 3, "defence": 5},
    "battering_ram": {"atk": 4, "defence": 6, "range": 0, "speed": 2},
    "boomerangutan": {"atk": 2, "defence": 4, "range": 2, "trigger": "attack"},
    "boxer_shorts": {"atk": 4, "defence": 4, "speed": 1},
    "cat_apult": {"n": 1},
    "cereal_killer": {"defence": 8},
    "colonel_popcorn": {"atk": 2, "n": 1},
    "comedian": {"atk": 3, "defence": 3},
    "cured_ham": {"n": 2},
    "dino_mite": {"atk": 6, "defence": 3, "n": 5},
    "fruit_punch": {"n": 2},
    "gravefruit": {"atk": 3},
    "hot_cross_bunny": {"atk": 2, "n": 3},
    "hydra_gon": {"range": 1, "speed": 1, "effect": "again", "n": 0},
    "land_mime": {"atk": 4},
    "meatier_shower": {"n": 4},
    "miner": {"speed": 1},
    "pony_espresso": {"cost": 4, "atk": 4},
    "silencer": {"atk": 6, "defence": 5},
    "switcherooster": {"atk": 2, "defence": 3},
    "toll_troll": {"n": 5},
    "tough_nut": {"atk": 0, "defence": 7, "range": 0, "speed": 0},
    "vampire_bat": {"atk": 4, "defence": 4},
}
"""The rule tests are worked from these, whatever balance asks of the shipped cards."""
CARDS = {key: replace(card, **_FIGURES.get(key, {})) for key, card in SHELF.cards.items()}
BOARD = SHELF.boards["crossroads"]
GRID = {grid.name: index for index, grid in enumerate(BOARD.grids)}
RED, BLUE = 0, 1


def position(
    red="", blue="", *, active=RED, health=(30, 30), turn=5, first=RED, cards=(), house=""
):
    """A side is words: `miner@R1` is on the map, and a bare id is in the hand, known to both.

    Its deck is empty, but lists its original cards and all that the words name.
    `house` is a value of the `house_rules` option, or the rules themselves.
    """
    pool = CARDS | {card.id: card for card in cards}
    units, sides, decks = [None] * len(GRID), [], []
    for seat, words in enumerate((red.split(), blue.split())):
        placed = [word.partition("@") for word in words]
        for key, _, grid in placed:
            if grid:
                units[GRID[grid]] = Unit(key, seat)
        sides.append(Side(health[seat], tuple(k for k, _, grid in placed if not grid), 0, (), ()))
        listed = [card.id for card in SHELF.decks["ab"[seat]].cards] + [k for k, _, _ in placed]
        decks.append(Deck("Test", tuple(pool[key] for key in dict.fromkeys(listed))))
    rules = tuple(seated(SHELF.house_rules, house, 2) if isinstance(house, str) else house)
    setup = Setup(BOARD, tuple(decks), tuple(SHELF.characters.values())[:2], first, False, rules)
    return State(setup, units, turn, active, 8, None, None, tuple(sides))


def hire(card, grid):
    return Hire(card, GRID[grid])


def cast(card, target=None):
    return Cast(card, GRID.get(target))


def move(grid, to):
    return Move(GRID[grid], GRID[to])


def attack(grid, target, via=None):
    return Attack(GRID[grid], GRID[target], GRID.get(via))


def aim(target):
    return Aim(GRID[target])


def do(state, *actions, picks=()):
    events, table = [], ScriptedTable(*picks)
    for action in actions:
        assert action in RULES.legal(state), action
        assert RULES.why_not(seen(state), action) is None
        events += RULES.apply(state, action, table)
    return events


def next_turn(state):
    do(state, END_TURN, END_TURN)


def seen(state, seat=None):
    return RULES.view(state, state.active if seat is None else seat)


def refusal(state, action):
    assert action not in RULES.legal(state)
    return RULES.why_not(seen(state), action)


def on_map(state):
    return {BOARD.grids[grid].name: unit.card for grid, unit in enumerate(state.units) if unit}


def health(state):
    return tuple(side.health for side in state.sides)


def names(grids):
    return {BOARD.grids[grid].name for grid in grids}


def kinds(events):
    return [type(event).__name__ for event in events]
