"""What a game's draft is made of, and the option that asks for one."""

from collections.abc import Mapping
from typing import NamedTuple

from game.content.shapes import word
from game.errors import UsageError, suggest

OPTION = "draft"
DRAFTED = "drafted"
"""The id of a seat's deck once its list has come from a draft."""
_VALUES = {"off": False, "on": True}


class DraftFormat(NamedTuple):
    """Any leader, and any different cards within these limits, make a legal deck."""

    picks: int
    """After the leader."""
    copies: int = 1
    """Of the card, for each pick."""
    limited: frozenset[str] = frozenset()
    """The cards of which a seat may pick only `most`."""
    most: int = 0
    limited_word: str = ""


def is_asked(options: Mapping[str, str]) -> bool:
    value = {word(key): value for key, value in options.items()}.get(OPTION, "off")
    if word(value) not in _VALUES:
        raise UsageError(f"Option {OPTION} cannot be {value!r}. {suggest(value, _VALUES)}")
    return _VALUES[word(value)]
