"""Opens a mod's pictures, whose size is judged before any pixel is decoded."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import chain
from math import isfinite
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

from PIL import Image, ImageOps, UnidentifiedImageError

from game.content.faults import ContentError
from game.content.mods.links import inside, leads_outside
from game.content.text import read_text
from game.paths import ASSETS

SUFFIXES = (".svg", ".png", ".jpg", ".jpeg")
MAX_BYTES = 48 << 20
MAX_PIXELS = 64_000_000
MAX_SIDE = 16_384
MAX_SHAPES = 20_000
MAX_SVG_DEPTH = 100

_PICTURES = ("image", "feImage")
_NO_FILE = re.compile(r"\s*(data:[\w/+;=.-]*,|#[\w.-]*$)")
_SERIF, _SANS = "Vollkorn", "Noto Sans"
_URL = re.compile(r"""(?:url\(\s*["']?|@import\s+["'])([^"')]*)""", re.IGNORECASE)
_LENGTH = re.compile(r"\s*([0-9]*\.?[0-9]+)\s*(px|pt|pc|mm|cm|in)?\s*")
_PIXELS_IN = {None: 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_SHRINK = "Scale it down: 800 pixels a side is plenty."


class Svg(NamedTuple):
    root: Element
    nodes: list[Element]
    width: float
    height: float


def is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def check_picture(path: Path, folder: Path) -> list[str]:
    """Notes on a picture that will do. One that will not raises `ContentError`."""
    if not is_svg(path):
        with opened(path) as image:
            if image.format == "PNG":
                image.verify()  # its checksums, which is far quicker than decoding it
            else:
                image.draft(None, (1, 1))
                image.load()
        return []
    nodes = read_svg(path).nodes
    named = (link for node in nodes for link in _links(node).values())
    for link in map(str.strip, (*named, *_URL.findall(_styles(nodes)))):
        if _is_file(link) and inside(folder, path, link) is None:
            raise ContentError(f"{path}: {leads_outside(link)}")
    notes = []
    if any(_is_linked_picture(node) for node in nodes):
        notes.append(f"{path}: a picture that it links to will not be drawn. Embed that picture.")
    if any(_plain(node.tag) == "foreignObject" for node in nodes):
        notes.append(f"{path}: the HTML in it will not be drawn. Export a PNG.")
    return notes


def read_picture(path: Path, longest: int) -> Image.Image:
    """As RGBA, the right way up, with no side over `longest`."""
    return _drawn(path, longest) if is_svg(path) else _bitmap(path, longest)


def _drawn(path: Path, longest: int) -> Image.Image:
    from resvg_py import svg_to_bytes  # only a mod's drawing needs it

    root, nodes, width, height = read_svg(path)
    for name, side in (("width", width), ("height", height)):
        root.set(name, str(max(1, round(side / max(width, height) * longest))))
    for node in filter(_is_linked_picture, nodes):
        node.clear()  # resvg would open any file, of any size
    is_lettered = any(_plain(node.tag) == "text" for node in nodes)
    try:
        png = svg_to_bytes(
            tostring(root, "unicode"),
            dpi=96,
            skip_system_fonts=not is_lettered,
            font_dirs=[str(ASSETS / "fonts")] * is_lettered,
            font_family=_SERIF,
            serif_family=_SERIF,
            sans_serif_family=_SANS,
        )
    except BaseException as error:  # a panic in Rust is no `Exception`, and has no class to import
        if not (isinstance(error, ValueError) or type(error).__name__ == "PanicException"):
            raise
        raise ContentError(f"{path}: cannot be drawn ({error}). Export it as a PNG.") from error
    return Image.open(BytesIO(png)).convert("RGBA")


def _bitmap(path: Path, longest: int) -> Image.Image:
    with opened(path) as image:
        image.draft(None, (longest // 2, longest // 2))
        upright = ImageOps.exif_transpose(image)
        if upright.mode.startswith("I"):  # 16-bit grey, which would be clipped to white
            upright = upright.point(lambda level: level / 256)
        upright = upright.convert("RGBA")
        upright.thumbnail((longest, longest))
        return upright


def read_svg(path: Path) -> Svg:
    try:
        root = fromstring(read_text(path).lstrip())
    except ParseError as error:
        raise ContentError(f"{path}: is not valid SVG: {error}. Export it again.") from error
    level, nodes = [root], []
    for _ in range(MAX_SVG_DEPTH):
        nodes += level
        level = [child for node in level for child in node]
    if level or len(nodes) > MAX_SHAPES:
        limits = f"{MAX_SHAPES} shapes, or groups over {MAX_SVG_DEPTH} deep"
        raise ContentError(f"{path}: has over {limits}. Export it as a PNG.")
    if (tag := _plain(root.tag)) != "svg":
        raise ContentError(f"{path}: holds a <{tag}>, not a picture. Export it as SVG.")
    box = _view_box(root)
    if len(box) != 4 or not all(map(isfinite, box)) or min(box[2:]) <= 0:
        raise ContentError(f'{path}: has no size. Give its <svg> a viewBox="0 0 200 200".')
    root.set("viewBox", " ".join(f"{number:f}" for number in box))
    return Svg(root, nodes, box[2], box[3])


def _plain(name: str) -> str:
    """Without its namespace."""
    return name.rpartition("}")[2]


def _links(node: Element) -> dict[str, str]:
    return {name: link for name, link in node.items() if _plain(name) in ("href", "src")}


def _is_file(link: str) -> bool:
    return bool(link) and not link.startswith(("#", "data:"))


def _is_linked_picture(node: Element) -> bool:
    links = _links(node).values() if _plain(node.tag) in _PICTURES else ()
    return not all(map(_NO_FILE.match, links))


def _view_box(root: Element) -> list[float]:
    if given := root.get("viewBox"):
        try:
            return [float(number) for number in given.replace(",", " ").split()]
        except ValueError:
            return []
    sides = (_LENGTH.fullmatch(root.get(side, "")) for side in ("width", "height"))
    return [0, 0, *(float(side[1]) * _PIXELS_IN[side[2]] for side in sides if side)]


def _styles(nodes: list[Element]) -> str:
    """Every attribute's value and every style sheet, to be searched in one go."""
    sheets = (node.text or "" for node in nodes if _plain(node.tag) == "style")
    return ")".join(chain(sheets, *(node.attrib.values() for node in nodes)))


@contextmanager
def opened(path: Path) -> Iterator[Image.Image]:
    """By what the file holds, since a JPEG is often named .png."""
    too_many = f"{path}: has over {MAX_PIXELS // 10**6} million pixels. {_SHRINK}"
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ContentError(f"{path}: is over {MAX_BYTES >> 20} MB. {_SHRINK}")
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=("PNG", "JPEG")) as image,
        ):
            if max(image.size) > MAX_SIDE:
                raise ContentError(f"{path}: has a side of over {MAX_SIDE} pixels. {_SHRINK}")
            if image.width * image.height > MAX_PIXELS:
                raise ContentError(too_many)
            yield image
    except Image.DecompressionBombError as error:
        raise ContentError(too_many) from error
    except UnidentifiedImageError as error:
        fix = "Open it in a picture editor, and export it as one."
        raise ContentError(f"{path}: is not a PNG or a JPEG inside. {fix}") from error
    except (OSError, SyntaxError, ValueError, EOFError, IndexError) as error:
        raise ContentError(f"{path}: cannot be read ({error}). Export it again.") from error
