"""The board and the maze tiles, as Tiled gave them. A cell is `row * columns + column`."""

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from typing import Literal

import msgspec

Side = Literal["N", "E", "S", "W"]
Terrain = Literal["dark", "cramped", "hazard"]
TileKind = Literal["corridor", "room", "special", "dark", "cramped", "hazard", "partial", "door"]
Variant = Literal["corpse", "treasure", "furniture", "garbage", "pit", "lava", "acid", "spikes"]
SiteKind = Literal[
    "shop", "pool", "shrine", "altar", "nest", "den", "clue", "portal",
    "shortcut", "jail", "vault", "entrance", "lair", "rumour",
]  # fmt: skip

SIDES: tuple[Side, ...] = ("N", "E", "S", "W")
OPPOSITE: dict[Side, Side] = {"N": "S", "E": "W", "S": "N", "W": "E"}
STEPS: dict[Side, tuple[int, int]] = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
TERRAINS: tuple[Terrain, ...] = ("dark", "cramped", "hazard")
HAZARDS: tuple[Variant, ...] = ("pit", "lava", "acid", "spikes")
GUARDED: tuple[SiteKind, ...] = ("nest", "den", "lair")
ALL_EXITS = "NESW"
KEEP = "keep"
GOLD_GIFT, EXP_GIFT = "gold", "exp"
LATEST_ESCALATION = 999


class Tile(msgspec.Struct, frozen=True, omit_defaults=True):
    """A maze tile, drawn with its entry at S."""

    bag: str
    count: int
    exits: str
    kind: TileKind
    variant: Variant | None = None
    description: str = ""


SPARE_TILE = Tile("", 0, ALL_EXITS, "corridor", description="The builders had run out of ideas.")


class Site(msgspec.Struct, frozen=True, omit_defaults=True):
    """A fixed cell (SF-36)."""

    kind: SiteKind
    description: str = ""
    axis: Literal["element", "nature", "form"] | None = None
    gift: str | None = None
    """At an entrance: gold, exp or an item's id."""


RUMOURS: dict[str, tuple[Site, tuple[SiteKind, ...]]] = {  # SF-62
    "candles": (Site("rumour", "They say that candles burn there."), ("shrine", "altar")),
    "clinking": (Site("rumour", "They say that coins clink there."), ("shop", "nest")),
    "rippling": (Site("rumour", "They say that something bubbles there."), ("pool", "shortcut")),
    "whispers": (Site("rumour", "They say that the walls whisper there."), ("clue",)),
}
"""What stands in for a site until it is neared, and the kinds that it may be."""
_RUMOUR_OF = {kind: rumour for rumour, kinds in RUMOURS.values() for kind in kinds}


def rumour_about(site: Site) -> Site | None:
    return _RUMOUR_OF.get(site.kind)


class Border(msgspec.Struct, frozen=True, gc=False):
    """One side of a cell, with open ground beyond it."""

    side: Side
    back: Side
    beyond: int
    wall: int
    """Twice the cell on its north or west, plus 1 if it runs along that cell's south."""


class Board(msgspec.Struct, frozen=True, dict=True):
    """The maze's cells and fixed sites, before any tile is laid."""

    name: str
    format: Literal["full", "delve"]
    columns: int
    themes: tuple[str | None, ...]
    """Each cell's theme. Rubble has none."""
    sites: dict[int, Site]
    escalation: tuple[int, int, int, int]
    drift: int = 0
    """SF-62: how far its sites move between runs. If they do, some are only rumours."""

    @property
    def rows(self) -> int:
        return len(self.themes) // self.columns

    def position(self, cell: int) -> tuple[int, int]:
        """The column and row."""
        return cell % self.columns, cell // self.columns

    def apart(self, one: int, other: int) -> int:
        """In steps, if nothing stood between."""
        return _apart(self.columns, one, other)

    def near(self, cell: int, steps: int) -> frozenset[int]:
        """The cells that are no more than so many steps `apart` from it."""
        return _near(self.columns, cell, steps)

    def cells_of(self, kind: SiteKind) -> list[int]:
        return self._cells_by_kind.get(kind, [])[:]

    @cached_property
    def _cells_by_kind(self) -> dict[SiteKind, list[int]]:
        cells: dict[SiteKind, list[int]] = {}
        for cell in sorted(self.sites):
            cells.setdefault(self.sites[cell].kind, []).append(cell)
        return cells

    def border(self, cell: int, side: Side) -> Border | None:
        """SF-9: None where rubble or the board's edge is solid."""
        for border in self.borders[cell]:
            if border.side == side:
                return border
        return None

    @cached_property
    def borders(self) -> tuple[tuple[Border, ...], ...]:
        return _borders(self.columns, tuple(map(bool, self.themes)))


def _apart(columns: int, one: int, other: int) -> int:
    return abs(one % columns - other % columns) + abs(one // columns - other // columns)


@lru_cache(maxsize=1 << 12)
def _near(columns: int, cell: int, steps: int) -> frozenset[int]:
    rows = range(cell - steps * columns, cell + steps * columns + 1)
    return frozenset(other for other in rows if _apart(columns, cell, other) <= steps)


@lru_cache(maxsize=16)
def _borders(columns: int, is_open: tuple[bool, ...]) -> tuple[tuple[Border, ...], ...]:
    """Shared by every run on a board, whatever themes it is dealt."""

    def around(cell: int) -> Iterator[Border]:
        for side, (across, down) in STEPS.items():
            beyond = cell + across + down * columns
            inside = 0 <= cell % columns + across < columns and 0 <= beyond < len(is_open)
            if inside and is_open[beyond]:
                yield Border(side, OPPOSITE[side], beyond, 2 * min(cell, beyond) + abs(down))

    return tuple(tuple(around(cell)) for cell in range(len(is_open)))


@cache
def turned(exits: str, heading: Side) -> str:
    """SF-7: a tile's exits once its entry faces a hero who came in heading that way.

    >>> turned("SW", "E")
    'NW'
    """
    turns = SIDES.index(heading)
    return "".join([side for index, side in enumerate(SIDES) if SIDES[index - turns] in exits])
