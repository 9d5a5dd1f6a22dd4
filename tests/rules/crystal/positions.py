"""Builds positions in the rulebook's notation: health/barrier/gold/energy/dice."""

from game.content.registry import active_shelf
from game.rules.chance import SeededTable
from game.rules.crystal import play
from game.rules.crystal.cards import Deck
from game.rules.crystal.state import Assign, Ready, Setup, Side, State

SHELF = active_shelf("crystal")


def side(hero="fighter", start="5/2/0/0/2", roll=(1, 1), **placed):
    """A hero, a position, a roll, and the dice to put on each member."""
    party = dict.fromkeys([*placed, "beetle", "dog", "goose"])
    deck = Deck("Test", SHELF.heroes[hero], tuple(SHELF.members[key] for key in party))
    moves = [
        Assign(key, (dice,) if isinstance(dice, int) else dice) for key, dice in placed.items()
    ]
    return deck, Side(*map(int, start.split("/")), roll=roll), moves


def position(a, b, *, human=None, number=3):
    return State(Setup((a[0], b[0]), human), (a[1].copy(), b[1].copy()), number)


def play_round(a, b, **options):
    state, events, table = position(a, b, **options), [], SeededTable(0)
    for move in [*a[2], Ready(), *b[2], Ready()]:
        assert move in play.legal(state)
        events += play.apply(state, move, table)
    return state, events


def shown(state):
    return [f"{s.health}/{s.barrier}/{s.gold}/{s.energy}/{s.dice}" for s in state.sides]


def after(a, b, **options):
    return shown(play_round(a, b, **options)[0])


def refusal(state, move):
    return play.why_not(play.view(state, state.turn), move)
