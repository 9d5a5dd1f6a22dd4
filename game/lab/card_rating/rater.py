"""Plays the games for the workshop's card, in one process for every card."""

from collections.abc import Iterator
from multiprocessing.connection import Connection
from typing import NamedTuple

from msgspec.structs import replace

from game.background_job import BackgroundJob
from game.content.crystal import CrystalShelf
from game.lab.balance.estimates import Estimate
from game.lab.balance.pool import Pool
from game.lab.balance.runner import StudySettings
from game.lab.card_rating.trial import GAMES_A_DEAL, Trial
from game.lab.card_rating.verdict import (
    LOOKS,
    Subject,
    Verdict,
    by_games,
    by_likeness,
    effect_of,
    word_for,
)
from game.rules.crystal.cards import Hero, Member

_DEALS_A_REPORT = 5


class Rating(NamedTuple):
    effect: Estimate
    games: int
    is_final: bool


class CardRater:
    """Fills in the `rating` of the latest card from a background job."""

    def __init__(self) -> None:
        self.card: Hero | Member | None = None
        """None if there is nothing to play."""
        self.rating: Rating | None = None
        self.job: BackgroundJob | None = None
        self._subject: Subject | None = None
        self._as_a_copy: Verdict | None = None

    @property
    def failed(self) -> bool:
        """`restart` then begins another job."""
        return bool(self.card and self.job and self.job.failure)

    @property
    def verdict(self) -> Verdict | None:
        """None until the games have ended."""
        if self._subject and self.rating and self.rating.is_final:
            return by_games(self._subject, self.rating.effect, self.rating.games)
        return self._as_a_copy

    def rate(self, card: Hero | Member | None, subject: Subject) -> None:
        """Starts afresh if the card would play differently from the last, or has other peers."""
        if (subject if card else None) != self._subject:
            self._subject = subject if card else None
            self._as_a_copy = by_likeness(subject) if card else None
        card = None if self._as_a_copy else card
        if card:
            card = replace(card, id="new card", name="", flavour="")
        if isinstance(card, Hero):
            card = replace(card, barrier_look="")
        if card != self.card:
            self.card = card
            self.restart()

    def restart(self) -> None:
        self.rating = None
        if not (self.job and self.job.running):
            self.job = BackgroundJob(_play, logged_as="A card's games")
        self.job.send(self.card)

    def poll(self) -> bool:
        """Says whether there is news."""
        before = (self.rating, self.failed)
        for card, rating in self.job.poll() if self.job else ():
            if card == self.card:
                self.rating = rating
        return before != (self.rating, self.failed)

    def stop(self) -> None:
        if self.job:
            self.job.stop()


def ratings(card: Hero | Member) -> Iterator[Rating]:
    """As they settle. The deals and the looks are those of `balance --mod`, with its first seed."""
    shelf = CrystalShelf()
    if isinstance(card, Hero):
        shelf.heroes[card.id] = card
    else:
        shelf.members[card.id] = card
    settings = StudySettings("crystal", GAMES_A_DEAL * LOOKS[-1])
    trial, scores = Trial(settings, shelf, Pool(CrystalShelf()), card.id), []
    for dealt in range(1, LOOKS[-1] + 1):
        scores.append(trial.score(dealt - 1))
        if dealt % _DEALS_A_REPORT == 0:
            effect = effect_of(sorted(scores))
            is_final = dealt == LOOKS[-1] or (dealt in LOOKS and word_for(effect) != "unknown")
            yield Rating(effect, GAMES_A_DEAL * dealt, is_final)
            if is_final:
                return


def _play(pipe: Connection) -> None:
    """Until the card is settled or another comes. Then it sleeps."""
    while True:
        card = pipe.recv()
        for rating in ratings(card) if card and not pipe.poll() else ():
            pipe.send((card, rating))
            if pipe.poll():
                break
