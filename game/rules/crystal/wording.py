"""A card's rules text, made from its data so that it cannot disagree with play."""

from game.rules.crystal.cards import Condition, Effect, Kind, Trick, Variable
from game.rules.crystal.conditions import TRIO, WALLED
from game.rules.crystal.state import LAST_ORDERS, MAX_BARRIER, MAX_HEALTH

_VARIABLES: dict[Variable, tuple[str, str]] = {
    "own_barrier": ("barrier", "as much as you have barrier"),
    "own_dice": ("dice", "as much as you have dice"),
    "own_wounds": ("wounds", "as much as your crystal has lost"),
    "foe_dice": ("foe dice", "as much as the foe has dice"),
}
_MEANINGS: dict[Kind, str] = {
    "gold": "Gain {} gold. As much gold as you have dice buys another die.",
    "barrier": f"Gain {{}} barrier, up to {MAX_BARRIER}. Any barrier stops a whole hit of damage.",
    "heal": f"Your crystal regains {{}} health, up to {MAX_HEALTH}.",
    "attack": "The foe loses {} barrier. An attack never harms the crystal.",
    "drain": "The foe loses {} stored energy, before gaining any this round.",
    "tax": "The foe loses {} unspent gold.",
    "energy": "Gain {} energy. Your hero acts each time its cost is met.",
    "damage": "Hit for {}. It takes barrier if there is any, and otherwise health.",
    "direct": "The foe loses {} health, straight through any barrier.",
    "keep": "A die joins your next roll as it lies.",
    "lend": "You roll {} more next round.",
    "jinx": "The foe rolls {} fewer next round, and at least 1.",
}
CONDITIONS: dict[Condition, tuple[str, str]] = {
    "doubles": ("Doubles", "Only with two equal dice on this card."),
    "trio": (f"{TRIO}+ dice", f"Only with {TRIO} or more dice on this card."),
    "behind": ("Behind", "Only if you began the round with less health than the foe."),
    "bare": ("Bare", "Only if you began the round with no barrier."),
    "foe_bare": ("Foe bare", "Only if the foe began the round with no barrier."),
    "walled": ("Walled", f"Only if you began the round with {WALLED} or more barrier."),
    "late": ("Late", f"Only from round {LAST_ORDERS}."),
}
TRICKS: dict[Trick, tuple[str, str]] = {
    "reroll": ("Reroll a die", "reroll a die"),
    "raise": ("A die +1", "raise a die by 1"),
    "lower": ("A die −1", "lower a die by 1"),
    "flip": ("Flip a die", "flip a die to its other side"),
}


def short(effect: Effect) -> str:
    """The words on the card, such as "Barrier 2" or "Damage = dice", less any condition."""
    return f"{effect.do.title()} {figure(effect)}"


def figure(effect: Effect) -> str:
    """Its amount, such as "2" or "= dice"."""
    amount = effect.amount
    return str(amount) if isinstance(amount, int) else f"= {_VARIABLES[amount][0]}"


def explained(effect: Effect) -> str:
    amount = effect.amount
    meaning = _MEANINGS[effect.do].format(
        amount if isinstance(amount, int) else _VARIABLES[amount][1]
    )
    if effect.when:
        return f"{meaning.split('. ')[0].rstrip('.')}. {CONDITIONS[effect.when][1]}"
    return meaning


def trick_explained(trick: Trick) -> str:
    return f"Trick: {trick_meaning(trick)}"


def trick_meaning(trick: Trick) -> str:
    return f"once a round, before anyone places, you may {TRICKS[trick][1]}. This is free."
