"""The objects of an object layer, placed where Tiled shows them."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args
from xml.etree.ElementTree import Element

import pytmx
from pytmx.pytmx import Point as PytmxPoint
from pytmx.pytmx import rotate

from game.content.faults import ContentError, Place
from game.content.tiled.model import MapObject, Point, Properties, Shape, within
from game.content.tiled.source import bare, blaming, class_of, linked, properties_of, read_xml
from game.content.tiled.tilesets import Palette, Sheet

MAX_PIXELS = 10_000_000

_ATTRIBUTES = ("id", "name", "x", "y", "width", "height", "rotation", "visible")
_ANCHORS = {
    "topleft": (0.0, 0.0),
    "top": (0.5, 0.0),
    "topright": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottomleft": (0.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottomright": (1.0, 1.0),
    "unspecified": (0.0, 1.0),
}


@dataclass(frozen=True)
class _Template:
    node: Element
    properties: Properties
    palette: Palette


class ObjectReader:
    """Reads one map's objects, and each of its templates once."""

    def __init__(self, palette: Palette) -> None:
        self._palette = palette
        self._blank = _Template(Element("object"), {}, palette)
        self._templates: dict[Path, _Template] = {}
        self._parent = pytmx.TiledMap()

    def read(self, own: Element, layer: Place, offset: Point) -> MapObject:
        template = self._template(own, layer)
        node = Element("object", template.node.attrib | own.attrib)
        node.extend(own if _shape_of(own) != "rectangle" else template.node)
        name = node.get("name", "")
        place = within(layer, f"object {node.get('id', '?')}" + (f" {name!r}" if name else ""))
        tile = sheet = None
        with blaming(place):
            parsed = pytmx.TiledObject(self._parent, bare(node, *_ATTRIBUTES), None)
            if gid := int(node.get("gid", 0)):
                palette = self._palette if "gid" in own.attrib else template.palette
                cell, sheet = palette.find(gid, place)
                tile = cell.tile
            shape = "tile" if tile else _shape_of(node)
            outline = _outline(parsed, shape, sheet)
            turned = rotate([PytmxPoint(*point) for point in outline], parsed, parsed.rotation)
        # Rounding keeps an object that was turned a right angle exactly on its cell's edge.
        points = tuple((round(x + offset[0], 6), round(y + offset[1], 6)) for x, y in turned)
        if not all(math.hypot(*point) < MAX_PIXELS for point in points):
            raise ContentError(f"{place}: is far off the map. Set its X and Y in Tiled.")
        inherited = tile.properties if tile else {}
        return MapObject(
            place=place,
            id=parsed.id,
            name=name,
            class_name=class_of(own) or class_of(node) or (tile.class_name if tile else ""),
            properties={**inherited, **template.properties, **properties_of(own, place)},
            visible=bool(parsed.visible),
            shape=shape,
            points=points,
            tile=tile,
        )

    def _template(self, node: Element, layer: Place) -> _Template:
        if not (source := node.get("template")):
            return self._blank
        path = linked(within(layer, f"object {node.get('id', '?')}"), source)
        if path not in self._templates:
            root, place = read_xml(path, "template"), Place(path)
            if (model := root.find("object")) is None:
                raise ContentError(f"{path}: holds no object. Save the template again in Tiled.")
            properties = properties_of(model, place)
            self._templates[path] = _Template(model, properties, Palette(root, place))
        return self._templates[path]


def _shape_of(node: Element) -> Shape:
    shapes: tuple[Shape, ...] = get_args(Shape)
    return next((shape for shape in shapes if node.find(shape) is not None), "rectangle")


def _outline(parsed: Any, shape: Shape, sheet: Sheet | None) -> list[Point]:
    """The object's points before it is rotated about its own position."""
    left, top, width, height = parsed.x, parsed.y, parsed.width, parsed.height
    if shape == "point":
        return [(left, top)]
    if shape in ("polygon", "polyline"):
        return list(parsed.points)
    if sheet:
        tile_width, tile_height = sheet.tile_size
        width, height = width or tile_width, height or tile_height
        across, down = _ANCHORS[sheet.alignment]
        left += width * (sheet.offset[0] / (tile_width or 1) - across)
        top += height * (sheet.offset[1] / (tile_height or 1) - down)
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]
