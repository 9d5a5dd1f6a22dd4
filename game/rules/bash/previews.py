"""What the table shows before a choice. Each runs the real rules on a view."""

from collections.abc import Iterator
from random import Random

import msgspec

from game.rules.bash.actions import AnyAction, Attack, EndTurn
from game.rules.bash.board import Path
from game.rules.bash.events import AnyEvent, Attacked, Died, Lunged, SteppedBack
from game.rules.bash.knowledge import sample, track, view
from game.rules.bash.options import attacks, entrances, moves
from game.rules.bash.piles import has_room
from game.rules.bash.play import apply
from game.rules.bash.refusals import why_not
from game.rules.bash.state import LAST_TURN, TURN_COINS, State, Unit, View
from game.rules.bash.statics import cost_of
from game.rules.chance import ScriptedTable


class Reach(msgspec.Struct, frozen=True):
    """What a mercenary can do with the actions that it has left."""

    moves: dict[int, Path]
    """The path to each grid that it can move to."""
    attacks: tuple[Attack, ...]
    """Those open to it where it stands. A lunge appears once for each `via`."""
    after_moving: dict[int, tuple[int, ...]]
    """For each other target, the grids to which it could move and then attack."""


class Forecast(msgspec.Struct, frozen=True):
    events: tuple[AnyEvent, ...]
    deaths: tuple[int, ...]
    """The grids on which those who would die now stand."""
    lunge_ends: int | None
    """Where a lunger that survives would stand."""
    after: View


class Threat(msgspec.Struct, frozen=True):
    card: str
    grid: int | None
    """None for a mercenary with charge that would come from the hand."""


def reach(seen: View, grid: int) -> Reach:
    """For either side's mercenary. One whose turn it is not shows what it could do next turn."""
    unit = seen.units[grid]
    if not unit:
        return Reach({}, (), {})
    speed = seen.setup.cards[unit.card].speed if unit.can_move else 0
    paths = seen.setup.board.walks(grid, speed, seen.units)
    del paths[grid]
    now = tuple(attacks(seen, grid, unit)) if unit.can_attack else ()
    later: dict[int, tuple[int, ...]] = {}
    for to in paths if unit.can_attack else ():
        for attack in attacks(seen, to, Unit(unit.card, unit.seat, can_move=False)):
            if all(attack.target != other.target for other in now):
                later[attack.target] = (*later.get(attack.target, ()), to)
    return Reach(paths, now, later)


def forecast(seen: View, action: AnyAction) -> Forecast | None:
    """Exactly what a legal action would do. Ending the turn has none, as it may draw."""
    if isinstance(action, EndTurn) or why_not(seen, action):
        return None
    state = _any_state(seen)
    events = apply(state, action, ScriptedTable())
    deaths, lunger, ends = [], None, None
    for event in events:
        if isinstance(event, Lunged):
            lunger, ends = event.path[0], event.path[-1]
        elif isinstance(event, SteppedBack):
            ends = event.to
        elif isinstance(event, Died) and lunger is not None and event.seat == seen.seat:
            deaths.append(lunger)
            ends = None
        elif isinstance(event, Died):
            deaths.append(event.grid)
    return Forecast(tuple(events), tuple(deaths), ends, view(state, seen.seat))


def threats(seen: View) -> dict[int, tuple[Threat, ...]]:
    """Each grid where the foe could attack the viewer next turn, and with whom.

    Each attacker is tried alone, with every other mercenary left where it stands. A card with
    charge counts if the viewer can tell that the foe will hold it. The last turn has no next.
    """
    found: dict[int, dict[Threat, None]] = {}
    for threat, _, attack in _lone_attacks(seen):
        found.setdefault(attack.target, {})[threat] = None
    return {target: tuple(each) for target, each in found.items()}


def hardest_blows(seen: View) -> dict[int, int]:
    """For each grid of `threats`, the most ATK that one of them could strike it with."""
    found: dict[int, int] = {}
    for _, trial, attack in _lone_attacks(seen):
        events = apply(trial.copy(), attack, ScriptedTable())
        atk = next(event.blow.atk for event in events if isinstance(event, Attacked))
        found[attack.target] = max(atk, found.get(attack.target, 0))
    return found


def _lone_attacks(seen: View) -> Iterator[tuple[Threat, State, Attack]]:
    """Each attack behind `threats`, with the position from which it would be made."""
    if seen.turn == LAST_TURN:
        return
    state, foe = _any_state(seen), 1 - seen.seat
    entries = [
        (Threat(unit.card, grid), grid)
        for grid, unit in enumerate(seen.units)
        if unit and unit.seat == foe
    ]
    for key in _next_hand(seen, state, foe):
        card = seen.setup.cards[key]
        if card.effect == "charge" and cost_of(seen, foe, card) <= TURN_COINS:
            entries += [(Threat(key, None), grid) for grid in entrances(seen, foe, card)]
    for target, unit in enumerate(seen.units):
        if target == seen.setup.board.homes[foe] or (unit and unit.seat == foe):
            continue
        for threat, grid in entries:
            for trial, attack in _attacks_on(state, Unit(threat.card, foe), grid, target):
                yield threat, trial, attack


def _any_state(seen: View) -> State:
    """Nothing within a turn turns on the foe's secrets, so any guess at them will do."""
    return sample(seen, Random(0))


def _next_hand(seen: View, state: State, foe: int) -> list[str]:
    known = track(seen, foe)
    drawn = known.deck[:1] if has_room(state.sides[foe]) else ()
    return list(filter(None, known.hand + drawn))


def _attacks_on(state: State, unit: Unit, grid: int, target: int) -> Iterator[tuple[State, Attack]]:
    """With a decoy on the target: from `grid`, and from wherever the mercenary could move."""
    if grid == target:
        return
    start = state.copy()
    start.units[grid], start.units[target] = None, Unit(unit.card, 1 - unit.seat)
    for stand in (grid, *(move.to for move in moves(start, grid, unit))):
        trial, there = start.copy(), Unit(unit.card, unit.seat, can_move=stand == grid)
        trial.units[stand] = there
        yield from ((trial, a) for a in attacks(trial, stand, there) if a.target == target)
