"""Fully explored fortress boards of any size, for the benchmark to scroll."""

from dataclasses import replace
from itertools import count, groupby, product
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement

from game.content.registry import active_shelf
from game.content.shelf import HUMAN, Choices
from game.match.match import Match
from game.paths import MAPS
from game.rules.chance import Table
from game.rules.fortress import RULES
from game.rules.fortress.board import OPPOSITE, SIDES, Board, turned
from game.rules.fortress.state import Laid, Setup, State
from game.storage.sittings import Score, Sitting

_TILE = 32


def explored(path: Path) -> Sitting:
    """One person at the first entrance, and a tile on every open cell."""
    choices = Choices((HUMAN,), (), {"map": str(path)})
    rules = replace(RULES, start=_explored_start)
    return Sitting(
        choices,
        Match(rules, active_shelf(RULES.key).setup(choices, 1), choices.seats, 1),
        Score((0,)),
    )


def _explored_start(setup: Setup, table: Table) -> State:
    state = RULES.start(setup, table)
    for cell, theme in enumerate(setup.board.themes):
        if theme and cell not in setup.board.sites:
            bag, heading = setup.bags[theme], SIDES[table.pick(len(SIDES))]
            tile = bag[table.pick(len(bag))]
            state.tiles[cell] = Laid(
                tile, turned(setup.tiles[tile].exits, heading), OPPOSITE[heading]
            )
    RULES.apply(state, RULES.legal(state)[0], table)
    return state


def write_repeated(board: Board, across: int, down: int, path: Path) -> None:
    """A Tiled map of so many copies of a board, with the first copy's lair."""
    columns, rows = board.columns * across, board.rows * down
    size = {"width": str(columns), "height": str(rows)}
    tile = {"tilewidth": str(_TILE), "tileheight": str(_TILE)}
    root = Element("map", size | tile, version="1.8", orientation="orthogonal")
    tileset = SubElement(
        root, "tileset", tile, firstgid="1", name="rubble", tilecount="1", columns="1"
    )
    SubElement(
        tileset, "image", source=str(MAPS / RULES.key / "rubble.png"), width="32", height="32"
    )
    layers = {
        n: SubElement(root, "objectgroup", name=n) for n in ("regions", "entrances", "attractions")
    }
    numbers = count(1)

    def add(layer: str, column: int, row: int, length: int, **properties: str | None) -> None:
        place = {"x": column * _TILE, "y": row * _TILE, "width": length * _TILE, "height": _TILE}
        thing = SubElement(
            layers[layer], "object", {k: str(v) for k, v in place.items()}, id=str(next(numbers))
        )
        listed = SubElement(thing, "properties")
        for name, value in properties.items():
            if value:
                SubElement(listed, "property", name=name, value=value)

    def original(column: int, row: int) -> int:
        return row % board.rows * board.columns + column % board.columns

    themes = [[board.themes[original(x, y)] for x in range(columns)] for y in range(rows)]
    for row, line in enumerate(themes):
        for theme, run in groupby(range(columns), line.__getitem__):
            if theme:
                first, *rest = run
                add("regions", first, row, 1 + len(rest), theme=theme)
    for row, column in product(range(rows), range(columns)):
        site, first_copy = (
            board.sites.get(original(column, row)),
            row < board.rows and column < board.columns,
        )
        if site and site.kind == "entrance":
            add("entrances", column, row, 1, gift=site.gift)
        elif site and (first_copy or site.kind != "lair"):
            add("attractions", column, row, 1, kind=site.kind, axis=site.axis)
    blocked = SubElement(SubElement(root, "layer", size, name="blocked"), "data", encoding="csv")
    blocked.text = ",".join("0" if theme else "1" for line in themes for theme in line)
    ElementTree(root).write(path, "UTF-8", xml_declaration=True)
