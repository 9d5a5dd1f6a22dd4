"""Telling a fresh press from one more in a run of impatient ones."""

from game.ui.commands import ARROWS
from game.ui.input import Input, Pressed, Typed

_GAP = 0.3
_SAME_SPOT = 12


class Drumming:
    """A run is presses of one key, or on one spot, with short gaps between them."""

    def __init__(self) -> None:
        self._last: Pressed | Typed | None = None
        self._since = _GAP
        self._ignored = False

    def ignore(self) -> None:
        """The rest of the present run, if there is one, is to do nothing."""
        self._ignored = self._since < _GAP

    def advance(self, dt: float) -> None:
        self._since += dt

    def take(self, given: Input) -> bool:
        """Says whether this belongs to a run that is ignored."""
        if not isinstance(given, Pressed | Typed) or getattr(given, "key", None) in ARROWS:
            return False
        self._ignored &= self._since < _GAP and self._repeats(given)
        self._last, self._since = given, 0
        return self._ignored

    def _repeats(self, given: Pressed | Typed) -> bool:
        match self._last, given:
            case Pressed(before), Pressed(at):
                return before.distance_to(at) <= _SAME_SPOT
            case Typed(before), Typed(key):
                return before == key
        return False
