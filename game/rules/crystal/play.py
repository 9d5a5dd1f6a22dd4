"""The rules contract for Crystal Clash: roll, assign in secret, lock, resolve (CC-6)."""

from random import Random

from game.rules.chance import Table
from game.rules.contract import Refusal, Result
from game.rules.crystal.events import AnyEvent, Assigned, Ended, Kept, Locked, Revealed, RoundBegan
from game.rules.crystal.house import FACES
from game.rules.crystal.placing import placements, why_not_place
from game.rules.crystal.resolution import resolve
from game.rules.crystal.state import (
    Assign,
    Dice,
    Keep,
    Move,
    Ready,
    Setup,
    Side,
    State,
    UseTrick,
    View,
)
from game.rules.crystal.tricks import offer_tricks, tinkerer, trick_moves, use_trick, why_not_trick

READY, KEEP = Ready(), Keep()


def start(setup: Setup, table: Table) -> State:
    state = State(setup, (Side(), Side()))
    for seat, side in enumerate(state.sides):
        figures = state.figures(seat)
        side.health, side.barrier = figures.health, min(figures.barrier, figures.most_barrier)
        side.gold, side.energy, side.dice = figures.gold, figures.energy, figures.dice
    roll(state, table)
    return state


def roll(state: State, table: Table) -> None:
    """CC-6: both sides roll all their dice. Kept dice join them as they lie (CC-36)."""
    setup = state.setup
    for seat, side in enumerate(state.sides):
        faces = state.figures(seat).faces if setup.house else FACES
        rolled: Dice = ()
        for _ in range(side.to_roll()):
            rolled += (faces[table.pick(len(faces))],)
        side.roll, side.placed, side.kept, side.lent = rolled + side.kept, (), (), 0
        if tricks := setup.tricks(seat, side.moments):
            offer_tricks(side, tricks, tuple(tricks))


def to_move(position: State | View) -> int:
    first, second = position.sides
    seat = tinkerer(position) if first.tricks or second.tricks else None
    return position.turn if seat is None else seat


def legal(state: State) -> list[Move]:
    """CC-8: a side may always stop, whatever dice are left."""
    if state.outcome:
        return []
    seat = to_move(state)
    side, deck = state.sides[seat], state.setup.decks[seat]
    if side.tricks:
        return [*trick_moves(side, state.tricks(seat)), KEEP]
    return [*placements(side, deck), READY]


def apply(state: State, move: Move, table: Table) -> list[AnyEvent]:
    seat = to_move(state)
    if type(move) is Assign:
        state.sides[seat].placed += (move,)
        return [Assigned(seat, move)]
    if type(move) is Ready:
        return lock(state, seat, table)
    if type(move) is UseTrick:
        return [use_trick(state, seat, move, table)]
    state.sides[seat].tricks = ()
    return [Kept(seat)]


def lock(state: State, seat: int, table: Table) -> list[AnyEvent]:
    """CC-9: once both sides have locked, the assignments are shown and the round resolves."""
    state.turn = 1 - seat
    if seat == state.setup.opener(state.round):
        return [Locked(seat)]
    first, second = state.sides
    events = [Locked(seat), Revealed((first.placed, second.placed)), *resolve(state)]
    if state.outcome:
        events.append(Ended(state.outcome))
    else:
        state.round += 1
        state.turn = state.setup.opener(state.round)
        roll(state, table)
        events.append(
            RoundBegan(state.round, (first.roll, second.roll), (first.tricks, second.tricks))
        )
    return events


def result(state: State) -> Result | None:
    return state.outcome


def view(state: State, seat: int) -> View:
    """CC-9: rolls are public. The foe's assignment is secret until both have locked."""
    sides = (state.sides[0].copy(), state.sides[1].copy())
    if not state.outcome:
        sides[1 - seat].placed = ()
    return View(seat, state.setup, sides, state.round, state.turn, state.outcome)


def moments(seen: View, seat: int) -> tuple[str, ...]:
    return seen.sides[seat].moments


def why_not(seen: View, move: Move) -> Refusal | None:
    if seen.outcome:
        return Refusal("The game is over.", "CC-20")
    if to_move(seen) != seen.seat:
        return Refusal("The other side is busy with its dice.", "CC-9")
    if isinstance(move, UseTrick | Keep) and not seen.own.tricks:
        return Refusal("Tricks are used before anyone places a die.", "CC-29")
    if isinstance(move, UseTrick):
        return why_not_trick(seen, move)
    if seen.own.tricks and not isinstance(move, Keep):
        return Refusal("Tricks come first. Use one, or keep your roll.", "CC-29")
    return why_not_place(seen.own, seen.deck, move) if isinstance(move, Assign) else None


def as_seen(seen: View) -> State:
    """The state in which the foe has placed nothing that the viewer cannot see."""
    sides = (seen.sides[0].copy(), seen.sides[1].copy())
    return State(seen.setup, sides, seen.round, seen.turn, seen.outcome)


def sample(seen: View, rng: Random) -> State:
    """A foe who has already locked is guessed to have placed all that it could, at random."""
    state = as_seen(seen)
    if seen.has_locked(other := 1 - seen.seat):
        foe = state.sides[other]
        while options := placements(foe, state.setup.decks[other]):
            foe.placed += (rng.choice(options),)
    return state


def forecast(seen: View) -> list[AnyEvent]:
    """How the round would go with the viewer's dice as they lie, if the foe placed none."""
    return resolve(as_seen(seen))
