"""A card's rules text, made from its data so that it cannot disagree with play."""

from game.rules.crystal.cards import Effect, Kind, Variable
from game.rules.crystal.state import MAX_BARRIER, MAX_HEALTH

_VARIABLES: dict[Variable, str] = {"own_barrier": "barrier", "own_dice": "dice"}
_MEANINGS: dict[Kind, str] = {
    "gold": "Gain {} gold. As much gold as you have dice buys another die.",
    "barrier": f"Gain {{}} barrier, up to {MAX_BARRIER}. Any barrier stops a whole hit of damage.",
    "heal": f"Your crystal regains {{}} health, up to {MAX_HEALTH}.",
    "attack": "The foe loses {} barrier. An attack never harms the crystal.",
    "drain": "The foe loses {} stored energy, before gaining any this round.",
    "energy": "Gain {} energy. Your hero acts each time its cost is met.",
    "damage": "Hit for {}. It takes barrier if there is any, and otherwise health.",
    "direct": "The foe loses {} health, straight through any barrier.",
}


def short(effect: Effect) -> str:
    """The words on the card, such as "Barrier 2" or "Damage = dice"."""
    amount = effect.amount
    return f"{effect.do.title()} {amount if isinstance(amount, int) else '= ' + _VARIABLES[amount]}"


def explained(effect: Effect) -> str:
    amount = effect.amount
    if isinstance(amount, int):
        return _MEANINGS[effect.do].format(amount)
    return _MEANINGS[effect.do].format(f"as much as you have {_VARIABLES[amount]}")
