"""Reads a text file however an editor saved it."""

import re
from io import BytesIO, TextIOWrapper
from json import detect_encoding
from pathlib import Path
from unicodedata import category, normalize

from game.content.faults import ContentError

MAX_BYTES = 4 << 20

_AS_UTF8 = "Save the file as UTF-8: in Notepad, that is Encoding in the Save As window."
_NOT_TEXT = {
    b"{\\rtf": "is rich text. In TextEdit use Format > Make Plain Text, or save it as Plain Text.",
    b"PK\x03\x04": "is a Word document or an archive. Save it as Plain Text, or unpack it.",
    b"\x00\x05\x16\x07": "is only the label that macOS keeps on a file. Use the one with no '._'.",
}
# Text pasted from a web page or a word processor brings these, and no editor shows them.
_ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_FILLERS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)
"""Unicode calls these letters, signs or accents, but they leave no mark."""
_ODD_BREAK = re.compile("[\u2028\u2029]")


class NotTextError(ValueError):
    """Says what the bytes are instead, and the fix. It follows a file's name."""


def decode(data: bytes) -> str:
    """UTF-8, -16 or -32, as a byte-order mark says, with every kind of line end made a newline."""
    if fault := next((why for start, why in _NOT_TEXT.items() if data.startswith(start)), None):
        raise NotTextError(fault)
    try:
        text = TextIOWrapper(BytesIO(data), detect_encoding(data)).read()
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding, "replace")
        line = len(re.split("\r\n?|\n", before))
        raise NotTextError(f"line {line}: is not UTF-8. {_AS_UTF8}") from error
    if "\0" in text:
        raise NotTextError(f"is not UTF-8 text. {_AS_UTF8}")
    return text.removeprefix("\ufeff")  # converting a marked file leaves it with two marks


def as_it_looks(text: str) -> str:
    r"""One spelling for all that look alike: spaces, line breaks, and letters with accents.

    >>> as_it_looks("Cafe\u0301\u00a0Ne\u200bwt") == "Caf\u00e9 Newt"
    True
    """
    if text.isascii():
        return text
    return normalize("NFC", _UNSEEN.sub("", _ODD_SPACE.sub(" ", _ODD_BREAK.sub("\n", text))))


def is_unseen(letter: str) -> bool:
    return category(letter) == "Cf" or bool(_FILLERS.match(letter))


def is_blank(text: str) -> bool:
    r"""Whether it has nothing to see. Accents alone are not enough.

    >>> is_blank("\ufe0f \u3164\u0301"), is_blank("\u2665\ufe0f")
    (True, False)
    """
    return all(is_unseen(c) or category(c) in ("Cc", "Mn", "Me", "Zs", "Zl", "Zp") for c in text)


def same_name(one: str, other: str) -> bool:
    return as_it_looks(one).casefold().split() == as_it_looks(other).casefold().split()


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return text_of(file.read(MAX_BYTES + 1), str(path))
    except OSError as error:
        raise ContentError(f"{path}: cannot be read: {error.strerror}.") from error


def text_of(data: bytes, source: str) -> str:
    if len(data) > MAX_BYTES:
        raise ContentError(f"{source}: is over {MAX_BYTES >> 20} MB. Split it into smaller files.")
    try:
        return as_it_looks(decode(data))
    except NotTextError as error:
        raise ContentError(f"{source}: {error}") from error
