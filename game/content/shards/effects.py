"""The effects of Shard Duel's cards and house rules, and which words go together."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, get_args

import msgspec
from msgspec import Meta

from game.content.faults import Faults, Place
from game.content.shapes import word
from game.errors import suggest
from game.rules.shards.cards import Card, Effect, Kind, Stands, Status, Trigger, Verb, Worn

MAX_AMOUNT = 99

_OWN: tuple[Verb, ...] = ("heal", "mana", "cure", "recall", "snatch")
_HIT: tuple[Verb, ...] = (*get_args(Status), *_OWN)
_TRAP: tuple[Verb, ...] = ("blast", *_HIT)
_ENTERING: tuple[Verb, ...] = (*_OWN, "scorch", "wake")
_HOUSE: tuple[Verb, ...] = (*_TRAP, "conjure")

_Grammar = Mapping[Trigger, tuple[Verb, ...]]
_GRAMMARS: dict[Kind, _Grammar] = {
    "weapon": {"cast": _OWN, "hit": _HIT},
    "summon": {"cast": _OWN, "hit": _HIT},
    "independent": {
        "cast": _ENTERING,
        "hit": (*_HIT, "pinch"),
        "act": _OWN,
        "round_end": _OWN,
        "stands": get_args(Stands),
    },
    "helper": {
        "cast": _ENTERING,
        "struck": _TRAP,
        "enters": _TRAP,
        "round_end": _OWN,
        "stands": get_args(Stands),
    },
    "form": {"cast": _OWN, "worn": get_args(Worn), "pass": _OWN, "round_end": _OWN},
}
_HOUSE_GRAMMAR: _Grammar = {
    "worn": get_args(Worn),
    "begin": _HOUSE,
    "round": _HOUSE,
    "hit": _HOUSE,
    "struck": _HOUSE,
    "enters": _HOUSE,
    "pass": _HOUSE,
    "round_end": _HOUSE,
}
_COUNTED = (
    "blast", "heal", "mana", "might", "armour", "grip", "riposte", "scorch", "rally", "thrift",
)  # fmt: skip
_FRACTION = re.compile(r"([1-9][0-9]?) */ *([1-9][0-9]?)")


class EffectEntry(msgspec.Struct):
    on: Trigger
    do: Verb
    amount: Annotated[int, Meta(ge=1, le=MAX_AMOUNT)] | str | None = None
    card: str = ""


def card_effects(
    entries: Sequence[EffectEntry], kind: Kind, power: int, place: Place, faults: Faults
) -> tuple[Effect, ...]:
    effects: list[Effect] = []
    for index, entry in enumerate(entries):
        here = place / index
        if entry.on == "hit" and "hit" in _GRAMMARS[kind] and not power:
            fix = "Give it power, or use 'cast'."
            faults.add(here / "on", f"a card with no power never hits. {fix}")
        if any((entry.on, entry.do) == (other.on, other.do) for other in effects):
            faults.add(here, f"{entry.do!r} on {entry.on!r} is given twice. Keep one.")
        effects.append(_effect(entry, kind, _GRAMMARS[kind], here, faults))
    return tuple(effects)


@dataclass(frozen=True)
class HouseEffects:
    """Reads a house rule's effects, which may conjure one of these cards."""

    cards: Mapping[str, Card]

    def __call__(self, entry: EffectEntry, place: Place, faults: Faults) -> Effect:
        effect = _effect(entry, "house rule", _HOUSE_GRAMMAR, place, faults)
        fit = [key for key, card in self.cards.items() if card.is_creature or card.kind == "form"]
        if effect.do == "conjure" and effect.card not in fit:
            fix = suggest(effect.card, fit)
            faults.add(place / "card", f"{entry.card!r} is no creature or form. {fix}")
        return effect


def _effect(
    entry: EffectEntry, owner: str, grammar: _Grammar, place: Place, faults: Faults
) -> Effect:
    if entry.on not in grammar:
        fix = f"Use one of: {', '.join(grammar)}."
        faults.add(place / "on", f"no {owner} acts on {entry.on!r}. {fix}")
    elif entry.do not in grammar[entry.on]:
        fix = f"Use one of: {', '.join(grammar[entry.on])}."
        faults.add(place / "do", f"{entry.do!r} cannot happen on {entry.on!r}. {fix}")
    if entry.card and entry.do != "conjure":
        faults.add(place / "card", f"{entry.do!r} takes no card. Remove it.")
    return Effect(entry.on, entry.do, *_amount(entry, place / "amount", faults), word(entry.card))


def _amount(effect: EffectEntry, place: Place, faults: Faults) -> tuple[int, int]:
    """An effect's `amount` and `out_of`."""
    amount = effect.amount
    if effect.do not in _COUNTED:
        if amount is not None:
            faults.add(place, f"{effect.do!r} takes no amount. Remove it.")
    elif amount is None:
        faults.add(place, f"{effect.do!r} needs an amount. Add one, such as amount = 2.")
    elif isinstance(amount, int):
        return amount, 0
    elif effect.do != "heal":
        faults.add(place, f"found {amount!r}. Use a whole number, with no quotes.")
    elif (parts := _FRACTION.fullmatch(amount)) and int(parts[1]) <= int(parts[2]):
        return int(parts[1]), int(parts[2])
    else:
        faults.add(place, f'found {amount!r}. Use a number, or a fraction up to 1 such as "1/4".')
    return 0, 0
