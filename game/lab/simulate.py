"""Plays many bot matches and tallies them."""

import time
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.ai.drafting import with_decks
from game.ai.registry import PLANNERS, plan
from game.child import ctrl_c_held
from game.content import house_rules
from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.errors import UsageError
from game.lab import openspiel
from game.lab.parallel import in_parallel
from game.lab.random_play import finish_at_random, play_at_random
from game.lab.thinking import Meter, Thinking, is_decision
from game.match.match import Match, is_final
from game.match.seats import OPENSPIEL, RANDOM
from game.rules.chance import derive_seed
from game.rules.contract import Action, Result
from game.rules.registry import GAMES
from game.storage.replays_folder import record_replay
from game.storage.sittings import Score, Sitting

T = TypeVar("T")


class SimulationRequest(msgspec.Struct, frozen=True):
    """All that decides a simulation's outcome."""

    game: str
    choices: Choices
    games: int
    seed: int = 1
    effort: float = 1.0
    record: Path | None = None
    """The folder for a replay of each match."""

    def echoed(self) -> dict[str, Any]:
        """The fields of `Totals` that say what was asked."""
        seats = self.choices.seats
        return {"game": self.game, "seed": self.seed, "seats": seats, "effort": self.effort}


class Played(msgspec.Struct, frozen=True):
    shift: int
    """The bot listed at index i played side i + shift."""
    result: Result
    decisions: int
    rounds: int
    meters: dict[int, Meter]
    """By side, for the bots that think."""


class Rounds(msgspec.Struct):
    median: int
    max: int


class Totals(msgspec.Struct, kw_only=True):
    """What `simulate --json` prints for every game. docs/command-line.md describes each field."""

    game: str
    games: int = 0
    seed: int
    seats: tuple[str, ...]
    effort: float
    wins: list[int]
    draws: int = 0
    decisions: int = 0
    seconds: float = 0.0
    rounds: Rounds = msgspec.field(default_factory=lambda: Rounds(0, 0))
    interrupted: bool = False


class Report(Totals, kw_only=True):
    """With what it adds for one of the tables."""

    side_wins: list[int]
    causes: dict[str, int] = {}
    thinking: list[Thinking | None] = []


def play_out(
    match: Match[Any, Any, Any, Any], effort: float = 1.0, meters: Mapping[int, Meter] | None = None
) -> Result:
    """Lets the bots in the match's seats play it to the end. `meters` are by seat."""
    while not (result := match.result):
        seat = match.to_move
        view, seed = match.view(seat), match.bot_seed(seat)
        meter = meters.get(seat) if meters else None
        with meter.running() if meter else nullcontext():
            actions = _ask(match.rules.key, view, match.seats[seat], seed, effort)
        for action in actions:
            if meter:
                meter.decisions += is_decision(match.legal(seat))
            if is_final(match.act(seat, action)) or match.result or match.to_move != seat:
                break
    return result


def _ask(game: str, view: object, bot: str, seed: int, effort: float) -> list[Action]:
    if bot == OPENSPIEL:
        return openspiel.plan(game, view, seed, effort)
    return plan(game, view, bot, seed, effort)


def deal(request: SimulationRequest, index: int) -> Match[Any, Any, Any, Any]:
    return Match(GAMES[request.game], *_dealt(request, index))


def _dealt(request: SimulationRequest, index: int) -> tuple[Any, tuple[str, ...], int]:
    choices = _rotated(request, index)
    seed = derive_seed("deal", request.seed, index // len(choices.seats))
    choices = with_decks(request.game, choices, seed)
    return active_shelf(request.game).setup(choices, seed), choices.seats, seed


def _rotated(request: SimulationRequest, index: int) -> Choices:
    """Each deal is played once with the bots on each side. A named deck goes with its bot."""
    asked = request.choices
    shift = index % len(asked.seats)
    options = house_rules.rotated(asked.options, shift, len(asked.seats))

    def turned(each: tuple[T, ...]) -> tuple[T, ...]:
        return each[-shift:] + each[:-shift]

    return Choices(turned(asked.seats), turned(asked.decks), options, turned(asked.lists))


def play_one(request: SimulationRequest, index: int) -> Played:
    all_random = set(request.choices.seats) == {RANDOM}
    if all_random and not request.record:
        setup, seats, seed = _dealt(request, index)
        return Played(index % len(seats), *play_at_random(GAMES[request.game], setup, seed), {})
    match = deal(request, index)
    meters = {side: Meter() for side, bot in enumerate(match.seats) if bot != RANDOM}
    result = finish_at_random(match) if all_random else play_out(match, request.effort, meters)
    if request.record:
        sitting = Sitting(_rotated(request, index), match, Score((0,) * len(match.seats)))
        record_replay(request.record, f"{index + 1:04}", sitting)
    return Played(index % len(match.seats), result, len(match.steps), match.round, meters)


def simulate(
    request: SimulationRequest, jobs: int = 1, progress: Callable[[int], None] | None = None
) -> Report:
    """The same request gives the same tally for any `jobs`. Ctrl-C gives the games finished."""
    seats = request.choices.seats
    if request.choices.humans:
        raise UsageError("Only bots can take a seat in a simulation.")
    deal(request, 0)  # bad choices are refused here, before any worker starts
    if OPENSPIEL in seats:
        openspiel.prepare(request.game)
    zeros = [0] * len(seats)
    report = Report(**request.echoed(), wins=zeros, side_wins=zeros[:])
    lengths: Counter[int] = Counter()
    meters = [Meter() for _ in seats]
    play, load = partial(play_one, request), partial(_load, request)
    with in_parallel(play, request.games, jobs, load) as games:
        began = time.perf_counter()
        try:
            for played in games:
                with ctrl_c_held():  # so that no game is half counted
                    _tally(report, meters, played)
                    lengths[played.rounds] += 1
                if progress:
                    progress(report.games)
        except KeyboardInterrupt:
            report.interrupted = True
        report.seconds = round(time.perf_counter() - began, 3)
    report.causes = dict(sorted(report.causes.items()))
    report.thinking = [
        None if bot == RANDOM else meter.reading(report.games)
        for bot, meter in zip(seats, meters, strict=True)
    ]
    if lengths:
        report.rounds = Rounds(_median(lengths), max(lengths))
    return report


def _tally(report: Report, meters: list[Meter], played: Played) -> None:
    report.games += 1
    report.decisions += played.decisions
    report.draws += not played.result.winners
    report.causes[played.result.cause] = report.causes.get(played.result.cause, 0) + 1
    for side in played.result.winners:
        report.side_wins[side] += 1
        report.wins[(side - played.shift) % len(report.seats)] += 1
    for side, meter in played.meters.items():
        meters[(side - played.shift) % len(meters)].add(meter)


def _median(counts: Counter[int]) -> int:
    """The low median, found without listing every game."""
    values = sorted(counts)
    running = list(accumulate(counts[value] for value in values))
    return values[bisect_left(running, running[-1] / 2)]


def _load(request: SimulationRequest) -> object:
    """Does the importing and file reading, so that the clock counts only play."""
    if OPENSPIEL in request.choices.seats:
        openspiel.prepare(request.game)
    return active_shelf(request.game), PLANNERS[request.game]
