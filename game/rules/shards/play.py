"""The rules contract for Shard Duel: take a decision, then work through the agenda."""

from collections.abc import Callable
from random import Random
from typing import Any, cast, get_args

from msgspec.structs import astuple

from game.rules.chance import Table
from game.rules.contract import CONCEDED, Result
from game.rules.shards import casting, effects, rounds, steps, vying
from game.rules.shards.events import Log, Unanswered
from game.rules.shards.moves import (
    ChooseRival,
    Counter,
    CurseZones,
    Decline,
    Move,
    Pass,
    Play,
    Throw,
)
from game.rules.shards.state import ZONES, Player, Setup, State, View

_ATTEMPTS = frozenset(get_args(Play | Counter))
_WORK: dict[type[steps.Step], Callable[[State, Any, Table, Log], None]] = {
    steps.NextRound: rounds.next_round,
    steps.BeginTurn: rounds.begin_turn,
    steps.Nerve: vying.steady_nerve,
    steps.Perform: casting.perform,
    steps.OfferCounter: casting.offer_counter,
    steps.Land: casting.land,
    steps.Resolve: effects.resolve,
    steps.Spring: effects.spring,
    steps.EndTurn: rounds.end_turn,
    steps.Reckon: rounds.reckon,
    steps.Chime: rounds.chime,
    steps.Shuffle: rounds.shuffle,
    steps.BeginVying: vying.begin_vying,
}


def start(setup: Setup, table: Table) -> State:
    """SD-1."""
    players = [
        Player(
            setup.max_health(seat),
            setup.max_mana(seat) * setup.opening(seat).opening_mana // 100,
            sorted(deck.cards),
            zones=[None] * ZONES,
            slots=[None] * ZONES,
        )
        for seat, deck in enumerate(setup.decks)
    ]
    state = State(setup, players, pool=[], agenda=[steps.NextRound()], lead=setup.order[0])
    run(state, table, [])
    return state


def to_move(state: State) -> int:
    return state.asked


def apply(state: State, move: Move, table: Table) -> Log:
    log = _take(state, move, table)
    run(state, table, log)
    return log


def apply_within_round(state: State, move: Move, table: Table) -> None:
    """For looking ahead. It stops short of the Vying Phase, in a lull where nobody is asked."""
    log, agenda = _take(state, move, table), state.agenda
    while agenda and state.phase is None and type(agenda[-1]) is not steps.BeginVying:
        step = agenda.pop()
        _WORK[type(step)](state, step, table, log)


def _take(state: State, move: Move, table: Table) -> Log:
    seat, state.phase = state.asked, None
    log: Log = []
    if type(move) in _ATTEMPTS:
        casting.attempt(state, seat, cast("Play | Counter", move))
    elif isinstance(move, Throw):
        vying.throw(state, move.sign, table, log)
    elif isinstance(move, Pass):
        rounds.pass_turn(state, seat, "chose", log)
    elif isinstance(move, Decline):
        log.append(Unanswered(seat, had_answer=True))
    elif isinstance(move, CurseZones):
        effects.curse_zones(state, move.zones, log)
    elif isinstance(move, ChooseRival):
        vying.choose_rival(state, move.seat, table, log)
    return log


def run(state: State, table: Table, log: Log) -> None:
    """Works until someone must decide, or nothing is left to do."""
    agenda = state.agenda
    while agenda and state.phase is None:
        step = agenda.pop()
        _WORK[type(step)](state, step, table, log)


def result(state: State) -> Result | None:
    return state.outcome


def conceded(state: State, seat: int, seats: int) -> Result:
    """SD-9: the duel stops, and the best placed of the others win."""
    return Result(rounds.leaders(state, state.rivals(seat)), CONCEDED)


def view(state: State, seat: int) -> View:
    seen = View(*astuple(state.copy()), seat=seat)
    for other, player in enumerate(seen.players):
        if other != seat:
            player.signs = ()
    return seen


def sample(seen: View, rng: Random) -> State:
    """Rivals who have locked their signs are guessed to have picked at random."""
    state = seen.copy()
    if vie := state.vie:
        for seat in vie.seats[: vie.seats.index(state.asked)]:
            if seat != seen.seat:
                state.players[seat].signs = tuple(rng.choices(vie.signs, k=vie.throws))
    return state
