"""Crystal Clash's self-play. Both sides use the tricks that look best, and place by their mixes."""

from random import Random

from game.ai.crystal.engine import CrystalEngine
from game.ai.crystal.evaluator import after
from game.ai.crystal.features import FEATURES
from game.ai.crystal.matrix import Matrix
from game.ai.crystal.playouts import roll_again
from game.ai.engine.network import Network
from game.lab.training.course import Course, Example, in_hindsight, untaught, varied_setup
from game.rules.chance import RandomTable
from game.rules.crystal import RULES
from game.rules.crystal.tricks import offer_tricks, tinkerer

_TRUST = 0.5
_WHIM = 0.06
"""How often a side places at random, so that the network meets what poor play leads to."""
_CHALLENGES, _LONGEST = 0.3, 25
_INKLING = {"health": 0.6, "barrier": 0.15, "charge": 0.6, "dice": 0.6, "gold": 0.15}
"""All that the first generation knows."""


def practise(network: Network | None, rng: Random) -> list[Example]:
    engine, table = (
        CrystalEngine(RULES, 2, network or untaught(FEATURES, _INKLING, 2)),
        RandomTable(rng),
    )
    mode = "npc" if rng.random() < _CHALLENGES else "duel"
    state = RULES.start(varied_setup(RULES.key, rng, mode=mode), table)
    opening = state.copy()
    opening.round = 0
    rows, foreseen = [engine.features.rows(opening)], []
    while True:
        while tinkerer(state) is not None:
            RULES.apply(state, engine.tricks_by_eye(state)[0], table)
        matrix = Matrix(state, engine.rate)
        foreseen.append(matrix.chance)
        first, second = (
            rng.choices(ways, None if rng.random() < _WHIM else mix)[0]
            for ways, mix in zip(matrix.ways, matrix.mixes, strict=True)
        )
        state = after(state, 0, first, second)
        if state.outcome or state.round == _LONGEST:
            break
        rows.append(engine.features.rows(state))
        roll_again(state, rng)
        for seat, side in enumerate(state.sides):
            offer_tricks(side, tricks := state.tricks(seat), tuple(tricks))
    targets = in_hindsight(foreseen, engine.rate([state])[0], _TRUST)
    return [
        example
        for (own, foe), chance in zip(rows, targets, strict=True)
        for example in ((own, chance), (foe, 1 - chance))
    ]


COURSE = Course(
    features=FEATURES,
    hidden=(64, 16),
    generations=(1000, 1500, 2000, 3000, 5000, 7000, 8000),
    practise=practise,
)
