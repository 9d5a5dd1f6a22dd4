"""Skeleton Fortress's boards and maze tiles."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import product

from game.content.fortress.boards import SIDE
from game.content.fortress.catalogue import Catalogue
from game.printing.bits import board
from game.printing.kits.fortress.cards import emblem
from game.printing.parts import Piece
from game.printing.pen import Pen, Spot
from game.rules.fortress.board import EXP_GIFT, GOLD_GIFT, SIDES, STEPS, Board, Site, Tile
from game.rules.fortress.places import GIFT_GOLD
from game.scenes.fortress.cells import look_of
from game.scenes.maze.masonry import STONEWORK
from game.ui.palette import CREAM, FADED_INK, INK, mix

CELL, TILE = 24, 23
"""A tile has a little play in its cell, for a cut that is not quite true."""

_SIDE_LOOKS = ("cistern", "garden", "forge", "icehouse")
_PASSAGE, _ROOM = 9.0, 15.0
_WORDS = {"partial": "Slow", "special": "Special"}


def tiles(bag: Sequence[Tile], theme_name: str) -> list[Piece]:
    """Those that differ only in their description are copies of one piece."""
    made: dict[tuple[object, ...], Piece] = {}
    pieces = []
    for tile in sorted(bag, key=lambda tile: (tile.kind, tile.variant or "", tile.exits)):
        fresh = Piece(tile.kind, TILE, TILE, partial(_draw_tile, tile, theme_name))
        pieces += [made.setdefault((tile.exits, tile.kind, tile.variant), fresh)] * tile.count
    return pieces


def _floor_outline(exits: str, width: float) -> list[Spot]:
    """Round a square floor, and out along each exit to the tile's edge."""
    middle, half, door = TILE / 2, width / 2, _PASSAGE / 2
    outline = []
    for side in SIDES:
        dx, dy = STEPS[side]
        steps = [(-half, half)]
        if side in exits:
            steps += [(-door, half), (-door, middle + 1), (door, middle + 1), (door, half)]
        outline += [(middle + out * dx - by * dy, middle + out * dy + by * dx) for by, out in steps]
    return outline


def _lay_bricks(pen: Pen, stone: str) -> None:
    w, h = TILE / 4, TILE / 6
    for row, column in product(range(6), range(5)):
        brick = ((column - row % 2 / 2) * w + 0.2, row * h + 0.2, w - 0.4, h - 0.4)
        pen.box(brick, mix(stone, INK, 0.3 + 0.05 * ((row * 2 + column) % 3)), "")


def _hatch(pen: Pen) -> None:
    """In outline alone, a wall could not be told from a floor."""
    for x in range(1, 2 * TILE):
        pen.line([(x, 0), (x - TILE, TILE)], "#a8a8a8", 0.15)


def _draw_tile(tile: Tile, theme_name: str, pen: Pen) -> None:
    work, middle = STONEWORK[look_of(tile.bag)], TILE / 2
    is_corridor = tile.kind == "corridor"
    outline = _floor_outline(tile.exits, _PASSAGE if is_corridor else _ROOM)
    pen.ground(mix(work.stone, INK, 0.6))
    if pen.saves_ink:
        _hatch(pen)
    else:
        _lay_bricks(pen, work.stone)
    pen.polygon(outline, mix(work.floor[1], "#ffffff", 0.45))
    pen.line([*outline, outline[0]], INK, 0.45)
    if not is_corridor:
        pen.picture(f"props/{tile.variant or tile.kind}", (middle, middle - 1.8), 10)
        words = _WORDS.get(tile.kind, tile.kind.title())
        words = f"{words}: {tile.variant}" if tile.variant else words
        pen.write(words, (middle, middle + 5.3), 6, "bold", room=_ROOM - 1)
    pen.polygon([(middle - 1.8, TILE - 0.9), (middle + 1.8, TILE - 0.9), (middle, TILE - 3.2)], INK)
    pen.picture(emblem(tile.bag), (2.3, 2.3), 3.6)
    name = theme_name.removeprefix("The ")
    pen.write(name, (TILE - 3.5, 2), 5, "bold", CREAM, room=6.2)


def maze_board(cards: Catalogue, plan: Board) -> Piece:
    themes = [theme for theme in dict.fromkeys(plan.themes) if theme]
    sides = [theme for theme in themes if theme.startswith(f"{SIDE} ")]
    regions = {
        theme: (
            f"Side {sides.index(theme) + 1}",
            _SIDE_LOOKS[sides.index(theme) % len(_SIDE_LOOKS)],
        )
        if theme in sides
        else (cards.themes[theme].name, look_of(theme))
        for theme in themes
    }
    rounds = ", ".join(map(str, plan.escalation))
    about = (
        f"{'A delve' if plan.format == 'delve' else 'A full run'}. Danger rises in rounds {rounds}."
    )
    draw = partial(_draw_board, cards, plan, regions)
    return board(
        plan.name, f"{about} North is up.", plan.columns * CELL, plan.rows * CELL, draw, CELL
    )


def _draw_board(
    cards: Catalogue, plan: Board, regions: Mapping[str, tuple[str, str]], pen: Pen
) -> None:
    """`regions` has each one's name and look."""
    for cell, theme in enumerate(plan.themes):
        x, y = (index * CELL for index in plan.position(cell))
        middle, site = (x + CELL / 2, y + CELL / 2), plan.sites.get(cell)
        if theme is None:
            pen.box((x, y, CELL, CELL), "#4a4458")
            pen.picture("props/rubble", middle, CELL - 5)
            continue
        name, look = regions[theme]
        floor = mix(STONEWORK[look].floor[1], "#ffffff", 0.8 if site else 0.35)
        pen.box((x, y, CELL, CELL), floor, FADED_INK, 0.25)
        if site:
            pen.box((x + 1, y + 1, CELL - 2, CELL - 2), radius=2)
            art = "stairs" if site.kind == "entrance" else site.kind
            pen.picture(f"props/{art}", (middle[0], y + 10.7), 13)
            pen.write(_site_name(cards, site), (middle[0], y + 19.8), 7.5, "bold", room=CELL - 4)
        drop = 3 if site else CELL / 2
        pen.write(name, (middle[0], y + drop), 5.5 if site else 7, colour=FADED_INK, room=CELL - 5)
    for cell, borders in enumerate(plan.borders):
        column, row = plan.position(cell)
        for border in borders:
            if border.side in "ES" and plan.themes[cell] not in (None, plan.themes[border.beyond]):
                far = ((column + 1) * CELL, (row + 1) * CELL)
                near = (far[0], row * CELL) if border.side == "E" else (column * CELL, far[1])
                pen.line([near, far], INK, 0.6)


def _site_name(cards: Catalogue, site: Site) -> str:
    if site.gift:
        gifts = {GOLD_GIFT: f"{GIFT_GOLD} gold", EXP_GIFT: "1 EXP"}
        return f"Entrance: {gifts.get(site.gift) or cards.items[site.gift].name}"
    return f"Clue: {site.axis}" if site.axis else site.kind.title()
