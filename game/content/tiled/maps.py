"""A whole map.

pytmx is handed one element at a time. Given the whole file it loses groups, offsets and
templates, takes collision shapes for layers, and cannot say where a fault lies.
"""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

import pytmx

from game.content.faults import ContentError, Place
from game.content.shapes import word
from game.content.tiled.cells import read_cells
from game.content.tiled.model import ObjectLayer, Point, TiledMap, TileLayer, within
from game.content.tiled.objects import ObjectReader
from game.content.tiled.source import bare, blaming, properties_of, read_xml
from game.content.tiled.tilesets import Palette

MAX_SIDE = 512
MAX_LAYERS = 64
MAX_OBJECTS = 20_000

_SETTINGS = "In Tiled, open Map > Map Properties"


def read_map(path: Path) -> TiledMap:
    """The map with its tilesets and templates. No picture is opened."""
    root, place = read_xml(path, "map"), Place(path)
    _check_kind_and_size(root, place)
    with blaming(place):
        head = pytmx.TiledMap().parse_xml(bare(root, "width", "height", "tilewidth", "tileheight"))
    if not (1 <= head.width <= MAX_SIDE and 1 <= head.height <= MAX_SIDE):
        fix = f"In Tiled, use Map > Resize Map to make each side 1 to {MAX_SIDE}."
        raise ContentError(f"{path}: is {head.width} x {head.height} cells. {fix}")
    if min(head.tilewidth, head.tileheight) < 1:
        raise ContentError(f"{path}: its cells have no size. {_SETTINGS} and set the tile size.")
    palette = Palette(root, place)
    reader = ObjectReader(palette)
    layers: list[TileLayer | ObjectLayer] = []
    for node, here, visible, offset in _layers(root, place, visible=True, offset=(0, 0)):
        head_of_layer = (here, node.get("name", ""), properties_of(node, here), visible)
        if node.tag == "objectgroup":
            objects = (reader.read(each, here, offset) for each in node.iterfind("object"))
            layers.append(ObjectLayer(*head_of_layer, tuple(objects)))
        else:
            rows = read_cells(node, here, head.width, head.height, palette)
            layers.append(TileLayer(*head_of_layer, rows, is_shifted=any(offset)))
    sizes = (head.width, head.height, head.tilewidth, head.tileheight)
    return TiledMap(place, *sizes, properties_of(root, place), palette.tilesets, tuple(layers))


def named_game(path: Path) -> str:
    """The game that a map or tileset says it is for."""
    tag = "tileset" if path.suffix.lower() in (".tsx", ".tsj") else "map"
    for name, value in properties_of(read_xml(path, tag), Place(path)).items():
        if word(name) == "game" and isinstance(value, str) and value.strip():
            return word(value)
    menu = f"{tag.title()} > {tag.title()} Properties"
    fix = f"In Tiled, open {menu} and add a string property `game`, such as fortress or bash."
    raise ContentError(f"{path}: names no game. {fix}")


def _check_kind_and_size(root: Element, place: Place) -> None:
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        fix = f"{_SETTINGS} and set Orientation to Orthogonal."
        raise ContentError(f"{place}: is {orientation}. {fix}")
    if root.get("infinite", "0") != "0":
        raise ContentError(f"{place}: is an infinite map. {_SETTINGS} and untick Infinite.")
    groups = [root, *root.iter("group")]
    layers = [node for group in groups for node in group if node.tag in ("layer", "objectgroup")]
    if len(layers) > MAX_LAYERS:
        raise ContentError(f"{place}: has over {MAX_LAYERS} layers. Merge or remove some.")
    if sum(len(layer.findall("object")) for layer in layers) > MAX_OBJECTS:
        raise ContentError(f"{place}: has over {MAX_OBJECTS} objects. Remove some.")


def _layers(
    group: Element, place: Place, *, visible: bool, offset: Point
) -> Iterator[tuple[Element, Place, bool, Point]]:
    """Each layer in drawing order, with the visibility and offset that its groups give it."""
    for node in group:
        if node.tag not in ("group", "layer", "objectgroup"):
            continue
        here = within(place, f"layer {node.get('name', '')!r}")
        with blaming(here):
            shown = visible and pytmx.convert_to_bool(node.get("visible", "1"))
            x, y = float(node.get("offsetx", 0)), float(node.get("offsety", 0))
        shifted = (offset[0] + x, offset[1] + y)
        if node.tag == "group":
            yield from _layers(node, place, visible=shown, offset=shifted)
        else:
            yield node, here, shown, shifted
