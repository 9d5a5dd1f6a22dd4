"""The daily challenge: one deal that the date alone decides, so that it is the same for all."""

from datetime import date
from pathlib import Path

from game.content.registry import SHELVES
from game.content.shelf import HUMAN, Choices
from game.games import SPECS
from game.match.match import Match
from game.rules.chance import derive_seed
from game.rules.registry import GAMES
from game.storage.documents import Document
from game.storage.sittings import Score, Sitting, sitting_file

_SATURDAY = 5
_TURNS = {game: spec.daily for game, spec in SPECS.items() if spec.daily}


def daily_game(day: date) -> str:
    rota = [game for game, turn in _TURNS.items() if turn.since <= day.isoformat()]
    rota.sort(key=lambda game: _TURNS[game].order)
    return rota[day.toordinal() % len(rota)]


def daily_sitting(day: date) -> Sitting:
    """The weekend's rival is the hard bot. Mods are left out, since not everyone has them."""
    game, seed = daily_game(day), derive_seed("daily", day.isoformat())
    shelf = SHELVES[game]()
    rival = "ai:hard" if day.weekday() >= _SATURDAY else "ai:normal"
    seats = (HUMAN, rival)[: len(shelf.default_seats)]
    decks = sorted(shelf.dealt_decks, key=lambda deck: derive_seed(seed, deck))[: len(seats)]
    choices = Choices(seats, tuple(decks), dict(_TURNS[game].options))
    match = Match(GAMES[game], shelf.setup(choices, seed), seats, seed)
    return Sitting(choices, match, Score((0,) * len(seats)))


def daily_file(home: Path, day: date) -> Document[Sitting]:
    """It lies apart from free play's match, so neither replaces the other."""
    return sitting_file(home, daily_game(day), "daily")
