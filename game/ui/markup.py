"""The marks in words that are drawn: icons, underlines, headings and flavour.

Each is a lone high surrogate, which no keyboard, clipboard or UTF-8 file can hold. So a player's
text needs no escaping wherever it goes. For the same reason, marked words cannot be stored.
"""

import re

UNDERLINE, UNDERLINE_END, HEADING, FLAVOUR = map(chr, range(0xD800, 0xD804))
"""A line of the log starts with `HEADING`, and a note in a tip ends with `FLAVOUR`."""

_FIRST_ICON = 0xD804
_UNDRAWN = str.maketrans("", "", UNDERLINE + UNDERLINE_END + HEADING + FLAVOUR)
_ANY_ICON = re.compile("([\ud804-\udbff])")
_IN_BRACES = re.compile(r"\{([a-z_]+)\}")
_marks: dict[str, str] = {}
_names: dict[str, str] = {}


class _Icons:
    """`ICON.gold`, or `ICON[name]`, draws assets/icons/gold.svg in a line of words."""

    def __getitem__(self, name: str) -> str:
        if name not in _marks:
            _marks[name] = mark = chr(_FIRST_ICON + len(_marks))
            _names[mark] = name
        return _marks[name]

    def __getattr__(self, name: str) -> str:
        if name.startswith("_"):
            raise AttributeError(name)
        return self[name]


ICON = _Icons()


def with_icons(written: str) -> str:
    """For the game's own data, in which `{gold}` is an icon. Never give it a player's text."""
    return _IN_BRACES.sub(lambda found: ICON[found[1]], written)


def parts_of(words: str) -> list[str]:
    """Lettering and the names of icons by turns.

    >>> parts_of(f"{HEADING}3 {ICON.gold} for {{gold}} Imp")
    ['3 ', 'gold', ' for {gold} Imp']
    """
    if words.isascii():
        return [words]
    parts = _ANY_ICON.split(words.translate(_UNDRAWN))
    parts[1::2] = [_names.get(mark, "question") for mark in parts[1::2]]
    return parts
