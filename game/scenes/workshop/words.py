"""What the workshop says of a card's parts, its faults and its strength."""

import re
from typing import Any

from msgspec.structs import astuple, replace

from game.content.text import is_blank
from game.lab.card_rating.rater import CardRater, Rating
from game.rules.crystal import wording
from game.rules.crystal.cards import (
    DICE_CONDITIONS,
    PARTY_KINDS,
    STRIKE_KINDS,
    SUPPORT_KINDS,
    UNCOUNTED_KINDS,
    Condition,
    Effect,
    Kin,
    Kind,
    Trick,
)
from game.scenes.crystal.card_words import ICONS
from game.scenes.workshop.menu import Item
from game.storage.workshop.draft import Draft, Fault, Role
from game.ui.markup import ICON

_EFFECT = re.compile(r"effects\[(\d)\]")
_PRICES = (("gold", 1), ("gold", 2), ("barrier", 1), ("barrier", 2), ("health", 1))


def kind_name(kind: Kind) -> str:
    return f"{ICON[ICONS[kind]]} {wording.kind_name(kind)}"


def meaning(effect: Effect, role: Role) -> str:
    return wording.explained(effect, has_dice=role == "member")


def effect_items(role: Role, now: Effect) -> list[Item[Effect]]:
    """What an effect could become. It keeps all else that the new kind can have."""
    items = []
    for kind in SUPPORT_KINDS + STRIKE_KINDS if role == "hero" else PARTY_KINDS:
        effect = Effect(kind, 1, now.when) if kind in UNCOUNTED_KINDS else replace(now, do=kind)
        items.append(Item(effect, kind_name(kind), meaning(Effect(kind, effect.amount), role)))
    return items


def twist_items(role: Role, now: Effect) -> list[Item[Effect]]:
    """Each adds a count, growth or a price to what the effect already has."""
    amount = now.amount if isinstance(now.amount, int) else 1
    twists: list[tuple[str, dict[str, Any]]] = [("Grows", {"grows": True, "amount": amount})]
    twists += [
        (f"Pay {n} {stat}", {"pay": stat, "price": n}) for stat, n in _PRICES if stat != now.do
    ]
    counts = (
        per for per in wording.COUNTS if per != "point" and (role, per) != ("hero", "die_here")
    )
    twists += [(f"Per {wording.COUNTS[per][0]}", {"per": per}) for per in counts]
    twists += [
        (f"= {words}", {"amount": variable, "grows": False})
        for variable, (words, _) in wording.VARIABLES.items()
    ]
    plain = Effect(now.do, amount)
    return [Item(replace(plain, when=now.when), "No twist", meaning(plain, role))] + [
        Item(replace(now, **change), words, meaning(replace(plain, **change), role))
        for words, change in twists
        if replace(now, **change) != now
    ]


def condition_items(role: Role) -> list[Item[Condition | None]]:
    items = [Item[Condition | None](None, "Always", "Each time that the card acts.")]
    for condition, (words, _) in wording.CONDITIONS.items():
        if role == "member" or condition not in DICE_CONDITIONS:
            items.append(Item(condition, words, f"Only {wording.condition_explained(condition)}."))
    return items


def kin_items() -> list[Item[Kin | None]]:
    items = [Item[Kin | None](None, "No kin", "Only cards that count every member count it.")]
    for kin in wording.KIN:
        words = f"{ICON[f'kin_{kin}']} {kin.title()}"
        items.append(Item(kin, words, f'It counts for any card that says "per {kin}".'))
    return items


def trick_items() -> list[Item[Trick | None]]:
    items = [Item[Trick | None](None, "No trick", "The card has only its effects.")]
    for trick, (words, _) in wording.TRICKS.items():
        items.append(Item(trick, words, wording.trick_explained(trick)))
    return items


def told(fault: Fault, draft: Draft) -> str:
    """The reader's fault, by the name that its field has on the screen."""
    if fault.field == "name" and is_blank(draft.name):
        return "Give it a name."
    if fault.field == "numbers" and not draft.numbers:
        return "Choose the numbers that fire it."
    effect = _EFFECT.match(fault.field)
    field = f"Effect {int(effect[1]) + 1}" if effect else fault.field.capitalize()
    return f"{field}: {fault.problem.replace(' entries', '')}"


def verdict(rater: CardRater) -> tuple[str, str, str]:
    """A title, a reason, and what to do about it."""
    if rater.failed:
        return "Stopped", "The bots' process ended early.", ""
    if (found := rater.verdict) is None:
        if rater.card:
            return "Weighing\u2026", "Too few games to tell.", ""
        return "Untested", "Bots try it as soon as it can be played.", ""
    if found.verdict == "unknown":
        return "Unknown", "It is on the very edge of fair.", ""
    return found.verdict.capitalize(), found.reason, found.change


def measured(rating: Rating) -> str:
    """
    >>> from game.lab.balance.estimates import Estimate
    >>> measured(Rating(Estimate(0.45, 0.29, 0.49), 50, is_final=True))
    '+45 (+29 to +49), in 50 games'
    """
    value, low, high = (round(100 * share) for share in astuple(rating.effect))
    return f"{value:+} ({low:+} to {high:+}), in {rating.games:,} games"
