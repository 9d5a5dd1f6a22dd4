"""What a map or tileset holds. Each part has the `place` by which a fault should name it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, TypeVar

from game.content.faults import ContentError, Faults, Place
from game.content.shapes import word
from game.errors import nearest

Value = str | int | float | bool | Mapping[str, "Value"]
Properties = Mapping[str, Value]
"""Custom properties only. `shapes.fit` turns them into a checked Struct."""

Point = tuple[float, float]
Shape = Literal["rectangle", "point", "ellipse", "capsule", "polygon", "polyline", "text", "tile"]


@dataclass(frozen=True)
class Tile:
    place: Place
    id: int
    class_name: str
    properties: Properties


@dataclass(frozen=True)
class Tileset:
    place: Place
    name: str
    properties: Properties
    tiles: tuple[Tile, ...]
    """Every tile in order of id, those with no class or properties too."""


@dataclass(frozen=True)
class Cell:
    """A tile as it was laid. Tiled flips along the diagonal first."""

    tile: Tile
    flipped_horizontally: bool
    flipped_vertically: bool
    flipped_diagonally: bool


@dataclass(frozen=True)
class MapObject:
    """Positions are in map pixels, with offsets, alignment and rotation already applied."""

    place: Place
    id: int
    name: str
    class_name: str
    properties: Properties
    """Its own, over those of its template, over those of its tile."""
    visible: bool
    shape: Shape
    points: tuple[Point, ...]
    """A point's one position, a line's or polygon's vertices, or else the four corners."""
    tile: Tile | None

    @property
    def is_label(self) -> bool:
        return self.shape == "text" and not (self.class_name or self.properties)

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, width and height."""
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)

    @property
    def centre(self) -> Point:
        left, top, width, height = self.bounds
        return left + width / 2, top + height / 2


@dataclass(frozen=True)
class Layer:
    place: Place
    name: str
    properties: Properties
    visible: bool
    """False if it or any group around it is hidden."""


@dataclass(frozen=True)
class ObjectLayer(Layer):
    """A layer of shapes, points and labels."""

    objects: tuple[MapObject, ...]

    @property
    def pieces(self) -> list[MapObject]:
        """Its objects, less the map-maker's labels."""
        return [thing for thing in self.objects if not thing.is_label]


@dataclass(frozen=True)
class TileLayer(Layer):
    """A layer that is a grid of cells."""

    rows: tuple[tuple[Cell | None, ...], ...]
    is_shifted: bool = False

    def filled(self) -> Iterator[tuple[int, int, Cell]]:
        """The column, row and content of each cell that has a tile."""
        for row, cells in enumerate(self.rows):
            yield from ((column, row, cell) for column, cell in enumerate(cells) if cell)

    def place_of(self, column: int, row: int) -> Place:
        return within(self.place, f"cell ({column}, {row})")


LayerT = TypeVar("LayerT", bound=Layer)


@dataclass(frozen=True)
class TiledMap:
    """A whole map, with ways to find its layers and cells."""

    place: Place
    columns: int
    rows: int
    tile_width: int
    tile_height: int
    properties: Properties
    tilesets: tuple[Tileset, ...]
    layers: tuple[TileLayer | ObjectLayer, ...]
    """In drawing order, with groups opened out. Image layers are left out."""

    def cell_at(self, point: Point) -> tuple[int, int]:
        """The column and row under a point, which may lie off the map."""
        return int(point[0] // self.tile_width), int(point[1] // self.tile_height)

    def tile_layer(self, name: str) -> TileLayer:
        layer = self._layer(name, TileLayer, "Tile Layer")
        if layer.is_shifted:
            fix = "In Tiled, set the Horizontal and Vertical Offset of it and its groups to 0."
            raise ContentError(f"{layer.place}: is shifted off the map's cells. {fix}")
        return layer

    def object_layer(self, name: str) -> ObjectLayer:
        return self._layer(name, ObjectLayer, "Object Layer")

    def require(self, tile_layers: Iterable[str], object_layers: Iterable[str]) -> None:
        """Raises with all of these that cannot be found."""
        faults = Faults()
        for find, names in ((self.tile_layer, tile_layers), (self.object_layer, object_layers)):
            for name in names:
                with faults.noting():
                    find(name)
        faults.raise_any()

    def _layer(self, name: str, kind: type[LayerT], menu: str) -> LayerT:
        """Hiding a layer while editing changes nothing, but a shown one beats a hidden namesake."""
        named = [x for x in self.layers if isinstance(x, kind) and word(x.name) == word(name)]
        found = [layer for layer in named if layer.visible] or named
        if not found:
            fix = f"Add one in Tiled with Layer > New > {menu}, and give it that name."
            if near := nearest(name, (x.name for x in self.layers if isinstance(x, kind))):
                fix = f"Did you mean {near!r} to be it? Rename that layer."
            raise ContentError(f"{self.place}: has no {menu.lower()} {name!r}. {fix}")
        if len(found) > 1:
            raise ContentError(f"{found[1].place}: another layer has this name. Rename one.")
        return found[0]


def within(place: Place, part: str) -> Place:
    return Place(place.file, f"{place.path}, {part}" if place.path else part)


@dataclass(frozen=True)
class MapNames:
    """The layers and properties that a game reads, so that a map's others can be remarked on."""

    layers: tuple[str, ...]
    of_map: tuple[str, ...] = ()
    of_objects: tuple[str, ...] = ()
