"""The fields of a JSON file that a person may have opened in an editor."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec

from game.content.faults import Place
from game.content.shapes import word
from game.content.text import as_it_looks, decode
from game.errors import nearest

_SLIPS = {
    r"[“”\u2018’']": 'use straight double quotes (")',
    r"//|/\*|#": "take out the comment, which JSON does not allow",
    r"```": "delete the fence around the text",
    r",?\s*[\]}]": "take out the last comma, or finish the entry before the bracket",
    r"True|False|TRUE|FALSE": "write true and false in small letters",
    r"\\": "write each backslash twice",
    r"[^\W\d]": "put text in double quotes",
}


def read_fields(data: bytes) -> dict[str, Any]:
    """With the top keys made words. A `ValueError` says what is wrong and where."""
    text = decode(data)
    try:
        fields = msgspec.json.decode(text)
    except msgspec.MsgspecError:
        fields = None
    if fields is None or msgspec.json.encode(fields) != data:  # so it is not as the game wrote it
        fields = _edited(text, is_json=fields is not None)
    if not isinstance(fields, dict):
        raise ValueError("it does not start with {")
    return _each_once([(word(key), value) for key, value in fields.items()])


def _edited(text: str, *, is_json: bool) -> Any:
    """The standard reader is slower, but tells the line of a fault and can see a repeated key."""
    if not text.strip():
        raise ValueError("it is empty")
    text = text if is_json else as_it_looks(text)
    try:
        json.loads(text, object_pairs_hook=_each_once, parse_constant=_no_number)
    except json.JSONDecodeError as error:
        raise ValueError(f"line {error.lineno}, column {error.colno}: {_fix(error)}") from error
    return msgspec.json.decode(text)  # it alone refuses what it could not write again


def _fix(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :]
    if not rest.strip() or error.msg.startswith("Unterminated"):
        return "it stops short, as a copy that was cut off does"
    if error.msg.startswith("Expecting ','"):
        return "a comma is missing before this"
    fixes = (fix for slip, fix in _SLIPS.items() if re.match(slip, rest))
    return next(fixes, error.msg.lower().removesuffix(" at"))


def _each_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise ValueError(f"{key!r} is given twice, so keep one")
        fields[key] = value
    return fields


def _no_number(written: str) -> None:
    raise ValueError(f"it holds {written} where a number should be")


def unknown_fields(fields: dict[str, Any], read: object, file: Place) -> list[str]:
    """Those that would be gone if what was `read` from them were saved again."""
    if isinstance(read, msgspec.Struct):
        with suppress(RecursionError):
            return list(_unknown(fields, msgspec.json.decode(msgspec.json.encode(read)), file))
    return []


def _unknown(given: Any, kept: Any, place: Place) -> Iterator[str]:
    if given == kept:
        return
    if isinstance(given, list) and isinstance(kept, list):
        for index, pair in enumerate(zip(given, kept, strict=False)):
            yield from _unknown(*pair, place / index)
    elif isinstance(given, dict) and isinstance(kept, dict):
        for key, value in given.items():
            if key in kept:
                yield from _unknown(value, kept[key], place / key)
            elif value:  # an empty one may be a default, which is not written
                near = nearest(key, kept.keys() - given.keys())
                fix = f"Did you mean {near!r}?" if near else "Remove it."
                yield f"{place / key}: unknown key. {fix}"
