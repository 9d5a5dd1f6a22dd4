"""Copies a picture without what a camera wrote in it: where, when, with what and by whom."""

import re
from base64 import b64decode, b64encode
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile

from game.content.mods.pictures import is_svg, opened

_HOW_TO_SHOW = {
    "aspect", "chromaticity", "dpi", "gamma", "icc_profile", "interlace", "srgb", "transparency",
}  # fmt: skip
_JPEG_HOW_TO_SHOW = (b"JFIF", b"ICC_PROFILE", b"Adobe")
_EMBEDDED = re.compile(rb"(data:im(?:age|g)/\w+;base64,)([^\"')]+)")
_ESCAPED_SPACE = re.compile(rb"&#\w+;")


def untagged(path: Path) -> bytes:
    """A picture with no tags is given byte for byte."""
    if is_svg(path):
        return _EMBEDDED.sub(_untagged_within, path.read_bytes())
    data = path.read_bytes()
    with opened(path) as image:
        return _resaved(image) or data


def _untagged_within(link: re.Match[bytes]) -> bytes:
    try:
        data = b64decode(_ESCAPED_SPACE.sub(b"", link[2]))
        with Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP")) as image:
            clean = _resaved(image)
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return link[0]  # it is no photo that can be shown
    return link[1] + b64encode(clean) if clean else link[0]


def _resaved(image: Image.Image) -> bytes | None:
    """Turned upright, since a tag says which way up it goes. None if it has no tags."""
    image.load()  # a PNG's may follow its pixels
    if isinstance(image, JpegImageFile):
        kind, tagged = "JPEG", any(not x.startswith(_JPEG_HOW_TO_SHOW) for _, x in image.applist)
    else:
        kind, tagged = image.format or "PNG", not _HOW_TO_SHOW.issuperset(image.info)
    if not tagged:
        return None
    upright, file = ImageOps.exif_transpose(image), BytesIO()
    upright.info = {key: value for key, value in image.info.items() if key in _HOW_TO_SHOW}
    upright.save(file, kind, quality=95, icc_profile=upright.info.get("icc_profile"))
    return file.getvalue()
