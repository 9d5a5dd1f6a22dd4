"""What a step in rarity is worth among the game's own cards, and so what a new card's should be.

It is measured afresh by bot games, so it stays true when the cards or the bots change.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from statistics import fmean

import msgspec

from game.content.crystal import CrystalShelf
from game.lab.balance.estimates import Estimate, Regression
from game.lab.balance.runner import score_of
from game.lab.simulate import play_out
from game.match.match import Match
from game.rules.chance import derive_seed
from game.rules.contract import RARITIES
from game.rules.crystal.cards import MAX_PARTY, Card, Deck, Hero, Rarity
from game.rules.crystal.state import Setup
from game.rules.registry import GAMES

_SEATS = ("ai:normal", "ai:normal")
_GAMES_A_FIT = 10


class Scale(msgspec.Struct, frozen=True):
    """Turns a card's effect into a rank, from 0 for common to 3 for legendary."""

    step: Estimate
    """What one more rank adds to a deck's score."""
    mean_rank: float
    """That of the average card, against which a card's effect is measured."""

    def rank(self, effect: Estimate) -> Estimate | None:
        """Where an effect falls. None until rarer cards are shown to be the stronger."""
        if self.step.low <= 0:
            return None
        # Fieller's interval for a ratio, which allows for the doubt in the step too.
        gain, step = effect.value, self.step.value
        sureness = step**2 - _reach(self.step) ** 2
        reach = sqrt((gain * _reach(self.step)) ** 2 + sureness * _reach(effect) ** 2) / sureness
        middle = self.mean_rank + gain * step / sureness
        return Estimate(self.mean_rank + gain / step, middle - reach, middle + reach)


class RarityScales(msgspec.Struct, frozen=True):
    """What a step in rarity is worth for heroes and for members, after so many games."""

    heroes: Scale
    members: Scale
    played: int

    def scale_for(self, card: Card) -> Scale:
        return self.heroes if isinstance(card, Hero) else self.members


def rarity_at(rank: float) -> Rarity:
    return RARITIES[max(0, min(len(RARITIES) - 1, round(rank)))]


def measure(games: int) -> Iterator[RarityScales]:
    """The scales so far. Random decks meet, and a line is fitted to their lead in rarity."""
    shelf = CrystalShelf()
    heroes, members = list(shelf.heroes.values()), list(shelf.members.values())
    rows = []
    for played in range(1, games + 1):
        rng = Random(deal := derive_seed("yardstick", played))
        one, other = (
            Deck("", rng.choice(heroes), tuple(rng.sample(members, MAX_PARTY))) for _ in _SEATS
        )
        result = play_out(Match(GAMES["crystal"], Setup((one, other)), _SEATS, deal))
        leads = {
            "heroes": sum(_ranks([one.hero])) - sum(_ranks([other.hero])),
            "members": sum(_ranks(one.party)) - sum(_ranks(other.party)),
        }
        rows.append((leads, score_of(result, 0) - 0.5))
        if played % _GAMES_A_FIT == 0 or played == games:
            fit = Regression(list(leads), rows)
            yield RarityScales(
                Scale(fit.estimate({"heroes": 1}), fmean(_ranks(heroes))),
                Scale(fit.estimate({"members": 1}), fmean(_ranks(members))),
                played,
            )


def _ranks(cards: Sequence[Card]) -> list[int]:
    return [RARITIES.index(card.rarity) for card in cards]


def _reach(estimate: Estimate) -> float:
    return (estimate.high - estimate.low) / 2
