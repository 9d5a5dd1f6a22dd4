"""The people who play at this machine, and the decks that each has built."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from game.content.decklists import DeckList
from game.content.players import FIRST_PLAYER, Player
from game.content.shelf import Choices
from game.storage.documents import Document, Format, StorageError
from game.storage.saver import BackgroundSaver


class Roster(msgspec.Struct, frozen=True):
    """The players, of whom those who sat down last come first."""

    players: tuple[Player, ...] = (Player(FIRST_PLAYER),)
    decks: dict[str, dict[str, tuple[DeckList, ...]]] = {}
    """By player and game."""

    def find(self, key: str) -> Player | None:
        return next((player for player in self.players if player.id == key), None)

    def called(self, name: str) -> Player | None:
        return next((p for p in self.players if p.name.casefold() == name.casefold()), None)

    def with_player(self, player: Player) -> "Roster":
        players = {each.id: each for each in (*self.players, player)}
        return replace(self, players=tuple(players.values()))

    def without(self, key: str) -> "Roster":
        decks = {owner: kept for owner, kept in self.decks.items() if owner != key}
        return Roster(tuple(player for player in self.players if player.id != key), decks)

    def after_seating(self, seated: Iterable[Player | None]) -> "Roster":
        known = (self.find(player.id) for player in seated if player)
        return replace(self, players=tuple(dict.fromkeys((*filter(None, known), *self.players))))

    def in_seats(self, choices: Choices) -> Choices:
        """The choices with the latest players in the people's seats. Any more are guests."""
        taken = dict(zip(choices.humans, self.players, strict=False))
        return replace(choices, players=tuple(map(taken.get, range(len(choices.seats)))))

    def decks_of(self, key: str, game: str) -> tuple[DeckList, ...]:
        return self.decks.get(key, {}).get(game, ())

    def with_deck(self, key: str, game: str, name: str, deck: DeckList | None) -> "Roster":
        """The deck takes the place of any with that name, and None deletes it."""
        named = {each.name: each for each in self.decks_of(key, game)} | {name: deck}
        games = self.decks.get(key, {}) | {game: tuple(filter(None, named.values()))}
        return replace(self, decks=self.decks | {key: games})


def _parse(fields: dict[str, Any]) -> Roster:
    roster = msgspec.convert(fields, Roster)
    if len({player.id for player in roster.players}) < len(roster.players):
        raise ValueError("two players have one id, so change one")
    return roster if roster.find(FIRST_PLAYER) else roster.with_player(Player(FIRST_PLAYER))


ROSTER = Format("crystal-and-bone/players", 1, _parse)


def roster_file(home: Path) -> Document[Roster]:
    return Document(home / "players.json", ROSTER)


def read_roster(saver: BackgroundSaver, home: Path) -> Roster:
    """A file that cannot be read keeps nobody from a table. The next change reports it."""
    file = roster_file(home)
    with suppress(StorageError):
        return saver.peek(file) or (file.last_good() if file.exists() else None) or Roster()
    return Roster()
