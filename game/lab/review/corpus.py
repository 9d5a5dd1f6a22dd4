"""The bot games that the estimates are fitted to, and those that they are checked on."""

from collections.abc import Iterator
from itertools import cycle
from typing import Literal

from game.content.shelf import Choices
from game.lab.simulate import play_out
from game.match.timeline import ReplayTimeline
from game.rules.chance import derive_seed
from game.storage.sittings import Sitting

Purpose = Literal["fit", "check"]

EFFORT = 0.1
_EASY, _NORMAL, _HARD = "ai:easy", "ai:normal", "ai:hard"
# Uneven tables too, so that the fit meets the positions that weak play leads to.
_DUELS = [
    Choices(seats)
    for seats in ((_NORMAL, _NORMAL), (_EASY, _NORMAL), (_NORMAL, _EASY), (_HARD, _HARD))
]
_TABLES = {
    "shards": [*_DUELS, *_DUELS, Choices((_NORMAL,) * 3)],
    "fortress": [
        *(Choices((bot,)) for bot in (_EASY, _NORMAL, _HARD)),
        *(Choices((bot,), options={"format": "delve"}) for bot in (_EASY, _NORMAL, _HARD)),
        Choices(("random",)),
        Choices((_NORMAL, _NORMAL)),
        Choices((_NORMAL, _NORMAL), options={"mode": "rivals"}),
        Choices((_NORMAL, _NORMAL), options={"format": "delve"}),
    ],
}


def bot_timelines(game: str, count: int, purpose: Purpose) -> Iterator[ReplayTimeline]:
    matches = (sitting.match for sitting in bot_games(game, count, purpose))
    return (ReplayTimeline.of(match.rules, match.record()) for match in matches)


def bot_games(game: str, count: int, purpose: Purpose) -> Iterator[Sitting]:
    """The `purpose` seeds them, so no game that was fitted to is ever checked on."""
    tables = _TABLES.get(game, _DUELS)
    if purpose == "check":  # one hard duel takes as long as dozens of the others
        tables = [each for each in tables if each.seats != (_HARD, _HARD)]
    for index, choices in zip(range(count), cycle(tables)):
        sitting = Sitting.begin(game, choices, derive_seed("review", purpose, index))
        play_out(sitting.match, EFFORT)
        yield sitting
