"""The rules text of cards and standing effects, made from their data to agree with play."""

from typing import TypeVar

from msgspec.structs import replace

from game.rules.crystal.cards import (
    UNCOUNTED_KINDS,
    Condition,
    Count,
    Effect,
    Kin,
    Kind,
    Trick,
    Variable,
)
from game.rules.crystal.conditions import TRIO, WALLED
from game.rules.crystal.house import USUAL, Figures, Standing, Trigger

EffectT = TypeVar("EffectT", bound=Effect)

KIN: dict[Kin, str] = {"beast": "Beasts", "staff": "Staff", "undead": "Undead", "sprite": "Sprites"}
VARIABLES: dict[Variable, tuple[str, str]] = {
    "own_barrier": ("barrier", "point of your barrier"),
    "own_dice": ("dice", "die that you own"),
    "own_wounds": ("wounds", "point of health that you have lost"),
    "foe_dice": ("foe dice", "die that the foe owns"),
}
COUNTS: dict[Count, tuple[str, str]] = {
    "beast": ("beast", "beast of yours that acts this round"),
    "staff": ("staff", "member of your staff that acts this round"),
    "undead": ("undead", "undead of yours that acts this round"),
    "sprite": ("sprite", "sprite of yours that acts this round"),
    "member": ("member", "member of yours that acts this round"),
    "spare_die": ("spare die", "die that you leave unused"),
    "die_here": ("die here", "die on the card"),
    "foe_member": ("foe card", "member that the foe puts dice on"),
    "point": ("point", "point"),
}
CONDITIONS: dict[Condition, tuple[str, str]] = {
    "doubles": ("Doubles", "if the card has exactly two dice and they are equal"),
    "trio": (f"{TRIO}+ dice", f"if the card has {TRIO} or more dice"),
    "behind": ("Behind", "if you began the round with less health than the foe"),
    "bare": ("Bare", "if you began the round with no barrier"),
    "foe_bare": ("Foe bare", "if the foe began the round with no barrier"),
    "walled": ("Walled", f"if you began the round with {WALLED} or more barrier"),
    "late": ("Late", "from round {late}"),
    "alone": ("Alone", "if you put dice on only one member"),
    "crowd": ("Crowd", f"if you put dice on {TRIO} or more members"),
    "all_in": ("All in", "if you leave no die unused"),
    "foe_attacks": ("Foe attacks", "if the foe puts dice on a member with attack"),
    "foe_builds": ("Foe builds", "if the foe puts dice on a member that gives barrier"),
    "foe_earns": ("Foe earns", "if the foe puts dice on a member that gives gold"),
    "foe_charges": ("Foe charges", "if the foe puts dice on a member that gives energy"),
}
TRICKS: dict[Trick, tuple[str, str]] = {
    "reroll": ("Reroll a die", "reroll a die"),
    "raise": ("A die +1", "raise a die by 1"),
    "lower": ("A die −1", "lower a die by 1"),
    "flip": ("Flip a die", "flip a die to its other side"),
    "set": ("Set a die", "turn a die to any face"),
}
_NAMES: dict[Kind, str] = {
    "keep": "Keep a die",
    "wake_left": "Wake left",
    "wake_right": "Wake right",
    "again": "Act again",
}
_DEEDS: dict[Kind, str] = {
    "gold": "gain {n} gold",
    "barrier": "gain {n} barrier",
    "heal": "heal your crystal by {n}",
    "attack": "knock down {n} of the foe's barrier",
    "drain": "drain {n} of the foe's stored energy",
    "tax": "take away {n} of the foe's unspent gold",
    "energy": "gain {n} energy",
    "damage": "hit for {n} damage",
    "direct": "take {n} of the foe's health, through any barrier",
    "keep": "add {kept} to your next roll, as it lies",
    "lend": "roll {n} extra {dice} next round",
    "jinx": "make the foe roll {n} {dice} fewer next round",
    "wake_left": "wake the member on its left, which acts without dice",
    "wake_right": "wake the member on its right, which acts without dice",
    "again": "it acts a second time",
}
_TRIGGERS: dict[Trigger, str] = {
    "round": "each round",
    "wake": "whenever {member} of yours acts",
    "hero": "whenever your hero acts",
    "begin": "as this begins",
    "gold": "whenever {who} gain{s} gold",
    "barrier": "whenever {who} gain{s} barrier",
    "heal": "whenever {who} heal{s}",
    "energy": "whenever {who} gain{s} energy",
    "attack": "whenever {who} knock{s} down barrier",
    "drain": "whenever {who} drain{s} energy",
    "tax": "whenever {who} take{s} away gold",
    "waste": "whenever {who} waste{s} barrier or healing",
    "pay": "whenever {who} pay{s} a price",
    "buy": "whenever {who} buy{s} a die",
    "breach": "whenever {who} knock{s} down the last of a barrier",
    "wound": "whenever {who} harm{s} a crystal",
}
_MEMBERS: dict[Kin | None, str] = {
    None: "a member",
    "beast": "a beast",
    "staff": "a member of staff",
    "undead": "an undead",
    "sprite": "a sprite",
}


def grown(effect: EffectT, times: int) -> EffectT:
    """As it stands once its card has grown so often (CC-34)."""
    if effect.grows and isinstance(effect.amount, int):
        return replace(effect, amount=effect.amount + times)
    return effect


def kind_name(kind: Kind) -> str:
    return _NAMES.get(kind, kind.title())


def short(effect: Effect) -> str:
    """Its main words on the card, such as "Barrier 2", "Damage = dice" or "Wake left"."""
    return f"{kind_name(effect.do)} {figure(effect)}".strip()


def figure(effect: Effect) -> str:
    """Its amount, such as "2" or "= dice", if it has one."""
    if isinstance(effect.amount, int):
        return "" if effect.do in UNCOUNTED_KINDS else str(effect.amount)
    return f"= {VARIABLES[effect.amount][0]}"


def explained(effect: Effect, figures: Figures = USUAL, *, has_dice: bool = True) -> str:
    """Exactly what a card's effect does.

    >>> explained(Effect("energy", 2, "late", per="spare_die", pay="gold"))
    'From round 5, pay 1 gold to gain 2 energy for each die that you leave unused.'
    """
    return _sentence(_clause(effect, figures, has_dice=has_dice))


def standing_explained(effect: Standing, figures: Figures = USUAL) -> str:
    """Exactly what a house rule's effect does, to the side that has it.

    >>> standing_explained(Standing("barrier", 1, on="buy", by_foe=True))
    'Whenever the foe buys a die, gain 1 barrier.'
    """
    if effect.do in TRICKS:
        return _sentence(trick_meaning(effect.do))
    who, ending = ("the foe", "s") if effect.by_foe else ("you", "")
    trigger = _TRIGGERS[effect.on].format(who=who, s=ending, member=_MEMBERS[effect.kin])
    return _sentence(f"{trigger}, {_clause(effect, figures, has_dice=effect.on == 'wake')}")


def condition_explained(condition: Condition, figures: Figures = USUAL) -> str:
    return CONDITIONS[condition][1].format(late=figures.late)


def _clause(effect: Effect, figures: Figures, *, has_dice: bool) -> str:
    amount = effect.amount if isinstance(effect.amount, int) else 1
    kept = "the card's highest die" if has_dice else "your highest unused die"
    words = _DEEDS[effect.do].format(n=amount, dice="die" if amount == 1 else "dice", kept=kept)
    counted = [] if isinstance(effect.amount, int) else [VARIABLES[effect.amount][1]]
    counted += [COUNTS[effect.per][1]] if effect.per else []
    words += ", and".join(f" for each {thing}" for thing in counted)
    if effect.pay:
        words = f"pay {effect.price} {effect.pay} to {words}"
    if effect.when:
        words = f"{condition_explained(effect.when, figures)}, {words}"
    return f"{words}." + f" Then the {amount} grows by 1, for the rest of the game." * effect.grows


def _sentence(words: str) -> str:
    return words[0].upper() + words[1:]


def trick_explained(trick: Trick) -> str:
    return f"Trick: {trick_meaning(trick)}"


def trick_meaning(trick: Trick) -> str:
    return f"once a round, before anyone places, you may {TRICKS[trick][1]}. This is free."
