"""Tiled's XML files, the links between them, and the custom properties in them."""

import math
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from struct import error as struct_error
from xml.etree.ElementTree import Element, ParseError, fromstring

from pytmx.pytmx import prop_type

from game.content.faults import ContentError, Place
from game.content.mods.active import mod_folder
from game.content.mods.links import LONGEST_LINK, as_on_disk, leads_outside, tiled_target
from game.content.text import read_text
from game.content.tiled.model import Value, within

MAX_DEPTH = 32

_SUFFIXES = {"map": ".tmx", "tileset": ".tsx", "template": ".tx"}
_PYTMX_ERRORS = (ValueError, TypeError, AttributeError, LookupError, OverflowError, EOFError)


def read_xml(path: Path, tag: str) -> Element:
    """The root of a map, tileset or template."""
    text, suffix = read_text(path).lstrip(), _SUFFIXES[tag]
    if not text:
        raise ContentError(f"{path}: is empty. Save it again from Tiled.")
    if text.startswith("{"):
        fix = f"In Tiled, use File > Save As and choose the {suffix} format."
        raise ContentError(f"{path}: is a JSON {tag}. {fix}")
    try:
        root = fromstring(text)
    except ParseError as error:
        fix = f"Save it from Tiled as a {suffix} file."
        raise ContentError(f"{path}: is not valid XML: {error}. {fix}") from error
    if root.tag != tag:
        raise ContentError(f"{path}: holds a <{root.tag}>, not a {tag}. Give a {suffix} file.")
    level = [root]
    for _ in range(MAX_DEPTH):
        level = [child for node in level for child in node]
    if level:
        raise ContentError(f"{path}: is nested over {MAX_DEPTH} deep. Use fewer groups.")
    return root


def linked(place: Place, source: str) -> Path:
    """The file that a link names. A link typed on Windows may have backslashes."""
    if mod := mod_folder(place.file):
        if (target := tiled_target(mod, place.file, source)) is None:
            raise ContentError(f"{place}: {leads_outside(source)}")
        path = target
    else:
        path = as_on_disk(place.file.parent / source[:LONGEST_LINK].strip().replace("\\", "/"))
    try:
        if path.is_file():
            return path
    except OSError:
        pass
    fix = f"Put it at {path}, or open this file in Tiled and locate it."
    raise ContentError(f"{place}: cannot find {source!r}. {fix}")


@contextmanager
def blaming(place: Place) -> Iterator[None]:
    """pytmx fails on a damaged file in many ways, and names no place."""
    try:
        yield
    except (*_PYTMX_ERRORS, OSError, zlib.error, struct_error) as error:
        fix = "Mend it in Tiled and save again."
        raise ContentError(f"{place}: is damaged ({error}). {fix}") from error


def bare(node: Element, *attributes: str) -> Element:
    """A copy with only these attributes and no properties, whose names could trip pytmx."""
    copy = Element(node.tag, {key: node.attrib[key] for key in attributes if key in node.attrib})
    copy.extend(child for child in node if child.tag in ("data", "polygon", "polyline"))
    return copy


def class_of(node: Element) -> str:
    """Tiled 1.9 alone calls the attribute `class`."""
    return node.get("type") or node.get("class", "")


def properties_of(node: Element, place: Place) -> dict[str, Value]:
    found: dict[str, Value] = {}
    for entry in node.iterfind("properties/property"):
        name = entry.get("name", "")
        here = within(place, f"property {name!r}")
        if name in found:
            raise ContentError(f"{here}: is given twice. Keep one.")
        found[name] = _value(entry, here)
    return found


def _value(entry: Element, place: Place) -> Value:
    kind, text = entry.get("type", "string"), entry.get("value", entry.text or "")
    if kind == "class":
        return properties_of(entry, place)
    if kind not in prop_type:
        raise ContentError(f"{place}: has the type {kind!r}. In Tiled, add it again as a string.")
    try:
        value: Value = prop_type[kind](text)
        if not isinstance(value, float) or math.isfinite(value):
            return value
    except ValueError:
        pass
    raise ContentError(f"{place}: {text!r} does not fit its type, {kind}. Set it again in Tiled.")
