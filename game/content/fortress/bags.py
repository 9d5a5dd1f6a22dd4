"""Maze tiles, from the tilesets that Tiled edits."""

from collections.abc import Collection, Iterable
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta

from game.content.faults import Faults, Place
from game.content.fortress.entries import Line
from game.content.shapes import fit, word
from game.content.tiled import Tileset
from game.content.tiled.model import Properties
from game.errors import nearest, suggest
from game.rules.fortress.board import ALL_EXITS, Tile, TileKind, Variant

T = TypeVar("T", bound=msgspec.Struct)

Bags = dict[str, list[Tile]]

_OF_OBJECTS = ("theme", "gift", "kind", "axis")
"""On the wrong kind of object, these are slips too."""
_VARIANTS = {
    "special": ("corpse", "treasure", "furniture", "garbage"),
    "hazard": ("pit", "lava", "acid", "spikes"),
}


class _TileEntry(msgspec.Struct):
    bag: str
    exits: str
    kind: TileKind
    count: Annotated[int, Meta(ge=0, le=9999)] = 1
    variant: Variant | None = None
    description: Line = ""


def fit_properties(given: Properties, kind: type[T], place: Place, faults: Faults) -> T | None:
    """As Tiled's users type them: a blank is not given, and a count may be a string property.

    A property that is neither the game's nor a slip for one is the map-maker's own.
    """
    known = {*kind.__struct_fields__, *_OF_OBJECTS}
    absent = set(kind.__struct_fields__) - set(map(word, given))
    filled = {
        key: value
        for key, value in given.items()
        if str(value).strip() and (word(key) in known or nearest(word(key), absent))
    }
    for key, value in filled.items():
        if (
            word(key) in ("count", "drift")
            and str(value).strip().isdecimal()
            and len(str(value)) < 10
        ):
            filled[key] = int(str(value))
    return fit(filled, kind, place, faults)


def read_bags(tilesets: Iterable[Tileset], themes: Collection[str], faults: Faults) -> Bags:
    """A tile with none of a maze tile's properties, such as rubble, is only a picture."""
    bags: Bags = {}
    for tile in (tile for tileset in tilesets for tile in tileset.tiles):
        if not {"bag", "exits", "count"} & set(map(word, tile.properties)):
            continue
        if entry := fit_properties(tile.properties, _TileEntry, tile.place, faults):
            made = _tile(entry, themes, tile.place, faults)
            bags.setdefault(made.bag, []).append(made)
    return bags


def _tile(entry: _TileEntry, themes: Collection[str], place: Place, faults: Faults) -> Tile:
    bag, sides = word(entry.bag), set(entry.exits.upper()) - set(" ,")
    if bag not in themes:
        faults.add(place / "bag", f"unknown theme {entry.bag!r}. {suggest(bag, themes)}")
    if "S" not in sides or not sides <= set(ALL_EXITS):
        fix = "Use the letters N, E, S and W, always with S, which is the entry."
        faults.add(place / "exits", f"found {entry.exits!r}. {fix}")
    allowed = _VARIANTS.get(entry.kind, ())
    if entry.variant not in (allowed or (None,)):
        fix = f"Use one of: {', '.join(allowed)}." if allowed else "Remove it."
        found = repr(entry.variant) if entry.variant else "none"
        faults.add(place / "variant", f"found {found} on a {entry.kind} tile. {fix}")
    exits = "".join(side for side in ALL_EXITS if side in sides)
    return Tile(bag, entry.count, exits, entry.kind, entry.variant, entry.description)
