"""The bot games that the estimates are fitted to, and those that they are checked on."""

from collections.abc import Iterator
from itertools import cycle

from game.content.registry import shipped
from game.content.shelf import Choices
from game.lab.simulate import play_out
from game.match.match import Match
from game.match.record import AnyRecord
from game.rules.chance import derive_seed
from game.rules.registry import GAMES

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


def bot_games(game: str, count: int, purpose: str) -> Iterator[AnyRecord]:
    """The `purpose` seeds them, so games for one purpose are never those for another."""
    for index, choices in zip(range(count), cycle(_TABLES.get(game, _DUELS))):
        seed = derive_seed("review", purpose, index)
        match = Match(GAMES[game], shipped(game).setup(choices, seed), choices.seats, seed)
        play_out(match, EFFORT)
        yield match.record()
