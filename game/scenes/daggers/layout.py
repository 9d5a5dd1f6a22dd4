"""Where things stand. Seat 0 is on the left and seat 1 is its mirror image."""

from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.layout import WIDTH, box
from game.ui.text import extra_room

MIDDLE = WIDTH / 2
MOON, MOON_RADIUS = (MIDDLE, 262), 250
PILLAR_TOP = 400
PARAPET_TOP = 588
BUTTONS_Y, PICK_BUTTONS_Y = 556, 681
CONTROLS_Y = 660
CONTROLS_FOOT = 711
CONTROLS_WIDTH = 484
SPEND, HOLD = Vector2(MIDDLE - 123, CONTROLS_FOOT), Vector2(MIDDLE + 123, CONTROLS_FOOT)
"""The middle of each answer's foot."""
VERDICT = Vector2(MIDDLE, 104)

PICK_HOUSE_RULES = FRect(290, 76, 700, 44)

FIGURE_Z, PARAPET_Z, PIECE_Z = 10, 20, 30


def choice_size() -> tuple[float, float]:
    return 238, 102 + round(extra_room(28))


class Corner(NamedTuple):
    """One seat's side of the stage."""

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
    def shared_rules(self) -> FRect:
        return box((352, 44), self.at(254, 86))

    def own_rules(self, count: int) -> FRect:
        """Wide enough for their names, if there is height for them all."""
        return box((176 if count <= 4 else 44, 184), self.at(336, 378))

    @property
    def rack(self) -> FRect:
        return box((200, 104), self.at(532, CONTROLS_Y))


CORNERS = (Corner(1, "red"), Corner(-1, "blue"))
