"""The rules contract: an action is done, then the agenda runs on to the next real choice."""

from collections.abc import Callable
from typing import Any, cast

from game.rules.chance import Table
from game.rules.contract import CONCEDED, Result
from game.rules.fortress import (
    actions,
    belongings,
    effects,
    event_decks,
    fight,
    fortunes,
    goals,
    happenings,
    hunter,
    intuition,
    meeting,
    places,
    powers,
    shops,
    signs,
    talents,
    travel,
)
from game.rules.fortress.abilities import Trigger
from game.rules.fortress.actions import FREE, AnyAction, Raise
from game.rules.fortress.actor import Actor
from game.rules.fortress.events import AnyEvent, Ended, Escalated, RoundBegan, TurnBegan
from game.rules.fortress.maze import is_guarded
from game.rules.fortress.opening import lay_out
from game.rules.fortress.prompts import ANSWERS
from game.rules.fortress.state import Setup, State, Task
from game.rules.fortress.surroundings import escape_of
from game.rules.house import Moments

_STANDING = ("burden", "hand_limit")
"""The prompts that are asked again until they have no answer."""


def start(setup: Setup, table: Table) -> State:
    state = lay_out(setup, table)
    run_on(Actor(state, to_move(state), table, []))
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


def moments(state: State, seat: int) -> Moments:
    return state.heroes[seat].moments


def conceded(state: State, seat: int, _seats: int) -> Result:
    """A team gives up together, and leaves the field to its living rivals."""
    team = state.setup.team(seat)
    return Result(tuple(h.seat for h in state.heroes if h.life and h.seat not in team), CONCEDED)


def apply(state: State, action: AnyAction, table: Table) -> list[AnyEvent]:
    actor = Actor(state, state.agenda[-1].seat, table, [])
    _do(actor, action)
    run_on(actor)
    return actor.events


def _do(actor: Actor, action: AnyAction) -> None:
    state, kind = actor.state, type(action)
    if state.agenda[-1].step not in _STANDING:
        if kind in FREE:
            state.free_actions += 1
        else:
            state.agenda.pop()
    _DEEDS[kind](actor, action)


def run_on(actor: Actor) -> None:
    """Works through the agenda, from whoever acted last, until someone has a real choice."""
    state, has_goal = actor.state, actor.setup.objective_of(0).goal is not None
    while not (state.outcome or (has_goal and _wins_objective(state))):
        agenda = state.agenda
        if not agenda:
            actor = _pass_turn(actor)
            continue
        task = agenda[-1]
        if task.seat != actor.seat:
            actor = actor.other(task.seat)
        hero, step = actor.hero, task.step
        if not hero.life:
            agenda.pop()
        elif step == "event":
            return  # a card is read even by one who has no choice
        elif step == "turn" and not hero.escape and hero.jail_tries is None:
            signs.look_round(actor)
            return  # a free hero can always Meditate or Wait
        elif step in _CHORES:
            agenda.pop()
            _CHORES[step](actor)
        elif task.about:
            agenda.pop()
            _befall(actor, task)
        elif len(answers := ANSWERS[step](state, hero)) > 1:
            return
        elif answers:
            _do(actor, answers[0])
        else:
            agenda.pop()
    assert state.outcome
    state.agenda = []
    actor.tell(Ended(state.outcome))


def _befall(actor: Actor, task: Task) -> None:
    """A monster that was called for, an event or a trigger. A fight leaves no time for any."""
    if actor.hero.fight:
        return
    if task.step == "monster":
        meeting.meet(actor, task.about)
    elif task.step == "card":
        event_decks.draw(actor, task.about)
    elif task.step == "page":
        event_decks.turn_to(actor, task.about)
    else:
        effects.trigger(actor, cast(Trigger, task.about))


def _wins_objective(state: State) -> bool:
    if state.turn is not None:
        state.outcome = goals.objective_won(state, state.turn)
    return state.outcome is not None


def _pass_turn(actor: Actor) -> Actor:
    """SF-6: a round is one turn per living hero. Gives the one whose turn it is."""
    state = actor.state
    waiting = state.order
    if state.turn is not None:
        state.heroes[state.turn].boons = ()
        waiting = waiting[waiting.index(state.turn) + 1 :]
    seat = _first_living(state, waiting) if waiting else None
    if seat is None:
        _begin_round(actor)
        seat = _first_living(state, state.order)
    if seat is not None and not state.outcome:
        actor = actor if seat == actor.seat else actor.other(seat)
        _begin_turn(actor)
    return actor


def _first_living(state: State, seats: tuple[int, ...]) -> int | None:
    for seat in seats:
        if state.heroes[seat].life:
            return seat
    return None


def _begin_round(actor: Actor) -> None:
    state = actor.state
    state.round += 1
    actor.tell(RoundBegan(state.round))
    if state.round in state.setup.board.escalation:
        actor.tell(Escalated(state.stage))
    signs.fade(actor)
    hunter.stalk(actor)


def _begin_turn(actor: Actor) -> None:
    """SF-26: a locked hero must fight. So must one who fled a guard by a way now shut."""
    state, hero = actor.state, actor.hero
    state.turn, state.free_actions = actor.seat, 0
    actor.tell(TurnBegan(actor.seat))
    if hero.escape:
        hero.escape = escape_of(state, hero)
    if hero.fight:
        actor.then("fight")
    elif not hero.escape and is_guarded(state, hero.cell):
        meeting.face_guard(actor)
    else:
        actor.then("dig" if hero.digging else "turn")
    hunter.catch(actor)


def _raise_stats(actor: Actor, action: Raise) -> None:
    for stat in action.stats:
        fortunes.turn_wheel(actor, stat, 1, "training")


_CHORES: dict[str, Callable[[Actor], None]] = {
    "trap": fight.spring_trap,
    "hazard": travel.brave_hazard,
    "study": talents.draw,
    "exchange": fight.exchange,
    "door": travel.force_door,
    "explored": travel.after_exploring,
    "stopped": travel.after_stopping,
    "dig": travel.dig_on,
    "lingered": lambda _: None,  # only in old saves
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
    actions.Buy: shops.buy,
    actions.Sell: shops.sell,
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
    actions.Ambush: meeting.ambush,
    actions.Sneak: meeting.sneak,
    actions.Attack: fight.attack,
    actions.Respond: fight.respond,
    actions.ChooseStrike: fight.choose_strike,
    actions.Invoke: powers.invoke,
    actions.Learn: talents.learn,
    actions.Choose: event_decks.choose,
    actions.Throw: fight.throw,
    actions.Nudge: fight.nudge,
    actions.Strike: fight.strike,
    actions.Press: fight.press,
    actions.Flee: meeting.flee,
    actions.Stay: lambda *_: None,
    actions.Raise: _raise_stats,
}
