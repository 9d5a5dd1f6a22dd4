"""What befalls nobles and mercenaries, and what becomes of those that leave the map."""

from collections.abc import Iterable, Sequence

from game.rules.bash import events as ev
from game.rules.bash.cards import Effect
from game.rules.bash.piles import has_room, stow
from game.rules.bash.state import CHEST, KNOCKOUT, State, Unit
from game.rules.bash.statics import atk_at, beside
from game.rules.contract import Result

Fallen = tuple[Unit, int]
"""A mercenary that is off the map, and the grid where it died."""


def lift(state: State, grid: int) -> Unit:
    """Takes the mercenary off a grid."""
    unit = state.units[grid]
    assert unit is not None
    state.units[grid] = None
    return unit


def hurt(state: State, seat: int, source: str, amount: int, events: ev.Events) -> None:
    """CSB-11: at 0 health a character loses at once."""
    side = state.sides[seat]
    lost = min(amount, side.health)
    side.health -= lost
    events.append(ev.Damaged(seat, source, amount, lost))
    if not side.health:
        state.outcome = Result((1 - seat,), KNOCKOUT)


def fire(state: State, seat: int, source: str, effect: Effect, n: int, events: ev.Events) -> None:
    """Resolves a damage, heal or coins. CSB-11: none does after the end."""
    if state.outcome:
        return
    if effect == "damage":
        hurt(state, 1 - seat, source, n, events)
    elif effect == "heal":
        gained = min(n, state.figures(seat).health - state.sides[seat].health)
        state.sides[seat].health += gained
        events.append(ev.Healed(seat, source, n, gained))
    elif effect == "coins":
        gained = min(n, CHEST - state.coins)
        state.coins += gained
        events.append(ev.CoinsGained(seat, source, gained))


def bury(
    state: State,
    dead: Sequence[Fallen],
    because: ev.Cause,
    events: ev.Events,
    *,
    stolen: bool = False,
) -> None:
    """CSB-14, CSB-22: each in turn, and then their blasts."""
    for unit, grid in dead:
        card = state.card_of(unit)
        events.append(ev.Died(unit.seat, card.id, grid, because))
        for ability in card.abilities_on("death"):
            fire(state, unit.seat, card.id, ability.effect, ability.n, events)
        _put_away(state, unit, events, stolen=stolen)
    for unit, grid in dead:
        if atk := state.card_of(unit).powers.get("blast"):
            blast(state, unit.card, grid, atk, events)


def _put_away(state: State, unit: Unit, events: ev.Events, *, stolen: bool) -> None:
    """CSB-7: the dead go under their owner's deck, unless their text or a killer's says not."""
    powers, seat = state.card_of(unit).powers, unit.seat
    if "defect" in powers:
        stow(state, 1 - seat, unit.card, "top", events)
    elif "escape" in powers and has_room(state.sides[seat]):
        stow(state, seat, unit.card, "hand", events)
    elif "recur" in powers:
        stow(state, seat, unit.card, "top", events)
    else:
        stow(state, 1 - seat if stolen else seat, unit.card, "bottom", events)


def bounce(state: State, grid: int, events: ev.Events, pile: ev.Pile = "hand") -> None:
    """CSB-15: a mercenary sent to a full hand dies instead, and a defector defects either way."""
    unit = lift(state, grid)
    if pile == "hand" and not has_room(state.sides[unit.seat]):
        bury(state, [(unit, grid)], "full_hand", events)
        return
    events.append(ev.Bounced(unit.seat, unit.card, grid))
    if "defect" in state.card_of(unit).powers:
        stow(state, 1 - unit.seat, unit.card, "top", events)
    else:
        stow(state, unit.seat, unit.card, pile, events)


def blast(state: State, source: str, grid: int, atk: int, events: ev.Events) -> None:
    """CSB-22: friend or foe, on the grid or adjacent to it."""
    if not state.outcome:
        caught = (grid, *state.setup.board.adjacent[grid])
        _strike(state, source, grid, atk, caught, "blast", events)


def spring_ambushes(state: State, grid: int, events: ev.Events) -> None:
    """CSB-22: each adjacent enemy that lies in wait strikes a new arrival, until one kills."""
    arrival = state.units[grid]
    assert arrival is not None
    for near in beside(state, 1 - arrival.seat, "ambush", grid):
        if state.units[grid]:
            key, atk = state.card_on(near).id, atk_at(state, near)
            _strike(state, key, near, atk, [grid], "ambush", events)


def _strike(
    state: State,
    source: str,
    origin: int,
    atk: int,
    grids: Iterable[int],
    how: ev.Strike,
    events: ev.Events,
) -> None:
    """All the blows land together, and nobody strikes back."""
    hits = tuple(
        ev.Hit(unit.seat, unit.card, grid, atk >= state.card_of(unit).defence)
        for grid in grids
        if (unit := state.units[grid])
    )
    if hits:
        events.append(ev.Struck(source, origin, how, atk, hits))
        bury(state, [(lift(state, h.grid), h.grid) for h in hits if h.kills], "struck", events)
