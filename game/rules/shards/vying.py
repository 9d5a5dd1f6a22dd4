"""Rock-paper-scissors for shards, and against Paralysis."""

from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from game.rules.chance import Table
from game.rules.shards.damage import gain_mana
from game.rules.shards.events import (
    Fumbled,
    Log,
    RivalChosen,
    ShardsAged,
    SignPicked,
    SignsLocked,
    Vied,
    VyingBegan,
)
from game.rules.shards.moves import Sign, Target
from game.rules.shards.state import Purpose, Shard, State, Vie
from game.rules.shards.steps import BeginVying, Nerve, Spring

THREE_SIGNS: tuple[Sign, ...] = ("rock", "paper", "scissors")
FIVE_SIGNS: tuple[Sign, ...] = ("rock", "star", "paper", "lizard", "scissors")
QUICK_THROWS = 3  # SD-28

# SD-27: in the ring of five, each sign beats the two before it.
DEFEATS = {sign: (FIVE_SIGNS[at - 1], FIVE_SIGNS[at - 2]) for at, sign in enumerate(FIVE_SIGNS)}

_By = Literal["hand", "lot", "die"]


class Ties:
    """A table for looking ahead. Every vie is a tie, so nobody fumbles or wins a shard."""

    def pick(self, n: int) -> int:
        return 0


@lru_cache(maxsize=1024)
def winner_of(seats: tuple[int, ...], signs: tuple[Sign, ...]) -> int | None:
    """SD-27: a point for each rival beaten. Only a sole top score wins."""
    scores = [signs.count(DEFEATS[sign][0]) + signs.count(DEFEATS[sign][1]) for sign in signs]
    top = max(scores)
    return seats[scores.index(top)] if scores.count(top) == 1 else None


def begin_vying(state: State, step: BeginVying, table: Table, log: Log) -> None:
    """SD-26 to SD-28."""
    if not state.pool:
        return
    log.append(VyingBegan(tuple(state.pool)))
    seats, mode = tuple(state.living_from(state.lead)), state.setup.vying
    signs = FIVE_SIGNS if len(seats) > 2 and mode != "die" else THREE_SIGNS
    throws = {"quick": min(QUICK_THROWS, len(state.pool)), "all": len(state.pool), "die": 0}[mode]
    _gather(state, Vie("shards", seats, signs, throws), table, log)


def steady_nerve(state: State, step: Nerve, table: Table, log: Log) -> None:
    """SD-32. A Helper that must hold its fire has nothing to vie for."""
    deed = state.agenda[-1]
    if isinstance(deed, Spring) and not all(
        state.body(t).health for t in (deed.subject, deed.helper)
    ):
        return
    challenge(state, "paralysis", step.actor, step.rival, table, log)


def challenge(
    state: State, purpose: Purpose, actor: Target, rival: int | None, table: Table, log: Log
) -> None:
    """SD-29. Against the die one rival is as good as another, so nobody is asked to choose."""
    rivals = state.rivals(actor.seat) if rival is None else [rival]
    throws = int(state.setup.vying == "all")
    if throws and len(rivals) > 1:
        state.vie = Vie(purpose, (actor.seat,), THREE_SIGNS, throws, actor)
        state.ask(actor.seat, "rival")
    else:
        vie = Vie(purpose, (actor.seat, rivals[0]), THREE_SIGNS, throws, actor)
        _gather(state, vie, table, log)


def choose_rival(state: State, rival: int, table: Table, log: Log) -> None:
    assert state.vie is not None
    log.append(RivalChosen(state.asked, rival))
    _gather(state, replace(state.vie, seats=(state.asked, rival)), table, log)


def throw(state: State, sign: Sign, table: Table, log: Log) -> None:
    assert state.vie is not None
    player = state.players[state.asked]
    player.signs += (sign,)
    log.append(SignPicked(state.asked, sign))
    if len(player.signs) == state.vie.throws:
        log.append(SignsLocked(state.asked))
    _gather(state, state.vie, table, log)


def _gather(state: State, vie: Vie, table: Table, log: Log) -> None:
    """Asks for the next sign, or settles the vie once all are in."""
    for seat in vie.seats:
        if len(state.players[seat].signs) < vie.throws:
            state.vie = vie
            state.ask(seat, "throw")
            return
    state.vie = None
    if vie.actor:
        _settle_challenge(state, vie, vie.actor, table, log)
    else:
        _award_shards(state, vie, table, log)
    for player in state.players:
        player.signs = ()


def _reveal(state: State, vie: Vie, index: int, table: Table) -> tuple[tuple[Sign, ...], _By]:
    signs, by_hand = [], index < vie.throws
    for seat in vie.seats:
        if by_hand:
            signs.append(state.players[seat].signs[index])
        else:
            signs.append(vie.signs[table.pick(len(vie.signs))])
    return tuple(signs), "hand" if by_hand else "lot" if vie.throws else "die"


def _settle_challenge(state: State, vie: Vie, actor: Target, table: Table, log: Log) -> None:
    signs, by = _reveal(state, vie, 0, table)
    winner = winner_of(vie.seats, signs)
    shard = state.pool[0] if vie.purpose == "snatch" else None
    taken = shard is not None and winner == actor.seat
    log.append(Vied(vie.purpose, vie.seats, signs, by, winner, shard, taken))
    if taken:
        gain_mana(state, actor.seat, None, state.pool.pop(0).mana, log)
    elif vie.purpose == "paralysis" and winner not in (None, actor.seat):  # SD-32: a tie succeeds
        state.agenda.pop()
        log.append(Fumbled(actor, state.creature_card(actor)))


def _award_shards(state: State, vie: Vie, table: Table, log: Log) -> None:
    left = []
    for index, shard in enumerate(state.pool):
        signs, by = _reveal(state, vie, index, table)
        winner = winner_of(vie.seats, signs)
        log.append(Vied("shards", vie.seats, signs, by, winner, shard, winner is not None))
        if winner is None:
            left.append(shard)
        else:
            gain_mana(state, winner, None, shard.mana, log)
    state.pool = [Shard(shard.mana, old=True) for shard in left if not shard.old]
    if left:
        log.append(ShardsAged(tuple([shard for shard in left if shard.old]), tuple(state.pool)))
