"""Effects that apply only sometimes (CC-30). All are judged before the first phase."""

from game.rules.crystal.cards import Condition
from game.rules.crystal.state import LAST_ORDERS, Dice, State

WALLED = 4
TRIO = 3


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
            return state.round >= LAST_ORDERS
    return dice_meet(condition, dice)
