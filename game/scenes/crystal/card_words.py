"""The words on a Crystal Clash card's face, in as few lines as there is room for."""

from typing import NamedTuple

from game.rules.crystal import wording
from game.rules.crystal.cards import Card, Count, Effect, Kind, Member
from game.rules.crystal.events import Stat
from game.ui.markup import ICON

ICONS: dict[Kind, str] = {
    "gold": "gold",
    "barrier": "barrier",
    "heal": "heart",
    "attack": "attack",
    "drain": "drain",
    "tax": "tax",
    "energy": "energy",
    "damage": "damage",
    "direct": "direct",
    "keep": "keep",
    "lend": "die",
    "jinx": "jinx",
    "wake_left": "wake",
    "wake_right": "wake",
    "again": "wake",
}
STAT_ICONS: dict[Stat, str] = {
    "health": "heart",
    "barrier": "barrier",
    "gold": "gold",
    "energy": "energy",
}
_COUNT_ICONS: dict[Count, str] = {kin: f"kin_{kin}" for kin in wording.KIN} | {"spare_die": "spare"}
MOST_LINES = 3
_LONGEST_WITH_ICON = 14


class Line(NamedTuple):
    words: str
    special: bool = False
    """A condition, a price or a trick, which stands out in another colour."""


def lines_of(card: Card) -> list[Line]:
    """The wordiest effects are abridged until all fit."""
    blocks = [_in_full(effect) for effect in card.effects]
    trick = card.trick if isinstance(card, Member) else None
    last = [Line(f"{ICON.die} {wording.TRICKS[trick][0]}", special=True)] if trick else []
    for place in sorted(range(len(blocks)), key=lambda place: -len(blocks[place])):
        if sum(map(len, blocks)) + len(last) > MOST_LINES and len(blocks[place]) > 1:
            blocks[place] = [_abridged(card.effects[place])]
    return [line for block in blocks for line in block] + last


def _in_full(effect: Effect) -> list[Line]:
    words = wording.short(effect)
    lines = [Line(f"{term}:", special=True) for term in _terms(effect, "Pay ")]
    lines.append(Line(f"{ICON[ICONS[effect.do]]} " * (len(words) <= _LONGEST_WITH_ICON) + words))
    if effect.per:
        symbol = f"{ICON[_COUNT_ICONS[effect.per]]} " if effect.per in _COUNT_ICONS else ""
        lines.append(Line(f"per {symbol}{wording.COUNTS[effect.per][0]}"))
    return lines + [Line(f"{ICON.grow} Grows")] * effect.grows


def _abridged(effect: Effect) -> Line:
    terms = _terms(effect, "−" if effect.when else "Pay ")
    side = effect.do.removeprefix("wake_") if effect.do.startswith("wake_") else ""
    words = [f"{', '.join(terms)}:" * bool(terms), ICON[ICONS[effect.do]], side]
    words.append(wording.figure(effect))
    if effect.per:
        symbol = _COUNT_ICONS.get(effect.per)
        words += ["per", ICON[symbol] if symbol else wording.COUNTS[effect.per][0]]
    return Line(" ".join(filter(None, [*words, ICON.grow * effect.grows])), bool(terms))


def _terms(effect: Effect, paying: str) -> list[str]:
    terms = [wording.CONDITIONS[effect.when][0]] if effect.when else []
    return terms + (
        [f"{paying}{effect.price} {ICON[STAT_ICONS[effect.pay]]}"] if effect.pay else []
    )
