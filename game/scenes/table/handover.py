"""Passing the screen from one person to the next, and calling them back for what all should see."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.match.record import AnyStep
from game.rules.phrases import listed
from game.scenes.pads import is_out_of_turn
from game.scenes.screen import Screen, Script
from game.scenes.table.curtain import Curtain, Switch
from game.scenes.table.match import ShownMatch
from game.ui import widgets
from game.ui.layout import CENTRE

_CALL_SECONDS = 1.8


@dataclass(frozen=True, kw_only=True)
class Secrecy:
    """What one game does so that people who share a screen miss as little as they can."""

    alternative: str = ""
    """Its way to play with no curtain, such as "Open hands"."""
    replays: bool = False
    """Whether someone who looked away is then shown what they missed."""
    is_payoff: Callable[[AnyStep], bool] | None = None
    """Whether all are called back for a step. With any, they are called for the last step too."""
    starts_public: Callable[[Any], bool] = lambda view: False
    """Whether the coming turn has no secret yet, so that a word will do for the curtain."""


class HandOver:
    """Gives the view to the person who must decide, behind the curtain if they have secrets."""

    def __init__(
        self,
        screen: Screen,
        match: ShownMatch[Any, Any],
        secrecy: Secrecy,
        needs_curtain: Callable[[], bool],
        pause: Callable[[], None],
        replay: Callable[[list[AnyStep]], None],
    ) -> None:
        self._screen, self._match, self._secrecy = screen, match, secrecy
        self._needs_curtain, self._pause, self._replay = needs_curtain, pause, replay
        self.switch = (
            Switch(screen.app, match.rules.key, secrecy.alternative)
            if match.shared and secrecy.alternative
            else None
        )
        is_secret = match.shared and not match.sitting.match.result and needs_curtain()
        self.hidden = is_secret and not (self.is_open or secrecy.starts_public(match.view))
        """While set, nothing of the table may be drawn."""

    @property
    def is_open(self) -> bool:
        """Whether these people have chosen to do without the curtain."""
        return bool(self.switch and self.switch.is_open)

    def to_mover(self) -> None:
        """Everyone may watch a public decision, so the next secret one needs the curtain again."""
        match, name = self._match, self._match.people[self._match.mover].name
        if not self._needs_curtain():
            match.alone = False
            if match.mover != match.viewer:
                match.viewer = match.mover
                match.catch_up()
        elif match.alone:
            return
        elif self.is_open or self._secrecy.starts_public(match.view):
            self._give_to(match.mover)
            match.catch_up()
            self._screen.cut()
            self._screen.ignore_drumming()
            away = f"{listed(self._others(match.mover))}, look away." * (not self.is_open)
            self._screen.announce(widgets.banner(f"{name}'s turn", away), CENTRE, 1.4)
        else:
            self.draw_curtain(match.mover, self._resume)

    def draw_curtain(self, seat: int, lifted: Callable[[], None] | None = None) -> None:
        screen, match = self._screen, self._match

        def lift() -> None:
            self._give_to(seat)
            if lifted:
                lifted()
            screen.cut()

        self.hidden = True
        ignores = partial(is_out_of_turn, people=match.people, humans=match.humans, mover=seat)
        app, person, others = screen.app, match.people[seat], self._others(seat)
        app.open(Curtain(app, person, others, lift, self._pause, self.switch, ignores))

    def calls_back_for(self, step: AnyStep) -> bool:
        match, is_payoff = self._match, self._secrecy.is_payoff
        if not (is_payoff and match.shared and match.alone) or self.is_open:
            return False
        return bool(match.sitting.match.result) or is_payoff(step)

    def call_back(self, hide_secrets: Callable[[], None]) -> Script:
        """Puts the viewer's secrets away, rings for the others, and gives them time to turn."""
        screen, match = self._screen, self._match
        match.alone = False
        hide_secrets()
        screen.cursor.forget()
        screen.cut()
        screen.sound("bell")
        call = widgets.banner(f"{listed(self._others(match.viewer))}, come and look!")
        screen.announce(call, CENTRE, _CALL_SECONDS)
        yield _CALL_SECONDS

    def _others(self, seat: int) -> list[str]:
        return [self._match.people[other].name for other in self._match.humans if other != seat]

    def _give_to(self, seat: int) -> None:
        screen, match = self._screen, self._match
        match.viewer, match.alone, self.hidden = seat, True, False
        # Even the way that the last player steered could tell what they did.
        screen.cursor.steer(by_keyboard=screen.app.controls.device != "mouse")
        screen.cursor.forget()
        screen.pause_input()

    def _resume(self) -> None:
        if self._secrecy.replays and (missed := self._match.rewind()):
            self._replay(missed)
        else:
            self._match.catch_up()
