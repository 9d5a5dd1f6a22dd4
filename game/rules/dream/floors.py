"""Dealing a floor, the ways on from a tile, and drawing the next."""

from random import Random

from msgspec.structs import replace

from game.rules.chance import derive_seed
from game.rules.dream.land import START, Board, Land, Room, Sign
from game.rules.dream.state import Floor, Tile

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
SIGHT = 3
"""Signs are noticed from this many cells away."""
_WAYS_ON = (2, 2, 3)
"""One of these is drawn for a tile, so that there is a choice wherever there is room for one."""


def deal_floor(land: Land, seed: int, number: int) -> Floor:
    rng, storey = Random(derive_seed("dream floor", seed, number)), land.storeys[number - 1]
    board = rng.choice(storey.boards)
    cells = board.columns * board.rows
    bag = [place for place, (_, share) in enumerate(storey.signs) for _ in range(share)]
    under = rng.sample(bag * -(-cells // len(bag)), cells)
    return Floor(
        number=number,
        name=storey.name,
        text=storey.text,
        look=storey.look,
        board=board,
        signs=tuple(sign for sign, _ in storey.signs),
        under=tuple(under),
        tiles=(Tile(board.start, "".join(neighbours(board, board.start)), land.rooms[START]),),
        candle=storey.candle,
        keeper=rng.choice([foe for foe in land.keepers.values() if foe.floor == number]),
    )


def position(board: Board, cell: int) -> tuple[int, int]:
    """Its column and row."""
    return cell % board.columns, cell // board.columns


def distance(board: Board, first: int, second: int) -> int:
    (x, y), (to_x, to_y) = position(board, first), position(board, second)
    return abs(x - to_x) + abs(y - to_y)


def neighbours(board: Board, cell: int) -> dict[str, int]:
    """By side."""
    column, row = position(board, cell)
    spots = {side: (column + x, row + y) for side, (x, y) in STEPS.items()}
    return {
        side: y * board.columns + x
        for side, (x, y) in spots.items()
        if 0 <= x < board.columns and 0 <= y < board.rows
        if y * board.columns + x not in board.blocked
    }


def ways(floor: Floor) -> dict[int, int]:
    """Each cell that can be gone to, with the one that it is entered from.

    There is no going back in a dream, except as far as it takes to have a choice.
    """
    laid, found = {tile.cell for tile in floor.tiles}, dict[int, int]()
    for tile in reversed(floor.tiles):
        beside = neighbours(floor.board, tile.cell).items()
        onward = (cell for side, cell in beside if side in tile.exits and cell not in laid)
        found = dict.fromkeys(onward, tile.cell) | found
        if len(found) > 1:
            break
    return found


def sign_of(floor: Floor, cell: int) -> Sign | None:
    """None if it is too far off. A landmark's sign tells its room for certain, from anywhere."""
    if room := dict(floor.board.landmarks).get(cell):
        return Sign(room.name, "", ((room, 1),))
    near = any(distance(floor.board, tile.cell, cell) <= SIGHT for tile in floor.tiles)
    return floor.signs[floor.under[cell]] if near and cell not in floor.board.blocked else None


def lay(floor: Floor, cell: int, seed: int) -> Floor:
    rng = Random(derive_seed("dream tile", seed, floor.number, cell))
    sign, laid = sign_of(floor, cell), {tile.cell for tile in floor.tiles}
    assert sign
    room: Room = rng.choice([room for room, share in sign.rooms for _ in range(share)])
    around, entry = neighbours(floor.board, cell), ways(floor)[cell]
    onward = [there for there in around.values() if there not in laid]
    rng.shuffle(onward)
    onward.sort(key=lambda there: there not in dict(floor.board.landmarks))  # never walled off
    opened = (entry, *onward[: rng.choice(_WAYS_ON)])
    exits = "".join(side for side, there in around.items() if there in opened)
    return replace(floor, tiles=(*floor.tiles, Tile(cell, exits, room)), candle=floor.candle - 1)
