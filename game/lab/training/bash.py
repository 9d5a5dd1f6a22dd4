"""Clash, Slash & Bash's self-play. Each side plays the turn that a narrow search rates best."""

from random import Random
from typing import NamedTuple

from game.ai.bash.features import FEATURES
from game.ai.bash.rating import Rater
from game.ai.engine.network import Network, chance_of
from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.lab.training.course import Course, Example, untaught, varied_setup
from game.rules.bash import RULES
from game.rules.bash.actions import END_TURN
from game.rules.bash.state import Setup, State
from game.rules.chance import RandomTable

_WIDTH = 2
_TRUST = 0.6
_BLIND = 0.4
"""The share of examples that do not show the secret cards of the foe."""
_WHIM, _WHIM_AMONG = 0.12, 30
"""How often a side takes any of its best so many turns, so that the network meets poor play."""
_USUAL, _LONGEST = 0.6, 40
"""The share of games that have the decks and the map of a match for which none are chosen."""
_INKLING = {
    "root of health": 1.1,
    "worth on the map": 0.12,
    "worth in hand": 0.06,
    "atk 1 move off": 0.05,
    "atk 2 moves off": 0.025,
    "answer": 0.05,
    "prey": 0.03,
    "blows": 0.03,
}
"""All that the first generation knows. The foe's count against it."""
_FEARS = {"foe's prey": 0.07, "foe's blows": 0.05, "foe's deadly": 3, "foe's charge's prey": 0.05}


class _Turn(NamedTuple):
    end: State
    best: float
    """The mover's chance after the turn that it rated best."""
    is_whim: bool


def practise(network: Network | None, rng: Random) -> list[Example]:
    """TD(λ), except that what follows a whim says nothing of the position before it."""
    rater = Rater(_setup(rng), network or _untaught())
    examples: list[Example] = []
    target = None
    for end, best, is_whim in reversed(_played(rater, rng)):
        if target is not None:
            [row] = rater.features.rows([end], blind=rng.random() < _BLIND)
            examples.append((row.tolist(), target))
        target = 1 - (best if is_whim or target is None else best + _TRUST * (target - best))
    return examples


def _played(rater: Rater, rng: Random) -> list[_Turn]:
    table, turns = RandomTable(rng), []
    state = RULES.start(rater.features.setup, table)
    while not state.outcome and state.turn <= _LONGEST:
        lines = rater.lines(state, _WIDTH)
        line = rng.choice(lines[:_WHIM_AMONG]) if rng.random() < _WHIM else lines[0]
        [best] = rater.scores([lines[0].state])
        turns.append(_Turn(line.state, chance_of(best), line is not lines[0]))
        state = line.state.copy()
        if not state.outcome:
            RULES.apply(state, END_TURN, table)
    return turns


def _setup(rng: Random) -> Setup:
    shelf = active_shelf(RULES.key)
    [maps] = (sorted(option.values) for option in shelf.options if option.key == "map")
    setup: Setup = (
        shelf.setup(Choices(("ai:master",) * 2), rng.getrandbits(48))
        if rng.random() < _USUAL
        else varied_setup(RULES.key, rng, map=rng.choice(maps))
    )
    return setup


def _untaught() -> Network:
    foes = {
        f"foe's {name}": -worth - _FEARS.get(f"foe's {name}", 0) for name, worth in _INKLING.items()
    }
    known = _INKLING | {k: -v for k, v in _FEARS.items()} | foes
    return untaught(FEATURES, known)


COURSE = Course(
    features=FEATURES,
    hidden=(64, 16),
    generations=(200, 300, 400, 600, 800, 1000, 1200),
    remembered=5,
    decay=0.6,
    practise=practise,
)
