"""Quests, objectives and the clue cube (SF-39 to SF-41)."""

from collections.abc import Iterable

from game.rules.contract import Result
from game.rules.fortress.actor import Actor
from game.rules.fortress.cards import CUBE, Axis, Goal, Trait
from game.rules.fortress.events import Learnt
from game.rules.fortress.state import Hero, State

SLAIN, OBJECTIVE, PERISHED = "slain", "objective", "perished"


def deed(do: str, detail: str | None = None) -> str:
    """A key of `Hero.deeds`."""
    return f"{do} {detail}" if detail else do


def progress(hero: Hero, goal: Goal) -> int:
    if goal.do == "gold":
        return hero.gold
    if goal.do == "hold":
        return hero.count(goal.item or "")
    return hero.deeds.get(deed(goal.do, goal.trait or goal.site), 0)


def objective_progress(state: State, seat: int) -> tuple[int, int] | None:
    """SF-40: what the seat's team has, and what it needs. None for Slay."""
    goal, team = state.setup.objective_of(seat).goal, state.setup.team(seat)
    if goal is None:
        return None
    return sum(progress(state.heroes[mate], goal) for mate in team), goal.amount * len(team)


def objective_won(state: State, seat: int) -> Result | None:
    """SF-40. The hero whose turn it is comes first, then the others."""
    for hero in (state.heroes[seat], *state.heroes):
        site = state.site(hero.cell)
        if hero.life and site and site.kind == "entrance":
            figures = objective_progress(state, hero.seat)
            if figures and figures[0] >= figures[1]:
                return Result(state.setup.team(hero.seat), OBJECTIVE)
    return None


def clues_of(state: State, axes: Iterable[Axis]) -> dict[Axis, Trait]:
    if state.boss is None:
        return {}
    boss = state.setup.monsters[state.boss]
    return {axis: boss.clue(axis) for axis in axes}


def learn(actor: Actor, axes: Iterable[Axis]) -> None:
    """SF-41: a team shares knowledge at once, and an unknowable boss gives none away."""
    if actor.state.secrecy == "mystery":
        show(actor, actor.setup.team(actor.seat), axes)


def show(actor: Actor, seats: tuple[int, ...], axes: Iterable[Axis]) -> None:
    """Adds to what the seats know. They must know the same as each other afterwards."""
    state = actor.state
    wanted = {*state.heroes[seats[0]].knows, *axes}
    known = tuple(axis for axis in CUBE if axis in wanted)
    news = tuple(seat for seat in seats if state.heroes[seat].knows != known)
    for seat in news:
        state.heroes[seat].knows = known
    if news:
        boss = state.boss if len(known) == len(CUBE) else None
        actor.tell(Learnt(news, clues_of(state, known), boss))
