"""Where things stand. Seat 0 is on the left and seat 1 is its mirror image."""

from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.layout import WIDTH, box

MIDDLE = WIDTH / 2
MOON, MOON_RADIUS = (MIDDLE, 262), 250
PILLAR_TOP = 400
PARAPET_TOP = 588
CONTROLS_Y = 660
CHOICE_SIZE = (238, 102)
SPEND, HOLD = Vector2(MIDDLE - 123, CONTROLS_Y), Vector2(MIDDLE + 123, CONTROLS_Y)
PROMPT = Vector2(MIDDLE, 581)
VERDICT = Vector2(MIDDLE, 104)

FIGURE_Z, PARAPET_Z, PIECE_Z = 10, 20, 30


class Corner(NamedTuple):
    facing: int
    """1 looks right and -1 looks left."""
    tone: str

    def at(self, out: float, y: float) -> Vector2:
        """The point so far out from the middle, on this side."""
        return Vector2(MIDDLE - self.facing * out, y)

    @property
    def feet(self) -> Vector2:
        return self.at(150, PILLAR_TOP)

    @property
    def chest(self) -> Vector2:
        return self.feet - (0, 125)

    @property
    def tray(self) -> FRect:
        return box((176, 112), self.at(338, CONTROLS_Y + 1))

    @property
    def rack(self) -> FRect:
        return box((200, 104), self.at(532, CONTROLS_Y))


CORNERS = (Corner(1, "red"), Corner(-1, "blue"))
