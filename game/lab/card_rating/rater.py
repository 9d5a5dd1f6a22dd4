"""Plays the games for a card and for the rarity scales, in one process for every card."""

from collections.abc import Iterator
from itertools import islice
from multiprocessing.connection import Connection

import msgspec

from game.background_job import BackgroundJob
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
    """Fills in the `rating` of the latest card, and the `scales`, from a background job."""

    def __init__(self) -> None:
        self.card: Hero | Member | None = None
        self.rating: Rating | None = None
        self.scales: RarityScales | None = None
        self.job: BackgroundJob | None = None
        self._games = (CARD_GAMES, SCALE_GAMES)

    @property
    def failed(self) -> bool:
        """`restart` then begins another job."""
        return bool(self.job and self.job.failure)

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
        self.rating = None
        if not (self.job and self.job.running):
            self.job = BackgroundJob(_play, logged_as="A card's games")
            self.job.send(self._games)
        self.job.send(self.card)

    def poll(self) -> bool:
        """Says whether there is news."""
        before = (self.rating, self.scales, self.failed)
        for message in self.job.poll() if self.job else ():
            match message:
                case RarityScales():
                    self.scales = message
                case (card, rating) if card == self.card:
                    self.rating = rating
        return before != (self.rating, self.scales, self.failed)

    def stop(self) -> None:
        if self.job:
            self.job.stop()


def _play(pipe: Connection) -> None:
    """A few games for the card and a few for the scales, by turns. Then it sleeps."""
    card_games, scale_games = pipe.recv()
    measurements, ratings = measure(scale_games), iter(list[Rating]())
    card, idle = None, True
    while True:
        while idle or pipe.poll():
            card, idle = pipe.recv(), False
            ratings = _ratings(card, card_games)
        if batch := list(islice(ratings, _DEALS_A_REPORT)):
            pipe.send((card, batch[-1]))
        if scales := next(measurements, None):
            pipe.send(scales)
        idle = not (batch or scales)


def _ratings(card: Hero | Member | None, games: int) -> Iterator[Rating]:
    return rate_card(card, games) if card else iter(())
