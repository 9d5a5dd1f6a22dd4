"""Builds positions in the rulebook's notation: health/barrier/gold/energy/dice."""

from game.content.decklists import DeckList
from game.content.registry import active_shelf
from game.rules.chance import SeededTable
from game.rules.crystal import play
from game.rules.crystal.cards import Deck, Effect, Member
from game.rules.crystal.house import Standing
from game.rules.crystal.state import Assign, Ready, Setup, Side, State
from game.rules.house import HouseRule

SHELF = active_shelf("crystal")
PLAIN = DeckList("Plain", ("fighter", "dog", "goose", "rat", "cook", "carter"))
"""With no trick, so that a round opens with placing."""


def side(hero="fighter", start="5/2/0/0/2", roll=(1, 1), **placed):
    """A hero, a position, a roll, and the dice to put on each member."""
    party = dict.fromkeys([*placed, "beetle", "dog", "goose"])
    deck = Deck("Test", SHELF.heroes[hero], tuple(SHELF.members[key] for key in party))
    moves = [
        Assign(key, (dice,) if isinstance(dice, int) else dice) for key, dice in placed.items()
    ]
    return deck, Side(*map(int, start.split("/")), roll=roll), moves


def member(key, do, amount=1, *, kin=None, trick=None, **words):
    """One that takes any total from 1 to 12."""
    effects, numbers = (Effect(do, amount, **words),), tuple(range(1, 13))
    return Member(
        id=key, name=key, rarity="common", effects=effects, numbers=numbers, kin=kin, trick=trick
    )


def party(*members, hero="mage", start="5/2/0/0/2", roll=(1, 1), **placed):
    """As `side`, with members of the test's own."""
    moves = [Assign(k, (dice,) if isinstance(dice, int) else dice) for k, dice in placed.items()]
    hero = SHELF.heroes[hero] if isinstance(hero, str) else hero
    return Deck("Test", hero, members), Side(*map(int, start.split("/")), roll=roll), moves


def rule(key, do=None, amount=1, *, seats=(0,), moment="start", sets=None, **words):
    effects = (Standing(do, amount, **words),) if do else ()
    sets = tuple((sets or {}).items())
    return HouseRule(
        id=key, name=key, text=key, seats=seats, moment=moment, sets=sets, effects=effects
    )


def position(a, b, *, human=None, number=3, house=()):
    return State(Setup((a[0], b[0]), human, tuple(house)), (a[1].copy(), b[1].copy()), number)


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
