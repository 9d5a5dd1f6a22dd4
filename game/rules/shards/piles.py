"""Moves cards between zones, slots, the form, the deck and the discards."""

from bisect import insort

from game.rules.shards.events import Log, Moved, Pile, Reason
from game.rules.shards.state import State


def discard_held(state: State, seat: int, zone: int, why: Reason, log: Log) -> None:
    player = state.players[seat]
    card, player.zones[zone] = player.held(zone).card, None
    put(state, Moved(seat, card, "zone", "discards", zone, why), log)


def discard_creature(state: State, seat: int, slot: int, why: Reason, log: Log) -> None:
    player = state.players[seat]
    card, player.slots[slot] = player.creature(slot).card, None
    put(state, Moved(seat, card, "slot", "discards", slot, why), log)


def shed_form(state: State, seat: int, to: Pile, why: Reason, log: Log) -> None:
    player = state.players[seat]
    if player.form:
        card, player.form = player.form.card, None
        put(state, Moved(seat, card, "form", to, None, why), log)


def put(state: State, moved: Moved, log: Log) -> None:
    """Adds a card that has left its place to the deck or the discards."""
    player = state.players[moved.seat]
    if moved.to == "deck":
        insort(player.deck, moved.card)
    else:
        player.discards += (moved.card,)
    log.append(moved)
