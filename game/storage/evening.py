"""An evening: two rivals play across the tables until one has enough marks on the chalkboard."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Annotated, Any, Literal

import msgspec
from msgspec.structs import replace

from game.content import drafts, house_rules
from game.content.decklists import DeckList
from game.content.players import Player
from game.content.registry import active_shelf
from game.content.shelf import HUMAN, Choices
from game.games import SPECS
from game.match.seats import SEATS
from game.rules.chance import derive_seed
from game.rules.house import HouseRule
from game.storage.documents import Document, Format
from game.storage.fields import unknown_fields
from game.storage.sittings import Score, Sitting, parse_sitting

MOST_MARKS = 4
_FAVOURS_OFFERED = 3


class Terms(msgspec.Struct, frozen=True):
    """What the two agree on as they sit down."""

    seats: tuple[str, str]
    players: tuple[Player | None, Player | None]
    marks: Annotated[int, msgspec.Meta(ge=1, le=MOST_MARKS)]
    """The wins that take the evening."""
    forfeit: Annotated[str, msgspec.Meta(max_length=40)]
    """What the loser must do, such as "wash up". It may be empty."""
    seed: int


class Played(msgspec.Struct, frozen=True):
    """One finished game, as the chalkboard has it."""

    game: str
    winner: Literal[0, 1] | None
    favour: str = ""
    """The name of the house rule that the one behind took."""


class _Saved(msgspec.Struct, frozen=True):
    terms: Terms
    earlier: tuple[Played, ...] = ()
    sitting: Any = None


def marks_in(played: Sequence[Played]) -> tuple[int, int]:
    winners = [each.winner for each in played]
    return winners.count(0), winners.count(1)


def behind_after(played: Sequence[Played]) -> int | None:
    first, second = marks_in(played)
    return None if first == second else int(second < first)


def tables() -> list[str]:
    return [game for game in SPECS if 2 in active_shelf(game).seat_counts]


@dataclass(frozen=True)
class Evening:
    """The terms, the latest game, and those before it. All else follows from these."""

    terms: Terms
    earlier: tuple[Played, ...] = ()
    sitting: Sitting | None = None

    @property
    def played(self) -> tuple[Played, ...]:
        """Counts the latest game once it is over, so no kill can chalk it up twice."""
        if not (self.sitting and (result := self.sitting.match.result)):
            return self.earlier
        match, winners = self.sitting.match, result.winners
        taken = self.sitting.choices.options.get(house_rules.OPTION, "").partition("@")[0]
        favour = next((r.name for r in getattr(match.setup, "house", ()) if r.id == taken), "")
        winner: Literal[0, 1] | None = None if len(winners) != 1 else 1 if winners[0] else 0
        return (*self.earlier, Played(match.rules.key, winner, favour))

    @property
    def is_playing(self) -> bool:
        return bool(self.sitting and not self.sitting.match.result)

    @property
    def marks(self) -> tuple[int, int]:
        return marks_in(self.played)

    @property
    def champion(self) -> int | None:
        return next((seat for seat in (0, 1) if self.marks[seat] >= self.terms.marks), None)

    @property
    def behind(self) -> int | None:
        return behind_after(self.played)

    @property
    def picker(self) -> int:
        """The last loser. A coin decides at first, and after a draw the other one picks."""
        seat = derive_seed("coin", self.terms.seed) % 2
        for each in self.played:
            seat = 1 - (seat if each.winner is None else each.winner)
        return seat

    @property
    def seed(self) -> int:
        """The next game's. It is fixed, so leaving and coming back changes no offer or deal."""
        return derive_seed("evening", self.terms.seed, len(self.played)) % 2**48

    def open_tables(self) -> list[str]:
        """Nobody picks a table at which they have won already."""
        won = {each.game for each in self.played if each.winner == self.picker}
        return [game for game in tables() if game not in won]

    def favours(self, game: str) -> list[HouseRule[Any]]:
        """The handicaps from which the one behind may take one."""
        if self.behind is None:
            return []
        rules = [each.rule for each in active_shelf(game).house_rules.values() if each.favour]
        return Random(self.seed).sample(rules, min(_FAVOURS_OFFERED, len(rules)))

    def bots_table(self) -> str | None:
        """If it is a bot's pick. It likes a table that has not been played yet."""
        if self.terms.seats[self.picker] == HUMAN:
            return None
        games, used = self.open_tables(), {each.game for each in self.played}
        return Random(self.seed).choice([game for game in games if game not in used] or games)

    def deal(self, game: str, decks: Sequence[str | DeckList] | None, favour: str = "") -> Sitting:
        """The next game. With no `decks` they are drafted. `favour` is the id of one offered."""
        options = dict(SPECS[game].head_to_head) | ({drafts.OPTION: "on"} if decks is None else {})
        if favour:
            options[house_rules.OPTION] = house_rules.as_option({favour: self.behind})
        choices = Choices.bringing(self.terms.seats, decks or (), options)
        choices = replace(choices, players=self.terms.players)
        return Sitting.begin(game, choices, self.seed, Score(self.marks))

    def at_table(self, sitting: Sitting) -> "Evening":
        return Evening(self.terms, self.played, sitting)

    def settling_a_draw(self) -> "Evening":
        """If the latest game was drawn and has a decider, that takes its place."""
        decider = self.sitting and self.sitting.decider(derive_seed(self.sitting.match.seed))
        return Evening(self.terms, self.earlier, decider) if decider else self

    def frozen(self) -> msgspec.Struct:
        return _Saved(self.terms, self.earlier, self.sitting and self.sitting.frozen())


def _parse(fields: dict[str, Any]) -> Evening:
    saved, sitting = msgspec.convert(fields, _Saved), None
    if saved.sitting is not None:
        kept = msgspec.convert(saved.sitting, dict[str, Any])
        game = msgspec.convert(kept.get("record"), dict[str, Any]).get("game")
        sitting = parse_sitting(str(game), kept)
    seats = saved.terms.seats
    if not {*seats} <= {*SEATS} or (sitting and sitting.choices.seats != seats):
        raise ValueError("its seats do not agree")
    if unknown := {each.game for each in saved.earlier} - {*SPECS}:
        raise ValueError(f"this version has no game called {min(unknown)!r}")
    if max(marks_in(saved.earlier)) >= saved.terms.marks:
        raise ValueError("it goes on after it was won")
    return Evening(saved.terms, saved.earlier, sitting)


EVENING = Format(
    "crystal-and-bone/evening",
    1,
    _parse,
    passed_over=lambda fields, evening, file: unknown_fields(fields, evening.frozen(), file),
)


def evening_file(home: Path) -> Document[Evening]:
    return Document(home / "evening.json", EVENING)
