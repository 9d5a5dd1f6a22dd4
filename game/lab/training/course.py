"""Generations of self-play, each fitted to and then played by the next."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

import numpy as np

from game.ai.engine.network import UNIT, Layer, Network, Row, Weights
from game.content.registry import active_shelf
from game.content.shelf import CardShelf, Choices
from game.lab.balance.pool import Pool
from game.lab.parallel import in_parallel
from game.lab.training.fitting import DECAY, Array, fit, fit_line
from game.rules.chance import derive_seed
from game.rules.registry import Registry, registry_of

Example = tuple[Row, float]
"""A position's features, and the chance that the network should give it."""

_GAMES_A_TASK = 10
_OWN_DECKS, _HOUSE_RULES = 0.4, 0.3


@dataclass(frozen=True, kw_only=True)
class Course:
    """How one game's network is taught."""

    features: tuple[str, ...]
    hidden: tuple[int, ...]
    """The width of each hidden layer."""
    generations: tuple[int, ...]
    """The games in each."""
    remembered: int = 3
    """How many of the latest generations each fit learns from."""
    passes: int = 12
    decay: float = DECAY
    """How hard weights are drawn to 0. Few examples of many features need more."""
    inkling: tuple[float, ...] = ()
    """For scarce examples, in place of hidden layers: a guess at each feature's weight."""
    practise: Callable[[Network | None, Random], Sequence[Example]]
    """Deals and plays one game. The first generation has no network yet."""


COURSES: Registry[Course] = registry_of(lambda spec: spec.course)


def train(game: str, seed: int, jobs: int, scale: float = 1) -> Iterator[tuple[Weights, float]]:
    """After each generation: the weights, and the last ones' root mean square error in it.

    A seed gives the same weights for any `jobs`.
    """
    course, weights, lately = COURSES[game], None, list[Array]()
    for generation, games in enumerate(course.generations):
        tasks = max(1, round(games * scale / _GAMES_A_TASK))
        play = partial(_practise, game, weights, derive_seed("training", seed, generation))
        with in_parallel(play, tasks, jobs, partial(_load, game)) as done:
            fresh = np.concatenate([made for _, made in sorted(done, key=lambda each: each[0])])
        foreseen = Network(weights).chances(fresh[:, :-1].tolist()) if weights else 0.5
        error = float(np.sqrt(np.mean((fresh[:, -1] - np.array(foreseen)) ** 2)))
        lately = [*lately, fresh][-course.remembered :]
        examples = np.concatenate(lately)
        weights = (
            fit_line(examples, course.features, course.inkling, course.decay)
            if course.inkling
            else fit(examples, course.features, course.hidden, course.passes, seed, course.decay)
        )
        yield weights, error


def _load(game: str) -> object:
    return active_shelf(game), COURSES[game]


def _practise(game: str, weights: Weights | None, seed: int, task: int) -> tuple[int, Array]:
    rng, network = Random(derive_seed(seed, task)), Network(weights) if weights else None
    played = (COURSES[game].practise(network, rng) for _ in range(_GAMES_A_TASK))
    return task, np.array([(*row, chance) for each in played for row, chance in each], np.float32)


def varied_setup(game: str, rng: Random, seats: int = 2, **options: str) -> Any:
    """Ready-made and random decks, at times under a house rule, so that no card goes unmet."""
    shelf = active_shelf(game)
    rules = [key for key, shelved in shelf.house_rules.items() if not shelved.options]
    if rules and rng.random() < _HOUSE_RULES:
        options["house_rules"] = rng.choice(rules)
    decks, lists = rng.choices(list(shelf.deck_names), k=seats), []
    if isinstance(shelf, CardShelf):
        pool = Pool(shelf)
        lists = [pool.listed(pool.draw(rng)) if rng.random() < _OWN_DECKS else None for _ in decks]
    choices = Choices(("ai:master",) * seats, tuple(decks), options, tuple(lists))
    return shelf.setup(choices, rng.getrandbits(48))


def untaught(features: tuple[str, ...], known: Mapping[str, float], times: int = 1) -> Network:
    """For the first generation: one layer, which weighs only the features that are known."""
    weights = [[round(times * UNIT * known.get(name, 0))] for name in features]
    return Network(Weights(features, (Layer(weights, [0]),)))


def in_hindsight(foreseen: Sequence[float], result: float, trust: float) -> list[float]:
    """TD(λ): for each position, a blend of the chances that were seen later, and of the result.

    `foreseen` holds what a search made of the game just after each position.

    >>> in_hindsight([0.5, 0.25], 1, trust=0.5)
    [0.5625, 0.625]
    """
    targets = [result]
    for chance in reversed(foreseen):
        targets.append((1 - trust) * chance + trust * targets[-1])
    return targets[:0:-1]
