"""Scripts for signs, event cards and the hunter."""

from itertools import pairwise

from game.rules.fortress import events as e
from game.rules.fortress import hunter, wording
from game.rules.fortress.actions import Choose
from game.rules.fortress.state import NOWHERE
from game.scenes.fortress.board import HUNTER, HUNTER_ART
from game.scenes.fortress.playback.base import BasePlayback
from game.scenes.screen import Script
from game.scenes.table.playback import shows
from game.ui import tips, widgets
from game.ui.art import portrait

_LETTERS_A_SECOND = 24


class SurprisesPlayback(BasePlayback):
    """Shows what the maze has up its sleeve."""

    @shows(e.SignSeen)
    def _sign_seen(self, event: e.SignSeen) -> None:
        self.follow()
        if event.sign:
            self.screen.recompose()
            self.fx.sprout(("sign", event.cell))

    @shows(e.RumourSettled)
    def _rumour_settled(self, event: e.RumourSettled) -> Script:
        self.follow()
        self.screen.recompose()
        self.screen.sound("spell", volume=0.5)
        if self.board.areas.view.collidepoint(at := self.board.place_of(event.cell)):
            self.fx.glitter("violet", at)
        yield 0.3

    @shows(e.EventMet)
    def _event_met(self, event: e.EventMet) -> Script:
        self.follow()
        self.screen.sound("page")
        yield 0.3

    @shows(e.EventChosen)
    def _event_chosen(self, event: e.EventChosen) -> Script:
        """Those who are only watching have had no time to read the card."""
        self.screen.sound("click")
        if not self.match.humans:
            self.fx.pop(Choose(event.option), 1.05)
            yield 2.5

    @shows(e.EventEnded)
    def _event_ended(self, event: e.EventEnded) -> Script:
        self.follow()
        if self.dwells_on(event.seat):
            self.staging.outcome = event
            self.screen.sound("page")
            yield 1 + len(self.staging.news) / _LETTERS_A_SECOND
            self.staging.outcome = None

    @shows(e.HunterMoved)
    def _hunter_moved(self, event: e.HunterMoved) -> Script:
        if self.view.hunter == NOWHERE:
            self.follow()
            self.board.follow(event.path[0], always=True)
            yield from self._hold_up(f"The {hunter.NAME}", wording.HUNTER, 4.5)
            self.board.follow(self.view.heroes[self.staging.actor].cell, always=True)
        for step in pairwise(event.path):
            self.follow(e.HunterMoved(step, event.due))
            self.screen.recompose()
            self.fx.hop(HUNTER, 0.2, self.board.cell_size / 12)
            self.screen.sound("step", volume=0.6)
            yield 0.2

    @shows(e.HunterStalled)
    def _hunter_stalled(self, _: e.HunterStalled) -> None:
        self.fx.pop("clock", 1.1)
        self.screen.sound("bell", volume=0.5)

    @shows(e.Caught)
    def _caught(self, event: e.Caught) -> Script:
        self.follow()
        yield from self._hold_up("Caught!", self.staging.news, 2.2)

    def _hold_up(self, title: str, words: str, seconds: float) -> Script:
        both = widgets.row((portrait(HUNTER_ART, 150), tips.tip(title, words).whole()))
        self.screen.sound("bell")
        self.screen.announce(both, self.board.areas.find, seconds + 0.25)
        self.staging.haste = 1
        yield seconds
