"""What the games so far say of one card."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

import msgspec

from game.content.mods.replacing import built_in_entries
from game.content.shapes import word
from game.games import SPECS
from game.lab.balance.estimates import MARGIN, Estimate, mean_score
from game.lab.card_rating.changes import change_to_try
from game.rules.contract import RARITIES, Rarity

Word = Literal["too weak", "fair", "too strong", "unknown"]

LOOKS = (25, 60, 120, 250, 500, 1000)
"""The numbers of deals after which a card is judged. Judging after each would reward luck."""
FAIR_WITHIN, UNFAIR_BEYOND = 1.5 * MARGIN, 0.5 * MARGIN
"""They overlap, or a card just at the margin would never get a verdict."""
_A_RARITY = 0.05
"""About what a step of rarity adds to a deck's score."""
_FOR_SHOW = ("name", "flavour", "portrait", "barrier_look", "rarity")


class Subject(NamedTuple):
    """A card as its maker wrote it."""

    game: str
    section: str
    name: str
    rarity: Rarity
    fields: Mapping[str, Any]


class Verdict(msgspec.Struct, frozen=True):
    name: str
    rarity: Rarity
    verdict: Word
    reason: str
    change: str
    rarity_to_try: Rarity | None = None
    effect: Estimate | None = None
    """What it adds to a random deck's score in place of a peer: 0.05 is 5 points."""
    games: int = 0


def effect_of(scores: Sequence[float]) -> Estimate:
    mean = mean_score(scores)
    return Estimate(mean.value - 0.5, mean.low - 0.5, mean.high - 0.5)


def word_for(effect: Estimate) -> Word:
    """Each needs its whole interval, and the estimate on its own side of the margin."""
    is_within = effect.low > -FAIR_WITHIN and effect.high < FAIR_WITHIN
    if is_within and abs(effect.value) <= MARGIN:
        return "fair"
    if effect.low > UNFAIR_BEYOND and effect.value > MARGIN:
        return "too strong"
    return "too weak" if effect.high < -UNFAIR_BEYOND and effect.value < -MARGIN else "unknown"


def by_games(card: Subject, effect: Estimate | None, games: int) -> Verdict:
    said = word_for(effect) if effect else "unknown"
    peer = f"the average {card.rarity if _ranks(card) else 'card'}"
    if effect is None or said == "unknown":
        reason, change = "Too few games to tell.", "Play more games."
        return Verdict(card.name, card.rarity, said, reason, change, None, effect, games)
    if said == "fair":
        reason = f"A match for {peer}."
        return Verdict(
            card.name, card.rarity, said, reason, "Keep it as it is.", None, effect, games
        )
    rank = RARITIES.index(card.rarity) + round(effect.value / _A_RARITY)
    rarity = RARITIES[rank] if _ranks(card) and rank in range(len(RARITIES)) else None
    reason = f"{'Above' if effect.value > 0 else 'Below'} {peer}."
    change = _either(rarity, change_to_try(_plain(card.fields), effect.value, _peers(card)))
    return Verdict(card.name, card.rarity, said, reason, change, rarity, effect, games)


def by_likeness(card: Subject) -> Verdict | None:
    """The game's own cards are the measure, so a copy of one needs no games."""
    plays = _as_played(card.fields)
    twins = [fields for fields in _peers(card) if _as_played(fields) == plays]
    if not twins:
        return None
    twin = min(twins, key=lambda fields: fields.get("rarity") != card.rarity)
    reason, rarity = f"It plays just as {twin['name']} does.", twin.get("rarity", card.rarity)
    if rarity == card.rarity or not _ranks(card):
        return Verdict(card.name, card.rarity, "fair", reason, "Keep it as it is.")
    is_strong = RARITIES.index(rarity) > RARITIES.index(card.rarity)
    said: Word = "too strong" if is_strong else "too weak"
    return Verdict(card.name, card.rarity, said, reason, f"Make it {rarity}.", rarity)


def _peers(card: Subject) -> list[Mapping[str, Any]]:
    own = built_in_entries(card.game).items()
    return [fields for entry, fields in own if entry.section == card.section]


def _ranks(card: Subject) -> bool:
    return SPECS[card.game].balance.rarity_is_strength


def _either(rarity: Rarity | None, change: str) -> str:
    return f"Make it {rarity}, or {change}." if rarity else f"{change[0].upper()}{change[1:]}."


def _as_played(fields: Mapping[str, Any]) -> dict[str, Any]:
    kept = {name: value for name, value in _plain(fields).items() if name not in _FOR_SHOW}
    return kept | {"numbers": sorted(kept.get("numbers", ()))}


def _plain(value: Any) -> Any:
    """In one spelling, whatever the letter case."""
    if isinstance(value, Mapping):
        return {word(key): _plain(each) for key, each in value.items() if each is not None}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    return word(value) if isinstance(value, str) else value
