"""Reads a text file however an editor saved it."""

import codecs
from pathlib import Path

from game.content.faults import ContentError

MAX_BYTES = 4 << 20

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes) -> str:
    """UTF-8, or whatever a byte-order mark names, with every kind of line end made a newline."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8-sig")
    return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ContentError(f"{path}: cannot be read: {error.strerror}.") from error
    if len(data) > MAX_BYTES:
        raise ContentError(f"{path}: is over {MAX_BYTES >> 20} MB. Split it into smaller files.")
    try:
        text = decode(data)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ContentError(f"{path}: line {line}: is not UTF-8. Save the file as UTF-8.") from error
    if "\0" in text:
        raise ContentError(f"{path}: is not UTF-8 text. Save the file as UTF-8.")
    return text.replace("\u00a0", " ")  # pasted from a web page, where it looks like any space
