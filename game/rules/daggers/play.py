"""The rules contract for Dagger Lords. After the pick, every question is to spend 1 RP or hold."""

from random import Random

from msgspec.structs import astuple, replace

from game.rules.chance import Table
from game.rules.contract import Refusal, Result
from game.rules.daggers.events import AnyEvent
from game.rules.daggers.flow import Flow
from game.rules.daggers.state import (
    Attack,
    Boost,
    Hold,
    Interrupt,
    Move,
    Pick,
    Setup,
    Side,
    State,
    Step,
    View,
)

HOLD = Hold()
SPENDS: dict[Step, Move] = {
    "initiative": Boost(),
    "interrupt": Interrupt(),
    "boost": Boost(),
    "again": Attack(),
    "attack": Attack(),
}
"""What an RP buys at each step."""

_MISTIMED: dict[type[Move], Refusal] = {
    Pick: Refusal("You keep your gangster for the whole match.", "DL-14"),
    Boost: Refusal("A boost comes just before a roll, after any interrupts.", "DL-8"),
    Interrupt: Refusal("You can interrupt only an attack just declared on you.", "DL-8"),
    Attack: Refusal("You can attack only between rolls in your own activation.", "DL-7"),
}


def start(setup: Setup, table: Table) -> State:
    state = State(setup, (Side(setup.brought[0]), Side(setup.brought[1])))
    Flow(state, table).offer_picks()
    return state


def to_move(state: State) -> int:
    return state.turn


def legal(state: State) -> list[Move]:
    if state.outcome:
        return []
    if state.step == "pick":
        return [Pick(gangster) for gangster in state.setup.roster]
    return [SPENDS[state.step], HOLD]


def apply(state: State, move: Move, table: Table) -> list[AnyEvent]:
    flow, seat = Flow(state, table), state.turn
    if state.step in ("initiative", "boost"):
        flow.commit(seat, type(move) is Boost)
    elif type(move) is Pick:
        flow.pick(seat, move.gangster)
    elif type(move) is not Hold:
        flow.declare(seat)
    elif state.step == "interrupt":
        flow.allow(seat)
    else:
        flow.stop(seat)
    return flow.events


def result(state: State) -> Result | None:
    return state.outcome


def view(state: State, seat: int) -> View:
    """DL-5 and DL-14. A gangster that was brought is as secret as one that was picked."""
    seen = View(*astuple(state.copy()), seat=seat)
    seen.rival.boosting = False
    if seen.step == "pick":
        seen.rival.gangster = None
        red, blue = seen.setup.brought
        seen.setup = replace(seen.setup, brought=(None, blue) if seat else (red, None))
    return seen


def why_not(seen: View, move: Move) -> Refusal | None:
    if seen.outcome:
        return Refusal("The match is over.", "DL-14")
    if seen.turn != seen.seat:
        return Refusal("Your rival is deciding.", "DL-14" if seen.step == "pick" else "DL-3")
    if move in legal(seen):
        return None
    if seen.step != "pick":
        return _MISTIMED[type(move)]
    if isinstance(move, Pick):
        known = ", ".join(seen.setup.roster)
        return Refusal(f"There is no gangster {move.gangster!r}. Pick one of: {known}.", "DL-14")
    return Refusal("Pick your gangster first.", "DL-14")


def sample(seen: View, rng: Random) -> State:
    """Seat 0 answers first, so only seat 1 ever has a secret to guess."""
    *fields, _seat = astuple(seen.copy())
    state = State(*fields)
    if seen.seat == seen.turn == 1 and not seen.outcome:
        rival = state.sides[0]
        if seen.step == "pick":
            rival.gangster = rng.choice(list(seen.setup.roster))
        elif seen.step in ("initiative", "boost") and rival.rp:
            rival.boosting = rng.random() < 0.5
    return state
