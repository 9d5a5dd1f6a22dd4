"""Errors whose message is written for the player, and shown without a traceback."""

from collections.abc import Iterable

_LONGEST_WORD = 100
_MOST_LISTED = 30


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


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that a word is most likely a slip for, in any letter case."""
    from difflib import get_close_matches  # which a start with no slips need not wait for

    spelled = {choice.lower(): choice for choice in sorted(choices)}
    near = get_close_matches(word[:_LONGEST_WORD].lower(), spelled, n=1)
    return spelled[near[0]] if near else None


def suggest(word: str, choices: Iterable[str]) -> str:
    """The fix for an unknown word: its nearest match, or else those that would do.

    >>> suggest("wrad", ["strike", "ward"])
    "Did you mean 'ward'?"
    """
    known = sorted(choices)
    if near := nearest(word, known):
        return f"Did you mean {near!r}?"
    more = f" and {len(known) - _MOST_LISTED} more" * (len(known) > _MOST_LISTED)
    return f"Use one of: {', '.join(known[:_MOST_LISTED])}{more}." if known else "There are none."
