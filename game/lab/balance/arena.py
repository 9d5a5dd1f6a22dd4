"""Where the lab's games are played: two decks, one bot on both sides, and a seed for each game."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

import msgspec

from game.content.decklists import DeckList
from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.lab.balance.profiles import PROFILES
from game.lab.balance.turns import Choice, choices_in
from game.lab.parallel import in_parallel
from game.lab.simulate import play_out
from game.match.match import Match
from game.rules.chance import derive_seed
from game.rules.contract import Result
from game.rules.registry import GAMES

Pairing = tuple[DeckList, DeckList]


class Brief(msgspec.Struct, frozen=True):
    """All that decides a study's outcome."""

    game: str
    games: int
    seed: int = 1
    bot: str = "ai:normal"
    effort: float = 1.0
    options: dict[str, str] = {}


class Bout(msgspec.Struct, frozen=True):
    """One finished game."""

    score: float
    """For the pairing's first deck: 1 for a win, 0 for a loss, and a half with no sole winner."""
    went_first: bool
    rounds: int
    choices: Sequence[Choice] = ()


class Arena:
    def __init__(
        self, brief: Brief, jobs: int = 1, progress: Callable[[str, int], None] | None = None
    ) -> None:
        """`progress` hears the stage and the number of games played in all."""
        self.brief, self.played = brief, 0
        self._jobs, self._progress = jobs, progress

    def rng(self, stage: str) -> Random:
        return Random(derive_seed("balance", self.brief.seed, stage))

    def play(self, stage: str, pairings: Sequence[Pairing], *, watch: bool = False) -> list[Bout]:
        """A bout for each pairing, in order. No two games of a study share a seed.

        The decks change seats from one game to the next. `watch` has their choices counted.
        """
        if not pairings:
            return []
        play = partial(_play, self.brief, pairings, self.played, watch)
        bouts = {}
        load = partial(active_shelf, self.brief.game)
        with in_parallel(play, len(pairings), self._jobs, load) as finished:
            for index, bout in finished:
                bouts[index] = bout
                self.played += 1
                if self._progress:
                    self._progress(stage, self.played)
        return [bouts[index] for index in range(len(pairings))]

    def series(
        self, stage: str, groups: Sequence[Sequence[Pairing]], *, watch: bool = False
    ) -> list[list[Bout]]:
        """Plays several groups of pairings in one go, and gives each group's bouts."""
        bouts = iter(self.play(stage, [each for group in groups for each in group], watch=watch))
        return [[next(bouts) for _ in group] for group in groups]


def share_of(games: int, groups: int) -> int:
    """Games for each group: an even number, so that each deck has each seat as often."""
    return 2 * max(1, round(games / max(groups, 1) / 2))


def deal(brief: Brief, pairing: Pairing, seed: int) -> Match[Any, Any, Any, Any]:
    seats = (brief.bot, brief.bot)
    options = {**PROFILES[brief.game].options, **brief.options}
    setup = active_shelf(brief.game).setup(Choices(seats, (), options, pairing), seed)
    return Match(GAMES[brief.game], setup, seats, seed)


def score_of(result: Result, seat: int) -> float:
    return float(seat in result.winners) if len(result.winners) == 1 else 0.5


def _play(
    brief: Brief, pairings: Sequence[Pairing], before: int, watch: bool, index: int
) -> tuple[int, Bout]:
    profile, seat = PROFILES[brief.game], index % 2
    seated = (pairings[index][seat], pairings[index][1 - seat])
    match = deal(brief, seated, derive_seed("bout", brief.seed, before + index))
    result = play_out(match, brief.effort * profile.effort)
    choices = choices_in(match, profile) if watch else ()
    went_first = profile.first(match.setup) == seat
    return index, Bout(score_of(result, seat), went_first, match.round, choices)
