"""The bot games on which the review is checked. No training sees their seeds."""

from collections.abc import Iterator
from itertools import cycle, islice, permutations

from game.content.shelf import Choices
from game.lab.simulate import play_out
from game.match.seats import LEVELS
from game.rules.chance import derive_seed
from game.storage.sittings import Sitting

QUICK = 0.1
"""The effort for checks that need many games, and no true order of strength."""
_DUELS = [Choices(seats) for seats in permutations(LEVELS, 2)]
_TABLES = {
    "fortress": [
        Choices((bot,), options={"format": length})
        for length in ("delve", "full")
        for bot in LEVELS
    ],
}


def begun(game: str, count: int, purpose: str) -> Iterator[Sitting]:
    """Every level is seated equally often. Each `purpose` has deals of its own."""
    for index, choices in enumerate(islice(cycle(_TABLES.get(game, _DUELS)), count)):
        yield Sitting.begin(game, choices, derive_seed("review", purpose, index))


def bot_games(game: str, count: int, effort: float) -> Iterator[Sitting]:
    for sitting in begun(game, count, "check"):
        play_out(sitting.match, effort)
        yield sitting
