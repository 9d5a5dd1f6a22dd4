"""How fast the rules play at random, beside a game that OpenSpiel runs in Python."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from itertools import count
from random import Random

import msgspec

from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.lab.simulate import SimulationRequest, simulate
from game.match.seats import RANDOM
from game.rules.chance import RandomTable
from game.rules.registry import GAMES

PEER = "python_tic_tac_toe"
TARGETS = {"crystal": 4, "daggers": 4}
"""In times the peer's rate. Any other game's is 1."""
SIMULATE_TARGETS = {"crystal": 3, "daggers": 3, "bash": 2, "shards": 2}
"""Likewise, through `simulate --seats random,random`."""

_SLICES = 20
"""The games take turns, so that a busy spell on the machine slows them all alike."""
_DECISIONS_A_LAP = 200
"""Between looks at the clock, which would otherwise weigh on the shortest games."""

Playout = Callable[[], int]
"""Plays one game from nothing, and gives its number of decisions."""
_Slice = tuple[int, int, float]
"""The games, decisions and seconds of one turn."""


class Rate(msgspec.Struct):
    """How fast one game plays at random."""

    games: int
    decisions: int
    seconds: float
    decisions_per_second: float
    games_per_second: float
    ratio: float | None = None
    target: int | None = None

    def __str__(self) -> str:
        words = f"{self.decisions_per_second:,.0f} decisions and {self.games_per_second:,.0f} games"
        versus = f", {self.ratio:.2f} times the peer (target: {self.target})" if self.ratio else ""
        return f"{words} a second{versus}"


class Speeds(msgspec.Struct):
    """Every game's rate, and the peer's."""

    peer: Rate | None
    games: dict[str, Rate]
    """On the bare rules."""
    simulate: dict[str, Rate]

    def __str__(self) -> str:
        peer = self.peer or "missing. Install the dev extra, or open_spiel, to compare."
        lines = [f"{game}: random play makes {rate}" for game, rate in self.games.items()]
        lines += [f"{game}: simulate makes {rate}" for game, rate in self.simulate.items()]
        return "\n".join([f"The peer, OpenSpiel's {PEER}: {peer}", *lines])


def playout_of(game: str) -> Playout:
    """Each game has a set-up of its own, at the table that `play` seats by default."""
    rules, shelf, rng, seeds = GAMES[game], active_shelf(game), Random(1), count()
    choices, table = Choices((RANDOM,) * len(shelf.default_seats)), RandomTable(rng)

    def playout() -> int:
        state, decisions = rules.start(shelf.setup(choices, next(seeds)), table), 0
        while not rules.result(state):
            rules.apply(state, rng.choice(rules.legal(state)), table)
            decisions += 1
        return decisions

    return playout


def peer_playout() -> Playout | None:
    """The same loop, in OpenSpiel's words. None if it is not installed."""
    try:
        import_module("open_spiel.python.games.tic_tac_toe")  # which registers the game
        game, rng = import_module("pyspiel").load_game(PEER), Random(1)
    except ImportError:
        return None

    def playout() -> int:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            decisions += 1
        return decisions

    return playout


class _Simulation:
    """`simulate` itself, with two random seats and a new seed for each run."""

    def __init__(self, game: str) -> None:
        self._game, self._seeds, self._games_a_run = game, count(1), 2

    def play_for(self, seconds: float) -> _Slice:
        """Runs grow until a few of them fill the time, so that starting one counts for little."""
        choices, games, decisions = Choices((RANDOM, RANDOM)), 0, 0
        began, spent = time.process_time(), 0.0
        while spent <= seconds:
            request = SimulationRequest(self._game, choices, self._games_a_run, next(self._seeds))
            if (report := simulate(request)).interrupted:
                raise KeyboardInterrupt
            games, decisions = games + report.games, decisions + report.decisions
            spent = time.process_time() - began
            if spent < seconds / 4:
                self._games_a_run *= 2
        return games, decisions, spent


def rules_speeds(games: Sequence[str], seconds: float, progress: Callable[[str], None]) -> Speeds:
    """Each game in each way, and the peer, plays for about `seconds` of processor time."""
    players: dict[tuple[str, str], Callable[[float], _Slice]] = {}
    for game in games:
        players["bare", game] = partial(_play_for, playout_of(game))
        players["simulate", game] = _Simulation(game).play_for
    if theirs := peer_playout():
        players["bare", PEER] = partial(_play_for, theirs)
    slices: dict[tuple[str, str], list[_Slice]] = {key: [] for key in players}
    for number in range(_SLICES + 1):
        progress(f"Rules: {number} of {_SLICES}")
        for key, play_for in players.items():
            played = play_for(seconds / _SLICES)
            if number:  # the first slice only warms up
                slices[key].append(played)
    peer = _rate(slices["bare", PEER]) if theirs else None

    def rates(way: str, targets: dict[str, int]) -> dict[str, Rate]:
        return {game: _rate(slices[way, game], peer, targets.get(game, 1)) for game in games}

    return Speeds(peer, rates("bare", TARGETS), rates("simulate", SIMULATE_TARGETS))


def _play_for(playout: Playout, seconds: float) -> _Slice:
    """Whole games that take at least that long."""
    games = decisions = 0
    began, spent = time.process_time(), 0.0
    while spent <= seconds:
        lap = decisions + _DECISIONS_A_LAP
        while decisions < lap:
            games, decisions = games + 1, decisions + playout()
        spent = time.process_time() - began
    return games, decisions, spent


def _rate(slices: list[_Slice], peer: Rate | None = None, target: int | None = None) -> Rate:
    games, decisions, seconds = map(sum, zip(*slices, strict=True))
    ratio = decisions / seconds / peer.decisions_per_second if peer else None
    return Rate(games, decisions, seconds, decisions / seconds, games / seconds, ratio, target)
