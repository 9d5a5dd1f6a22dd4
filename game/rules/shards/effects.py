"""Card text: what each trigger sets off, and what each verb does."""

from typing import Literal

from game.rules.chance import Table
from game.rules.shards.cards import Card, Status, Trigger
from game.rules.shards.columns import facing, neighbours
from game.rules.shards.damage import creature_blow, gain_mana, heal, hurt, strike, suffer
from game.rules.shards.events import Afflicted, Invoked, Log, Moved, Recovered, Triggered, Woken
from game.rules.shards.house import HOUSE
from game.rules.shards.moments import house_effects
from game.rules.shards.moves import Target
from game.rules.shards.piles import discard_creature, discard_held, free_slot, place, put
from game.rules.shards.state import DUELISTS, SLOTS, State
from game.rules.shards.steps import Nerve, Resolve, Spring, Step
from game.rules.shards.vying import challenge

_SELF_NAMING = ("heal", "mana", "blast")
"""The verbs whose events say which card or house rule they came from."""


def effects_of(card: Card, trigger: Trigger, source: Target, subject: Target | None) -> list[Step]:
    if trigger not in card.triggers:
        return []
    return [Resolve(source, card.id, e, subject) for e in card.effects if e.on == trigger]


def traps(state: State, seats: list[int], trigger: Trigger, subject: Target) -> list[Step]:
    """The seats' Helpers that wait for the trigger, by seat and then slot (SD-31, SD-32).

    Each seat's house rules follow its Helpers.
    """
    steps: list[Step] = []
    for seat in seats:
        for slot, creature in enumerate(state.players[seat].slots):
            if not creature or trigger not in state.setup.cards[creature.card].triggers:
                continue
            if "petrify" in creature.statuses or not creature.health:
                continue
            helper = SLOTS[seat][slot]
            if "paralyse" in creature.statuses:
                steps.append(Nerve(helper, subject.seat))
            steps.append(Spring(helper, trigger, subject))
        if state.setup.house:
            steps += house_effects(state, seat, trigger, subject)
    return steps


def duelist_effects(state: State, seat: int, trigger: Trigger) -> list[Step]:
    """Those of its form, and then of its house rules."""
    form = state.players[seat].form
    steps = effects_of(state.setup.cards[form.card], trigger, DUELISTS[seat], None) if form else []
    return steps + house_effects(state, seat, trigger) if state.setup.house else steps


def spring(state: State, step: Spring, table: Table, log: Log) -> None:
    """A Helper holds its fire if it or the subject has no health left."""
    helper = step.helper
    assert helper.slot is not None
    if state.body(step.subject).health and state.body(helper).health:
        card = state.setup.cards[state.players[helper.seat].creature(helper.slot).card]
        log.append(Triggered(helper.seat, helper.slot, card.id, step.trigger))
        state.do_next(*effects_of(card, step.trigger, helper, step.subject))


def resolve(state: State, step: Resolve, table: Table, log: Log) -> None:
    seat, effect, subject = step.source.seat, step.effect, step.subject
    if step.card.startswith(HOUSE) and effect.on != "begin" and effect.do not in _SELF_NAMING:
        log.append(Invoked(seat, step.card, effect.do))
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
        case "scorch":
            _scorch(state, step, log)
        case "wake":
            _wake(state, step.source, log)
        case "conjure":
            _conjure(state, seat, state.setup.cards[effect.card], log)
        case _ if subject:
            _resolve_on(state, step, subject, log)


def _resolve_on(state: State, step: Resolve, subject: Target, log: Log) -> None:
    match verb := step.effect.do:
        case "blast":
            _blast(state, step, subject, log)
        case "pinch" if subject.slot is None:
            _pinch(state, step.source, subject.seat, log)
        case "poison" | "petrify" | "paralyse" | "curse":
            _afflict(state, step.source.seat, subject, verb, log)


def _recall(state: State, seat: int, log: Log) -> None:
    player = state.players[seat]
    if player.discards:
        oldest, player.discards = player.discards[0], player.discards[1:]
        put(state, Moved(seat, oldest, "discards", "deck", None, "recalled"), log)


def _blast(state: State, step: Resolve, subject: Target, log: Log) -> None:
    """SD-34."""
    helper = step.source
    if helper.slot is None:
        if state.body(subject).health:
            suffer(state, subject, step.card, step.effect.amount, log)
        return
    blow = creature_blow(state, helper, step.effect.amount, subject)
    strike(state, subject, step.card, blow, log, blast=True)
    discard_creature(state, helper.seat, helper.slot, "spent", log)


def _scorch(state: State, step: Resolve, log: Log) -> None:
    for foe in facing(state, step.source):
        blow = creature_blow(state, step.source, step.effect.amount, foe)
        hurt(state, foe, step.card, blow, "scorch", log)


def _wake(state: State, source: Target, log: Log) -> None:
    for beside in neighbours(state, source):
        assert beside.slot is not None
        creature = state.players[beside.seat].creature(beside.slot)
        if not creature.ready and state.setup.cards[creature.card].kind == "independent":
            creature.ready = True
            log.append(Woken(beside, creature.card))


def _pinch(state: State, source: Target, victim: int, log: Log) -> None:
    assert source.slot is not None
    if state.players[victim].zones[source.slot]:
        discard_held(state, victim, source.slot, "pinched", log)


def _conjure(state: State, seat: int, card: Card, log: Log) -> None:
    """A creature needs an empty slot, and sets nothing off."""
    if card.kind == "form":
        place(state, Moved(seat, card.id, "outside", "form", None, "conjured"), log)
    elif (slot := free_slot(state, seat)) is not None:
        place(state, Moved(seat, card.id, "outside", "slot", slot, "conjured"), log)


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
