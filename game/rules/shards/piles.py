"""Moves cards between zones, slots, the form, the deck and the discards."""

from bisect import insort

from game.rules.shards.events import Log, Moved, Pile, Reason
from game.rules.shards.state import ZONES, Creature, Form, State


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


def place(state: State, moved: Moved, log: Log) -> None:
    """SD-14 and SD-15: a card that has left its place enters a slot or is worn, ousting another."""
    player, card = state.players[moved.seat], state.setup.cards[moved.card]
    if moved.to == "form":
        shed_form(state, moved.seat, "deck", "replaced", log)
        player.form = Form(card.id, card.health)
    else:
        assert moved.place is not None
        if player.slots[moved.place]:
            discard_creature(state, moved.seat, moved.place, "replaced", log)
        player.slots[moved.place] = Creature(card.id, card.health, card.kind == "independent")
    log.append(moved)


def free_slot(state: State, seat: int, wanted: int = 0) -> int | None:
    """The one wanted if it is empty, or else the first that is."""
    slots = state.players[seat].slots
    return next((slot for slot in (wanted, *range(ZONES)) if not slots[slot]), None)


def put(state: State, moved: Moved, log: Log) -> None:
    """Adds a card that has left its place to the deck or the discards."""
    player = state.players[moved.seat]
    if moved.to == "deck":
        insort(player.deck, moved.card)
    else:
        player.discards += (moved.card,)
    log.append(moved)
