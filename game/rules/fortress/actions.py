"""The moves, as a player would name them."""

from typing import Literal

import msgspec

from game.rules.contract import Action
from game.rules.fortress.board import Side
from game.rules.fortress.cards import COLOURS, Colour, Stat

Slot = Literal["weapon", "offhand", "armour"]
Stance = Literal["defensive", "offensive"]
Goods = str | int | None
"""An item by id, so much gold, or nothing."""


class Intuition(msgspec.Struct, frozen=True, gc=False, cache_hash=True):
    """A card in hand. Until it is flipped it has no face, and is fuel (SF-32)."""

    colour: Colour
    face: str | None = None


FACE_DOWN = {colour: Intuition(colour) for colour in COLOURS}


class Enter(Action, frozen=True):
    """Start at this entrance."""

    cell: int


class Explore(Action, frozen=True):
    side: Side


class Move(Action, frozen=True):
    """Walk by the shortest way. If the last step needs the D2 and it fails, stop short."""

    cell: int


class Search(Action, frozen=True):
    pass


class Dig(Action, frozen=True):
    """Dig for as many turns as it takes, and step through."""

    side: Side


class Meditate(Action, frozen=True):
    pass


class Use(Action, frozen=True):
    """Use the fixed cell underfoot. Only the altar asks for payment."""

    pay: Literal["gold", "intuition"] | None = None


class Wait(Action, frozen=True):
    pass


class Struggle(Action, frozen=True):
    """Try to get out of jail, by the better of Brutality and Grace."""


class Equip(Action, frozen=True):
    slot: Slot
    item: str | None


class Dump(Action, frozen=True):
    item: str


class Consume(Action, frozen=True):
    """Use up a trinket outside a fight."""

    item: str


class Flip(Action, frozen=True):
    colour: Colour


class Play(Action, frozen=True):
    card: Intuition
    stance: Stance | None = None


class Offer(Action, frozen=True):
    """Propose a trade, or with one half left empty, a gift or a request."""

    seat: int
    give: Goods
    take: Goods


class SwapClues(Action, frozen=True):
    seat: int


class Answer(Action, frozen=True):
    accept: bool


class Buy(Action, frozen=True):
    item: str


class Sell(Action, frozen=True):
    item: str


class Leave(Action, frozen=True):
    """Finish at the shop, or pass up a place on reaching it."""


class Ambush(Action, frozen=True):
    pass


class Sneak(Action, frozen=True):
    pass


class Attack(Action, frozen=True):
    """Fight one exchange, with no answer."""


class Respond(Action, frozen=True):
    """Fight one exchange, with this answer."""

    power: str


class Invoke(Action, frozen=True):
    """Use a power outside a fight."""

    power: str


class ChooseStrike(Action, frozen=True):
    """Discard a card, so that the next strike is the forehand, backhand or stab (0 to 2)."""

    strike: int
    card: Intuition


class Learn(Action, frozen=True):
    talent: str


class Throw(Action, frozen=True):
    """Spend a trinket in place of an exchange."""

    item: str


class Nudge(Action, frozen=True):
    """Spend fuel to raise the hero's die and lower the foe's. With neither, let the roll stand."""

    up: int = 0
    down: int = 0


class Strike(Action, frozen=True):
    """Make the strike that was chosen, or else roll the D3. Only old records give the fields."""

    strike: int | None = None
    card: Intuition | None = None


class Press(Action, frozen=True):
    """After a critical against a fumble: one sure wound, or a damage roll worth two."""

    sure: bool


class Flee(Action, frozen=True):
    side: Side


class Stay(Action, frozen=True):
    pass


class Raise(Action, frozen=True):
    stats: tuple[Stat, ...]


class Choose(Action, frozen=True):
    """Take an option of the event card, counting from 0."""

    option: int


class Discard(Action, frozen=True):
    card: Intuition


AnyAction = (
    Enter | Explore | Move | Search | Dig | Meditate | Use | Wait | Struggle
    | Equip | Dump | Consume | Flip | Play | Offer | SwapClues | Answer | Buy | Sell | Leave
    | Ambush | Sneak | Attack | Throw | Nudge | Strike | Press | Flee | Stay | Raise | Discard
    | Respond | Invoke | ChooseStrike | Learn | Choose
)  # fmt: skip

FREE = frozenset(
    {Equip, Dump, Consume, Flip, Play, Offer, SwapClues, Buy, Sell, Invoke, ChooseStrike}
)
"""After one of these the same question is asked again."""
