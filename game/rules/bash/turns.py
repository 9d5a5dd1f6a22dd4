"""How a turn begins and ends, and the house rules that begin with it."""

from game.rules.bash.cards import Trigger
from game.rules.bash.events import DrewNothing, Events, TurnBegan, TurnEnded
from game.rules.bash.house import LATE, OUTNUMBERED_BY
from game.rules.bash.piles import draw
from game.rules.bash.resolution import due_on, resolve
from game.rules.bash.state import HOUSE, NO_END, TURN_LIMIT, Pending, State, Unit
from game.rules.chance import Table
from game.rules.contract import Result
from game.rules.house import START, MomentCame


def end_turn(state: State, table: Table) -> Events:
    """CSB-5: spare coins go back. CSB-17: after the last turn, a tie goes to the second player."""
    seat, setup = state.active, state.setup
    ended = TurnEnded(seat, state.coins)
    state.coins = 0
    for grid, unit in enumerate(state.units):
        if unit and unit.seat == seat:
            state.units[grid] = Unit(unit.card, seat)
    if state.turn < setup.last_turn:
        return [ended, *begin_turn(state, 1 - seat, table)]
    first = setup.first
    ahead = state.sides[first].health > state.sides[1 - first].health
    healthier = Result((first if ahead else 1 - first,), TURN_LIMIT)
    state.outcome = healthier if setup.clock else Result((), NO_END)  # CSB-28
    return [ended]


def begin_turn(state: State, seat: int, table: Table) -> Events:
    """CSB-4, CSB-27: moments, coins, cards, and then whatever is due."""
    state.turn += 1
    state.active = seat
    reached = reach_moments(state, seat)
    figures = state.figures(seat)
    state.coins = figures.coins
    events: Events = [TurnBegan(seat, state.turn, state.coins)]
    for moment in reached:
        events.append(MomentCame(seat, moment))
    draws = state.turn > 1 or state.setup.turn_one_draws or figures.first_draws
    for _ in range(figures.draws * draws):
        events += draw(state, seat, table)
        if isinstance(events[-1], DrewNothing):
            break
    if state.setup.has_turn_effects:
        resolve(state, _due(state, seat, [START] * (state.turn <= 2) + reached), events)
    return events


def reach_moments(state: State, seat: int) -> list[str]:
    """Notes those that the seat's house rules were waiting for and that have come."""
    if not state.setup.house:
        return []
    awaited = state.setup.terms.awaited(seat, state.moments[seat])
    reached = [moment for moment in awaited if _has_come(state, seat, moment)]
    state.note_moments(seat, *reached)
    return reached


def _has_come(state: State, seat: int, moment: str) -> bool:
    if moment == "late":
        return state.turn >= LATE
    if moment == "outnumbered":
        return sum(-1 if u.seat == seat else 1 for u in state.units if u) >= OUTNUMBERED_BY
    whose = 1 - seat if moment == "foe_half_health" else seat
    share = 4 if moment == "quarter_health" else 2
    return state.sides[whose].health * share <= state.figures(whose).health


def _due(state: State, seat: int, reached: list[str]) -> list[Pending]:
    """For holding grey grids, then for each rule that begins, then for every turn."""
    due = []
    for grid in state.setup.board.fields:
        if (unit := state.units[grid]) and unit.seat == seat:
            due += due_on(state.card_of(unit), "hold", grid)
    rules = [rule for rule in state.setup.house if rule.binds(seat, state.moments[seat])]
    triggers: tuple[Trigger, ...] = ("begin", "turn")
    return due + [
        Pending(each.effect, HOUSE + rule.id, None, each.n)
        for trigger in triggers
        for rule in rules
        for each in rule.effects
        if each.trigger == trigger and (trigger == "turn" or rule.moment in reached)
    ]
