"""What the workshop says of a card's parts, its faults and its strength."""

import re
from typing import NamedTuple, get_args

from game.content.text import is_blank
from game.lab.card_rating.rarity_scales import rarity_at
from game.lab.card_rating.rater import CardRater
from game.rules.contract import RARITIES
from game.rules.crystal import wording
from game.rules.crystal.cards import (
    DICE_CONDITIONS,
    HERO_KINDS,
    MEMBER_KINDS,
    Condition,
    Effect,
    Kind,
    Rarity,
    Trick,
    Variable,
)
from game.scenes.crystal.cards import ICONS
from game.scenes.workshop.menu import Item
from game.storage.workshop.draft import Draft, Fault, Role
from game.ui.markup import ICON

_EFFECT = re.compile(r"effects\[(\d)\]")
_OFF_THE_SCALE = 2
"""Steps of rarity past either end. The game's own cards stray by one."""


def kind_name(kind: Kind) -> str:
    return f"{ICON[ICONS[kind]]} {kind.title()}"


def effect_items(role: Role, now: Effect) -> list[Item[Effect]]:
    """What an effect could become."""
    amount = now.amount if isinstance(now.amount, int) else 1
    kinds = HERO_KINDS if role == "hero" else MEMBER_KINDS
    choices = [(kind, amount, kind_name(kind)) for kind in kinds]
    for variable in get_args(Variable) if role == "hero" else ():
        choices.append(("damage", variable, wording.short(Effect("damage", variable))))
    return [
        Item(Effect(kind, size, now.when), words, _meaning(Effect(kind, size)))
        for kind, size, words in choices
    ]


def _meaning(effect: Effect) -> str:
    """Plain damage says what damage does, so its variants need only say how much."""
    meaning = wording.explained(effect)
    return meaning if isinstance(effect.amount, int) else f"{meaning.split('. ')[0]}."


def condition_items(role: Role) -> list[Item[Condition | None]]:
    items = [Item[Condition | None](None, "Always", "Each time that the card acts.")]
    for condition, (words, meaning) in wording.CONDITIONS.items():
        if role == "member" or condition not in DICE_CONDITIONS:
            items.append(Item(condition, words, meaning))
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


class Verdict(NamedTuple):
    title: str
    doubt: str
    rarity: Rarity | None = None


def _a(rarity: Rarity) -> str:
    return f"{'an' if rarity == 'uncommon' else 'a'} {rarity}"


def verdict(rater: CardRater) -> Verdict:
    if rater.failed:
        return Verdict("Stopped", "The bots' process ended early.")
    if rater.card is None:
        return Verdict("Untested", "Bots try it as soon as it can be played.")
    if (rank := rater.rank) is None:
        if rater.progress < 1:
            return Verdict("Weighing\u2026", "Too few games to tell.")
        return Verdict("No rarity fits", "Rarer cards of its kind did not win clearly more.")
    if rank.low > len(RARITIES) - 1 + _OFF_THE_SCALE:
        return Verdict("Too strong", "Two steps or more past legendary.", "legendary")
    if rank.high < -_OFF_THE_SCALE:
        return Verdict("Too weak", "Two steps or more below common.", "common")
    low, rarity, high = rarity_at(rank.low), rarity_at(rank.value), rarity_at(rank.high)
    doubt = f"Very likely fair as {_a(low)}." if low == high else f"Could be {low} to {high}."
    return Verdict(rarity.title(), doubt, rarity)
