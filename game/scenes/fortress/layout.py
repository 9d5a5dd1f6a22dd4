"""Where things lie on the fortress's table: the hero, the maze, and whatever is in the way."""

from functools import cache
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ecs.camera import Areas
from game.ui.picture import text_zoomed
from game.ui.text import extra_room

SHEET = FRect(14, 12, 240, 378)
SATCHEL = FRect(6, 400, 256, 318)
PACK = FRect(24, 546, 220, 152)
PURSE = Vector2(SATCHEL.left + 62, SATCHEL.top + 32)
SLOT_Y = 484

CARD = FRect(1026, 12, 240, 256)
TRAY = FRect(1018, 278, 256, 122)
FELT = FRect(TRAY.left + 14, TRAY.top + 14, TRAY.w - 28, TRAY.h - 32)
ODDS = FRect(1018, 402, 256, 88)
BAG = Vector2(ODDS.left + 44, ODDS.centery)
CHOICES = FRect(1020, 494, 252, 222)

CELLS_Z, MARKS_Z, FIGURES_Z, HUD_Z = -50, -30, -20, 10
_ROOM_FOR_ODDS = Vector2(80, 136)  # beyond the arrows, at the largest text


class Middle(NamedTuple):
    """The maze's frame, with the header above it and the prompt below."""

    header: FRect
    frame: FRect
    view: FRect
    clear: FRect
    """The part of the view that no card or button covers."""
    prompt: FRect

    @property
    def camera(self) -> Areas:
        return Areas(self.view, self.clear, self.clear.inflate(-_ROOM_FOR_ODDS))

    @property
    def find(self) -> tuple[float, float]:
        """Where a find is held up."""
        return self.view.centerx, self.view.top + 150

    @property
    def hand(self) -> Vector2:
        return Vector2(self.view.left + 38, self.view.bottom - 42)

    @property
    def counter(self) -> FRect:
        return FRect(self.view.left + 8, self.view.top + 4, self.view.w - 16, self.view.h - 88)


@cache
def middle(text_zoom: float) -> Middle:
    """The maze gives up its room to larger text."""
    with text_zoomed(text_zoom):
        above, below = round(extra_room(40)), round(extra_room(50))
    frame = FRect(268, 66 + above, 744, 586 - above - below)
    view = frame.inflate(-14, -14)
    return Middle(
        header=FRect(frame.left, 6, frame.w, 58 + above),
        frame=frame,
        view=view,
        clear=FRect(view.left + 84, view.top + 4, view.w - 168, view.h - 86),
        prompt=FRect(frame.left, frame.bottom + 3, frame.w, 61 + below),
    )
