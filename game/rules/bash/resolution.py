"""CSB-26: the effects that are due in the active seat's turn, one at a time."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.rules.bash import events as ev
from game.rules.bash.actions import Aim, Decline, Pick
from game.rules.bash.aims import aims
from game.rules.bash.cards import AIMED_EFFECTS, MOVING_EFFECTS, Card, Trigger
from game.rules.bash.effects import blast, bounce, bury, fire, lift, spring_ambushes
from game.rules.bash.piles import fetch, recall, stow
from game.rules.bash.state import Pending, State, Unit


def due_on(
    card: Card, trigger: Trigger, grid: int | None = None, target: int | None = None
) -> list[Pending]:
    """The card's effects for a trigger. Its mercenary, if it is one, stands on `grid`."""
    due = []
    for ability in card.abilities:
        if ability.trigger == trigger:
            due.append(Pending(ability.effect, card.id, grid, ability.n, target))
    return due


def resolve(state: State, effects: Iterable[Pending], events: ev.Events) -> None:
    """Stops at the first that needs a choice, which keeps the rest until it is answered."""
    waiting = list(effects)
    while waiting and not state.outcome:
        due = waiting.pop(0)
        if due.effect == "echo":
            waiting[:0] = _echo(state, due, events)
        elif _has_lapsed(state, due):
            continue
        elif _asks(state, due):
            state.pending = replace(due, then=tuple(waiting))
            return
        elif due.target is not None or due.effect not in (*AIMED_EFFECTS, "fetch"):
            _apply(state, due, events)


def answer(state: State, choice: Aim | Pick | Decline, events: ev.Events) -> None:
    pending, state.pending = state.pending, None
    assert pending is not None
    rest = list(pending.then)
    if isinstance(choice, Decline):
        events.append(ev.Declined(state.active, pending.card))
    elif isinstance(choice, Pick):
        fetch(state, state.active, pending.card, choice.card, events)
    elif pending.target is None:
        rest.insert(0, replace(pending, target=choice.target, then=()))
    else:
        _shift(state, pending, choice.target, events)
    resolve(state, rest, events)
    put_spell_away(state, pending.card, events)


def put_spell_away(state: State, source: str, events: ev.Events) -> None:
    """CSB-7: a spell goes under once it has resolved."""
    card = state.setup.cards.get(source)
    if card and card.is_spell and not state.pending:
        stow(state, state.active, source, "bottom", events)


def _has_lapsed(state: State, due: Pending) -> bool:
    """Whether an earlier effect has taken its mercenary or its target from where it stood."""
    if due.grid is not None and not ((unit := state.units[due.grid]) and unit.card == due.card):
        return True
    return due.target is not None and not state.units[due.target]


def _asks(state: State, due: Pending) -> bool:
    """A mercenary with only one grid to go to is sent there unasked."""
    if due.effect == "fetch":
        return len(state.sides[state.active].deck) > 1
    return len(aims(state, due)) > (due.target is not None)


def _echo(state: State, echo: Pending, events: ev.Events) -> list[Pending]:
    """CSB-19: a spell that is aimed is aimed afresh, if there is anything left to aim at."""
    assert echo.grid is not None
    again = due_on(state.setup.cards[echo.card], "play")
    if again[0].effect in AIMED_EFFECTS and not aims(state, again[0]):
        return []
    events.append(ev.Echoed(state.active, echo.card, echo.grid))
    return again


def _apply(state: State, due: Pending, events: ev.Events) -> None:
    if due.effect in ("again", "rove", "withdraw"):
        _apply_to_itself(state, due, events)
    elif due.effect == "recall":
        recall(state, state.active, due.card, due.n, events)
    elif due.effect in AIMED_EFFECTS:
        _apply_to_target(state, due, events)
    else:
        fire(state, state.active, due.card, due.effect, due.n, events)


def _apply_to_itself(state: State, due: Pending, events: ev.Events) -> None:
    assert due.grid is not None
    if due.effect == "withdraw":
        bounce(state, due.grid, events)
    elif due.effect == "again":
        state.units[due.grid] = replace(lift(state, due.grid), can_attack=True)
        events.append(ev.Readied(state.active, due.card, due.grid))
    else:
        state.units[due.grid] = replace(lift(state, due.grid), can_move=True)
        events.append(ev.MoveRegained(state.active, due.card, due.grid))


def _apply_to_target(state: State, due: Pending, events: ev.Events) -> None:
    units, target = state.units, due.target
    assert target is not None
    if due.effect in MOVING_EFFECTS:
        if ways := aims(state, due):
            _shift(state, due, ways[0], events)
        elif due.effect == "push":
            bury(state, [(lift(state, target), target)], "crushed", events)
    elif due.effect == "blast":
        blast(state, due.card, target, due.n, events)
    elif due.effect == "stun":
        unit = lift(state, target)
        units[target] = Unit(unit.card, unit.seat, can_move=False, can_attack=False)
        events.append(ev.Stunned(unit.seat, unit.card, target, due.card))
    elif due.effect == "swap":
        # CSB-20: a swap is no move, so both keep their unused actions.
        assert due.grid is not None
        other = lift(state, target)
        units[target], units[due.grid] = units[due.grid], other
        events.append(ev.Swapped(state.active, due.card, due.grid, other.card, target))
    else:
        bounce(state, target, events, "top" if due.effect == "rewind" else "hand")


def _shift(state: State, due: Pending, to: int, events: ev.Events) -> None:
    """CSB-21: it keeps its unused actions, and pays no heed to roots or tolls."""
    assert due.target is not None
    unit = state.units[to] = lift(state, due.target)
    events.append(ev.Shifted(unit.seat, unit.card, due.target, to, due.card, due.effect))
    spring_ambushes(state, to, events)
