"""The rules contract: an action is done, then the agenda runs on to the next real choice."""

from collections.abc import Callable
from typing import Any

from game.rules.chance import Table
from game.rules.contract import CONCEDED, Result
from game.rules.fortress import (
    actions,
    belongings,
    fight,
    fortunes,
    goals,
    happenings,
    intuition,
    places,
    travel,
)
from game.rules.fortress.actions import FREE, AnyAction, Raise
from game.rules.fortress.actor import Actor
from game.rules.fortress.events import AnyEvent, Ended, Escalated, RoundBegan, TurnBegan
from game.rules.fortress.maze import is_guarded
from game.rules.fortress.opening import lay_out
from game.rules.fortress.prompts import ANSWERS
from game.rules.fortress.state import DOOM, DOOM_EVERY, Setup, State


def start(setup: Setup, table: Table) -> State:
    state = lay_out(setup, table)
    run_on(state, table, [])
    return state


def to_move(state: State) -> int:
    return state.agenda[-1].seat if state.agenda else state.turn or 0


def legal(state: State) -> list[AnyAction]:
    if state.outcome:
        return []
    task = state.agenda[-1]
    return ANSWERS[task.step](state, state.heroes[task.seat])


def result(state: State) -> Result | None:
    return state.outcome


def conceded(state: State, seat: int, _seats: int) -> Result:
    """A team gives up together, and leaves the field to its living rivals."""
    team = state.setup.team(seat)
    return Result(tuple(h.seat for h in state.heroes if h.life and h.seat not in team), CONCEDED)


def apply(state: State, action: AnyAction, table: Table) -> list[AnyEvent]:
    events: list[AnyEvent] = []
    _do(Actor(state, to_move(state), table, events), action)
    run_on(state, table, events)
    return events


def _do(actor: Actor, action: AnyAction) -> None:
    state = actor.state
    if state.prompt not in ("burden", "hand_limit"):  # these stand until they have no answer
        if type(action) in FREE:
            state.free_actions += 1
        else:
            state.agenda.pop()
    _DEEDS[type(action)](actor, action)


def run_on(state: State, table: Table, events: list[AnyEvent]) -> None:
    while not _is_over(state):
        if not state.agenda:
            _pass_turn(state, table, events)
            continue
        task = state.agenda[-1]
        actor = Actor(state, task.seat, table, events)
        if not actor.hero.life:
            state.agenda.pop()
        elif task.step in _CHORES:
            state.agenda.pop()
            _CHORES[task.step](actor)
        elif _is_open_turn(actor) or len(answers := legal(state)) > 1:
            return
        elif answers:
            _do(actor, answers[0])
        else:
            state.agenda.pop()
    assert state.outcome
    state.agenda = []
    events.append(Ended(state.outcome))


def _is_open_turn(actor: Actor) -> bool:
    """A free hero can always Meditate or Wait, so there is no need to list the answers."""
    hero = actor.hero
    return actor.state.prompt == "turn" and not hero.escape and hero.jail_tries is None


def _is_over(state: State) -> bool:
    if not state.outcome and state.setup.objective.goal and state.turn is not None:
        state.outcome = goals.objective_won(state, state.turn)
    return state.outcome is not None


def _pass_turn(state: State, table: Table, events: list[AnyEvent]) -> None:
    """SF-6: a round is one turn per living hero."""
    waiting = state.order
    if state.turn is not None:
        state.heroes[state.turn].boons = ()
        waiting = state.order[state.order.index(state.turn) + 1 :]
    if not any(state.heroes[seat].life for seat in waiting):
        _end_round(state, table, events)
        waiting = state.order
    if not state.outcome:
        seat = next(seat for seat in waiting if state.heroes[seat].life)
        _begin_turn(Actor(state, seat, table, events))


def doom_falls(state: State, number: int) -> bool:
    """SF-42: whether every hero loses 1 LP at the end of that round."""
    rounds_of_doom = number - state.setup.board.escalation[DOOM - 1] + 1
    return rounds_of_doom > 0 and rounds_of_doom % DOOM_EVERY == 0


def _end_round(state: State, table: Table, events: list[AnyEvent]) -> None:
    if doom_falls(state, state.round):
        for hero in state.heroes:
            if hero.life:
                fortunes.hurt(Actor(state, hero.seat, table, events), 1, "doom")
    if not state.outcome:
        state.round += 1
        events.append(RoundBegan(state.round))
        if state.round in state.setup.board.escalation:
            events.append(Escalated(state.stage))


def _begin_turn(actor: Actor) -> None:
    """SF-26: a locked hero must fight. So must one who fled a guard by a way now shut."""
    state, hero = actor.state, actor.hero
    state.turn, state.free_actions = actor.seat, 0
    actor.tell(TurnBegan(actor.seat))
    hero.escape = travel.escape_of(state, hero)
    if hero.fight:
        actor.then("fight")
    elif not hero.escape and is_guarded(state, hero.cell):
        fight.face_guard(actor)
    else:
        actor.then("turn")


def _raise_stats(actor: Actor, action: Raise) -> None:
    for stat in action.stats:
        fortunes.turn_wheel(actor, stat, 1, "training")


_CHORES: dict[str, Callable[[Actor], None]] = {
    "trap": fight.spring_trap,
    "door": travel.force_door,
    "explored": travel.after_exploring,
    "stopped": travel.after_stopping,
    "lingered": travel.after_lingering,
    "verdict": fight.give_verdict,
    "harm": fight.deal_harm,
    "aftermath": fight.aftermath,
}
_DEEDS: dict[type, Callable[[Actor, Any], None]] = {
    actions.Enter: places.enter,
    actions.Explore: travel.explore,
    actions.Move: travel.move,
    actions.Search: travel.search,
    actions.Dig: travel.dig,
    actions.Meditate: travel.meditate,
    actions.Wait: travel.wait,
    actions.Use: places.use,
    actions.Buy: places.buy,
    actions.Sell: places.sell,
    actions.Leave: lambda *_: None,
    actions.Struggle: happenings.struggle,
    actions.Equip: belongings.equip,
    actions.Dump: belongings.dump,
    actions.Consume: belongings.consume,
    actions.Offer: belongings.offer,
    actions.SwapClues: belongings.offer,
    actions.Answer: belongings.answer,
    actions.Flip: intuition.flip,
    actions.Play: intuition.play,
    actions.Discard: intuition.discard,
    actions.Ambush: fight.ambush,
    actions.Sneak: fight.sneak,
    actions.Attack: fight.attack,
    actions.Throw: fight.throw,
    actions.Nudge: fight.nudge,
    actions.Strike: fight.strike,
    actions.Press: fight.press,
    actions.Flee: fight.flee,
    actions.Stay: lambda *_: None,
    actions.Raise: _raise_stats,
}
