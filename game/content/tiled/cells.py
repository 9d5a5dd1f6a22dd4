"""The cells of a tile layer."""

import zlib
from base64 import b64decode
from xml.etree.ElementTree import Element

from pytmx.pytmx import reshape_data, unpack_gids

from game.content.faults import ContentError, Place
from game.content.tiled.model import Cell, within
from game.content.tiled.source import blaming
from game.content.tiled.tilesets import Palette

_BYTES_A_CELL = 4
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_USE_CSV = "In Tiled, open Map > Map Properties and set Tile Layer Format to CSV."


def read_cells(
    layer: Element, place: Place, columns: int, rows: int, palette: Palette
) -> tuple[tuple[Cell | None, ...], ...]:
    with blaming(place):
        gids = _gids(next(layer.iterfind("data"), Element("data")), place, columns * rows)
    if len(gids) != columns * rows:
        problem = f"does not hold the {columns} x {rows} cells of the map"
        raise ContentError(f"{place}: {problem}. Draw it again in Tiled.")
    cells: dict[int, Cell | None] = {0: None}
    for index, gid in enumerate(gids):
        if gid not in cells:
            row, column = divmod(index, columns)
            cells[gid], _ = palette.find(gid, within(place, f"cell ({column}, {row})"))
    return tuple(tuple(cells[gid] for gid in row) for row in reshape_data(gids, columns))


def _gids(data: Element, place: Place, count: int) -> list[int]:
    encoding, compression = data.get("encoding"), data.get("compression")
    text = (data.text or "").strip()
    if encoding is None:
        return [int(tile.get("gid", 0)) for tile in data.iterfind("tile")]
    if compression not in (None, "", "gzip", "zlib"):
        raise ContentError(f"{place}: is compressed with {compression}. {_USE_CSV}")
    if compression:
        # pytmx would unpack any amount, so the size is tried first.
        unpacker = zlib.decompressobj(_ZLIB_OR_GZIP)
        unpacker.decompress(b64decode(text), count * _BYTES_A_CELL + 1)
        if not unpacker.eof or unpacker.unused_data:
            return []
    return list(unpack_gids(text, encoding, compression))
