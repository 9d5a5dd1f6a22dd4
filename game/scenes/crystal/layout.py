"""Where things lie on the Crystal Clash table. The viewer's side is the near one."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from game.ui.layout import spread

FELT = FRect(4, 2, 1076, 608)
TRACK_Y = 303
TRACK_LEFT = 234
SIDEBAR_X = 1179
BOTTOM_Y = 664
PROMPT_BOX = FRect(804, 618, 278, 92)
HOUSE_RULES = FRect(1084, 470, 192, 88)
MEMBER_SIZE = (126, 226)
HERO_SIZE = (142, 240)


@dataclass(frozen=True)
class Half:
    """One side's half of the table."""

    y: float
    tray: FRect
    dice_area: FRect
    """Where the dice line up after a throw."""
    die_size: float
    dice_a_row: int
    purse: FRect

    @property
    def crystal(self) -> Vector2:
        return Vector2(127, self.y - 22)

    @property
    def health(self) -> Vector2:
        return Vector2(79, self.y + 95)

    @property
    def barrier(self) -> Vector2:
        return Vector2(175, self.y + 95)

    @property
    def hero(self) -> Vector2:
        return Vector2(308, self.y)

    def member(self, index: int, count: int) -> Vector2:
        return Vector2(spread(count, 723, 135 + (5 - count) * 14)[index], self.y)

    @property
    def wall(self) -> Vector2:
        return self.crystal + Vector2(0, 64)

    def barrier_piece(self, index: int, count: int) -> Vector2:
        """The pieces stand in an arc before the crystal."""
        x = spread(count, 0, 38 if count > 3 else 43)[index]
        return self.wall + Vector2(x, -x * x / 330)

    def slot(self, index: int, count: int) -> Vector2:
        rows = -(-count // self.dice_a_row)
        per_row = -(-count // rows)
        row, column = divmod(index, per_row)
        in_row = min(per_row, count - row * per_row)
        step = min(self.die_size * 1.5, self.dice_area.w / per_row)
        x = spread(in_row, self.dice_area.centerx, step)[column]
        return Vector2(x, spread(rows, self.dice_area.centery, self.die_size * 1.1)[row])

    @property
    def felt(self) -> FRect:
        """The inside of the tray, in which dice tumble."""
        return self.tray.inflate(-24, -26).move(0, -2)


FAR = Half(
    148, FRect(1084, 266, 192, 116), FRect(1100, 280, 160, 86), 38, 3, FRect(1085, 386, 190, 78)
)
NEAR = Half(458, FRect(232, 610, 508, 110), FRect(360, 622, 368, 82), 52, 6, FRect(6, 622, 222, 84))
CRYSTAL_TONES = ("ice", "rose")
"""By seat."""


def half_of(seat: int, viewer: int) -> Half:
    return NEAR if seat == viewer else FAR
