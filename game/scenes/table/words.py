"""What every table says of a match."""

from abc import ABC, abstractmethod
from typing import Any, Generic

from game.rules.contract import CONCEDED, Event, Result, ViewT
from game.rules.house import MomentCame
from game.scenes.table import house
from game.scenes.table.match import ShownMatch
from game.ui.markup import ICON


class Words(ABC, Generic[ViewT]):
    """Puts a game's events and its ending into words, for the log and the narration."""

    def __init__(self, match: ShownMatch[ViewT, Any]) -> None:
        self.match = match

    @abstractmethod
    def line(self, event: Event) -> str | None:
        """A line for the log. One that starts with `HEADING` is a heading."""

    @abstractmethod
    def opening(self) -> list[str]:
        """Lines for what happened before the first action."""

    @abstractmethod
    def ending(self, result: Result) -> str:
        """Why the rules ended the game, in a sentence."""

    def log(self) -> list[str]:
        match = self.match
        rules = (f"{ICON[rule.icon]} {rule.name}: {rule.text}" for rule in match.house)
        lines = (
            house.in_words(match, event) if isinstance(event, MomentCame) else self.line(event)
            for event in match.events()
        )
        return [*rules, *self.opening(), *filter(None, lines)]

    def outcome(self, result: Result) -> str:
        conceded = self.match.sitting.match.conceded
        if conceded is not None and result.cause == CONCEDED:
            return f"{self.match.people[conceded].name} conceded."
        return self.ending(result)
