"""Card text: what each trigger sets off, and what each verb does."""

from typing import Literal

from game.rules.chance import Table
from game.rules.shards.cards import Card, Status, Trigger
from game.rules.shards.damage import creature_blow, gain_mana, heal, strike
from game.rules.shards.events import Afflicted, Log, Moved, Recovered, Triggered
from game.rules.shards.moves import Target
from game.rules.shards.piles import discard_creature, put
from game.rules.shards.state import DUELISTS, SLOTS, State
from game.rules.shards.steps import Nerve, Resolve, Spring, Step
from game.rules.shards.vying import challenge


def effects_of(card: Card, trigger: Trigger, source: Target, subject: Target | None) -> list[Step]:
    return [Resolve(source, card.id, e, subject) for e in card.effects if e.on == trigger]


def traps(state: State, seats: list[int], trigger: Trigger, subject: Target) -> list[Step]:
    """The seats' Helpers that wait for the trigger, by seat and then slot (SD-31, SD-32)."""
    steps: list[Step] = []
    for seat in seats:
        for slot, creature in enumerate(state.players[seat].slots):
            if not creature or not state.setup.cards[creature.card].has(trigger):
                continue
            if "petrify" in creature.statuses or not creature.health:
                continue
            helper = SLOTS[seat][slot]
            if "paralyse" in creature.statuses:
                steps.append(Nerve(helper, subject.seat))
            steps.append(Spring(helper, trigger, subject))
    return steps


def spring(state: State, step: Spring, table: Table, log: Log) -> None:
    """A Helper holds its fire if the subject has no health left."""
    helper = step.helper
    assert helper.slot is not None
    if state.body(step.subject).health:
        card = state.setup.cards[state.players[helper.seat].creature(helper.slot).card]
        log.append(Triggered(helper.seat, helper.slot, card.id, step.trigger))
        state.do_next(*effects_of(card, step.trigger, helper, step.subject))


def resolve(state: State, step: Resolve, table: Table, log: Log) -> None:
    seat, effect, subject = step.source.seat, step.effect, step.subject
    match effect.do:
        case "heal":
            heal(state, seat, step.card, effect, log)
        case "mana":
            gain_mana(state, seat, step.card, effect.amount, log)
        case "cure":
            recover(state, DUELISTS[seat], state.players[seat].statuses, "cured", log)
        case "recall":
            _recall(state, seat, log)
        case "snatch" if state.pool:
            challenge(state, "snatch", step.source, subject.seat if subject else None, table, log)
        case "blast" if subject:
            _blast(state, step, subject, log)
        case "poison" | "petrify" | "paralyse" | "curse" if subject:
            _afflict(state, seat, subject, effect.do, log)


def _recall(state: State, seat: int, log: Log) -> None:
    player = state.players[seat]
    if player.discards:
        oldest, player.discards = player.discards[0], player.discards[1:]
        put(state, Moved(seat, oldest, "discards", "deck", None, "recalled"), log)


def _blast(state: State, step: Resolve, subject: Target, log: Log) -> None:
    helper = step.source
    assert helper.slot is not None
    blow = creature_blow(state, helper, step.effect.amount, subject)
    strike(state, subject, step.card, blow, log, blast=True)
    discard_creature(state, helper.seat, helper.slot, "spent", log)


def _afflict(state: State, seat: int, subject: Target, status: Status, log: Log) -> None:
    """SD-33: statuses never stack, but a Duelist's latest Curse replaces the one before."""
    body = state.body(subject)
    if not body.health:
        return
    if status == "curse" and subject.slot is None:
        state.cursing = subject.seat
        state.ask(seat, "curse")
    elif status not in body.statuses:
        body.statuses += (status,)
        log.append(Afflicted(subject, state.creature_card(subject), status))


def curse_zones(state: State, zones: tuple[int, ...], log: Log) -> None:
    assert state.cursing is not None
    player = state.players[state.cursing]
    player.cursed_zones = zones
    if "curse" not in player.statuses:
        player.statuses += ("curse",)
    log.append(Afflicted(DUELISTS[state.cursing], None, "curse", zones))
    state.cursing = None


def recover(
    state: State,
    target: Target,
    ending: tuple[Status, ...],
    why: Literal["cured", "turn_taken", "round_end"],
    log: Log,
) -> None:
    body = state.body(target)
    if ended := tuple([status for status in body.statuses if status in ending]):
        body.statuses = tuple([status for status in body.statuses if status not in ending])
        if target.slot is None and "curse" in ended:
            state.players[target.seat].cursed_zones = ()
        log.append(Recovered(target, state.creature_card(target), ended, why))
