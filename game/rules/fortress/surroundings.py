"""What the maze offers a hero on a cell. Most turns ask this, so answers are kept."""

from collections.abc import Mapping

import msgspec

from game.rules.fortress.actions import AnyAction, Dig, Explore, Move, Search
from game.rules.fortress.board import Side
from game.rules.fortress.maze import Reach, can_search, open_sides, reach, ways_from
from game.rules.fortress.sheet import sheet_of
from game.rules.fortress.state import BRIDGE, Hero, State, Survey


class Surroundings(msgspec.Struct, frozen=True, gc=False):
    moves: Mapping[int, Reach]
    """SF-10: where a Move may be aimed, counting on the best roll of the D2."""
    actions: tuple[AnyAction, ...]
    """Every way to explore, move, search or dig."""
    escape: Side | None


def escape_of(state: State, hero: Hero) -> Side | None:
    """SF-27: the way that a hero who fled must take, if it is still open."""
    return hero.escape if hero.escape and hero.escape in open_sides(state, hero.cell) else None


def surroundings(state: State, hero: Hero) -> Surroundings:
    answers = _survey_of(state).answers
    question = (hero.cell, sheet_of(state.setup, hero).move + 1, hero.escape)
    found: Surroundings | None = answers.get(question)
    if found is None:
        found = _look_around(state, hero.cell, question[1], escape_of(state, hero))
        answers[question] = found
    return found


def _look_around(state: State, cell: int, steps: int, escape: Side | None) -> Surroundings:
    """SF-27: a hero who fled can only leave, and only by that way."""
    ways, moves = ways_from(state, cell), reach(state, cell, steps, escape)
    actions: list[AnyAction] = [
        Explore(b.side) for b in ways.unexplored if escape in (None, b.side)
    ]
    actions += map(Move, moves)
    if not escape:
        if can_search(state, cell):
            actions.append(Search())
        actions += [Dig(border.side) for border in ways.walled]
    return Surroundings(moves, tuple(actions), escape)


def _survey_of(state: State) -> Survey:
    """The set-up's survey, begun afresh if this state's maze is not the one that it shows."""
    survey = state.setup.survey
    if survey.walls != state.walls:
        if _bridges(survey.walls) != _bridges(state.walls):
            survey.answers = {}
        survey.walls = state.walls.copy()
    if survey.tiles != state.tiles or survey.cleared != state.cleared:
        survey.tiles, survey.cleared, survey.answers = state.tiles.copy(), state.cleared, {}
    return survey


def _bridges(walls: dict[int, int]) -> list[int]:
    return [wall for wall, dug in walls.items() if dug == BRIDGE]
