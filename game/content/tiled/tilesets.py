"""Tilesets, on their own or as a map uses them."""

from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

import pytmx
from pytmx.pytmx import decode_gid

from game.content.faults import ContentError, Place
from game.content.tiled.model import Cell, Point, Tile, Tileset, within
from game.content.tiled.source import bare, blaming, class_of, linked, properties_of, read_xml

MAX_TILES = 16384
MAX_TILESETS = 32


@dataclass(frozen=True)
class Sheet:
    """A tileset, with what it takes to position an object that shows one of its tiles."""

    tileset: Tileset
    by_id: dict[int, Tile]
    tile_size: Point
    offset: Point
    alignment: str
    is_counted: bool

    def tile(self, number: int) -> Tile | None:
        if self.is_counted or number in self.by_id:
            return self.by_id.get(number)
        return Tile(within(self.tileset.place, f"tile {number}"), number, "", {})


def read_tileset(path: Path) -> Tileset:
    return _sheet(read_xml(path, "tileset"), Place(path)).tileset


def _sheet(node: Element, place: Place) -> Sheet:
    with blaming(place):
        header = bare(node, "name", "tilewidth", "tileheight", "tilecount")
        parsed = pytmx.TiledTileset(pytmx.TiledMap(), header)
        described = {int(tile.attrib["id"]): tile for tile in node.iterfind("tile")}
        shift = next(node.iterfind("tileoffset"), Element("tileoffset"))
        offset = (float(shift.get("x", 0)), float(shift.get("y", 0)))
        count = _count(node, parsed.tilecount)
    if max(count or 0, parsed.tilecount, len(described)) > MAX_TILES:
        raise ContentError(f"{place}: has over {MAX_TILES} tiles. Use a smaller tileset.")
    plain = range(count or 0)
    tiles = {}
    for number in sorted({*plain, *described}):
        entry, here = described.get(number, Element("tile")), within(place, f"tile {number}")
        tiles[number] = Tile(here, number, class_of(entry), properties_of(entry, here))
    tileset = Tileset(place, parsed.name or "", properties_of(node, place), tuple(tiles.values()))
    size = (parsed.tilewidth, parsed.tileheight)
    alignment = node.get("objectalignment", "unspecified")
    return Sheet(tileset, tiles, size, offset, alignment, is_counted=count is not None)


def _count(node: Element, stated: int) -> int | None:
    """The tiles cut from its picture. Older files leave that to the picture's size, or unsaid."""
    image = node.find("image")
    if image is None:  # a collection of images, which lists its tiles and may have gaps in its ids
        return 0
    if stated:
        return stated
    margin, spacing, count = int(node.get("margin", 0)), int(node.get("spacing", 0)), 1
    for side in ("width", "height"):
        step = int(node.get(f"tile{side}", 0)) + spacing
        count *= max(0, int(image.get(side, 0)) - margin + spacing) // max(1, step)
    return count or None


class Palette:
    """The tilesets of a map or a template, which give its tile numbers their meaning."""

    def __init__(self, root: Element, place: Place) -> None:
        links = root.findall("tileset")
        if len(links) > MAX_TILESETS:
            raise ContentError(f"{place}: has over {MAX_TILESETS} tilesets. Remove some.")
        self._sheets: dict[int, Sheet] = {}
        for link in links:
            here = within(place, f"tileset {link.get('name') or link.get('source')!r}")
            with blaming(here):
                first = int(link.attrib["firstgid"])
            if source := link.get("source"):
                path = linked(place, source)
                self._sheets[first] = _sheet(read_xml(path, "tileset"), Place(path))
            else:
                self._sheets[first] = _sheet(link, here)

    @property
    def tilesets(self) -> tuple[Tileset, ...]:
        return tuple(sheet.tileset for sheet in self._sheets.values())

    def find(self, raw_gid: int, place: Place) -> tuple[Cell, Sheet]:
        gid, flags = decode_gid(raw_gid)
        first = max((first for first in self._sheets if first <= gid), default=None)
        if first is None or not (tile := self._sheets[first].tile(gid - first)):
            fix = "In Tiled, erase it or put another tile there."
            raise ContentError(f"{place}: shows tile {gid}, which no tileset has. {fix}")
        return Cell(tile, *flags), self._sheets[first]
