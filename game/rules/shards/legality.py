"""Which moves are open, and the reason why any other is not."""

from collections.abc import Iterator
from functools import cache

from game.rules.contract import Refusal
from game.rules.shards.cards import Card
from game.rules.shards.columns import cost_of, is_guarded, squatter
from game.rules.shards.moves import (
    CURSES,
    DECLINE,
    PASS,
    Attack,
    Capture,
    Cast,
    ChooseRival,
    Counter,
    CurseZones,
    Decline,
    Move,
    Pass,
    Rouse,
    Sign,
    Target,
    Throw,
    UseAbility,
)
from game.rules.shards.state import (
    CAPTURE_COST,
    DUELISTS,
    SLOTS,
    ZONES,
    Creature,
    Phase,
    State,
    View,
)

_AWAITED: dict[Phase, tuple[tuple[type, ...], Refusal]] = {
    "act": (
        (Cast, Capture, Attack, UseAbility, Rouse, Pass),
        Refusal("Play a card, use a creature or pass.", "SD-3"),
    ),
    "counter": ((Counter, Decline), Refusal("Counter the attack, or let it land.", "SD-20")),
    "curse": ((CurseZones,), Refusal("Curse zones 1 and 3, or zones 2 and 4.", "SD-33")),
    "rival": ((ChooseRival,), Refusal("Choose a rival who is still playing.", "SD-29")),
    "throw": ((Throw,), Refusal("Pick one of the signs on offer.", "SD-27")),
}
_ROAMING = [[Cast(z, None, None if to == z else to) for to in range(ZONES)] for z in range(ZONES)]
"""SD-35: the casts of a roaming creature, by its zone."""
_EMPTY_ZONE = Refusal("That zone is empty until the next deal.", "SD-4")
_CURSED = Refusal("That zone is cursed until the round ends.", "SD-33")
_NO_COUNTER = Refusal("Only a Weapon or a Summon can counter.", "SD-20")
_PLAYED = Refusal("That card has already been played this turn.", "SD-20")
_SQUATTED = Refusal("The creature facing that zone bars it.", "SD-36")
_GUARDED = Refusal("That creature is guarded by its neighbour.", "SD-36")
_RAGING = Refusal("A raging Duelist never counters.", "SD-37")
_UNSTOPPABLE = Refusal("A raging Duelist's attacks cannot be countered.", "SD-37")
_BAD_TARGET = Refusal("Aim at an enemy Duelist or creature.", "SD-21")


def legal(state: State) -> list[Move]:
    match state.phase:
        case "act":
            return [*plays(state, state.asked), PASS]
        case "counter":
            return [*counters(state), DECLINE]
        case "curse":
            return list(CURSES)
        case "rival":
            return [ChooseRival(seat) for seat in state.rivals(state.asked)]
        case "throw" if state.vie:
            return [*_throws(state.vie.signs)]
    return []


@cache
def _throws(signs: tuple[Sign, ...]) -> tuple[Throw, ...]:
    return tuple(map(Throw, signs))


def targets(state: State, seat: int) -> list[Target]:
    """SD-21: any enemy Duelist or creature, unless it is guarded (SD-36)."""
    found = []
    for other, player in enumerate(state.players):
        if other != seat and not player.out:
            found.append(DUELISTS[other])
            for slot, creature in enumerate(player.slots):
                if creature and not is_guarded(state, other, slot):
                    found.append(SLOTS[other][slot])
    return found


def plays(state: State, seat: int) -> list[Move]:
    player, cards, foes = state.players[seat], state.setup.cards, targets(state, seat)
    found: list[Move] = []
    for zone, held in enumerate(player.zones):
        if not held:
            continue
        card = cards[held.card]
        if not _why_not_pay(state, seat, zone, card):
            if roams(state, seat, card):
                found += _ROAMING[zone]
            else:
                for target in foes if card.attacks_when_cast else (None,):
                    found.append(Cast(zone, target))
        if player.mana >= CAPTURE_COST:
            for target in foes:
                found.append(Capture(zone, target))
    for slot, creature in enumerate(player.slots):
        if creature and (creature.ready or creature.statuses):
            found += _uses_of(state, creature, slot, foes)
    return found


def _uses_of(state: State, creature: Creature, slot: int, foes: list[Target]) -> list[Move]:
    if "petrify" in creature.statuses:
        return [Rouse(slot)]
    found: list[Move] = []
    if creature.ready:
        for target in foes:
            found.append(Attack(slot, target))
        if "act" in state.setup.cards[creature.card].triggers:
            found.append(UseAbility(slot))
    return found


def roams(state: State, seat: int, card: Card) -> bool:
    """SD-35."""
    return card.roams or (card.is_creature and bool(state.worn(seat, "roam")))


def can_play(state: State, seat: int) -> bool:
    """Whether `plays` has any. A capture is nearly always open, which saves listing them."""
    player = state.players[seat]
    return (player.mana >= CAPTURE_COST and any(player.zones)) or bool(plays(state, seat))


def counters(state: State) -> list[Counter]:
    """The answers to the chain's last attack, by its target's player."""
    return list(each_counter(state))


def each_counter(state: State) -> Iterator[Counter]:
    """SD-31 bars the petrified."""
    target = state.chain[-1].target
    assert target is not None
    player, cards = state.players[target.seat], state.setup.cards
    if "petrify" not in player.statuses:
        for zone, held in enumerate(player.zones):
            if held and not why_not_counter(state, target.seat, zone, cards[held.card]):
                yield Counter(zone)


def why_not(seen: View, move: Move) -> Refusal | None:
    if seen.phase is None:
        return Refusal("The duel is over.", "SD-9")
    if seen.asked != seen.seat:
        return Refusal(f"Wait for {seen.setup.duelist(seen.asked).name}.", "SD-3")
    kinds, reminder = _AWAITED[seen.phase]
    if not isinstance(move, kinds):
        if isinstance(move, Capture) and seen.phase == "counter":
            return Refusal("A capture is never a counter.", "SD-17")
        return reminder
    if isinstance(move, Cast | Capture | Counter):
        return _why_not_card(seen, move)
    if isinstance(move, Attack | UseAbility | Rouse):
        return _why_not_creature(seen, move)
    return None if move in legal(seen) else reminder


def _why_not_card(seen: View, move: Cast | Capture | Counter) -> Refusal | None:
    held = seen.own.zones[move.zone] if move.zone in range(ZONES) else None
    if not held:
        return _EMPTY_ZONE
    card = seen.setup.cards[held.card]
    if isinstance(move, Counter):
        return why_not_counter(seen, seen.seat, move.zone, card)
    if isinstance(move, Capture):
        if seen.own.mana < CAPTURE_COST:
            return Refusal("A capture costs 1 mana, which health cannot pay.", "SD-17")
    elif refusal := _why_not_cast(seen, move, card):
        return refusal
    elif not card.attacks_when_cast:
        return Refusal(f"{card.name} is cast with no target.", "SD-19") if move.target else None
    return _why_not_target(seen, move.target)


def _why_not_cast(seen: View, move: Cast, card: Card) -> Refusal | None:
    if move.slot is not None and not roams(seen, seen.seat, card):
        return Refusal(f"{card.name} does not roam, so it chooses no slot.", "SD-35")
    if move.slot == move.zone or move.column not in range(ZONES):
        return Refusal("Name one of the other three slots, or none for its own.", "SD-35")
    return _why_not_pay(seen, seen.seat, move.zone, card)


def _why_not_target(seen: View, target: Target | None) -> Refusal | None:
    if target in targets(seen, seen.seat):
        return None
    guarded = [
        SLOTS[seat][slot]
        for seat in seen.rivals(seen.seat)
        for slot, creature in enumerate(seen.players[seat].slots)
        if creature
    ]
    return _GUARDED if target in guarded else _BAD_TARGET


def _why_not_pay(state: State, seat: int, zone: int, card: Card) -> Refusal | None:
    player = state.players[seat]
    if zone in player.cursed_zones:
        return _CURSED
    if squatter(state, seat, zone):
        return _SQUATTED
    short = cost_of(state, seat, zone, card) - player.mana
    if short > 0 and short > player.health - (kept := state.figures(seat).health_kept):
        return Refusal(
            f"You cannot pay for that{f' and keep {kept} health' * bool(kept)}.", "SD-11"
        )
    return None


def why_not_counter(state: State, seat: int, zone: int, card: Card) -> Refusal | None:
    """Why the card in a zone cannot answer the chain's last attack."""
    if not card.can_counter:
        return _NO_COUNTER
    attack = state.chain[-1]
    if state.worn(attack.seat, "rage"):
        return _UNSTOPPABLE
    if state.worn(seat, "rage"):
        return _RAGING
    if attack.manner == "creature" and zone != attack.place and not state.worn(seat, "riposte"):
        return Refusal(f"Only zone {attack.place + 1} faces that creature.", "SD-19")
    for link in state.chain:
        if link.seat == seat and link.place == zone and link.manner != "creature":
            return _PLAYED
    return _why_not_pay(state, seat, zone, card)


def _why_not_creature(seen: View, move: Attack | UseAbility | Rouse) -> Refusal | None:
    creature = seen.own.slots[move.slot] if move.slot in range(ZONES) else None
    if not creature:
        return Refusal("You have no creature in that slot.", "SD-13")
    card, petrified = seen.setup.cards[creature.card], "petrify" in creature.statuses
    if isinstance(move, Rouse):
        return None if petrified else Refusal(f"{card.name} is not petrified.", "SD-31")
    if petrified:
        return Refusal(f"{card.name} is petrified. Spend a turn to rouse it.", "SD-31")
    if card.kind == "helper":
        return Refusal(f"{card.name} is a Helper, and never attacks.", "SD-13")
    if not creature.ready:
        return Refusal(f"{card.name} is tired until the next deal.", "SD-14")
    if isinstance(move, UseAbility):
        return None if card.has("act") else Refusal(f"{card.name} has no ability.", "SD-13")
    return _why_not_target(seen, move.target)
