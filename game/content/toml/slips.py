"""The slips that people make in a line of TOML, each with its mend."""

import re
from collections.abc import Callable
from typing import NamedTuple

from game.content.toml.statements import COMMENT, QUOTED, STRING, is_header, left_open

Mend = Callable[[str], str]

_ENDS = r"(?=[ \t]*(?:[,\]}#]|$))"
_NOT_BOOLEAN = rf"(?!(?:true|false){_ENDS})"
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+|\".*\"|'.*'")


class Slip(NamedTuple):
    cause: str
    """Empty where the line can mean only one thing, so that it is taken without a word."""
    mend: Mend


def _unquoted(pattern: str, change: Mend) -> Mend:
    """Changes each match that is not inside a string or a comment."""
    either = re.compile(f"({pattern})|{QUOTED}|{COMMENT}", re.MULTILINE)
    return lambda text: either.sub(lambda found: change(found[1]) if found[1] else found[0], text)


def _whole(pattern: str, template: str) -> Mend:
    return lambda text: re.sub(rf"\A{pattern}\Z", template, text)


def _value(mend: Mend) -> Mend:
    return lambda text: text if is_header(text) else mend(text)


def _in_quotes(text: str) -> str:
    """Inside any spaces around it."""
    words = text.strip()
    return text.replace(words, '"' + re.sub(r'(?<!\\)"', r'\\"', words) + '"', 1)


def _key(text: str) -> str:
    return text if not text.strip() or _BARE_KEY.fullmatch(text.strip()) else _in_quotes(text)


def _on_one_line(table: str) -> str:
    joined = _unquoted(rf"\s*(?:{COMMENT})?\n\s*", lambda _: " ")(table)
    return re.sub(r",\s*}\Z", " }", joined)


def _inner_quotes(text: str) -> str:
    parts = re.fullmatch(r'([^="]+=\s*)"(.*".*".*)"\s*', text)
    return parts[1] + _in_quotes(parts[2]) if parts else text


def _slashes(string: str) -> str:
    stray = re.search(r'\\(?![btnfr"\\]|u[0-9a-fA-F]{4})', string.replace("\\\\", ""))
    return re.sub(r'\\+(?!")', "/", string) if stray else string


def _closed(text: str) -> str:
    closers = left_open(text)
    return (
        _unquoted(rf"\s*{COMMENT}\s*\Z", lambda _: "")(text).rstrip() + closers if closers else text
    )


_CURLY = rf"[“”„«].*?[“”»\"]{_ENDS}|[\u2018’].*?[\u2018’']{_ENDS}|\"[^\"“\n]*”{_ENDS}"
_BARE_ITEM = rf"(?<=[=\[,\n])[ \t]*+{_NOT_BOOLEAN}[^\W\d][\w :’'-]*?{_ENDS}"

SLIPS = (
    Slip("", _unquoted(_CURLY, lambda text: _in_quotes(text[1:-1]))),
    Slip("", _unquoted(rf"(?<=[=\[, ])(?i:true|false){_ENDS}", str.lower)),
    Slip("", _unquoted(r"[−\u2013](?=[0-9])", lambda _: "-")),
    Slip("", _value(_unquoted(r"(?:^|(?<=[{,]))[\w ’'-]+(?==)", _key))),
    Slip("", lambda t: _unquoted(r"[\w ’-]+(?=[.\]])", _key)(t) if is_header(t) else t),
    Slip("", _unquoted(rf"\{{(?:{QUOTED}|[^{{}}])*+\}}", _on_one_line)),
    Slip("this is the fence around an example", _whole(r"\s*(?:```|~~~)\w*\s*", "")),
    Slip("a comment starts with #", _unquoted(r"(?:^|(?<=\s))(?://|;)", lambda _: "#")),
    Slip("a key is followed by =", _whole(r"(\s*[\w.-]+)\s*(?::|==)\s*([\s\S]+)", r"\1 = \2")),
    Slip("a key is followed by =", _unquoted(r"(?<=[{,]) *\w+ *:", lambda key: f"{key[:-1]} =")),
    Slip("a backslash starts an escape", _unquoted(STRING, _slashes)),
    Slip("a quote is not closed", _whole(r'([^="]+=\s*"[^"\n]*?)\s*', r'\1"')),
    Slip(
        "a list goes in [ ]",
        _whole(r'([^="]+=\s*)((?:[0-9]+|"[^"]*")\s*,\s*[0-9"].*?)\s*', r"\1[\2]"),
    ),
    Slip("a quote inside text needs a backslash", _inner_quotes),
    Slip("yes is written true", _whole(r"([^=]+=\s*)(?i:yes)\s*", r"\1true")),
    Slip("no is written false", _whole(r"([^=]+=\s*)(?i:no)\s*", r"\1false")),
    Slip(
        "text goes in quotes",
        _whole(rf'([^="]+=\s*+){_NOT_BOOLEAN}((?:[^\W\d]|[0-9]+[/+])[^"#\\\n]*?)\s*', r'\1"\2"'),
    ),
    Slip("text goes in quotes", _value(_unquoted(_BARE_ITEM, _in_quotes))),
    Slip("a number has no 0 in front", _unquoted(r"(?<=[=\[, ])0+(?=[0-9])", lambda _: "")),
    Slip("nothing follows a value", _whole(r"([^=]+=.*?)\s*[,;.]\s*", r"\1")),
    Slip("a bracket is not closed", _closed),
    Slip(
        "a comma is missing",
        _unquoted(rf'(?:{STRING}|[}}\]]|\b[0-9]+)(?=\s+["{{\w])', "{},".format),
    ),
)
"""In the order in which they are tried. Each leaves alone what has no such slip."""
