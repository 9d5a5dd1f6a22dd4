"""Plants one blunder in a good player's game, to see whether the review finds it.

Each game's module has `blunder(view, rng)`: an action that is plainly bad by some measure other
than the engine's, or None if there is none here.
"""

from collections.abc import Iterator
from pkgutil import resolve_name
from random import Random

from msgspec.structs import replace

from game.ai.registry import engine_of
from game.lab.review.analysis import costliest
from game.lab.review.corpus import QUICK, begun
from game.lab.review.grading import grades
from game.lab.simulate import play_out
from game.match.match import Match
from game.match.timeline import ReplayTimeline

_OPEN = (0.2, 0.8)
"""A move costs little once the game is decided, so none is planted there."""


def ranks(game: str, count: int) -> Iterator[int | None]:
    """For each game that offered a blunder: its rank among the seat's mistakes, from 1."""
    blunder = resolve_name(f"{__name__}.{game}:blunder")
    for sitting in begun(game, count, "blunders"):
        rules, seats = sitting.match.rules, ("ai:normal",) * len(sitting.match.seats)
        match = Match.resume(rules, replace(sitting.match.record(), seats=seats))
        play_out(match, QUICK)
        timeline, rng = ReplayTimeline.of(rules, match.record()), Random(match.seed)
        engine = engine_of(game, len(seats))
        for place in rng.sample(timeline.places[:-1], len(timeline.places) - 1):
            state = timeline.state(place)
            seat = rules.to_move(state)
            action = blunder(rules.view(state, seat), rng)
            if action and _OPEN[0] < engine.chances(state)[seat] < _OPEN[1]:
                match = Match.resume(rules, timeline.record_at(place, seats))
                match.act(seat, action)
                play_out(match, QUICK)
                spoilt = ReplayTimeline.of(rules, match.record())
                found = costliest([*grades(spoilt, engine, seat)], seat)
                yield found.index(place) + 1 if place in found else None
                break
