"""Errors whose message is written for the player, and shown without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class GameError(Exception):
    """A bad file or a missing device. The command line exits with 1."""


class UsageError(GameError):
    """A bad call: an unknown seat, deck or option. The command line exits with 2."""


class UnforeseenError(GameError):
    """What to tell the player of a fault in the game itself."""

    def __init__(self, message: str, log_folder: str | None) -> None:
        super().__init__(message)
        self.log_folder = log_folder
        """None if the log could not be written."""


def suggest(word: str, choices: Iterable[str]) -> str:
    """The fix for an unknown word: its nearest match, or else all that would do.

    >>> suggest("wrad", ["strike", "ward"])
    "Did you mean 'ward'?"
    """
    known = sorted(choices)
    if near := get_close_matches(word.lower(), known, n=1):
        return f"Did you mean {near[0]!r}?"
    return f"Use one of: {', '.join(known)}." if known else "There are none."
