"""Clash, Slash & Bash: the turn is finished greedily, and the model rates the map as it ends."""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple

from game.ai.engine.chances import Chances
from game.lab.review.model import Contender, Features, FittedJudge
from game.match.timeline import ReplayTimeline
from game.rules.bash.actions import AnyAction, Attack, EndTurn, Hire, Move
from game.rules.bash.cards import Card
from game.rules.bash.state import State, View
from game.rules.chance import ScriptedTable

_NO_CHANCE = ScriptedTable()  # only the draw that begins a turn is chance
_LOOKED_INTO = 3
_CLOSING_TURNS = 10


class _Line(NamedTuple):
    chances: Chances
    actions: tuple[AnyAction, ...]
    state: State


class BashJudge(FittedJudge[State, View, AnyAction]):
    """The review's judge of Clash, Slash & Bash."""

    def contenders(self, state: State) -> Sequence[Contender]:
        mover = state.active
        armies: tuple[list[tuple[int, Card]], ...] = ([], [])
        for grid, unit in enumerate(state.units):
            if unit:
                armies[unit.seat].append((grid, state.card_of(unit)))
        return [
            ((mover,), _features(state, mover, armies, "moved") | {"has moved": 1}),
            ((1 - mover,), _features(state, 1 - mover, armies, "next")),
        ]

    def examples(self, timeline: ReplayTimeline) -> Iterator[State]:
        steps = enumerate(timeline.record.steps)
        return (timeline.state(place) for place, step in steps if isinstance(step.action, EndTurn))

    def estimate(self, state: State) -> Chances:
        return self._best(_Line(self.modelled(state), (), state)).chances

    def _then(self, line: _Line, action: AnyAction) -> _Line:
        state = self.after(line.state, action, _NO_CHANCE)
        return _Line(self.modelled(state), (*line.actions, action), state)

    def _onward(self, line: _Line) -> Iterator[_Line]:
        """Each action, and each attack that a move or a hire opens up."""
        for action in self.rules.legal(line.state):
            if isinstance(action, EndTurn):
                continue
            yield (further := self._then(line, action))
            if isinstance(action, Move | Hire):
                grid = action.to if isinstance(action, Move) else action.grid
                if (unit := further.state.units[grid]) and unit.can_attack:
                    for blow in self.rules.legal(further.state):
                        if isinstance(blow, Attack) and blow.grid == grid:
                            yield self._then(further, blow)

    def _best(self, line: _Line) -> _Line:
        """The few likeliest ways on are each finished greedily. Stopping here is one too."""
        seat = line.state.active
        starts = sorted(self._onward(line), key=lambda each: -each.chances[seat])
        ends = [line] * (not line.state.pending) + [*map(self._finished, starts[:_LOOKED_INTO])]
        return max(ends, key=lambda each: each.chances[seat], default=line)

    def _finished(self, line: _Line) -> _Line:
        seat = line.state.active
        while True:
            best = max(self._onward(line), key=lambda each: each.chances[seat], default=line)
            if best is line or not (line.state.pending or best.chances[seat] > line.chances[seat]):
                return line
            line = best


def _features(
    state: State, seat: int, armies: Sequence[list[tuple[int, Card]]], role: str
) -> Features:
    setup, side = state.setup, state.sides[seat]
    distances, home = setup.board.distances, setup.board.homes[1 - seat]
    strength = advance = reaching = 0
    prey: dict[int, int] = {}
    for grid, card in armies[seat]:
        reach, away = card.speed + card.range, distances[grid]
        strength += 2 * card.atk + card.defence
        advance += card.atk * max(0, 3 + reach - away[home])
        reaching += card.atk * (away[home] <= reach)
        near = [
            (c.cost, g) for g, c in armies[1 - seat] if away[g] <= reach and c.defence <= card.atk
        ]
        if near:
            cost, victim = max(near)
            prey[victim] = cost
    closing = max(0, state.turn + _CLOSING_TURNS - setup.last_turn) / _CLOSING_TURNS
    return {
        "health": sqrt(side.health),
        "health, closing": sqrt(side.health) * closing,
        "mercenaries": len(armies[seat]),
        "strength": strength / 10,
        "advance": advance / 10,
        "hand": sum([setup.cards[card].cost for card in side.hand]) / 10,
        f"threat, {role}": min(1, reaching / state.sides[1 - seat].health),
        f"lethal, {role}": reaching >= state.sides[1 - seat].health,
        f"prey, {role}": sum(prey.values()) / 10,
    }
