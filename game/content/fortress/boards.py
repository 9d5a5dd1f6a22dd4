"""A board from a Tiled map. Whatever would make it unplayable is named by layer and cell."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import product
from math import ceil, prod
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from game.content.faults import ContentError, Faults, Place
from game.content.fortress.bags import Bags, fit_properties, read_bags
from game.content.fortress.entries import Line
from game.content.shapes import word
from game.content.text import as_it_looks
from game.content.tiled import MapObject, TiledMap, read_map, read_tileset
from game.content.tiled.model import MapNames, within
from game.content.tiled.source import linked
from game.errors import suggest
from game.paths import MAPS
from game.rules.fortress.board import EXP_GIFT, GOLD_GIFT, LATEST_ESCALATION, Board, Site, SiteKind
from game.rules.fortress.cards import Axis

FOLDER = MAPS / "fortress"
MAZE = "maze.tsx"
SIDE = "side"
TILE_LAYERS, OBJECT_LAYERS = ("blocked",), ("regions", "entrances", "attractions")
MAP_NAMES = MapNames(
    (*TILE_LAYERS, *OBJECT_LAYERS),
    ("game", "name", "description", "format", "escalation"),
    ("theme", "gift", "kind", "axis", "description"),
)
MAX_COVERED = 4_000_000
_USUAL_ESCALATION = {"full": (26, 46, 61, 81), "delve": (10, 17, 23, 29)}  # SF-42, SF-44
_CELLS_NAMED = 8


class _MapEntry(msgspec.Struct):
    game: Literal["fortress"] = "fortress"
    name: Line = ""
    description: Line = ""
    format: Literal["full", "delve"] = "full"
    escalation: str = ""
    drift: Annotated[int, msgspec.Meta(ge=0, le=9)] = 0


class _RegionEntry(msgspec.Struct):
    theme: str


class _EntranceEntry(msgspec.Struct):
    gift: str | None = None
    description: Line = ""


class _AttractionEntry(msgspec.Struct):
    kind: SiteKind
    axis: Axis | None = None
    description: Line = ""


@dataclass(frozen=True)
class Plan:
    """A board before its side themes are dealt. Their cells hold the region's `side N`."""

    board: Board
    description: str
    bags: Bags
    """The board's own maze tiles, which replace the usual bags of the same themes."""


def read_plan(path: Path, themes: Collection[str], items: Collection[str]) -> Plan:
    tiled = read_map(path)
    tiled.require(TILE_LAYERS, OBJECT_LAYERS)
    return _Reader(tiled, themes, items).plan()


class _Reader:
    """Turns one Tiled map into a `Plan`, noting each fault."""

    def __init__(self, tiled: TiledMap, themes: Collection[str], items: Collection[str]) -> None:
        self._map, self._themes, self._items = tiled, themes, items
        self._faults = Faults()
        self._rubble = {self._cell(x, y) for x, y, _ in tiled.tile_layer("blocked").filled()}
        self._sites: dict[int, Site] = {}
        self._places: dict[int, Place] = {}

    def plan(self) -> Plan:
        tiled, faults, path = self._map, self._faults, self._map.place.file
        head = fit_properties(tiled.properties, _MapEntry, tiled.place, faults) or _MapEntry()
        themes = self._regions()
        self._entrances()
        self._attractions()
        tilesets = list(tiled.tilesets)
        beside = path.parent / MAZE
        if beside.is_file() and all(t.place.file.name != MAZE for t in tilesets):
            tilesets += [] if _is_shipped(beside) else [read_tileset(linked(tiled.place, MAZE))]
        own = [tileset for tileset in tilesets if not _is_shipped(tileset.place.file)]
        bags = read_bags(own, self._themes, faults)
        escalation = self._escalation(head)
        faults.raise_any()
        name = head.name or as_it_looks(path.stem)
        board = Board(name, head.format, tiled.columns, themes, self._sites, escalation, head.drift)
        self._check_sites(board)
        if board.cells_of("entrance"):
            self._check_joined(board)
        faults.raise_any()
        return Plan(board, head.description, bags)

    def _cell(self, column: int, row: int) -> int:
        return row * self._map.columns + column

    def _named(self, cells: Collection[int]) -> str:
        names = [str(divmod(cell, self._map.columns)[::-1]) for cell in sorted(cells)]
        more = f" and {len(names) - _CELLS_NAMED} more" if len(names) > _CELLS_NAMED else ""
        return f"cell{'s' * (len(names) > 1)} {', '.join(names[:_CELLS_NAMED])}{more}"

    def _escalation(self, head: _MapEntry) -> tuple[int, int, int, int]:
        if not head.escalation:
            return _USUAL_ESCALATION[head.format]
        parts = re.split(r"[\s,;]+", head.escalation)
        rounds = [int(part) if part.isdecimal() and len(part) < 9 else 0 for part in parts]
        rising = len(rounds) == 4 and rounds == sorted(set(rounds))
        if rising and rounds[0] > 1 and rounds[3] <= LATEST_ESCALATION:
            return rounds[0], rounds[1], rounds[2], rounds[3]
        fix = f"Give four rising rounds from 2 to {LATEST_ESCALATION}, such as 26, 46, 61, 81."
        self._faults.add(self._map.place / "escalation", f"found {head.escalation!r}. {fix}")
        return _USUAL_ESCALATION[head.format]

    def _regions(self) -> tuple[str | None, ...]:
        """A cell belongs to the smallest rectangle over its centre."""
        layer, count = self._map.object_layer("regions"), self._map.columns * self._map.rows
        if sum(prod(map(len, self._spans(region))) for region in layer.pieces) > MAX_COVERED:
            raise ContentError(
                f"{layer.place}: its regions' areas add up to over {MAX_COVERED} cells. "
                "Remove some that overlap."
            )
        themes: list[str | None] = [None] * count
        sizes = [count + 1] * count
        tied: set[int] = set()
        for number, region in enumerate(layer.pieces):
            theme, cells = self._theme_of(region, number), self._covered(region)
            for cell in cells:
                if len(cells) < sizes[cell]:
                    themes[cell], sizes[cell] = theme, len(cells)
                    tied.discard(cell)
                elif len(cells) == sizes[cell] and themes[cell] != theme:
                    tied.add(cell)
        bare = {cell for cell in range(count) if themes[cell] is None}
        for cells_at_fault, problem in (
            (bare, "in no region. Cover with a rectangle that has a theme, or with rubble."),
            (tied, "in two regions of the same size. Move or resize one."),
        ):
            if open_cells := cells_at_fault - self._rubble:
                self._faults.add(within(layer.place, self._named(open_cells)), problem)
        return tuple(None if cell in self._rubble else themes[cell] for cell in range(count))

    def _theme_of(self, region: MapObject, number: int) -> str:
        entry = fit_properties(region.properties, _RegionEntry, region.place, self._faults)
        theme = word(entry.theme) if entry else SIDE
        if theme != SIDE and theme not in self._themes:
            fix = suggest(theme, [SIDE, *self._themes])
            self._faults.add(region.place / "theme", f"unknown theme {theme!r}. {fix}")
        return f"{SIDE} {number}" if theme == SIDE else theme

    def _covered(self, region: MapObject) -> list[int]:
        upright = len({round(x, 3) for x, _ in region.points}) <= 2
        if region.shape != "rectangle" or not upright:
            self._faults.add(region.place, "is not an upright rectangle. Draw it again as one.")
        return [self._cell(column, row) for row, column in product(*self._spans(region))]

    def _spans(self, region: MapObject) -> tuple[range, range]:
        """Its rows and its columns."""
        tiled, (left, top, width, height) = self._map, region.bounds
        rows = _span(top, height, tiled.tile_height, tiled.rows)
        return rows, _span(left, width, tiled.tile_width, tiled.columns)

    def _placed(self, name: str) -> Iterator[tuple[MapObject, int, Place]]:
        """Each object of a layer that has an open cell to itself."""
        for thing in self._map.object_layer(name).pieces:
            column, row = self._map.cell_at(thing.centre)
            cell, place = self._cell(column, row), within(thing.place, f"cell ({column}, {row})")
            if not (0 <= column < self._map.columns and 0 <= row < self._map.rows):
                self._faults.add(place, "is off the board. Move it onto a cell.")
            elif cell in self._rubble:
                self._faults.add(place, "is on rubble. Move it, or erase that tile of 'blocked'.")
            elif cell in self._places:
                self._faults.add(place, "another object is in this cell. Move one.")
            else:
                self._places[cell] = place
                yield thing, cell, place

    def _entrances(self) -> None:
        gifts = {GOLD_GIFT, EXP_GIFT, *self._items}
        for thing, cell, place in self._placed("entrances"):
            if entry := fit_properties(thing.properties, _EntranceEntry, place, self._faults):
                gift = word(entry.gift) if entry.gift else None
                if gift and gift not in gifts:
                    self._faults.add(
                        place / "gift", f"unknown gift {gift!r}. {suggest(gift, gifts)}"
                    )
                self._sites[cell] = Site("entrance", entry.description, gift=gift)

    def _attractions(self) -> None:
        for thing, cell, place in self._placed("attractions"):
            given = dict(thing.properties)
            if "kind" not in map(word, given):
                given["kind"] = thing.class_name
            if entry := fit_properties(given, _AttractionEntry, place, self._faults):
                if entry.kind == "clue" and not entry.axis:
                    self._faults.add(place, "a clue needs an 'axis': element, nature or form.")
                elif entry.kind == "rumour":
                    self._faults.add(place, "say what it is. The map's `drift` makes the rumours.")
                elif entry.axis and entry.kind != "clue":
                    self._faults.add(place / "axis", "only a clue has one. Remove it.")
                self._sites[cell] = Site(entry.kind, entry.description, entry.axis)

    def _check_sites(self, board: Board) -> None:
        add, layer = self._faults.add, self._map.object_layer("attractions").place
        if not board.cells_of("entrance"):
            add(self._map.object_layer("entrances").place, "is empty. Add an object on a cell.")
        goal: SiteKind = "lair" if board.format == "full" else "den"
        if not board.cells_of(goal):
            add(layer, f"a {board.format} board needs a {goal}. Add an object of that kind.")
        for cell in board.cells_of(goal)[1:]:
            add(self._places[cell], f"is a second {goal}. Keep one.")
        for cell in board.cells_of("lair") if board.format == "delve" else ():
            add(self._places[cell], "a delve has no lair. Remove it, or set the format to full.")
        if len(portals := board.cells_of("portal")) % 2:
            add(self._places[portals[-1]], "this portal leads nowhere. Add another, or remove it.")
        for cell in () if board.cells_of("vault") else board.cells_of("jail"):
            add(self._places[cell], "a jail needs a vault for its prisoners' items. Add one.")

    def _check_joined(self, board: Board) -> None:
        """Every open cell must be reached from an entrance without crossing the lair."""
        start, lairs = board.cells_of("entrance")[0], board.cells_of("lair")
        reached, frontier = {start}, [start]
        while frontier:
            for border in board.borders[frontier.pop()]:
                if border.beyond not in reached:
                    reached.add(border.beyond)
                    frontier += [] if border.beyond in lairs else [border.beyond]
        if cut_off := [c for c, theme in enumerate(board.themes) if theme and c not in reached]:
            self._faults.add(
                within(self._map.tile_layer("blocked").place, self._named(cut_off)),
                f"cut off from the entrance at {self._named([start])}. "
                "Erase rubble to make a way that does not cross the lair.",
            )


def _span(start: float, length: float, cell_size: int, cells: int) -> range:
    """The columns or rows whose centres lie within a stretch of pixels."""
    first, end = (ceil(edge / cell_size - 0.5) for edge in (start, start + length))
    return range(max(0, first), min(cells, end))


def _is_shipped(path: Path) -> bool:
    return path.resolve() == (FOLDER / MAZE).resolve()
