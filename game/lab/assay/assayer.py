"""Plays a card's games, and the yardstick's, in a process that lasts from card to card."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from multiprocessing.connection import Connection

import msgspec

from game.child import HUNG_UP, Child
from game.lab.assay.yardstick import Yardstick, measure
from game.lab.balance.estimates import Estimate
from game.lab.balance.rating import Rating, rate_card
from game.rules.crystal.cards import Hero, Member

CARD_GAMES = 1000
YARDSTICK_GAMES = 1000
FEWEST_GAMES = 100
"""Before this many, a lucky run would pass for a verdict."""
_DEALS_A_REPORT = 5


class Assayer:
    """`poll` brings `rating` and `yardstick` up to date. No call waits for a game."""

    def __init__(self) -> None:
        self.card: Hero | Member | None = None
        self.rating: Rating | None = None
        self.yardstick: Yardstick | None = None
        self.failed = False
        """The process died. `restart` begins another."""
        self._games = (CARD_GAMES, YARDSTICK_GAMES)
        self._child: Child | None = None

    @property
    def progress(self) -> float:
        """The share that has been played of the games that this card needs."""
        played = (each.played for each in (self.rating, self.yardstick) if each)
        return sum(played) / sum(self._games)

    @property
    def rank(self) -> Estimate | None:
        if not (self.card and self.rating and self.yardstick) or self.rating.played < FEWEST_GAMES:
            return None
        return self.yardstick.scale_for(self.card).rank(self.rating.effect)

    def weigh(self, card: Hero | Member | None) -> None:
        """Starts afresh if the card would play differently from the last."""
        if card:
            card = msgspec.structs.replace(
                card, id="new card", name="", rarity="common", flavour=""
            )
        if isinstance(card, Hero):
            card = msgspec.structs.replace(card, barrier_look="")
        if card != self.card:
            self.card = card
            self.restart()

    def restart(self) -> None:
        self.rating, self.failed = None, False
        self._child = self._child or Child(_work, *self._games)
        with suppress(*HUNG_UP):  # the next poll finds out
            self._child.pipe.send(self.card)

    def poll(self) -> bool:
        """Says whether there is news."""
        before = (self.rating, self.yardstick, self.failed)
        try:
            while self._child and self._child.pipe.poll():
                match self._child.pipe.recv():
                    case Yardstick() as yardstick:
                        self.yardstick = yardstick
                    case (card, rating) if card == self.card:
                        self.rating = rating
                    case str(details):
                        raise ChildProcessError(details)
        except HUNG_UP as error:
            logging.getLogger(__name__).error("A card's games stopped early.\n%s", error)
            self.stop()
            self.failed = True
        return before != (self.rating, self.yardstick, self.failed)

    def stop(self) -> None:
        if self._child:
            self._child.stop()
        self._child = None


def _work(line: Connection, card_games: int, yardstick_games: int) -> None:
    try:
        _play(line, card_games, yardstick_games)
    except Exception:
        line.send(traceback.format_exc())


def _play(line: Connection, card_games: int, yardstick_games: int) -> None:
    """A few games for the card and a few for the yardstick, by turns. Then it sleeps."""
    yardsticks, ratings = measure(yardstick_games), iter(list[Rating]())
    card, idle = None, True
    while True:
        while idle or line.poll():
            card, idle = line.recv(), False
            ratings = _ratings(card, card_games)
        if batch := list(islice(ratings, _DEALS_A_REPORT)):
            line.send((card, batch[-1]))
        if yardstick := next(yardsticks, None):
            line.send(yardstick)
        idle = not (batch or yardstick)


def _ratings(card: Hero | Member | None, games: int) -> Iterator[Rating]:
    return rate_card(card, games) if card else iter(())
