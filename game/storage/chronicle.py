"""What has been met in the fortress, and how each run went."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.rules.fortress.story import Beat
from game.storage.documents import Document, Format, StorageError
from game.storage.saver import BackgroundSaver

Ending = tuple[int, int]
"""An event card's option and its outcome, each counted from 0."""


class Adventurer(msgspec.Struct, frozen=True):
    """A hero as a run left them."""

    id: str
    name: str
    level: int
    alive: bool


class Run(msgspec.Struct, frozen=True, kw_only=True):
    """A finished run. It keeps its own words, so that it reads the same without its mods."""

    deal: int
    steps: int
    """With `deal`, it tells a second try from the same run saved again."""
    day: date
    board: str
    length: str
    danger: int | None
    """0 is the plain game. None if other house rules made it no rung of the ladder."""
    won: bool
    rounds: int
    heroes: tuple[Adventurer, ...]
    story: tuple[Beat, ...]
    slain: tuple[str, ...] = ()
    fell_to: tuple[str, ...] = ()


class Chronicle(msgspec.Struct, frozen=True):
    """One book for the whole inn."""

    monsters: dict[str, int] = {}
    """Each that has been met, with the deal in which it first was."""
    cards: dict[str, int] = {}
    """The same for event cards."""
    endings: dict[str, tuple[Ending, ...]] = {}
    runs: tuple[Run, ...] = ()

    def with_finds(
        self, deal: int, monsters: Iterable[str], cards: dict[str, set[Ending]]
    ) -> "Chronicle":
        read = {key: {*self.endings.get(key, ()), *ends} for key, ends in cards.items()}
        return replace(
            self,
            monsters=dict.fromkeys(monsters, deal) | self.monsters,
            cards=dict.fromkeys(cards, deal) | self.cards,
            endings=self.endings | {key: tuple(sorted(ends)) for key, ends in read.items()},
        )

    def with_run(self, run: Run) -> "Chronicle":
        if any((each.deal, each.steps) == (run.deal, run.steps) for each in self.runs):
            return self
        return replace(self, runs=(*self.runs, run))

    def first_met_in(self, deal: int) -> int:
        """How many pages that deal has added."""
        return [*self.monsters.values(), *self.cards.values()].count(deal)

    def wins_at(self, length: str, danger: int) -> list[Run]:
        return [x for x in self.runs if x.won and (x.length, x.danger) == (length, danger)]

    def open_danger(self, length: str) -> int:
        """A win opens the next level. Delves and full runs are climbed apart."""
        won = (x.danger for x in self.runs if x.won and x.length == length and x.danger is not None)
        return max(won, default=-1) + 1


CHRONICLE = Format(
    "crystal-and-bone/chronicle", 1, lambda fields: msgspec.convert(fields, Chronicle)
)


def chronicle_file(home: Path) -> Document[Chronicle]:
    return Document(home / "chronicle.json", CHRONICLE)


def read_chronicle(saver: BackgroundSaver, home: Path) -> Chronicle:
    """A file that cannot be read spoils no ending. Opening the book reports it."""
    with suppress(StorageError):
        return saver.peek(chronicle_file(home)) or Chronicle()
    return Chronicle()
