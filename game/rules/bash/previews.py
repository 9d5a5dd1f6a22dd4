"""What the table shows before a choice. Each runs the real rules on a view."""

from collections.abc import Iterator
from random import Random

import msgspec

from game.rules.bash import events as ev
from game.rules.bash.actions import DECLINE, AnyAction, Attack, EndTurn
from game.rules.bash.board import Path
from game.rules.bash.knowledge import sample, track, view
from game.rules.bash.movement import routes, speed_at
from game.rules.bash.options import attacks, entrances, moves
from game.rules.bash.play import apply
from game.rules.bash.refusals import why_not
from game.rules.bash.state import DECOY, HAND_LIMIT, State, Unit, View
from game.rules.bash.statics import cost_of
from game.rules.bash.turns import reach_moments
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
    events: tuple[ev.AnyEvent, ...]
    deaths: tuple[int, ...]
    """The grids on which those who would die now stand."""
    lunge_ends: int | None
    """Where a lunger that survives would stand."""
    after: View
    survivors: tuple[int, ...] = ()
    """The grids on which those who would take a blow and live now stand."""


class Threat(msgspec.Struct, frozen=True):
    card: str
    grid: int | None
    """None for a mercenary with charge that would come from the hand."""


def reach(seen: View, grid: int) -> Reach:
    """For either side's mercenary. One whose turn it is not shows what it could do next turn."""
    unit = seen.units[grid]
    if not unit:
        return Reach({}, (), {})
    paths = routes(seen, unit, grid, speed_at(seen, unit, grid) * unit.can_move)
    del paths[grid]
    now = tuple(attacks(seen, grid, unit)) if unit.can_attack else ()
    state = _any_state(seen) if unit.seat == seen.active else _next_turn(seen, unit.seat)
    later: dict[int, tuple[int, ...]] = {}
    for _, attack in _after_a_move(state, grid, unit) if unit.can_move else ():
        if all(attack.target != other.target for other in now):
            later[attack.target] = (*later.get(attack.target, ()), attack.grid)
    return Reach(paths, now, later)


def forecast(seen: View, action: AnyAction, *more: AnyAction) -> Forecast | None:
    """Exactly what legal actions would do. Ending the turn has none, as it may draw."""
    state, after, events = _any_state(seen), seen, []
    for each in (action, *more):
        if isinstance(each, EndTurn) or why_not(after, each):
            return None
        events += apply(state, each, ScriptedTable())
        after = view(state, seen.seat)
    began: dict[tuple[int, int], int] = {}  # by seat and grid, for those that have left theirs
    deaths, struck, ends = [], [], None
    for event in events:
        match event:
            case ev.Moved(seat, _, (grid, *_, to)) | ev.Shifted(seat, _, grid, to):
                began[seat, to] = began.get((seat, grid), grid)
            case ev.Lunged(seat, _, (grid, *_, to)) | ev.SteppedBack(seat, _, grid, to):
                began[seat, to], ends = began.get((seat, grid), grid), to
            case ev.Attacked(seat, grid, target, str(), _, counter):
                struck += [target, *[began.get((seat, grid), grid)] * bool(counter)]
            case ev.Struck(hits=hits):
                struck += [began.get((hit.seat, hit.grid), hit.grid) for hit in hits]
            case ev.Died(seat, _, grid):
                deaths.append(began.get((seat, grid), grid))
    if ends is not None and not ((there := state.units[ends]) and there.seat == seen.seat):
        ends = None
    survivors = tuple(grid for grid in dict.fromkeys(struck) if grid not in deaths)
    return Forecast(tuple(events), tuple(deaths), ends, after, survivors)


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
        atk = next(event.blow.atk for event in events if isinstance(event, ev.Attacked))
        found[attack.target] = max(atk, found.get(attack.target, 0))
    return found


def _lone_attacks(seen: View) -> Iterator[tuple[Threat, State, Attack]]:
    """Each attack behind `threats`, with the position from which it would be made."""
    if seen.turn == seen.setup.last_turn:
        return
    foe = 1 - seen.seat
    state = _next_turn(seen, foe)
    entries = [
        (Threat(unit.card, grid), grid, state)
        for grid, unit in enumerate(seen.units)
        if unit and unit.seat == foe and unit.can_attack
    ]
    for key in _next_hand(seen, state, foe):
        card = state.cards[foe][key]
        if "charge" in card.powers and (cost := cost_of(state, foe, card)) <= state.coins:
            paid = msgspec.structs.replace(state, coins=state.coins - cost)
            entries += [(Threat(key, None), grid, paid) for grid in entrances(state, foe, card)]
    for target, unit in enumerate(seen.units):
        if target == seen.setup.board.homes[foe] or (unit and unit.seat == foe):
            continue
        for threat, grid, start in entries:
            for trial, attack in _attacks_on(start, Unit(threat.card, foe), grid, target):
                yield threat, trial, attack


def _any_state(seen: View) -> State:
    """Nothing within a turn turns on the foe's secrets, so any guess at them will do."""
    return sample(seen, Random(0))


def _next_turn(seen: View, seat: int) -> State:
    """The map as it is, with the coins and house rules that the seat's next turn would bring."""
    state = _any_state(seen)
    state.active, state.turn, state.pending = seat, seen.turn + 1, None
    reach_moments(state, seat)
    state.coins = state.figures(seat).coins
    return state


def _next_hand(seen: View, state: State, foe: int) -> list[str]:
    known = track(seen, foe)
    drawn = known.deck[: min(state.figures(foe).draws, HAND_LIMIT - len(known.hand))]
    return list(filter(None, known.hand + drawn))


def _attacks_on(state: State, unit: Unit, grid: int, target: int) -> Iterator[tuple[State, Attack]]:
    """With a decoy on an empty target: from `grid`, and from wherever the mercenary could move."""
    reach = speed_at(state, unit, grid) + state.card_of(unit).range
    if not 0 < state.setup.board.distances[grid][target] <= reach:
        return
    start = state.copy()
    start.units[grid] = unit
    if start.is_empty(target):
        start.units[target] = Unit(DECOY.id, 1 - unit.seat)
    standing = [(start, attack) for attack in attacks(start, grid, unit)]
    for trial, attack in (*standing, *_after_a_move(start, grid, unit)):
        if attack.target == target:
            yield trial, attack


def _after_a_move(state: State, grid: int, unit: Unit) -> Iterator[tuple[State, Attack]]:
    """Each attack that the mercenary lives to make after a move, with its effects declined."""
    for move in moves(state, grid, unit):
        trial = state.copy()
        trial.pending = None
        apply(trial, move, ScriptedTable())
        while trial.pending:
            apply(trial, DECLINE, ScriptedTable())
        if (there := trial.units[move.to]) and there.can_attack:
            yield from ((trial, attack) for attack in attacks(trial, move.to, there))
