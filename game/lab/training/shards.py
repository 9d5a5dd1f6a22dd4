"""Shard Duel's self-play, in duels. A position is taught what came of it, less luck and whims."""

from random import Random

from msgspec.structs import replace

from game.ai.engine.chances import Chances, mean
from game.ai.engine.network import Network
from game.ai.shards.engine import ShardsEngine, in_order, or_ended
from game.ai.shards.features import FEATURES
from game.ai.shards.tree import Node, Tree, sensible
from game.lab.training.course import Course, Example, untaught, varied_setup
from game.rules.chance import RandomTable, Table
from game.rules.shards import RULES, play
from game.rules.shards.legality import legal
from game.rules.shards.state import State

_TRUST = 0.8
"""How much of a later surprise is put down to the position a step before it."""
_WHIM = 0.1
"""How often a move is made at random, so that the network meets what poor play leads to."""
_DEALS, _LONGEST = 4, 14
_LEVELS = ("standard",) * 6 + ("low", "high")
_INKLING = {
    "root of health": 1.0, "root of mana": 0.4, "threat": 0.1, "ready damage": 0.05,
    "counters": 0.15, "hand's damage": 0.02, "recruits' threat": 0.04, "root of deck": 0.3,
    "trap": 0.06, "snare": 0.06, "income": 0.12, "mending": 0.12, "form's life": 0.5,
    "poisoned": -0.2,
}  # fmt: skip
"""All that the first generation knows."""


_WIDE = 0.2
"""How often a turn weighs even the captures that cannot kill."""


def practise(network: Network | None, rng: Random) -> list[Example]:
    engine, table = ShardsEngine(RULES, 2, network or _untaught()), RandomTable(rng)
    setup = varied_setup(RULES.key, rng, level=rng.choice(_LEVELS))
    state = RULES.start(replace(setup, vying="die"), table)
    steps: list[tuple[State, Chances, Chances]] = []
    while not state.outcome and state.round <= _LONGEST:
        if state.phase:
            tree = engine.tree(state, (legal if rng.random() < _WIDE else sensible)(state))
            foreseen, reached = tree.root.chances, _turn_played(tree, rng)
            following, hoped = reached.state, reached.chances
        else:
            deals = [_dealt(state, table) for _ in range(_DEALS)]
            rated = engine.rate(deals)
            foreseen, following, hoped = mean(rated), deals[0], rated[0]
        steps.append((state, foreseen, hoped))
        state = following if following.phase else or_ended(following)
    examples, [(taught, _)] = list[Example](), engine.rate([state])
    for state, foreseen, hoped in reversed(steps):
        taught = foreseen[0] + _TRUST * (taught - hoped[0])
        seat, foe = in_order(state)
        examples.append((engine.features.row(state, seat, foe), foe * taught + seat * (1 - taught)))
    return examples


def _turn_played(tree: Tree, rng: Random) -> Node:
    """On through its vies and counters, to the next position that the network rates."""
    node = tree.root
    while node.below:
        tree.settle(node)
        if node.odds:
            [node] = rng.choices(node.below, node.odds)
        else:
            node = rng.choice(node.below) if rng.random() < _WHIM else node.best()
    return node


def _dealt(lull: State, table: Table) -> State:
    state = lull.copy()
    play.run(state, table, [])
    while state.phase == "curse":  # a house rule's, as the round begins
        play.apply(state, legal(state)[0], table)
    return state


def _untaught() -> Network:
    worths = _INKLING | {f"foe's {name}": -worth for name, worth in _INKLING.items()}
    return untaught(FEATURES, worths)


COURSE = Course(
    features=FEATURES,
    hidden=(64, 16),
    generations=(200, 250, 300, 400, 600, 900, 1300, 1700, 2000),
    remembered=4,
    passes=8,
    decay=0.3,
    practise=practise,
)
