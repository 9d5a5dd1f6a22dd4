"""Passing the screen from one person to the next."""

from collections.abc import Callable
from typing import Any

from game.scenes.screen import Screen
from game.scenes.table.curtain import Curtain
from game.scenes.table.match import ShownMatch


class HandOver:
    """Gives the view to the person who must decide, behind the curtain if they have secrets."""

    def __init__(
        self,
        screen: Screen,
        match: ShownMatch[Any, Any],
        needs_curtain: Callable[[], bool],
        pause: Callable[[], None],
    ) -> None:
        self._screen, self._match = screen, match
        self._needs_curtain, self._pause = needs_curtain, pause
        self.hidden = match.shared and not match.sitting.match.result and needs_curtain()
        """While set, nothing of the table may be drawn."""

    def to_mover(self) -> None:
        """Everyone may watch a public decision, so the next secret one needs the curtain again."""
        match = self._match
        if not self._needs_curtain():
            match.alone = False
            if match.mover != match.viewer:
                match.viewer = match.mover
                match.catch_up()
        elif not match.alone:
            self.draw_curtain(match.mover, match.catch_up)

    def draw_curtain(self, seat: int, lifted: Callable[[], None] | None = None) -> None:
        screen, match = self._screen, self._match

        def lift() -> None:
            match.viewer, match.alone, self.hidden = seat, True, False
            # Even the way that the last player steered could tell what they did.
            screen.cursor.steer(by_keyboard=screen.app.controls.device != "mouse")
            screen.cursor.forget()
            if lifted:
                lifted()
            screen.cut()
            screen.pause_input()

        self.hidden = True
        others = [match.people[other].name for other in match.humans if other != seat]
        screen.app.open(Curtain(screen.app, match.people[seat], others, lift, self._pause))
