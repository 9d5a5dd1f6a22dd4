"""What a house rule can change in Clash, Slash & Bash."""

from collections.abc import Mapping
from typing import Annotated

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from game.rules.bash.cards import NOBLE_EFFECTS, Ability, Card
from game.rules.house import OPENING, SHARED, House, Moments

MAX_HEALTH = 30  # CSB-1
OPENING_HAND = 4  # CSB-1
TURN_COINS = 8  # CSB-4
CHEST = 25  # CSB-4
HAND_LIMIT = 5  # CSB-4
LAST_TURN = 40  # CSB-17
MOST_HEALTH = 99
LONGEST = 300
"""CSB-28: with no last turn, the turn after which a game is called a draw."""
LATE = 13
OUTNUMBERED_BY = 2

_Change = Annotated[int, Meta(ge=-5, le=5)]


class Figures(msgspec.Struct, frozen=True):
    """The numbers that a side plays by."""

    health: Annotated[int, Meta(ge=1, le=MOST_HEALTH), OPENING] = MAX_HEALTH
    hand: Annotated[int, Meta(ge=0, le=HAND_LIMIT), OPENING] = OPENING_HAND
    coins: Annotated[int, Meta(ge=1, le=CHEST)] = TURN_COINS
    draws: Annotated[int, Meta(ge=1, le=3)] = 1
    cost: _Change = 0
    """This and the next four are added to each of the side's mercenaries."""
    atk: _Change = 0
    defence: _Change = 0
    range: _Change = 0
    speed: _Change = 0
    first_draws: Annotated[bool, SHARED] = False
    """Whether turn 1 brings a card."""
    clock: Annotated[bool, SHARED] = True
    """Whether there is a last turn."""
    last_turn: Annotated[int, Meta(ge=2, le=LONGEST), SHARED] = LAST_TURN


MOMENTS = {
    "half_health": "at half health",
    "quarter_health": "at a quarter of full health",
    "foe_half_health": "when the foe is at half health",
    "outnumbered": f"when the foe has {OUTNUMBERED_BY} more mercenaries on the map",
    "late": f"from turn {LATE}",
}

Roster = dict[str, Card]


class Rosters(dict[tuple[Moments, Moments], tuple[Roster, ...]]):
    """The cards as each seat plays them, worked out once for the moments that both have reached."""

    def __init__(self, cards: Mapping[str, Card], house: House[Figures, Ability]) -> None:
        self._cards, self._house = cards, house

    def __missing__(self, moments: tuple[Moments, Moments]) -> tuple[Roster, ...]:
        self[moments] = tuple(self._roster(*each) for each in enumerate(moments))
        return self[moments]

    def _roster(self, seat: int, moments: Moments) -> Roster:
        figures, standing = self._house[seat, moments]
        granted = tuple(each for _, each in standing if each.trigger not in NOBLE_EFFECTS)
        if not granted and figures == Figures():
            return dict(self._cards)
        return {key: _changed(card, figures, granted) for key, card in self._cards.items()}


def _changed(card: Card, figures: Figures, granted: tuple[Ability, ...]) -> Card:
    """CSB-27: no mercenary becomes free, and none gains or loses the need to lunge."""
    if card.is_spell:
        return card
    return replace(
        card,
        cost=max(1, card.cost + figures.cost),
        atk=max(0, card.atk + figures.atk),
        defence=max(1, card.defence + figures.defence),
        range=card.range and max(1, card.range + figures.range),
        speed=max(0, card.speed + figures.speed),
        granted=granted,
    )
