"""A floor's board, from its Tiled file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from game.content.dream.entries import MOST_FLOORS
from game.content.faults import Faults
from game.content.shapes import fit, word
from game.content.tiled import TiledMap, read_map
from game.content.tiled.model import MapNames
from game.errors import suggest
from game.rules.dream.floors import neighbours
from game.rules.dream.land import KEEPER, START, Board, Room

MOST_COLUMNS, MOST_ROWS = 10, 5
MAP_NAMES = MapNames(("blocked", "rooms"), ("game", "floor"))


class _MapEntry(msgspec.Struct):
    floor: Annotated[int, Meta(ge=1, le=MOST_FLOORS)]
    game: Literal["dream"] = "dream"


def read_board(path: Path, rooms: Mapping[str, Room]) -> tuple[int, Board]:
    """The number of its floor, and the board."""
    drawn, faults = read_map(path), Faults()
    known = {key: value for key, value in drawn.properties.items() if word(key) in MAP_NAMES.of_map}
    about = fit(known, _MapEntry, drawn.place, faults)
    if drawn.columns > MOST_COLUMNS or drawn.rows > MOST_ROWS:
        size = f"is {drawn.columns} by {drawn.rows}. Use at most {MOST_COLUMNS} by {MOST_ROWS}."
        faults.add(drawn.place, size)
    with faults.noting():
        drawn.require(("blocked",), ("rooms",))
        board = _board(drawn, rooms, faults)
    faults.raise_any()
    assert about
    return about.floor, board


def _board(drawn: TiledMap, rooms: Mapping[str, Room], faults: Faults) -> Board:
    layer, placed = drawn.object_layer("rooms"), dict[int, Room]()
    blocked = tuple(y * drawn.columns + x for x, y, _ in drawn.tile_layer("blocked").filled())
    for thing in layer.pieces:
        (column, row), key = drawn.cell_at(thing.centre), word(thing.name)
        cell = row * drawn.columns + column
        if key not in rooms or key == KEEPER:
            fix = suggest(key, rooms.keys() - {KEEPER})
            faults.add(thing.place, f"its name must be a room's id. {fix}")
        elif column not in range(drawn.columns) or row not in range(drawn.rows):
            faults.add(thing.place, "lies off the map. Move it on to a cell.")
        elif cell in blocked or cell in placed:
            faults.add(thing.place, "shares its cell with rubble or another room. Move it.")
        else:
            placed[cell] = rooms[key]
    starts = [cell for cell, room in placed.items() if room.id == START]
    if len(starts) != 1 and not faults.lines:
        faults.add(layer.place, f"needs one object named {START!r}, and has {len(starts)}.")
    faults.raise_any()
    landmarks = tuple((cell, room) for cell, room in placed.items() if room.id != START)
    board = Board(drawn.columns, drawn.rows, starts[0], blocked, landmarks)
    if not neighbours(board, board.start):
        faults.add(layer.place, "its start is walled in. Clear a cell beside it.")
    return board
