"""A sitting: the match on a table, the choices that dealt it, and the score of those before it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import msgspec

from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.errors import GameError
from game.match.match import Match
from game.match.record import record_type
from game.match.seats import SEATS
from game.rules.contract import Result
from game.rules.registry import GAMES
from game.storage.documents import Document, Format
from game.storage.fields import unknown_fields

_MISFITS = (GameError, LookupError, TypeError, AttributeError, ArithmeticError, AssertionError)
"""What the rules raise on a position that they could never have reached."""


class Score(msgspec.Struct, frozen=True):
    """The wins and draws in a run of rematches."""

    wins: tuple[int, ...]
    draws: int = 0

    def after(self, result: Result | None) -> "Score":
        if result is None:
            return self
        wins = tuple(won + (seat in result.winners) for seat, won in enumerate(self.wins))
        return Score(wins, self.draws + (not result.winners))


class _Saved(msgspec.Struct):
    choices: Choices
    earlier: Score
    record: Any
    practice: bool = False


@dataclass
class Sitting:
    """A match on a table, with the choices that dealt it and the score so far."""

    choices: Choices
    match: Match[Any, Any, Any, Any]
    earlier: Score
    practice: bool = False
    """Played on from a replay, with the dice and secrets known, so it enters no record."""

    @classmethod
    def begin(cls, game: str, choices: Choices, seed: int, earlier: Score | None = None) -> Self:
        """Bots hold any draft that the choices ask for."""
        from game.ai.drafting import with_decks  # the title screen need not wait for this import

        choices = with_decks(game, choices, seed)
        match = Match(GAMES[game], active_shelf(game).setup(choices, seed), choices.seats, seed)
        return cls(choices, match, earlier or Score((0,) * len(choices.seats)))

    @property
    def score(self) -> Score:
        """Counts this match once it is over. It is derived, so no kill can count one twice."""
        return self.earlier.after(self.match.result)

    def rematch(self, seed: int) -> "Sitting":
        game = self.match.rules.key
        choices = active_shelf(game).rematch(self.choices, self.match.setup)
        return Sitting.begin(game, choices.undrafted(), seed, self.score)

    def decider(self, seed: int) -> "Sitting | None":
        """After a draw. It keeps the choices, so a rematch is a whole game again."""
        rules, result = self.match.rules, self.match.result
        drawn = result and not result.winners
        if not (drawn and (setup := active_shelf(rules.key).decider(self.match.setup))):
            return None
        match = Match(rules, setup, self.choices.seats, seed)
        return Sitting(self.choices, match, self.score, self.practice)

    def frozen(self) -> msgspec.Struct:
        """All that a save holds, safe to hand to another thread."""
        return _Saved(self.choices, self.earlier, self.match.record(), self.practice)


def parse_sitting(game: str, fields: dict[str, Any]) -> Sitting:
    """Raises `ValueError` for well-typed nonsense too, which must fail here and not in play."""
    if game not in GAMES:
        raise ValueError(f"this version has no game called {game!r}")
    rules = GAMES[game]
    saved = msgspec.convert(fields, _Saved)
    record = msgspec.convert(saved.record, record_type(rules), str_keys=True)
    seats = range(len(record.seats))
    named = {step.seat for step in record.steps} | {record.conceded or 0}
    if (
        record.seats != saved.choices.seats
        or len(seats) != len(saved.earlier.wins)
        or not {*record.seats} <= {*SEATS}
        or not named <= {*seats}
        or not saved.choices.fits_seats
    ):
        raise ValueError("its seats do not agree")
    try:
        match = Match.resume(rules, record)
        for seat in seats:
            match.first_view(seat)
            match.view(seat)
        if not (match.result or (match.to_move in seats and match.legal(match.to_move))):
            raise ValueError("nobody can move")
    except _MISFITS as error:
        raise ValueError("its position does not fit the rules") from error
    return Sitting(saved.choices, match, saved.earlier, saved.practice)


def sitting_format(game: str) -> Format[Sitting]:
    return Format(
        "crystal-and-bone/match",
        1,
        lambda fields: parse_sitting(game, fields),
        passed_over=lambda fields, sitting, file: unknown_fields(fields, sitting.frozen(), file),
    )


def sitting_file(home: Path, game: str, folder: str = "matches") -> Document[Sitting]:
    """Each game keeps one sitting."""
    return Document(home / folder / f"{game}.json", sitting_format(game))
