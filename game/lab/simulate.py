"""Plays many bot matches and tallies them."""

import time
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import accumulate
from typing import Any

import msgspec

from game.ai.registry import PLANNERS, plan
from game.content.registry import shipped
from game.content.shelf import Choices
from game.errors import UsageError
from game.lab.parallel import in_parallel
from game.match.match import Match, is_final
from game.rules.chance import derive_seed
from game.rules.contract import Result
from game.rules.registry import GAMES


class Trial(msgspec.Struct, frozen=True):
    game: str
    choices: Choices
    games: int
    seed: int = 1
    effort: float = 1.0


class Played(msgspec.Struct, frozen=True):
    shift: int
    """The bot listed at index i played side i + shift."""
    result: Result
    decisions: int
    rounds: int


class Rounds(msgspec.Struct):
    median: int
    max: int


class Report(msgspec.Struct):
    """What `simulate --json` prints. docs/command-line.md describes each field."""

    game: str
    games: int
    seed: int
    seats: tuple[str, ...]
    effort: float
    wins: list[int]
    side_wins: list[int]
    draws: int = 0
    causes: dict[str, int] = {}
    decisions: int = 0
    seconds: float = 0.0
    rounds: Rounds = msgspec.field(default_factory=lambda: Rounds(0, 0))
    interrupted: bool = False


def play_out(match: Match[Any, Any, Any, Any], effort: float = 1.0) -> Result:
    """Lets the bots in the match's seats play it to the end."""
    while not (result := match.result):
        seat = match.to_move
        view, seed = match.view(seat), match.bot_seed(seat)
        for action in plan(match.rules.key, view, match.seats[seat], seed, effort):
            if is_final(match.act(seat, action)) or match.result or match.to_move != seat:
                break
    return result


def deal(trial: Trial, index: int) -> Match[Any, Any, Any, Any]:
    """Each deal is played once with the bots on each side. A named deck goes with its bot."""
    asked = trial.choices
    number, shift = divmod(index, len(asked.seats))
    seats = asked.seats[-shift:] + asked.seats[:-shift]
    decks = asked.decks[-shift:] + asked.decks[:-shift]
    seed = derive_seed("deal", trial.seed, number)
    setup = shipped(trial.game).setup(Choices(seats, decks, asked.options), seed)
    return Match(GAMES[trial.game], setup, seats, seed)


def play_one(trial: Trial, index: int) -> Played:
    match = deal(trial, index)
    result = play_out(match, trial.effort)
    return Played(index % len(match.seats), result, len(match.steps), match.round)


def simulate(trial: Trial, jobs: int = 1, progress: Callable[[int], None] | None = None) -> Report:
    """The same trial gives the same tally for any `jobs`. Ctrl-C gives the games finished."""
    seats = trial.choices.seats
    if trial.choices.humans:
        raise UsageError("Only bots can take a seat in a simulation.")
    deal(trial, 0)  # bad choices are refused here, before any worker starts
    zeros = [0] * len(seats)
    report = Report(trial.game, 0, trial.seed, seats, trial.effort, zeros, zeros[:])
    lengths: Counter[int] = Counter()
    play, load = partial(play_one, trial), partial(_load, trial.game)
    with in_parallel(play, trial.games, jobs, load) as games:
        began = time.perf_counter()
        try:
            for played in games:
                _tally(report, played)
                lengths[played.rounds] += 1
                if progress:
                    progress(report.games)
        except KeyboardInterrupt:
            report.interrupted = True
        report.seconds = round(time.perf_counter() - began, 3)
    report.causes = dict(sorted(report.causes.items()))
    if lengths:
        report.rounds = Rounds(_median(lengths), max(lengths))
    return report


def _tally(report: Report, played: Played) -> None:
    report.games += 1
    report.decisions += played.decisions
    report.draws += not played.result.winners
    report.causes[played.result.cause] = report.causes.get(played.result.cause, 0) + 1
    for side in played.result.winners:
        report.side_wins[side] += 1
        report.wins[(side - played.shift) % len(report.seats)] += 1


def _median(counts: Counter[int]) -> int:
    """The low median, found without listing every game."""
    values = sorted(counts)
    running = list(accumulate(counts[value] for value in values))
    return values[bisect_left(running, running[-1] / 2)]


def _load(game: str) -> object:
    """Does the importing and file reading, so that the clock counts only play."""
    return shipped(game), PLANNERS[game]
