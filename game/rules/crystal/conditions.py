"""Effects that apply only sometimes (CC-30). All are judged before the first phase."""

from game.rules.crystal.cards import Condition, Kind
from game.rules.crystal.state import Dice, State

WALLED = 4
TRIO = 3
ANSWERS: dict[Condition, Kind] = {
    "foe_attacks": "attack",
    "foe_builds": "barrier",
    "foe_earns": "gold",
    "foe_charges": "energy",
}


def dice_meet(condition: Condition | None, dice: Dice) -> bool:
    if condition == "doubles":
        return len(dice) == 2 and dice[0] == dice[1]
    return condition == "trio" and len(dice) >= TRIO


def holds(condition: Condition, state: State, seat: int, dice: Dice = ()) -> bool:
    side, foe = state.sides[seat], state.sides[1 - seat]
    match condition:
        case "behind":
            return side.health < foe.health
        case "bare":
            return not side.barrier
        case "foe_bare":
            return not foe.barrier
        case "walled":
            return side.barrier >= WALLED
        case "late":
            return state.round >= state.figures(seat).late
        case "alone":
            return len(side.placed) == 1
        case "crowd":
            return len(side.placed) >= TRIO
        case "all_in":
            return not side.free_dice()
        case "doubles" | "trio":
            return dice_meet(condition, dice)
    members = state.setup.decks[1 - seat].members
    effects = (effect for move in foe.placed for effect in members[move.member].effects)
    return any(effect.do == ANSWERS[condition] for effect in effects)


def has_reached(moment: str, state: State, seat: int) -> bool:
    """Whether one of a house rule's moments has come, as a round ends."""
    match moment:
        case "half_health":
            return 2 * state.sides[seat].health <= state.figures(seat).full_health
        case "foe_half_health":
            return has_reached("half_health", state, 1 - seat)
        case "last_health":
            return state.sides[seat].health == 1
        case "four_dice":
            return state.sides[seat].dice >= 4
    return state.round + 1 >= state.figures(seat).late
