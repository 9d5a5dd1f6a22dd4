"""Why an action cannot be taken, in a sentence for the player."""

from game.rules.bash.actions import Aim, AnyAction, Attack, Cast, Decline, EndTurn, Hire, Move
from game.rules.bash.cards import Card
from game.rules.bash.options import attacks, entrances, moves, occupied
from game.rules.bash.state import Pending, Unit, View
from game.rules.bash.statics import cost_of, source_of
from game.rules.bash.wording import prompt
from game.rules.contract import Refusal
from game.rules.phrases import count

_NO_GRID = Refusal("There is no such grid on this map.", "CSB-6")
_TAKEN = Refusal("A grid holds only one mercenary.", "CSB-6")


def why_not(seen: View, action: AnyAction) -> Refusal | None:
    if refusal := _why_not_now(seen, answering=isinstance(action, Aim | Decline)):
        return refusal
    match action:
        case Hire():
            return why_not_play(seen, action.card) or _why_not_hire(seen, action)
        case Cast():
            return why_not_play(seen, action.card) or _why_not_cast(seen, action)
        case Move() | Attack():
            return _why_not_act(seen, action)
        case Aim() if seen.pending:
            return _why_not_aim(seen, seen.pending, action)
        case Aim() | Decline() | EndTurn():
            return None


def why_not_play(seen: View, key: str) -> Refusal | None:
    """Why a card cannot be played anywhere at all."""
    if refusal := _why_not_now(seen, answering=False):
        return refusal
    if key not in seen.hand:
        return Refusal("That card is not in your hand.", "CSB-5")
    card = seen.setup.cards[key]
    silencer = source_of(seen, 1 - seen.seat, "silence")
    if card.is_spell and silencer is not None and (unit := seen.units[silencer]):
        return Refusal(f"{seen.setup.cards[unit.card].name} stops you playing spells.", "CSB-13")
    if (cost := cost_of(seen, seen.seat, card)) > seen.coins:
        price = count(cost, "coin") + (" with the foe's tax" if cost > card.cost else "")
        return Refusal(f"{card.name} costs {price}, and you have {seen.coins}.", "CSB-5")
    if card.effect == "bounce" and not occupied(seen):
        return Refusal(f"{card.name} needs a mercenary to aim at.", "CSB-7")
    if not card.is_spell and not entrances(seen, seen.seat, card):
        return Refusal(f"Every grid where {card.name} could enter is taken.", "CSB-6")
    return None


def _why_not_now(seen: View, *, answering: bool) -> Refusal | None:
    if seen.outcome:
        return Refusal("The game is over.", "CSB-11")
    if seen.active != seen.seat:
        return Refusal("It is not your turn.", "CSB-5")
    if seen.pending and not answering:
        return Refusal(prompt(seen.setup, seen.pending), _rule_of(seen.pending))
    if answering and not seen.pending:
        return Refusal("No card is waiting for a target.", "CSB-13")
    return None


def _rule_of(pending: Pending) -> str:
    return "CSB-20" if pending.effect == "swap" else "CSB-19"


def _why_not_hire(seen: View, hire: Hire) -> Refusal | None:
    card = seen.setup.cards[hire.card]
    if card.is_spell:
        return Refusal(f"{card.name} is a spell, so it takes no grid.", "CSB-5")
    if hire.grid in entrances(seen, seen.seat, card):
        return None
    if hire.grid in occupied(seen):
        return _TAKEN
    grey = " or a grey one" if card.effect == "tunnel" else ""
    if hire.grid in seen.setup.board.homes:
        return Refusal("Round grids are for the nobles alone.", "CSB-6")
    return Refusal(f"{card.name} must enter on a grid of your colour{grey}.", "CSB-6")


def _why_not_cast(seen: View, cast: Cast) -> Refusal | None:
    card = seen.setup.cards[cast.card]
    if not card.is_spell:
        return Refusal(f"{card.name} needs a grid to enter on.", "CSB-6")
    if card.effect == "bounce" and cast.target not in occupied(seen):
        return Refusal(f"Aim {card.name} at a mercenary.", "CSB-7")
    if card.effect != "bounce" and cast.target is not None:
        return Refusal(f"{card.name} takes no target.", "CSB-7")
    return None


def _why_not_aim(seen: View, pending: Pending, aim: Aim) -> Refusal | None:
    if aim.target in occupied(seen, but=pending.grid):
        return None
    return Refusal(prompt(seen.setup, pending), _rule_of(pending))


def _why_not_act(seen: View, action: Move | Attack) -> Refusal | None:
    goal = action.to if isinstance(action, Move) else action.target
    if not {action.grid, goal} <= set(range(len(seen.units))):
        return _NO_GRID
    unit = seen.units[action.grid]
    if not unit or unit.seat != seen.seat:
        return Refusal("Choose one of your own mercenaries.", "CSB-8")
    card = seen.setup.cards[unit.card]
    if not (unit.can_move or unit.can_attack):
        return Refusal(f"{card.name} cannot act until your next turn.", "CSB-8")
    if isinstance(action, Move):
        return _why_not_move(seen, action, unit, card)
    return _why_not_attack(seen, action, unit, card)


def _why_not_move(seen: View, move: Move, unit: Unit, card: Card) -> Refusal | None:
    if not card.speed:
        return Refusal(f"{card.name} has no speed, and never moves.", "CSB-8")
    if not unit.can_move:
        return Refusal(f"{card.name} has already moved this turn.", "CSB-8")
    if move.to in seen.setup.board.homes:
        return Refusal("Round grids are for the nobles alone.", "CSB-8")
    if seen.units[move.to]:
        return _TAKEN
    if move in moves(seen, move.grid, unit):
        return None
    if seen.setup.board.distances[move.grid][move.to] > card.speed:
        return Refusal(f"{card.name} can move only {count(card.speed, 'road')}.", "CSB-8")
    return Refusal("The way is blocked. Nobody may cross a mercenary or a round grid.", "CSB-8")


def _why_not_attack(seen: View, attack: Attack, unit: Unit, card: Card) -> Refusal | None:
    board, other = seen.setup.board, seen.units[attack.target]
    if not unit.can_attack:
        return Refusal(f"{card.name} has already attacked this turn.", "CSB-8")
    if attack.target != board.homes[1 - unit.seat] and not (other and other.seat != unit.seat):
        return Refusal("Attack an enemy mercenary or the enemy noble.", "CSB-9")
    if attack in attacks(seen, attack.grid, unit):
        return None
    if not card.range:
        return Refusal(_why_no_lunge(seen, attack, unit, card), "CSB-12")
    if attack.via is not None:
        return Refusal("Only a mercenary with range 0 lunges.", "CSB-12")
    away = count(board.distances[attack.grid][attack.target], "road")
    return Refusal(f"That is {away} away, and {card.name} has range {card.range}.", "CSB-9")


def _why_no_lunge(seen: View, attack: Attack, unit: Unit, card: Card) -> str:
    if not card.speed:
        return f"{card.name} has no range and no speed, and never attacks."
    if not unit.can_move:
        return f"{card.name} must lunge to attack, and has already moved."
    if any(other.target == attack.target for other in attacks(seen, attack.grid, unit)):
        return f"{card.name} must lunge by an open path. Choose the grid to come from."
    return f"{card.name} must lunge there, but has no open path within {count(card.speed, 'road')}."
