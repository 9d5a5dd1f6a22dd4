"""CP-13: "Test this deck", by quick bot games against a rival."""

from collections.abc import Iterator

import msgspec

from game.campaign.advice import PLAYER
from game.campaign.matchup import Matchup
from game.lab.simulate import play_out
from game.lab.summary import interval
from game.rules.chance import derive_seed

STAND_IN = "ai:normal"
"""Who plays the deck: `campaign.matchup(challenge, deck, STAND_IN)`."""


class Proof(msgspec.Struct, frozen=True):
    wins: int
    games: int

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def margin(self) -> float:
        """Half the width of the 95% interval."""
        low, high = interval(self.wins, self.games)
        return (high - low) / 2

    def __str__(self) -> str:
        return f"Wins {self.rate:.0%} ± {self.margin:.0%} of {self.games} games"


def wins_game(matchup: Matchup, index: int, effort: float = 1.0) -> bool:
    """One test game. Every deck meets the same seeds, and another process can play it."""
    return PLAYER in play_out(matchup.deal(derive_seed("proof", index)), effort).winners


def prove(matchup: Matchup, games: int, effort: float = 1.0) -> Iterator[Proof]:
    """The figure so far after each game, so that it can be shown settling, or stopped."""
    wins = 0
    for index in range(games):
        wins += wins_game(matchup, index, effort)
        yield Proof(wins, index + 1)
