"""What a move would do, found by running the real rules on a copy of the view."""

from fractions import Fraction
from itertools import takewhile
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from game.rules.chance import Table, outcomes
from game.rules.shards.casting import nerve_for
from game.rules.shards.events import (
    Afflicted,
    AnyEvent,
    Captured,
    Chained,
    Damaged,
    Fumbled,
    Healed,
    Log,
    Lost,
    Moved,
    Played,
    RoundBegan,
    RoundEnded,
    ShardSpawned,
    TurnBegan,
    Vied,
)
from game.rules.shards.following import follow
from game.rules.shards.legality import counters
from game.rules.shards.moves import CURSES, DECLINE, PASS, Counter, Decline, Pass, Play
from game.rules.shards.odds import vie_odds
from game.rules.shards.play import apply
from game.rules.shards.state import Link, Shard, State, View
from game.rules.shards.steps import Perform
from game.rules.shards.vying import THREE_SIGNS, Ties, steady_nerve

E = TypeVar("E")
Foreseeable = Play | Counter | Decline | Pass


class Preview(msgspec.Struct, frozen=True, kw_only=True):
    """A move's result if nobody fumbles and nobody counters."""

    move: Foreseeable
    mana: int
    health: int
    """The part of the cost that mana cannot cover (SD-10)."""
    fumble: Fraction
    """The chance that Paralysis stops the move, against signs thrown at random."""
    snatch: Fraction
    """The chance that its vie takes a shard, if it does not fumble."""
    link: Link | None
    """What it adds to the chain. Its manner tells an attack from a block."""
    hit: Damaged | None
    """The attack's damage. Its blow holds the sum."""
    shard: Shard | None
    """The shard that the hit spawns."""
    captures: bool
    healed: int
    replaces: str | None
    """The creature or form that must make way."""
    blasts: tuple[Damaged, ...]
    """What traps would do in return."""
    afflictions: tuple[Afflicted, ...]
    """Statuses given by the card or by traps. A Curse's zones are still to be chosen."""
    losers: tuple[int, ...]
    answers: "tuple[Preview, ...]"
    """Each counter open to the target. The answers to those are not listed."""
    events: tuple[AnyEvent, ...] = ()
    """All that happens, to the end of the turn. Every vie is a tie, and a Curse has no zones."""
    changes: tuple[tuple[int, int], ...] = ()
    """What those events do to each seat's health and mana."""
    closing: tuple[AnyEvent, ...] = ()
    """If the round then ends: all from there to the next turn. Its draws and vies are made up."""

    @property
    def closing_losers(self) -> list[Lost]:
        """Who then falls to Poison, or is dealt no card. Chance has no part in either."""
        return [event for event in self.closing if isinstance(event, Lost)]


class PassPreview(msgspec.Struct, frozen=True):
    """SD-7: whether passing now runs away, and whether that costs a card."""

    runs_away: bool
    loses_a_card: bool


def preview(seen: View, move: Foreseeable) -> Preview:
    """`move` must be legal for the seat that is asked."""
    state = seen.copy()
    state.setup = replace(state.setup, vying="die")  # so that no vie waits for a sign
    return _preview(state, move, with_answers=True)


def preview_pass(seen: View) -> PassPreview:
    """The seat that is asked must be free to pass."""
    log = _this_turn(list(preview(seen, PASS).closing), until=(RoundBegan,))
    return PassPreview(
        any(ended.why == "ran_away" for ended in _all(log, RoundEnded)),
        any(moved.why == "ran_away" for moved in _all(log, Moved)),
    )


def _preview(before: State, move: Foreseeable, *, with_answers: bool = False) -> Preview:
    state, table = before.copy(), Ties()
    whole = apply(state, move, table)
    answers: tuple[Preview, ...] = ()
    if state.phase == "counter":
        if with_answers:
            answers = tuple(_preview(state, counter) for counter in counters(state))
        whole += apply(state, DECLINE, table)
    while state.phase == "curse":
        whole += apply(state, CURSES[0], table)
    whole = [replace(event, zones=()) if isinstance(event, Afflicted) else event for event in whole]
    log = _this_turn(whole, until=(TurnBegan, RoundEnded))
    damage = _all(log, Damaged)
    hit = next((event for event in damage if event.cause == "attack"), None)
    return Preview(
        move=move,
        mana=sum(played.mana for played in _all(log, Played)),
        health=sum(played.health for played in _all(log, Played)),
        fumble=_fumble_chance(before, move),
        snatch=_snatch_chance(before, _all(log, Vied)),
        link=next((chained.link for chained in _all(log, Chained)), None),
        hit=hit,
        shard=_all(log, ShardSpawned)[0].shard if hit and hit.lost else None,
        captures=bool(_all(log, Captured)),
        healed=sum(heal.gained for heal in _all(log, Healed) if heal.seat == before.asked),
        replaces=next((moved.card for moved in _all(log, Moved) if moved.why == "replaced"), None),
        blasts=tuple(event for event in damage if event.cause == "blast" and event.blow),
        afflictions=tuple(_all(log, Afflicted)),
        losers=tuple(lost.seat for lost in _all(log, Lost)),
        answers=answers,
        events=tuple(log),
        changes=_changes(before, log),
        closing=tuple(_this_turn(whole[len(log) :], until=(TurnBegan,))),
    )


def _changes(before: State, log: Log) -> tuple[tuple[int, int], ...]:
    after = before.copy()
    for event in log:
        follow(after, event)
    pairs = zip(before.players, after.players, strict=True)
    return tuple((new.health - old.health, new.mana - old.mana) for old, new in pairs)


def _fumble_chance(before: State, move: Foreseeable) -> Fraction:
    if isinstance(move, Decline | Pass) or not (nerve := nerve_for(before, before.asked, move)):
        return Fraction(0)

    def fumbles(table: Table) -> bool:
        state = before.copy()
        state.phase, state.agenda = None, [Perform(state.asked, move)]
        log: Log = []
        steady_nerve(state, nerve, table, log)
        return bool(_all(log, Fumbled))

    return sum((chance for fumbled, chance in outcomes(fumbles) if fumbled), Fraction(0))


def _snatch_chance(before: State, vies: list[Vied]) -> Fraction:
    """`vies` are those of the move, each of which the look ahead has made a tie."""
    for vie in vies:
        if vie.purpose == "snatch" and vie.seats[0] == before.asked:
            return vie_odds(vie.signs[0], THREE_SIGNS, len(vie.seats)).win
    return Fraction(0)


def _this_turn(log: Log, until: tuple[type, ...]) -> Log:
    return list(takewhile(lambda event: not isinstance(event, until), log))


def _all(log: Log, kind: type[E]) -> list[E]:
    return [event for event in log if isinstance(event, kind)]
