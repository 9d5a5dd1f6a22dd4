"""What leaves play when the fighting pauses: captives, the dead, spent forms and losers."""

from game.rules.contract import Result
from game.rules.shards.events import Captured, Defeat, Ended, Log, Lost, Moved
from game.rules.shards.piles import discard_creature, discard_held, free_slot, place, shed_form
from game.rules.shards.state import ZONES, Captive, State


def claim_capture(state: State, log: Log) -> None:
    """SD-17: a creature that a capture killed leaves the game, unless it is tamed (SD-37)."""
    link = state.chain[-1]
    if link.manner != "capture" or not link.target or link.target.slot is None:
        return
    owner = state.players[link.target.seat]
    creature = owner.creature(link.target.slot)
    if not creature.health:
        owner.slots[link.target.slot] = None
        state.players[link.seat].captives += (Captive(creature.card, link.target.seat),)
        log.append(Captured(link.seat, link.target, creature.card))
        slot = free_slot(state, link.seat, link.target.slot)
        if slot is not None and state.worn(link.seat, "tame"):
            place(state, Moved(link.seat, creature.card, "outside", "slot", slot, "tamed"), log)


def bury(state: State, log: Log) -> None:
    """Deaths (SD-13), then forms (SD-15), then losers (SD-5)."""
    losers = []
    for seat, player in enumerate(state.players):
        for slot, creature in enumerate(player.slots):
            if creature and not creature.health:
                discard_creature(state, seat, slot, "died", log)
        if player.form and not player.form.health:
            shed_form(state, seat, "discards", "wore_off", log)
        if not player.health and not player.out:
            losers.append(seat)
    if losers:
        knock_out(state, losers, "knockout", log)


def knock_out(state: State, losers: list[int], why: Defeat, log: Log) -> None:
    """SD-6 and SD-9. The last losers keep their cards, so that the final table can be seen."""
    if not losers:
        return
    for seat in losers:
        state.players[seat].out = True
        log.append(Lost(seat, why))
    living = state.living_from(state.lead)
    if len(living) < 2:
        finish(state, Result(tuple(living), why), log)
        return
    for seat in losers:
        _clear_away(state, seat, log)


def _clear_away(state: State, seat: int, log: Log) -> None:
    player = state.players[seat]
    for column in range(ZONES):
        if player.zones[column]:
            discard_held(state, seat, column, "lost", log)
        if player.slots[column]:
            discard_creature(state, seat, column, "lost", log)
    shed_form(state, seat, "discards", "lost", log)


def finish(state: State, result: Result, log: Log) -> None:
    state.outcome = result
    state.agenda.clear()
    log.append(Ended(result))
