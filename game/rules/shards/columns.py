"""SD-36: what creatures do to the things beside, behind and facing them."""

from game.rules.shards.cards import Card, Verb
from game.rules.shards.moves import Target
from game.rules.shards.state import SLOTS, ZONES, State

_BESIDE = tuple(tuple(n for n in (at - 1, at + 1) if n in range(ZONES)) for at in range(ZONES))


def neighbours(state: State, target: Target) -> list[Target]:
    assert target.slot is not None
    slots = state.players[target.seat].slots
    return [SLOTS[target.seat][slot] for slot in _BESIDE[target.slot] if slots[slot]]


def facing(state: State, target: Target) -> list[Target]:
    """The enemy creatures in its column, in turn order."""
    assert target.slot is not None
    rivals = state.rivals(target.seat)
    return [SLOTS[seat][target.slot] for seat in rivals if state.players[seat].slots[target.slot]]


def gives(state: State, seat: int, slot: int, verb: Verb) -> int:
    """What the creature in a slot gives by standing there. The petrified and fallen give none."""
    creature = state.players[seat].slots[slot]
    if creature is None or not (amount := state.setup.cards[creature.card].standing.get(verb)):
        return 0
    return amount if creature.health and "petrify" not in creature.statuses else 0


def _from_neighbours(state: State, seat: int, slot: int, verb: Verb) -> int:
    total = 0
    for beside in _BESIDE[slot]:
        total += gives(state, seat, beside, verb)
    return total


def rally(state: State, seat: int, slot: int) -> int:
    """The power that a creature's neighbours lend it."""
    return _from_neighbours(state, seat, slot, "rally") if "rally" in state.setup.verbs else 0


def is_guarded(state: State, seat: int, slot: int) -> bool:
    """A guard is never guarded, so there is always a way in."""
    if "guard" not in state.setup.verbs:
        return False
    return bool(_from_neighbours(state, seat, slot, "guard")) and not gives(
        state, seat, slot, "guard"
    )


def squatter(state: State, seat: int, zone: int) -> Target | None:
    """The enemy creature that bars a zone."""
    if "squat" in state.setup.verbs:
        for other, player in enumerate(state.players):
            if player.slots[zone] and other != seat and gives(state, other, zone, "squat"):
                return SLOTS[other][zone]
    return None


def cost_of(state: State, seat: int, zone: int, card: Card) -> int:
    """SD-10, with any house rule's surcharge, and the thrift of the creature in front."""
    cost = card.cost + state.figures(seat).surcharge
    if state.players[seat].slots[zone]:
        cost -= gives(state, seat, zone, "thrift")
    return cost if cost > 0 else 0
