"""Each player's wins by game and rival, and how each daily challenge went."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from itertools import count, takewhile
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from game.content.players import FIRST_PLAYER
from game.storage.documents import Document, Format

Verdict = Literal["won", "lost", "drawn"]


class Standing(msgspec.Struct, frozen=True):
    """How one player has done against one rival at one game."""

    player: str
    game: str
    rival: str
    portrait: str
    won: int = 0
    lost: int = 0
    drawn: int = 0
    rival_id: str = ""
    """Set if the rival is a player, whose name may change."""

    @property
    def key(self) -> tuple[str, ...]:
        return self.player, self.game, self.rival_id, "" if self.rival_id else self.rival

    @property
    def played(self) -> int:
        return self.won + self.lost + self.drawn


class Day(msgspec.Struct, frozen=True):
    tries: int = 0
    won: bool = False
    """Once it is won, no more tries are counted."""
    hinted: bool = False


class Engraving(msgspec.Struct, frozen=True):
    """An evening that was won. A rival is a player's id, or a seat's name for a bot or a guest."""

    evening: int
    """Its seed."""
    winner: str
    loser: str


class Records(msgspec.Struct, frozen=True):
    """The players' wins by rival, and each day's challenge."""

    standings: tuple[Standing, ...] = ()
    days: dict[date, Day] = {}
    deals: tuple[str, ...] = ()
    """Each counts once, so that neither a reload nor playing on from a replay adds to a tally."""
    evenings: tuple[Engraving, ...] = ()

    def after_evening(self, won: Engraving) -> "Records":
        return self if won in self.evenings else replace(self, evenings=(*self.evenings, won))

    def evenings_between(self, one: str, other: str) -> tuple[int, int]:
        pairs = [(each.winner, each.loser) for each in self.evenings]
        return pairs.count((one, other)), pairs.count((other, one))

    def after_match(self, deal: str, verdicts: Iterable[tuple[Standing, Verdict]]) -> "Records":
        if deal in self.deals:
            return self
        kept = {each.key: each for each in self.standings}
        for against, verdict in verdicts:
            before = kept.get(against.key, against)
            kept[against.key] = replace(before, **{verdict: getattr(before, verdict) + 1})
        return replace(self, standings=tuple(kept.values()), deals=(*self.deals, deal))

    def after_daily(self, day: date, *, won: bool) -> "Records":
        before = self.days.get(day, Day())
        if before.won:
            return self
        return replace(
            self, days=self.days | {day: replace(before, tries=before.tries + 1, won=won)}
        )

    def after_hint(self, day: date) -> "Records":
        before = self.days.get(day, Day())
        if before.won:
            return self
        return replace(self, days=self.days | {day: replace(before, hinted=True)})

    def streak(self, today: date) -> int:
        """Days won in a row. Today does not break it until it is over."""
        last = today if self._won(today) else today - timedelta(1)
        return sum(1 for _ in takewhile(self._won, _back_from(last)))

    def best_streak(self) -> int:
        ends = (day for day in self.days if self._won(day) and not self._won(day + timedelta(1)))
        return max(map(self.streak, ends), default=0)

    def _won(self, day: date) -> bool:
        return self.days.get(day, Day()).won


def _back_from(day: date) -> Iterator[date]:
    return (day - timedelta(back) for back in count())


def _give_to_first_player(fields: dict[str, Any]) -> dict[str, Any]:
    standings = msgspec.convert(fields.get("standings", []), list[dict[str, Any]])
    return fields | {"standings": [each | {"player": FIRST_PLAYER} for each in standings]}


RECORDS = Format(
    "crystal-and-bone/records",
    2,
    lambda fields: msgspec.convert(fields, Records),
    {1: _give_to_first_player},
)


def records_file(home: Path) -> Document[Records]:
    return Document(home / "records.json", RECORDS)
