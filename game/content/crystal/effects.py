"""The effects of Crystal Clash's cards and house rules, and which words go together."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta

from game.content.faults import Faults, Place
from game.content.house_rules import RuleEntry, Vocabulary
from game.content.shapes import word
from game.rules.crystal.cards import (
    DICE_CONDITIONS,
    PARTY_KINDS,
    STRIKE_KINDS,
    SUPPORT_KINDS,
    UNCOUNTED_KINDS,
    WAKING_KINDS,
    Condition,
    Count,
    Effect,
    Kin,
    Kind,
    Price,
    Trick,
    Variable,
)
from game.rules.crystal.house import MOMENTS, Figures, Reaction, Standing, Trigger
from game.rules.house import START

_HERO_KINDS = SUPPORT_KINDS + STRIKE_KINDS
_TRICKS: tuple[Kind, ...] = get_args(Trick)
_KINDS_ON: dict[str, tuple[Kind, ...]] = {"roll": _TRICKS, "wake": _HERO_KINDS + WAKING_KINDS}
_Fault = tuple[str, str]


class EffectEntry(msgspec.Struct, kw_only=True):
    do: Kind
    amount: Annotated[int, Meta(ge=1, le=99)] | Variable | None = None
    when: Condition | None = None
    per: Count | None = None
    grows: bool = False
    pay: Price | None = None
    price: Annotated[int, Meta(ge=1, le=9)] = 1


class StandingEntry(EffectEntry, kw_only=True):
    on: Trigger = "round"
    kin: Kin | None = None
    by_foe: bool = False


def card_effects(
    entries: Sequence[EffectEntry], role: Literal["hero", "member"], place: Place, faults: Faults
) -> tuple[Effect, ...]:
    kinds = _HERO_KINDS if role == "hero" else PARTY_KINDS
    for index, entry in enumerate(entries):
        for field, fault in _faults(entry, f"a {role}", kinds, has_dice=role == "member"):
            faults.add(place / "effects" / index / field, fault)
    _check_together(entries, place, faults)
    return tuple(Effect(**_fields(entry)) for entry in entries)


def _check_together(entries: Sequence[EffectEntry], place: Place, faults: Faults) -> None:
    if sum(entry.grows for entry in entries) > 1:
        faults.add(place / "effects", "only one of these effects can grow.")
    if sum(entry.do in _TRICKS for entry in entries) > 1:
        faults.add(place / "effects", "only one of these can be a trick. Give each its own rule.")


def _check_rule(entry: RuleEntry[StandingEntry], place: Place, faults: Faults) -> None:
    _check_together(entry.effects, place, faults)
    if word(entry.moment) == START and any(effect.on == "begin" for effect in entry.effects):
        fix = "Give the rule a `from`, or `set` the figure that a side starts with."
        faults.add(place / "effects", f'an effect on "begin" needs a moment. {fix}')


def _standing(entry: StandingEntry, place: Place, faults: Faults) -> Standing:
    kinds, reacts = _KINDS_ON.get(entry.on, _HERO_KINDS), entry.on in get_args(Reaction)
    holder = f"an effect on {entry.on!r}"
    found = [*_faults(entry, holder, kinds, has_dice=entry.on == "wake", reacts=reacts)]
    if entry.kin and entry.on != "wake":
        found.append(("kin", 'is only for an effect with on = "wake".'))
    if entry.by_foe and not reacts:
        found.append(("by_foe", f"is only for an effect on: {', '.join(get_args(Reaction))}."))
    if entry.on in ("roll", "begin") and (entry.when or entry.per or entry.pay):
        found.append(("on", f"{holder} takes no `when`, `per` or `pay`."))
    for field, fault in found:
        faults.add(place / field, fault)
    return Standing(**_fields(entry))


def _fields(entry: EffectEntry) -> dict[str, Any]:
    return msgspec.structs.asdict(entry) | {"amount": entry.amount or 1}


def _faults(
    entry: EffectEntry, holder: str, kinds: Sequence[Kind], *, has_dice: bool, reacts: bool = False
) -> Iterator[_Fault]:
    if entry.do not in kinds:
        yield "do", f"{holder} cannot have {entry.do!r}. Use one of: {', '.join(kinds)}."
    elif entry.do in UNCOUNTED_KINDS:
        if entry.amount or entry.per or entry.grows or (entry.pay and entry.do != "keep"):
            yield "do", f"{entry.do!r} takes no `amount`, `per`, `grows` or `pay`."
    elif entry.amount is None:
        yield "amount", "is missing. Add it."
    if not has_dice and entry.when in DICE_CONDITIONS:
        yield "when", f"{holder} takes no dice, so it is never {entry.when!r}."
    if not has_dice and entry.per == "die_here":
        yield "per", f"{holder} takes no dice, so it cannot count them."
    if entry.per == "point" and not reacts:
        yield "per", "only a house rule's reaction has points to count."
    if entry.grows and isinstance(entry.amount, str):
        yield "grows", "only an amount that is a number can grow."
    if entry.do == entry.pay:
        yield "pay", f"{entry.do} cannot pay for {entry.do}."
    if entry.price != 1 and not entry.pay:
        yield "price", "needs `pay`, to say what it is paid in."


VOCABULARY = Vocabulary(
    figures=Figures,
    moments=MOMENTS,
    effect_entry=StandingEntry,
    effect=_standing,
    check=_check_rule,
)
