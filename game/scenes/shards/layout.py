"""Where things lie on the Shard Duel table, for two, three or four seats."""

from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from pygame import FRect, Vector2

from game.ecs.components import Key
from game.rules.shards.moves import Target
from game.rules.shards.state import ZONES
from game.ui.layout import spread

SLATE = FRect(2, 2, 1036, 716)
STRIP = FRect(228, 334, 794, 52)
MIDDLE = Vector2(SLATE.center)
ROUND = (121, 360)
WELL = FRect(818, 394, 202, 310)
"""Where the chain is stacked."""
SIDEBAR_X, SIDEBAR_W = 1158, 236
PAGE_FOOT, PAGE_H = 586, 374
HOUSE_RULES = FRect(SIDEBAR_X - SIDEBAR_W / 2, PAGE_FOOT - 42, SIDEBAR_W, 42)
"""They take the foot of the page's place."""
CARD_SIZE, TILE_SIZE = (132, 186), (132, 108)
NAMED_FROM = 104
"""The narrowest tile that has room for a name on one line."""
_HEADROOM = 80


class Spot(NamedTuple):
    """A place on the table, and the key of whatever lies there."""

    kind: Literal["duelist", "panel", "zone", "slot", "chain"]
    seat: int = 0
    place: int = 0

    @property
    def target(self) -> Target:
        return Target(self.seat, self.place if self.kind == "slot" else None)


CHAIN = Spot("chain")


def spot_for(key: Key | None) -> Spot | None:
    """The place that a stage key stands for. All of a Duelist's panel counts as the Duelist."""
    if not isinstance(key, Spot):
        return None
    return key._replace(kind="duelist") if key.kind == "panel" else key


def spot_of(target: Target) -> Spot:
    if target.slot is None:
        return Spot("duelist", target.seat)
    return Spot("slot", target.seat, target.slot)


@dataclass(frozen=True)
class Side:
    """One seat's share of the slate. A `compact` one has its Duelist above small cards."""

    compact: bool
    face: FRect
    name: FRect
    health: FRect
    mana: FRect
    traits: FRect
    piles: FRect
    columns: list[float]
    zone_y: float
    slot_y: float
    zone_size: tuple[float, float]
    slot_size: tuple[float, float]

    def at(self, spot: Spot) -> Vector2:
        if spot.kind == "duelist":
            return Vector2(self.face.center)
        y = self.zone_y if spot.kind == "zone" else self.slot_y
        return Vector2(self.columns[spot.place], y)

    @property
    def panel(self) -> FRect:
        """The Duelist with all its figures."""
        return self.face.union(self.piles)

    @property
    def form(self) -> Vector2:
        return Vector2(self.face.topright) + ((-13, 19) if self.compact else (-16, 40))


def _full(top: float, zone_y: float, slot_y: float) -> Side:
    return Side(
        compact=False,
        face=FRect(31, top, 180, 156),
        name=FRect(21, top + 146, 200, 36),
        health=FRect(21, top + 185, 200, 32),
        mana=FRect(21, top + 219, 200, 32),
        traits=FRect(21, top + 254, 200, 28),
        piles=FRect(21, top + 283, 200, 26),
        columns=spread(ZONES, 519, 146),
        zone_y=zone_y,
        slot_y=slot_y,
        zone_size=CARD_SIZE,
        slot_size=TILE_SIZE,
    )


def _compact(middle: float, w: float) -> Side:
    left, step = middle - w / 2, w / ZONES
    x, rest = left + 98, w - 102
    taller = 22 * (step - 9 < NAMED_FROM)  # for a name on two lines
    return Side(
        compact=True,
        face=FRect(left + 2, 18, 88, 88),
        name=FRect(x + 4, 19, rest - 4, 24),
        health=FRect(x, 45, rest / 2 - 2, 30),
        mana=FRect(x + rest / 2 + 2, 45, rest / 2 - 2, 30),
        traits=FRect(x, 78, rest / 2, 26),
        piles=FRect(x + rest / 2, 78, rest / 2, 26),
        columns=spread(ZONES, middle, step),
        zone_y=162 + taller / 2,
        slot_y=270 + taller * 0.6,
        zone_size=(step - 9, 100 + taller),
        slot_size=(step - 9, 100 - taller // 2),
    )


@cache
def sides(seats: int) -> tuple[Side, ...]:
    """The near side, then its rivals from left to right."""
    near = _full(394, 607, 452)
    if seats == 2:
        return near, _full(19, 113, 268)
    step = 1012 / (seats - 1)
    return near, *(_compact(x, step - 14) for x in spread(seats - 1, SLATE.centerx, step))


def bowl(seats: int) -> tuple[Vector2, float]:
    """The middle of its mouth, and its scale. A crowd moves it off the slate."""
    return (Vector2(919, 176), 1.0) if seats == 2 else (Vector2(SIDEBAR_X, 110), 0.84)


def link_place(index: int, count: int) -> Vector2:
    """Where a card of the chain lies in the well."""
    step = min(66, _HEADROOM / max(1, count - 1))
    head = WELL.top + CARD_SIZE[1] / 2 + 36 + (_HEADROOM - step * (count - 1)) / 2
    sway = 0 if count == 1 else 19 if index % 2 else -19
    return Vector2(WELL.centerx + sway, head + step * index)


class Seating(NamedTuple):
    """Gives each seat its side of the slate."""

    order: tuple[int, ...]
    near: int
    """The seat at the bottom. Two players keep their sides; more take turns to sit there."""

    def side(self, seat: int) -> Side:
        return sides(len(self.order))[self.order.index(seat) - self.order.index(self.near)]

    def at(self, spot: Spot) -> Vector2:
        return Vector2(WELL.center) if spot == CHAIN else self.side(spot.seat).at(spot)

    @property
    def bowl_mouth(self) -> Vector2:
        return bowl(len(self.order))[0]
