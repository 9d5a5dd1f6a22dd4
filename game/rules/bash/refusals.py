"""Why an action cannot be taken, in a sentence for the player."""

from msgspec.structs import replace

from game.rules.bash.actions import Aim, AnyAction, Attack, Cast, Decline, EndTurn, Hire, Move, Pick
from game.rules.bash.aims import occupied
from game.rules.bash.cards import AIMED_EFFECTS, Card, Effect
from game.rules.bash.movement import speed_at, toll_on
from game.rules.bash.options import answers, attacks, casts, entrances, moves
from game.rules.bash.state import Pending, Unit, View
from game.rules.bash.statics import beside, cost_of, guard_of, source_of
from game.rules.bash.wording import prompt, quarry
from game.rules.contract import Refusal
from game.rules.phrases import count

_NO_GRID = Refusal("There is no such grid on this map.", "CSB-6")
_TAKEN = Refusal("A grid holds only one mercenary.", "CSB-6")
_NEEDS: dict[Effect | None, str] = {
    "recall": "a mercenary under your deck",
    "shove": "an enemy with an empty grid to land on",
}
_RULES: dict[Effect, str] = {
    "bounce": "CSB-19",
    "swap": "CSB-20",
    "blast": "CSB-22",
    "stun": "CSB-23",
    "rewind": "CSB-25",
    "fetch": "CSB-25",
}


def why_not(seen: View, action: AnyAction) -> Refusal | None:
    if refusal := _why_not_now(seen, answering=isinstance(action, Aim | Pick | Decline)):
        return refusal
    match action:
        case Hire():
            return why_not_play(seen, action.card) or _why_not_hire(seen, action)
        case Cast():
            return why_not_play(seen, action.card) or _why_not_cast(seen, action)
        case Move() | Attack():
            return _why_not_act(seen, action)
        case Aim() | Pick() | Decline() if seen.pending:
            return (
                None if action in answers(seen, seen.pending) else _unanswered(seen, seen.pending)
            )
        case Aim() | Pick() | Decline() | EndTurn():
            return None


def why_not_play(seen: View, key: str) -> Refusal | None:
    """Why a card cannot be played anywhere at all."""
    if refusal := _why_not_now(seen, answering=False):
        return refusal
    if key not in seen.hand:
        return Refusal("That card is not in your hand.", "CSB-5")
    card = seen.cards[seen.seat][key]
    silencer = source_of(seen, 1 - seen.seat, "silence")
    if card.is_spell and silencer is not None and (unit := seen.units[silencer]):
        return Refusal(f"{seen.setup.cards[unit.card].name} stops you playing spells.", "CSB-13")
    if (cost := cost_of(seen, seen.seat, card)) > seen.coins:
        price = count(cost, "coin") + (" with the foe's tax" if cost > card.cost else "")
        return Refusal(f"{card.name} costs {price}, and you have {seen.coins}.", "CSB-5")
    if card.is_spell and not casts(seen, card):
        needs = _NEEDS.get(card.effect, f"{quarry(card.effect)} to aim at")
        return Refusal(f"{card.name} needs {needs}.", "CSB-7")
    if not card.is_spell and not entrances(seen, seen.seat, card):
        return Refusal(f"Every grid where {card.name} could enter is taken.", "CSB-6")
    return None


def _why_not_now(seen: View, *, answering: bool) -> Refusal | None:
    if seen.outcome:
        return Refusal("The game is over.", "CSB-11")
    if seen.active != seen.seat:
        return Refusal("It is not your turn.", "CSB-5")
    if seen.pending and not answering:
        return _unanswered(seen, seen.pending)
    if answering and not seen.pending:
        return Refusal("No card is waiting for a target.", "CSB-13")
    return None


def rule_of(pending: Pending) -> str:
    return _RULES.get(pending.effect, "CSB-21")


def _unanswered(seen: View, pending: Pending) -> Refusal:
    return Refusal(prompt(seen.setup, pending), rule_of(pending))


def _why_not_hire(seen: View, hire: Hire) -> Refusal | None:
    card = seen.cards[seen.seat][hire.card]
    if card.is_spell:
        return Refusal(f"{card.name} is a spell, so it takes no grid.", "CSB-5")
    if hire.grid in entrances(seen, seen.seat, card):
        return None
    if hire.grid in occupied(seen):
        return _TAKEN
    grey = " or a grey one" if "tunnel" in card.powers else ""
    if not grey and (depot := source_of(seen, seen.seat, "depot")) is not None:
        grey = f" or a grey one beside {seen.card_on(depot).name}"
    if hire.grid in seen.setup.board.homes:
        return Refusal("Round grids are for the nobles alone.", "CSB-6")
    return Refusal(f"{card.name} must enter on a grid of your colour{grey}.", "CSB-6")


def _why_not_cast(seen: View, cast: Cast) -> Refusal | None:
    card = seen.setup.cards[cast.card]
    if not card.is_spell:
        return Refusal(f"{card.name} needs a grid to enter on.", "CSB-6")
    if cast in casts(seen, card):
        return None
    if card.effect in AIMED_EFFECTS:
        return Refusal(f"Aim {card.name} at {quarry(card.effect)}.", "CSB-7")
    return Refusal(f"{card.name} takes no target.", "CSB-7")


def _why_not_act(seen: View, action: Move | Attack) -> Refusal | None:
    goal = action.to if isinstance(action, Move) else action.target
    if not {action.grid, goal} <= set(range(len(seen.units))):
        return _NO_GRID
    unit = seen.units[action.grid]
    if not unit or unit.seat != seen.seat:
        return Refusal("Choose one of your own mercenaries.", "CSB-8")
    card = seen.card_of(unit)
    if not (unit.can_move or unit.can_attack):
        return Refusal(f"{card.name} cannot act until your next turn.", "CSB-8")
    if isinstance(action, Move):
        return _why_not_move(seen, action, unit, card)
    return _why_not_attack(seen, action, unit, card)


def _why_not_move(seen: View, move: Move, unit: Unit, card: Card) -> Refusal | None:
    if rooted := _why_rooted(seen, move.grid, unit):
        return rooted
    if not (speed := speed_at(seen, unit, move.grid)):
        return Refusal(f"{card.name} has no speed, and cannot move.", "CSB-8")
    if not unit.can_move:
        return Refusal(f"{card.name} has already moved this turn.", "CSB-8")
    if move.to in seen.setup.board.homes:
        return Refusal("Round grids are for the nobles alone.", "CSB-8")
    if seen.units[move.to]:
        return _TAKEN
    if move in moves(seen, move.grid, unit):
        return None
    if unpaid := _why_unpaid(seen, move, unit):
        return unpaid
    if seen.setup.board.distances[move.grid][move.to] > speed:
        return Refusal(f"{card.name} can move only {count(speed, 'road')}.", "CSB-8")
    return Refusal("The way is blocked. Nobody may cross a mercenary or a round grid.", "CSB-8")


def _why_not_attack(seen: View, attack: Attack, unit: Unit, card: Card) -> Refusal | None:
    board, other = seen.setup.board, seen.units[attack.target]
    if not unit.can_attack:
        return Refusal(f"{card.name} has already attacked this turn.", "CSB-8")
    if attack.target != board.homes[1 - unit.seat] and not (other and other.seat != unit.seat):
        return Refusal("Attack an enemy mercenary or the enemy noble.", "CSB-9")
    if attack in attacks(seen, attack.grid, unit):
        return None
    if (guard := guard_of(seen, 1 - unit.seat, attack.target)) is not None:
        ward = seen.card_on(attack.target).name if other else "their noble"
        return Refusal(f"{seen.card_on(guard).name} guards {ward}. Deal with the guard.", "CSB-23")
    if not card.range:
        hindered = _why_rooted(seen, attack.grid, unit) or _why_unpaid(seen, attack, unit)
        return hindered or Refusal(_why_no_lunge(seen, attack, unit, card), "CSB-12")
    if attack.via is not None:
        return Refusal("Only a mercenary with range 0 lunges.", "CSB-12")
    away = count(board.distances[attack.grid][attack.target], "road")
    return Refusal(f"That is {away} away, and {card.name} has range {card.range}.", "CSB-9")


def _why_no_lunge(seen: View, attack: Attack, unit: Unit, card: Card) -> str:
    if not (speed := speed_at(seen, unit, attack.grid)):
        return f"{card.name} has no range and no speed, and cannot attack."
    if not unit.can_move:
        return f"{card.name} must lunge to attack, and has already moved."
    if any(other.target == attack.target for other in attacks(seen, attack.grid, unit)):
        return f"{card.name} must lunge by an open path. Choose the grid to come from."
    return f"{card.name} must lunge there, but has no open path within {count(speed, 'road')}."


def _why_rooted(seen: View, grid: int, unit: Unit) -> Refusal | None:
    if not (roots := beside(seen, 1 - unit.seat, "root", grid)):
        return None
    names = (seen.card_on(each).name for each in (min(roots), grid))
    return Refusal("{} roots {} to the spot.".format(*names), "CSB-24")


def _why_unpaid(seen: View, action: Move | Attack, unit: Unit) -> Refusal | None:
    """If the price of a toll is all that stands in its way."""
    if not (toll := toll_on(seen, unit.seat)):
        return None
    open_to = moves if isinstance(action, Move) else attacks
    if action not in open_to(replace(seen, coins=toll.price), action.grid, unit):
        return None
    return Refusal(f"The toll is {count(toll.price, 'coin')}, and you have {seen.coins}.", "CSB-24")
