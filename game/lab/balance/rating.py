"""A quick rating of one Crystal Clash card, for someone who has just made it."""

from collections.abc import Iterator
from random import Random

import msgspec

from game.content.crystal import CrystalShelf
from game.lab.balance.estimates import Estimate, mean_score
from game.lab.balance.runner import score_of
from game.lab.simulate import play_out
from game.match.match import Match
from game.rules.chance import derive_seed
from game.rules.crystal.cards import MAX_PARTY, Deck, Hero, Member
from game.rules.crystal.state import Setup
from game.rules.registry import GAMES

GAMES_A_RATING = 400
_SEATS = ("ai:normal", "ai:normal")


class Rating(msgspec.Struct, frozen=True):
    """One card's measured strength so far."""

    effect: Estimate
    """What the card adds to a random deck's score in place of an average card: 0.05 is 5 points."""
    played: int
    games: int

    def __str__(self) -> str:
        effect = self.effect
        reach = (effect.high - effect.low) / 2
        return f"{round(effect.value * 100):+} ± {reach * 100:.0f} points of win rate"


def rate_card(card: Hero | Member, games: int = GAMES_A_RATING, seed: int = 1) -> Iterator[Rating]:
    """The rating so far, after every two games, so that it can be shown settling or be stopped.

    Two random decks of the shipped cards play one deal twice, and each holds the card once. Most
    of the luck of decks and dice then cancels. Every card meets the same deals.
    """
    shelf = CrystalShelf()
    heroes = list(shelf.heroes.values())
    members = [member for member in shelf.members.values() if member.id != card.id]
    deals, scores = -(-games // 2), []
    for number in range(deals):
        deal = derive_seed("rating", seed, number)
        rng = Random(deal)
        one, other = (
            Deck("", rng.choice(heroes), tuple(rng.sample(members, MAX_PARTY))) for _ in _SEATS
        )
        first = _score((_holding(one, card), other), 0, deal)
        second = _score((one, _holding(other, card)), 1, deal)
        scores.append((first + second) / 2)
        mean = mean_score(scores)
        effect = Estimate(mean.value - 0.5, mean.low - 0.5, mean.high - 0.5)
        yield Rating(effect, 2 * len(scores), 2 * deals)


def _holding(deck: Deck, card: Hero | Member) -> Deck:
    if isinstance(card, Hero):
        return Deck(deck.name, card, deck.party)
    return Deck(deck.name, deck.hero, (card, *deck.party[1:]))


def _score(decks: tuple[Deck, Deck], seat: int, seed: int) -> float:
    return score_of(play_out(Match(GAMES["crystal"], Setup(decks), _SEATS, seed)), seat)
