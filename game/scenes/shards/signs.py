"""The signs that a person is offered in a vie."""

from random import Random

from game.rules.shards.moves import Move, Sign
from game.rules.shards.state import View
from game.scenes.table.match import ShownMatch


class SignPicker:
    """Orders the signs' buttons, and picks for a player who leaves it to luck."""

    def __init__(self, match: ShownMatch[View, Move]) -> None:
        self._match, self._rng = match, Random()
        self.order: list[Sign] = []
        self._left_to_luck = 0

    def view_changed(self) -> None:
        view = self._match.view
        if view.vie and view.phase == "throw" and not (view.own.signs and self.order):
            self.order = list(view.vie.signs)
            if self._match.shared:  # or the pointer would rest on the last player's last pick
                self._rng.shuffle(self.order)

    def take_back(self) -> None:
        self._match.undo()

    def leave_to_luck(self) -> None:
        view = self._match.view
        self._left_to_luck = view.vie.throws - len(view.own.signs) if view.vie else 0

    def throw_for_luck(self) -> None:
        """Picks one of the signs that were left to luck, if any is."""
        if self._left_to_luck and self._match.legal:
            self._left_to_luck -= 1
            self._match.act(self._rng.choice(self._match.legal))
