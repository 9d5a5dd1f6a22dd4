"""Opens a mod's pictures, whose size is judged before any pixel is decoded."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from math import isfinite
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

from PIL import Image, ImageOps, UnidentifiedImageError

from game.content.faults import ContentError
from game.content.mods.links import inside, leads_outside
from game.content.text import read_text

SUFFIXES = (".svg", ".png", ".jpg", ".jpeg")
MAX_BYTES = 48 << 20
MAX_PIXELS = 64_000_000
MAX_SIDE = 16_384
MAX_SHAPES = 20_000
MAX_SVG_DEPTH = 100

_UNDRAWN = {"text", "use", "image", "clipPath", "mask", "filter", "pattern", "script"}
_DASHES = "stroke-dasharray"
_DASHED = re.compile(rf"{_DASHES}\W*[0-9]")
_URL = re.compile(r"""(?:url\(\s*["']?|@import\s+["'])([^"')]*)""", re.IGNORECASE)
_LENGTH = re.compile(r"\s*([0-9]*\.?[0-9]+)\s*(px|pt|pc|mm|cm|in)?\s*")
_PIXELS_IN = {None: 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_SHRINK = "Scale it down: 800 pixels a side is plenty."


class Svg(NamedTuple):
    """A parsed drawing, which can be written out at any size."""

    root: Element
    """With no namespaces, which the renderer does not understand."""
    width: float
    height: float

    def source(self, width: int, height: int) -> bytes:
        self.root.attrib.update(width=str(width), height=str(height))
        # The renderer keeps every dash of a line in memory, and a long one would end the game.
        return bytes(tostring(self.root, "utf-8")).replace(_DASHES.encode(), b"undashed")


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
    nodes = list(read_svg(path).root.iter())
    styles = _styles(nodes)
    named = (node.get(name, "") for node in nodes for name in ("xlink:href", "src"))
    for link in map(str.strip, filter(None, (*named, *_URL.findall(styles)))):
        if not link.startswith(("#", "data:")) and inside(folder, path, link) is None:
            raise ContentError(f"{path}: {leads_outside(link)}")
    undrawn = [f"<{tag}>" for tag in sorted(_UNDRAWN & {node.tag for node in nodes})]
    dashes = (node.get(_DASHES, "none") for node in nodes)
    undrawn += ["dashes"] * bool(_DASHED.search(styles) or {*dashes} - {"none", ""})
    fix = "Use plain paths, or export a PNG."
    return [f"{path}: its {', '.join(undrawn)} will not be drawn. {fix}"] * bool(undrawn)


def read_bitmap(path: Path, longest: int) -> Image.Image:
    """As RGBA, the right way up, with no side over `longest`."""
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
    level, shapes = [root], 0
    for _ in range(MAX_SVG_DEPTH):
        shapes += len(level)
        for node in level:
            node.tag = node.tag.rpartition("}")[2]
            if "href" in node.attrib or "}" in "".join(node.attrib):
                node.attrib = {_plain(name): value for name, value in node.attrib.items()}
        level = [child for node in level for child in node]
    if level or shapes > MAX_SHAPES:
        limits = f"{MAX_SHAPES} shapes, or groups over {MAX_SVG_DEPTH} deep"
        raise ContentError(f"{path}: has over {limits}. Export it as a PNG.")
    if root.tag != "svg":
        raise ContentError(f"{path}: holds a <{root.tag}>, not a picture. Export it as SVG.")
    box = _view_box(root)
    if len(box) != 4 or not all(map(isfinite, box)) or min(box[2:]) <= 0:
        raise ContentError(f'{path}: has no size. Give its <svg> a viewBox="0 0 200 200".')
    root.set("viewBox", " ".join(f"{number:f}" for number in box))
    return Svg(root, box[2], box[3])


def _plain(attribute: str) -> str:
    """An editor's own attribute keeps a prefix, or it could pass for a real one."""
    space, _, name = attribute.rpartition("}")
    return "xlink:href" if name == "href" else f"editor-{name}" if space else name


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
    sheets = (node.text or "" for node in nodes if node.tag == "style")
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
