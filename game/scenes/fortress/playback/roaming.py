"""Scripts for turns, and for getting about the maze."""

from itertools import pairwise

from pygame import Vector2

from game.ecs.effects import LUNGE_LANDS
from game.rules.fortress import events as e
from game.rules.fortress import wording
from game.rules.fortress.ability_text import ability_lines
from game.rules.fortress.board import STEPS
from game.rules.fortress.state import BRIDGE, NOWHERE
from game.rules.phrases import capitalised
from game.scenes.fortress.playback.base import QUIET, BasePlayback
from game.scenes.screen import Script
from game.scenes.table.playback import shows
from game.ui import tips, widgets
from game.ui.palette import LEGAL, MUTED, WARNING

_STEP_SECONDS = 0.17
_LINGER = 1.6
"""The seconds for which the view stays on a hero to whom something has just happened."""
_FINDS = {"path": "a draught", "danger": "trouble", "hoard": "double loot"}


class RoamingPlayback(BasePlayback):
    """Shows whose turn it is, and where they go."""

    @shows(e.TurnBegan)
    def _turn_began(self, event: e.TurnBegan) -> Script:
        self.staging.contest = None
        if event.seat != self.staging.actor:
            yield _LINGER if self.staging.news and self.dwells_on(self.staging.actor) else 0.3
            self.turn_to(event.seat)

    @shows(e.Escalated)
    def _escalated(self, event: e.Escalated) -> Script:
        title, _, rule = wording.ESCALATION[event.stage].partition(": ")
        self.screen.sound("bell")
        self.fx.pop("clock", 1.1)
        banner = widgets.banner(title, capitalised(rule))
        self.screen.announce(banner, self.board.areas.view.center, 2.4)
        self.staging.haste = 1
        yield 2.1

    @shows(e.Arrived)
    def _arrived(self, event: e.Arrived) -> Script:
        self.follow()
        if event.cause == "entrance" and all(hero.cell != NOWHERE for hero in self.view.heroes):
            self.board.close_in(event.cell)
            for seat in self.view.order:
                self.remark(seat, "greet")
        self.turn_to(event.seat)
        self.screen.cut()
        self.screen.sound("door" if event.cause in ("entrance", "jail") else "spell")
        self.fx.sprout(("hero", event.seat))
        self.fx.glitter("violet", self.board.hero_place(event.seat))
        yield 0.4

    @shows(e.TileLaid)
    def _tile_laid(self, event: e.TileLaid) -> Script:
        self.board.follow(event.cell)
        self.screen.sound("draw")
        self.screen.recompose()
        self.fx.pop("bag", 1.15)
        yield from self.board.lay(event.cell, event.laid)
        self.screen.sound("tile_drop")

    @shows(e.Walked)
    def _walked(self, event: e.Walked) -> Script:
        self.board.follow(event.path[-1])
        for step in pairwise(event.path):
            self.follow(e.Walked(event.seat, step))
            self.screen.recompose()
            self.fx.hop(("hero", event.seat), _STEP_SECONDS, self.board.cell_size / 7)
            self.screen.sound("step")
            yield _STEP_SECONDS
        theme = self.view.theme(event.path[-1])
        if theme.rule and theme.id not in self.staging.regions_told and self.dwells_on(event.seat):
            self.staging.regions_told.add(theme.id)
            tip = tips.tip(f"{theme.name}: {theme.rule}", *ability_lines(theme))
            self.screen.sound("page")
            self.screen.announce(tip.whole(), self.board.areas.find, 2.8)
            yield 2.4

    @shows(e.Listened)
    def _listened(self, event: e.Listened) -> Script:
        quiet = event.score.total < event.needed
        least = max(1, event.needed - (event.score.total - event.score.die))  # as the panel has it
        verdict, how = (QUIET, "under") if quiet else ("Something stirs!", "at least")
        why = f"{event.score.die} is {how} {least}" if least > 1 else "Any roll would do"
        self.staging.dice_note = f"{verdict}\n{why}"
        yield 0 if quiet else 0.25

    @shows(e.Tested)
    def _tested(self, event: e.Tested) -> Script:
        self.follow()
        self.staging.dice_note = (
            f"{event.score.modifiers[0].label} test\n{event.score.total} against 8+"
        )
        won = {"door": "Forced!", "trap": "Dodged!"}.get(event.purpose, "Passed!")
        self.call(won if event.passed else "Failed", event.seat, LEGAL if event.passed else WARNING)
        self.screen.sound("door" if event.passed and event.purpose == "door" else "block")
        yield 0.45

    @shows(e.Searched)
    def _searched(self, event: e.Searched) -> Script:
        self.follow()
        self.staging.dice_note = (
            f"Search {event.score.total}:\n{_FINDS.get(event.found, event.found)}"
        )
        self.screen.sound("dig", volume=0.5)
        if event.found == "nothing":
            self.call("Only dust", event.seat, MUTED)
        yield 0.25

    @shows(e.Dug)
    def _dug(self, event: e.Dug) -> Script:
        board = self.board
        wall = board.place_of(event.cell) + Vector2(STEPS[event.side]) * board.cell_size / 2
        self.fx.lunge(("hero", event.seat), wall, 22)
        yield LUNGE_LANDS
        self.follow()
        self.screen.sound("dig")
        self.fx.burst("stone", wall, 16 if event.progress == BRIDGE else 6)
        yield 0.25

    @shows(e.Ended)
    def _ended(self, event: e.Ended) -> Script:
        yield 0.9
