"""What the maze offers a hero on a cell. Most turns ask this, so answers are kept."""

from collections.abc import Mapping

import msgspec

from game.rules.fortress.actions import AnyAction, Dig, Explore, Move, Search
from game.rules.fortress.board import Side
from game.rules.fortress.maze import Reach, can_search, open_sides, reach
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


def surroundings(state: State, hero: Hero, move: int) -> Surroundings:
    """For a hero whose sheet gives that `move`."""
    survey = _survey_of(state)
    question = (hero.cell, move, hero.escape)
    found: Surroundings | None = survey.answers.get(question)
    if found is None:
        found = _look_around(state, survey, hero.cell, move, escape_of(state, hero))
        survey.answers[question] = found
    return found


def _look_around(
    state: State, survey: Survey, cell: int, move: int, escape: Side | None
) -> Surroundings:
    """SF-27: a hero who fled can only leave, and only by that way."""
    moves = reach(state, cell, move + 1, escape, survey.onward)
    ways = survey.onward[cell].ways
    actions: list[AnyAction] = []
    for border in ways.unexplored:
        if escape in (None, border.side):
            actions.append(Explore(border.side))
    actions += map(Move, moves)
    if not escape:
        if can_search(state, cell):
            actions.append(Search())
        for border in ways.walled:
            actions.append(Dig(border.side))
    return Surroundings(moves, tuple(actions), escape)


def _survey_of(state: State) -> Survey:
    """The set-up's survey, less whatever does not hold for this state's maze."""
    survey = state.setup.survey
    if survey.sites != state.sites:
        survey.sites, survey.answers, survey.onward = state.sites.copy(), {}, {}
    if survey.walls != state.walls or survey.cleared != state.cleared:
        if survey.cleared != state.cleared or _bridges(survey.walls) != _bridges(state.walls):
            survey.answers, survey.onward = {}, {}
        survey.walls, survey.cleared = state.walls.copy(), state.cleared
    if survey.tiles != state.tiles:
        for cell, _ in survey.tiles.items() ^ state.tiles.items():
            survey.onward.pop(cell, None)
            for border in state.setup.board.borders[cell]:
                survey.onward.pop(border.beyond, None)
        survey.tiles, survey.answers = state.tiles.copy(), {}
    return survey


def _bridges(walls: dict[int, int]) -> list[int]:
    return [wall for wall, dug in walls.items() if dug == BRIDGE]
