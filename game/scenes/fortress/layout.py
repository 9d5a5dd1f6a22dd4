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

CELLS_Z, MARKS_Z, FIGURES_Z, ARENA_Z, HUD_Z = -50, -30, -20, -10, 10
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
    def ledge(self) -> float:
        """The top of the wall behind which a fight is staged."""
        return self.view.bottom - 208

    @property
    def herald(self) -> FRect:
        """Where the foe's next move is told. It takes the room that larger text needs."""
        tall = 82 + (self.header.h - 58) * 0.55
        return FRect(self.view.left + 8, self.view.top + 6, self.view.w - 66, tall)

    @property
    def hero_stand(self) -> FRect:
        return self._stand(self.view.left + 168, 204)

    def foe_stand(self, *, champion: bool = False) -> FRect:
        return self._stand(self.view.right - 190, 290 if champion else 240)

    def _stand(self, x: float, most: float) -> FRect:
        size = min(most, round(self.ledge + 8 - self.herald.bottom))
        return FRect(x - size / 2, self.ledge + 4 - size, size, size)

    @property
    def between(self) -> FRect:
        """Between the fighters, for their marks."""
        top = self.herald.bottom + 4
        return FRect(self.view.left + 250, top, 168, self.ledge - 24 - top)

    @property
    def answers(self) -> FRect:
        return FRect(self.view.left + 6, self.ledge + 24, self.view.w - 12, 102)

    @property
    def caption(self) -> tuple[float, float]:
        """Where an ability is told."""
        return self.view.centerx, self.herald.bottom + 28

    @property
    def house_rules(self) -> FRect:
        """Down the right-hand edge, below the camera's buttons."""
        top = self.view.top + 192
        return FRect(self.view.right - 47, top, 40, max(41, self.ledge + 16 - top))

    @property
    def event(self) -> FRect:
        return FRect(self.view.left + 4, self.view.top + 2, self.view.w - 8, self.view.h - 80)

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
