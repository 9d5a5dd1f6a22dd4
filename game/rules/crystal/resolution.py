"""The five phases of a round, and who has won after them."""

from game.rules.contract import Result
from game.rules.crystal.cards import STRIKE_KINDS, SUPPORT_KINDS, Effect, Kind
from game.rules.crystal.conditions import holds
from game.rules.crystal.events import (
    AnyEvent,
    Charged,
    Gained,
    Levelled,
    Phase,
    PhaseBegan,
    Struck,
)
from game.rules.crystal.state import (
    CLOSING_TIME,
    LAST_ORDERS,
    MAX_BARRIER,
    MAX_DICE,
    MAX_HEALTH,
    State,
)

SEATS = (0, 1)
PHASE_OF: dict[Kind, Phase] = {
    "gold": "gold",
    "barrier": "barrier",
    "heal": "barrier",
    "attack": "attack",
    "drain": "attack",
    "tax": "attack",
    "energy": "energy",
}
Log = list[AnyEvent]
Due = dict[Phase, list[tuple[int, str, Effect]]]
"""For each phase, every effect with its seat and card."""
Activations = list[list[list[Effect]]]
"""For each seat, the effects of each time that its hero acts."""


def resolve(state: State) -> Log:
    """CC-10: Gold, Barrier, Party Attack, Energy, Hero. Leaves the outcome in the state."""
    log: Log = []
    due = _due(state)
    powers = (_powers(state, 0), _powers(state, 1))
    for phase, effects in due.items():
        log.append(PhaseBegan(phase))
        for seat, card, effect in effects:
            EFFECTS[effect.do](state, seat, card, read_amount(effect, state, seat), log)
    first, second = charge(state, 0, log), charge(state, 1, log)
    log.append(PhaseBegan("hero"))
    if first or second:
        hero_phase(state, [[powers[0]] * first, [powers[1]] * second], log)
    state.outcome = judge(state)
    return log


def _due(state: State) -> Due:
    """CC-30: the effects of the members with dice, in the order of the phases."""
    due: Due = {"gold": [], "barrier": [], "attack": [], "energy": []}
    for seat in SEATS:
        members = state.setup.decks[seat].members
        for placement in state.sides[seat].placed:
            for effect in members[placement.member].effects:
                if effect.when is None or holds(effect.when, state, seat, placement.dice):
                    due[PHASE_OF[effect.do]].append((seat, placement.member, effect))
    return due


def _powers(state: State, seat: int) -> list[Effect]:
    """CC-30: what the seat's hero would do this round."""
    effects = state.setup.decks[seat].hero.effects
    return [e for e in effects if e.when is None or holds(e.when, state, seat)]


def read_amount(effect: Effect, state: State, seat: int) -> int:
    if isinstance(effect.amount, int):
        return effect.amount
    side = state.sides[seat]
    return {
        "own_barrier": side.barrier,
        "own_dice": side.dice,
        "own_wounds": MAX_HEALTH - side.health,
        "foe_dice": state.sides[1 - seat].dice,
    }[effect.amount]


def gold(state: State, seat: int, card: str, amount: int, log: Log) -> None:
    """CC-11, CC-12: a level costs as much as you have dice, and is bought at once."""
    side = state.sides[seat]
    side.gold += amount
    log.append(Gained(seat, card, "gold", amount, amount))
    while side.dice < MAX_DICE and side.gold >= side.dice:
        log.append(Levelled(seat, side.dice))
        side.gold -= side.dice
        side.dice += 1


def barrier(state: State, seat: int, card: str, amount: int, log: Log) -> None:
    """CC-13, up to the cap of CC-4, until Last Orders (CC-23)."""
    side = state.sides[seat]
    gained = 0 if state.round >= LAST_ORDERS else min(amount, MAX_BARRIER - side.barrier)
    side.barrier += gained
    log.append(Gained(seat, card, "barrier", amount, gained))


def heal(state: State, seat: int, card: str, amount: int, log: Log) -> None:
    """Up to the cap of CC-5, until Last Orders (CC-23)."""
    side = state.sides[seat]
    gained = 0 if state.round >= LAST_ORDERS else min(amount, MAX_HEALTH - side.health)
    side.health += gained
    log.append(Gained(seat, card, "health", amount, gained))


def energy(state: State, seat: int, card: str | None, amount: int, log: Log) -> None:
    """CC-15."""
    state.sides[seat].energy += amount
    log.append(Gained(seat, card, "energy", amount, amount))


def attack(state: State, seat: int, card: str, amount: int, log: Log) -> None:
    """CC-14: an attack takes barrier, and never health."""
    foe = state.sides[1 - seat]
    lost = min(amount, foe.barrier)
    foe.barrier -= lost
    log.append(Struck(seat, card, "attack", amount, "barrier", lost))


def drain(state: State, seat: int, card: str, amount: int, log: Log) -> None:
    foe = state.sides[1 - seat]
    lost = min(amount, foe.energy)
    foe.energy -= lost
    log.append(Struck(seat, card, "drain", amount, "energy", lost))


def tax(state: State, seat: int, card: str, amount: int, log: Log) -> None:
    foe = state.sides[1 - seat]
    lost = min(amount, foe.gold)
    foe.gold -= lost
    log.append(Struck(seat, card, "tax", amount, "gold", lost))


def damage(state: State, seat: int, card: str, amount: int, log: Log) -> None:
    """CC-17, CC-18: any barrier at all absorbs the whole hit."""
    foe = state.sides[1 - seat]
    if foe.barrier:
        lost = min(amount, foe.barrier)
        foe.barrier -= lost
        log.append(Struck(seat, card, "damage", amount, "barrier", lost))
    else:
        lost = min(amount, foe.health)
        foe.health -= lost
        log.append(Struck(seat, card, "damage", amount, "health", lost))


def direct(state: State, seat: int, card: str, amount: int, log: Log) -> None:
    foe = state.sides[1 - seat]
    lost = min(amount, foe.health)
    foe.health -= lost
    log.append(Struck(seat, card, "direct", amount, "health", lost))


EFFECTS = {
    "gold": gold,
    "barrier": barrier,
    "heal": heal,
    "energy": energy,
    "attack": attack,
    "drain": drain,
    "tax": tax,
    "damage": damage,
    "direct": direct,
}


def charge(state: State, seat: int, log: Log) -> int:
    """CC-15, CC-16, CC-23: pay the hero's cost as often as energy allows."""
    if state.round >= LAST_ORDERS:
        energy(state, seat, None, 1, log)
    side, cost = state.sides[seat], state.setup.decks[seat].hero.cost
    activations, side.energy = divmod(side.energy, cost)
    if activations:
        log += [Charged(seat, cost)] * activations
    return activations


def hero_phase(state: State, activations: Activations, log: Log) -> None:
    """CC-21, CC-22: duellists act together. Against an NPC the human goes first."""
    human = state.setup.human
    if human is None:
        act_together(state, SEATS, activations, log)
        return
    act_together(state, (human,), activations, log)
    if state.sides[1 - human].health:
        act_together(state, (1 - human,), activations, log)


def act_together(state: State, seats: tuple[int, ...], activations: Activations, log: Log) -> None:
    """CC-19: all support, then all strike. Amounts are read once, before any blow lands."""
    for kinds in (SUPPORT_KINDS, STRIKE_KINDS):
        step = [
            (seat, effect.do, read_amount(effect, state, seat))
            for seat in seats
            for effects in activations[seat]
            for kind in kinds
            for effect in effects
            if effect.do == kind
        ]
        for seat, kind, amount in step:
            EFFECTS[kind](state, seat, state.setup.decks[seat].hero.id, amount, log)


def judge(state: State) -> Result | None:
    """CC-20, CC-21, and Closing Time (CC-24)."""
    first, second = state.sides
    if not (first.health and second.health):
        standing = tuple(seat for seat in SEATS if state.sides[seat].health)
        return Result(standing, "crystal_broken" if standing else "both_broken")
    if state.round < CLOSING_TIME:
        return None
    if first.health != second.health:
        return Result((int(second.health > first.health),), "closing_health")
    if first.barrier != second.barrier:
        return Result((int(second.barrier > first.barrier),), "closing_barrier")
    human = state.setup.human
    return Result(() if human is None else (human,), "closing_tie")
