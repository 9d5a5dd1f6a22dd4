"""Cuts text into headers and `key = value` statements, whether or not they are well formed."""

import re
from collections.abc import Iterator
from typing import NamedTuple

STRING = r'"(?:[^"\\\n]|\\.)*+"'
QUOTED = rf"""\"\"\"[\s\S]*?\"\"\"|'''[\s\S]*?'''|{STRING}|'[^'\n]*+'"""
COMMENT = r"#.*"

_CLOSERS = {"[": "]", "{": "}"}
_TOKEN = re.compile(rf'{QUOTED}|“[^\n"“”]*+”|".*|{COMMENT}|[\[\]{{}}\n]')
_HEADER = re.compile(r"[ \t]*+\[\[?[ \t]*+[^\W\d]")
_KEY = re.compile(r"[ \t]*+[\w .-]++=")


class Statement(NamedTuple):
    line: int
    text: str


def statements(text: str) -> Iterator[Statement]:
    """One runs over several lines while a bracket is open, but never swallows the next."""
    start, line = 0, 1
    closers: list[str] = []
    text += "\n"
    for token in _TOKEN.finditer(text):
        _follow(token[0], closers)
        if token[0] == "\n" and not (closers and _goes_on(text, token.start(), closers[-1])):
            written = text[start : token.start()]
            if written.strip():
                yield Statement(line, written)
            start, line, closers = token.end(), line + written.count("\n") + 1, []


def left_open(text: str) -> str:
    """The brackets that would close a statement."""
    closers: list[str] = []
    for token in _TOKEN.findall(text):
        _follow(token, closers)
    return "".join(reversed(closers))


def is_header(text: str) -> bool:
    return text.lstrip().startswith("[")


def _follow(token: str, closers: list[str]) -> None:
    if token in _CLOSERS:
        closers.append(_CLOSERS[token])
    elif closers and token in _CLOSERS.values():
        closers.pop()


def _goes_on(text: str, newline: int, closer: str) -> bool:
    if newline + 1 == len(text) or _HEADER.match(text, newline + 1):
        return False
    last = text[text.rfind("\n", 0, newline) + 1 : newline].partition(" #")[0].rstrip()
    return not _KEY.match(text, newline + 1) or (closer == "}" and last.endswith(("{", ",")))
