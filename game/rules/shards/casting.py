"""A turn's play: casts, captures, creature uses, and the counter chain that may follow."""

from typing import Literal

from game.rules.chance import Table
from game.rules.shards.cards import Card, Verb
from game.rules.shards.columns import cost_of
from game.rules.shards.damage import blow_of, gain_mana, hurt
from game.rules.shards.effects import effects_of, recover, traps
from game.rules.shards.events import (
    Chained,
    Invoked,
    Log,
    Moved,
    Played,
    Pocketed,
    Tired,
    Triggered,
    Unanswered,
)
from game.rules.shards.legality import each_counter
from game.rules.shards.moments import house_effects
from game.rules.shards.moves import Attack, Capture, Cast, Counter, Play, Rouse, UseAbility
from game.rules.shards.piles import discard_held, place
from game.rules.shards.state import (
    CAPTURE_COST,
    DUELISTS,
    SLOTS,
    Held,
    Link,
    Manner,
    State,
)
from game.rules.shards.steps import Land, Nerve, OfferCounter, Perform

_LAND, _OFFER_COUNTER = Land(), OfferCounter()


def nerve_for(state: State, seat: int, move: Play | Counter) -> Nerve | None:
    """SD-32: the vie that a move needs first, if its actor is paralysed. SD-29 gives the rival."""
    actor = DUELISTS[seat] if isinstance(move, (Capture, Cast, Counter)) else SLOTS[seat][move.slot]
    if "paralyse" not in state.body(actor).statuses or isinstance(move, Rouse):
        return None
    if isinstance(move, Counter):
        return Nerve(actor, state.chain[-1].seat)
    target = None if isinstance(move, UseAbility) else move.target
    return Nerve(actor, target.seat if target else None)


def attempt(state: State, seat: int, move: Play | Counter) -> None:
    state.agenda.append(Perform(seat, move))
    if nerve := nerve_for(state, seat, move):
        state.agenda.append(nerve)


def perform(state: State, step: Perform, table: Table, log: Log) -> None:
    seat, move = step.seat, step.move
    if isinstance(move, Capture):
        state.played = True
        _capture(state, seat, move, log)
    elif isinstance(move, Cast):
        state.played = True
        _cast(state, seat, move, log)
    elif isinstance(move, Counter):
        _counter(state, seat, move.zone, log)
    else:
        state.played = state.figures(seat).tiring
        if isinstance(move, Rouse):
            recover(state, SLOTS[seat][move.slot], ("petrify",), "turn_taken", log)
        else:
            _use_creature(state, seat, move, log)


def _cast(state: State, seat: int, move: Cast, log: Log) -> None:
    zone, card = move.zone, _pay(state, seat, move.zone, log)
    source = DUELISTS[seat]
    if move.target:
        manner: Manner = "weapon" if card.kind == "weapon" else "summon"
        _extend_chain(state, Link(seat, zone, card.id, manner, move.target), log)
    elif card.kind != "summon":
        state.players[seat].zones[zone] = None
        if card.kind == "form":
            place(state, Moved(seat, card.id, "zone", "form", zone, "cast"), log)
        else:  # SD-13, SD-35
            source, roamed_from = SLOTS[seat][move.column], None if move.slot is None else zone
            place(
                state, Moved(seat, card.id, "zone", "slot", move.column, "cast", roamed_from), log
            )
            if "enters" in state.setup.triggers:
                state.do_next(*traps(state, state.rivals(seat), "enters", source))
        state.again = state.giver(seat, "haste")
    if "cast" in card.triggers:
        state.do_next(*effects_of(card, "cast", source, move.target))


def _counter(state: State, seat: int, zone: int, log: Log) -> None:
    """SD-19 to SD-21."""
    answered, card = state.chain[-1], _pay(state, seat, zone, log)
    manner: Manner
    if answered.target and answered.target.slot is not None:
        _invoke(state, seat, "shelter", log)
    ripostes = _invoke(state, seat, "riposte", log)
    if card.kind == "weapon":
        manner = "block" if answered.manner == "summon" and not ripostes else "weapon"
    else:
        manner = "summon" if card.power else "ward"
    target = None if manner in ("block", "ward") else answered.attacker
    _extend_chain(state, Link(seat, zone, card.id, manner, target), log)
    if "cast" in card.triggers:
        state.do_next(*effects_of(card, "cast", DUELISTS[seat], answered.attacker))


def _invoke(state: State, seat: int, verb: Verb, log: Log) -> bool:
    """Whether the seat has the verb. If so, the log gives the credit."""
    if giver := state.giver(seat, verb):
        log.append(Invoked(seat, giver, verb))
    return bool(giver)


def _pay(state: State, seat: int, zone: int, log: Log) -> Card:
    """SD-10 to SD-12: mana first, then health. A Summon or a spent Weapon is discarded."""
    player = state.players[seat]
    held = player.held(zone)
    card, uses = state.setup.cards[held.card], held.uses and held.uses - 1
    cost = cost_of(state, seat, zone, card)
    mana = min(cost, player.mana)
    player.mana -= mana
    player.health -= cost - mana
    how: Literal["cast", "counter"] = "counter" if state.chain else "cast"
    log.append(Played(seat, zone, card.id, how, mana, cost - mana, uses))
    if uses:
        player.zones[zone] = Held(card.id, uses)
    elif card.kind in ("weapon", "summon"):
        discard_held(state, seat, zone, "spent", log)
    return card


def _capture(state: State, seat: int, move: Capture, log: Log) -> None:
    """SD-17."""
    player = state.players[seat]
    card = player.held(move.zone).card
    player.mana -= CAPTURE_COST
    log.append(Played(seat, move.zone, card, "capture", CAPTURE_COST, 0, 0))
    discard_held(state, seat, move.zone, "spent", log)
    _extend_chain(state, Link(seat, move.zone, card, "capture", move.target), log)


def _use_creature(state: State, seat: int, move: Attack | UseAbility, log: Log) -> None:
    """SD-14."""
    creature = state.players[seat].creature(move.slot)
    if state.figures(seat).tiring:
        creature.ready = False
        log.append(Tired(seat, move.slot))
    if isinstance(move, Attack):
        _extend_chain(state, Link(seat, move.slot, creature.card, "creature", move.target), log)
    else:
        log.append(Triggered(seat, move.slot, creature.card, "act"))
        card = state.setup.cards[creature.card]
        state.do_next(*effects_of(card, "act", SLOTS[seat][move.slot], None))


def _extend_chain(state: State, link: Link, log: Log) -> None:
    """SD-19: only an attack on a Duelist can be countered, short of shelter (SD-37)."""
    target = link.target
    cancelled = state.chain[-1] if state.chain else None
    state.chain += (link,)
    log.append(Chained(link, state.creature_card(target) if target else None, cancelled))
    if not cancelled:
        state.agenda.append(_LAND)
    if target and (target.slot is None or state.worn(target.seat, "shelter")):
        state.agenda.append(_OFFER_COUNTER)


def offer_counter(state: State, step: OfferCounter, table: Table, log: Log) -> None:
    target = state.chain[-1].target
    assert target is not None
    if any(each_counter(state)):
        state.ask(target.seat, "counter")
    else:
        log.append(Unanswered(target.seat, had_answer=False))


def land(state: State, step: Land, table: Table, log: Log) -> None:
    """SD-21: only the last attack can land. Its `hit` effects come next, and then traps."""
    link = state.chain[-1]
    if not (target := link.target):
        return
    shard = hurt(state, target, link.card, blow_of(state, link, target), "attack", log)
    if shard and (giver := state.giver(link.seat, "pocket")):
        state.pool.remove(shard)
        log.append(Pocketed(link.seat, giver, shard))
        gain_mana(state, link.seat, None, shard.mana, log)
    if target.slot is None and "struck" in state.setup.triggers:
        state.do_next(*traps(state, [target.seat], "struck", link.attacker))
    if state.setup.house:
        state.do_next(*house_effects(state, link.seat, "hit", target))
    card = state.setup.cards[link.card]
    if "hit" in card.triggers and link.manner != "capture":  # SD-18
        state.do_next(*effects_of(card, "hit", link.attacker, target))
