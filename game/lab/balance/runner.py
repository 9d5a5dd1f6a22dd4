"""Where the lab's games are played: two decks, one bot on both sides, and a seed for each game."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

import msgspec

from game.content.decklists import DeckList
from game.content.registry import active_shelf
from game.content.shelf import Choices, Shelf
from game.games import SPECS
from game.lab.balance.turns import Choice, choices_in
from game.lab.parallel import in_parallel
from game.lab.simulate import play_out
from game.match.match import Match
from game.rules.chance import derive_seed
from game.rules.contract import Result
from game.rules.registry import GAMES

Pairing = tuple[DeckList, DeckList]


class StudySettings(msgspec.Struct, frozen=True):
    """All that decides a study's outcome."""

    game: str
    games: int
    seed: int = 1
    bot: str = "ai:normal"
    effort: float = 1.0
    options: dict[str, str] = {}


class GameOutcome(msgspec.Struct, frozen=True):
    """One finished game."""

    score: float
    """For the pairing's first deck: 1 for a win, 0 for a loss, and a half with no sole winner."""
    went_first: bool
    rounds: int
    choices: Sequence[Choice] = ()


class GameRunner:
    """Plays a study's games, and counts them."""

    def __init__(
        self,
        settings: StudySettings,
        jobs: int = 1,
        progress: Callable[[str, int], None] | None = None,
    ) -> None:
        """`progress` hears the stage and the number of games played in all."""
        self.settings, self.played = settings, 0
        self._jobs, self._progress = jobs, progress

    def rng(self, stage: str) -> Random:
        return Random(derive_seed("balance", self.settings.seed, stage))

    def play(
        self, stage: str, pairings: Sequence[Pairing], *, watch: bool = False
    ) -> list[GameOutcome]:
        """An outcome for each pairing, in order. No two games of a study share a seed.

        The decks change seats from one game to the next. `watch` has their choices counted.
        """
        if not pairings:
            return []
        play = partial(_play, self.settings, pairings, self.played, watch)
        outcomes = {}
        load = partial(active_shelf, self.settings.game)
        with in_parallel(play, len(pairings), self._jobs, load) as finished:
            for index, outcome in finished:
                outcomes[index] = outcome
                self.played += 1
                if self._progress:
                    self._progress(stage, self.played)
        return [outcomes[index] for index in range(len(pairings))]

    def series(
        self, stage: str, groups: Sequence[Sequence[Pairing]], *, watch: bool = False
    ) -> list[list[GameOutcome]]:
        """Plays several groups of pairings in one go, and gives each group's bouts."""
        outcomes = iter(self.play(stage, [each for group in groups for each in group], watch=watch))
        return [[next(outcomes) for _ in group] for group in groups]


def share_of(games: int, groups: int) -> int:
    """Games for each group: an even number, so that each deck has each seat as often."""
    return 2 * max(1, round(games / max(groups, 1) / 2))


def deal(
    settings: StudySettings, pairing: Pairing, seed: int, shelf: Shelf[Any] | None = None
) -> Match[Any, Any, Any, Any]:
    seats = (settings.bot, settings.bot)
    options = {**SPECS[settings.game].balance.options, **settings.options}
    shelf = shelf or active_shelf(settings.game)
    setup = shelf.setup(Choices(seats, (), options, pairing), seed)
    return Match(GAMES[settings.game], setup, seats, seed)


def score_of(result: Result, seat: int) -> float:
    return float(seat in result.winners) if len(result.winners) == 1 else 0.5


def _play(
    settings: StudySettings, pairings: Sequence[Pairing], before: int, watch: bool, index: int
) -> tuple[int, GameOutcome]:
    profile, seat = SPECS[settings.game].balance, index % 2
    seated = (pairings[index][seat], pairings[index][1 - seat])
    match = deal(settings, seated, derive_seed("bout", settings.seed, before + index))
    result = play_out(match, settings.effort * profile.effort)
    choices = choices_in(match, profile) if watch else ()
    went_first = profile.first(match.setup) == seat
    return index, GameOutcome(score_of(result, seat), went_first, match.round, choices)
