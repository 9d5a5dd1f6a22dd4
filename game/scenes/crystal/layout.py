"""Where things lie on the Crystal Clash table. The viewer's side is the near one."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from game.ecs.components import Key
from game.rules.crystal.state import HOUSE, View
from game.ui.layout import spread

FELT = FRect(4, 2, 1076, 608)
TRACK_Y = 303
TRACK_LEFT = 234
SIDEBAR_X = 1179
BOTTOM_Y = 664
PROMPT_BOX = FRect(804, 618, 278, 92)
FACE_PICKER = FRect(500, TRACK_Y - 34, 446, 68)
MEMBER_SIZE = (126, 226)
HERO_SIZE = (142, 240)
_ONE_ROW = 3


@dataclass(frozen=True)
class Half:
    """One side's half of the table."""

    y: float
    tray: FRect
    dice_area: FRect
    """Where the dice line up after a throw."""
    largest_die: float
    rows: int
    """The most that its dice take."""
    purse: FRect
    rail: FRect
    """Where its house rules lie."""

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
        x = spread(count, 0, min(38 if count > 3 else 43, 190 / count))[index]
        return self.wall + Vector2(x, -x * x / 330)

    def die_size(self, count: int) -> float:
        return min(self.largest_die, self.dice_area.w // (1.17 * -(-count // self.rows)))

    def slot(self, index: int, count: int) -> Vector2:
        rows, size = self.rows if count > _ONE_ROW else 1, self.die_size(count)
        per_row = -(-count // rows)
        row, column = divmod(index, per_row)
        in_row = min(per_row, count - row * per_row)
        step = min(size * 1.5, self.dice_area.w / per_row)
        x = spread(in_row, self.dice_area.centerx, step)[column]
        return Vector2(x, spread(rows, self.dice_area.centery, size * 1.1)[row])

    def next_roll(self, index: int) -> Vector2:
        """On the tray's rim, where kept and lent dice wait."""
        return Vector2(self.tray.right - 30 - 32 * index, self.tray.top + 8)

    @property
    def felt(self) -> FRect:
        """The inside of the tray, in which dice tumble."""
        return self.tray.inflate(-24, -26).move(0, -2)


FAR = Half(
    y=150,
    tray=FRect(1084, 266, 192, 116),
    dice_area=FRect(1100, 280, 160, 86),
    largest_die=38,
    rows=2,
    purse=FRect(1085, 386, 190, 78),
    rail=FRect(384, 1, 680, 32),
)
NEAR = Half(
    y=456,
    tray=FRect(232, 610, 508, 110),
    dice_area=FRect(360, 622, 368, 82),
    largest_die=52,
    rows=1,
    purse=FRect(6, 622, 222, 84),
    rail=FRect(384, 578, 680, 32),
)
CRYSTAL_TONES = ("ice", "rose")
"""By seat."""


def half_of(seat: int, viewer: int) -> Half:
    return NEAR if seat == viewer else FAR


def key_of(view: View, seat: int, source: str) -> Key:
    """The seat's card or token on the stage."""
    if not source.startswith(HOUSE):
        is_member = source in view.setup.decks[seat].members
        return ("member", seat, source) if is_member else ("hero", seat)
    rule = next(rule for rule in view.setup.house if HOUSE + rule.id == source)
    return ("house", rule.id) if seat == rule.seats[0] else ("house", rule.id, seat)
