"""Plays the games for a card and for the rarity scales, in one process for every card."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from multiprocessing.connection import Connection

import msgspec

from game.child import HUNG_UP, Child
from game.lab.balance.estimates import Estimate
from game.lab.balance.rating import Rating, rate_card
from game.lab.card_rating.rarity_scales import RarityScales, measure
from game.rules.crystal.cards import Hero, Member

CARD_GAMES = 1000
SCALE_GAMES = 1000
FEWEST_GAMES = 100
"""Before this many, a lucky run would pass for a verdict."""
_DEALS_A_REPORT = 5


class CardRater:
    """`poll` brings `rating` and `scales` up to date. No call waits for a game."""

    def __init__(self) -> None:
        self.card: Hero | Member | None = None
        self.rating: Rating | None = None
        self.scales: RarityScales | None = None
        self.failed = False
        """The process died. `restart` begins another."""
        self._games = (CARD_GAMES, SCALE_GAMES)
        self._child: Child | None = None

    @property
    def progress(self) -> float:
        """The share that has been played of the games that this card needs."""
        played = (each.played for each in (self.rating, self.scales) if each)
        return sum(played) / sum(self._games)

    @property
    def rank(self) -> Estimate | None:
        if not (self.card and self.rating and self.scales) or self.rating.played < FEWEST_GAMES:
            return None
        return self.scales.scale_for(self.card).rank(self.rating.effect)

    def rate(self, card: Hero | Member | None) -> None:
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
        before = (self.rating, self.scales, self.failed)
        try:
            while self._child and self._child.pipe.poll():
                match self._child.pipe.recv():
                    case RarityScales() as scales:
                        self.scales = scales
                    case (card, rating) if card == self.card:
                        self.rating = rating
                    case str(details):
                        raise ChildProcessError(details)
        except HUNG_UP as error:
            logging.getLogger(__name__).error("A card's games stopped early.\n%s", error)
            self.stop()
            self.failed = True
        return before != (self.rating, self.scales, self.failed)

    def stop(self) -> None:
        if self._child:
            self._child.stop()
        self._child = None


def _work(line: Connection, card_games: int, scale_games: int) -> None:
    try:
        _play(line, card_games, scale_games)
    except Exception:
        line.send(traceback.format_exc())


def _play(line: Connection, card_games: int, scale_games: int) -> None:
    """A few games for the card and a few for the scales, by turns. Then it sleeps."""
    measurements, ratings = measure(scale_games), iter(list[Rating]())
    card, idle = None, True
    while True:
        while idle or line.poll():
            card, idle = line.recv(), False
            ratings = _ratings(card, card_games)
        if batch := list(islice(ratings, _DEALS_A_REPORT)):
            line.send((card, batch[-1]))
        if scales := next(measurements, None):
            line.send(scales)
        idle = not (batch or scales)


def _ratings(card: Hero | Member | None, games: int) -> Iterator[Rating]:
    return rate_card(card, games) if card else iter(())
