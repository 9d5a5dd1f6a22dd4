"""How fast the rules play at random, beside a game that OpenSpiel runs in Python."""

import time
from collections.abc import Callable, Sequence
from importlib import import_module
from itertools import count
from random import Random

import msgspec

from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.match.seats import RANDOM
from game.rules.chance import RandomTable
from game.rules.registry import GAMES

PEER = "python_tic_tac_toe"
TARGETS = {"crystal": 4, "daggers": 4}
"""In times the peer's rate. Any other game's is 1."""

_SLICES = 20
"""The games take turns, so that a busy spell on the machine slows them all alike."""
_DECISIONS_A_LAP = 200
"""Between looks at the clock, which would otherwise weigh on the shortest games."""

Playout = Callable[[], int]
"""Plays one game from nothing, and gives its number of decisions."""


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

    def __str__(self) -> str:
        peer = self.peer or "missing. Install the dev extra, or open_spiel, to compare."
        lines = [f"{game}: random play makes {rate}" for game, rate in self.games.items()]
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


def rules_speeds(games: Sequence[str], seconds: float, progress: Callable[[str], None]) -> Speeds:
    """Each game, and the peer, plays for about `seconds` of processor time."""
    playouts = {game: playout_of(game) for game in games}
    if theirs := peer_playout():
        playouts[PEER] = theirs
    slices: dict[str, list[tuple[int, int, float]]] = {name: [] for name in playouts}
    for number in range(_SLICES + 1):
        progress(f"Rules: {number} of {_SLICES}")
        for name, playout in playouts.items():
            played = _play_for(seconds / _SLICES, playout)
            if number:  # the first slice only warms up
                slices[name].append(played)
    rates = {name: _rate(played) for name, played in slices.items()}
    peer = rates.pop(PEER, None)
    for game, rate in rates.items():
        rate.target = TARGETS.get(game, 1)
        rate.ratio = rate.decisions_per_second / peer.decisions_per_second if peer else None
    return Speeds(peer, rates)


def _play_for(seconds: float, playout: Playout) -> tuple[int, int, float]:
    """The games, decisions and seconds of whole games that take at least that long."""
    games = decisions = 0
    began, spent = time.process_time(), 0.0
    while spent <= seconds:
        lap = decisions + _DECISIONS_A_LAP
        while decisions < lap:
            games, decisions = games + 1, decisions + playout()
        spent = time.process_time() - began
    return games, decisions, spent


def _rate(slices: list[tuple[int, int, float]]) -> Rate:
    games, decisions, seconds = map(sum, zip(*slices, strict=True))
    return Rate(games, decisions, seconds, decisions / seconds, games / seconds)
