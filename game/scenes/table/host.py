"""Whoever put a match on the table: who its players are, where it is saved, and what follows it."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import Any

from game.rules.contract import Action, ActionT, Refusal, Result
from game.scenes import routes
from game.scenes.people import people_in
from game.scenes.records.keeping import count_match
from game.scenes.registry import GAME_SCREENS
from game.scenes.save_dialogs import claim_match
from game.scenes.screen import Screen
from game.scenes.table.result import ResultPanel
from game.scenes.unsaved import before_leaving
from game.storage.recent import note_played
from game.storage.replays import Rival
from game.storage.replays_folder import keep_replay
from game.storage.sittings import Sitting, sitting_file
from game.ui.app import App


class Host:
    """Free play. A table is made from `(app, host)`, and is the same under any host."""

    scripted = False
    """Whether `plan` stands in for the bots. Such a match has no undo, conceding or saving."""
    proclaims = True
    """Whether the table reads out the house rules as a match begins."""
    music = ""
    cloth = ""
    """A piece and a colour of felt, slate or sky, in place of the table's own."""

    def __init__(self, app: App, sitting: Sitting) -> None:
        self.app = app
        self.sitting = sitting
        self.people = people_in(sitting.choices.seats, sitting.choices.players)
        self.rival: Rival | None = None
        self._file = sitting_file(app.home, sitting.match.rules.key)

    @property
    def saves(self) -> bool:
        """Whether the match can be left and taken up again."""
        return not self.scripted

    @property
    def has_hints(self) -> bool:
        return not self.scripted

    @property
    def holding(self) -> bool:
        """Whether the bots and the result must wait."""
        return False

    def while_holding(self, table: Screen, ask_again: Callable[[], None]) -> None:
        """Each frame in which the table is at rest. `ask_again` is as for `show_over`."""

    @property
    def asides(self) -> Sequence[str]:
        """Whatever else the match is played for, and how that stands. The log's button says it."""
        return ()

    def offered(self, legal: Sequence[ActionT]) -> Sequence[ActionT]:
        """Those of a person's legal actions that the table offers."""
        return legal

    def why_not(self, action: Action) -> Refusal | None:
        """Why a legal action may not be taken here."""
        return None

    def refused(self) -> None:
        """A person tried something that is not offered."""

    def hinted(self) -> None:
        """A person asked for a hint."""

    def plan(self) -> list[Any]:
        """The next actions of a scripted rival."""
        return []

    def show_over(self, table: Screen, ask_again: Callable[[], None] | None) -> None:
        """Adds to what the table has just shown.

        `ask_again` tells it that `offered` has changed, and is None while the table is moving.
        """

    def save(self) -> None:
        """Called after every decision. The replay goes first, so that no kill can lose it."""
        if self.sitting.match.result:
            count_match(self.app, self.sitting, self.rival)
            keep_replay(self.app.saver, self.app.home, self.sitting, self.rival)
        if journal := GAME_SCREENS[self.sitting.match.rules.key].journal:
            journal.note(self.app, self.sitting)
        self.save_sitting()

    def claim(self) -> ExitStack:
        """Keeps other copies of the game off the match for as long as it is on the table."""
        return claim_match(self.app, self._file) if self.saves else ExitStack()

    def save_sitting(self) -> None:
        self.app.saver.save(self._file, self.sitting.frozen())
        note_played(self.app.saver, self.app.home, self._file.path)

    def finish(self, result: Result, why: str, open_log: Callable[[], None]) -> None:
        """Called once the table has shown the end. It must open or go to another scene."""
        self.app.open(ResultPanel(self.app, self.sitting, result, why, open_log))

    def leave(self) -> None:
        """The player walks away from an unfinished match."""
        before_leaving(self.app, lambda: routes.to_title(self.app))
