"""Where things lie on the fortress's table: the hero, the maze, and whatever is in the way."""

from pygame import FRect, Vector2

SHEET = FRect(14, 12, 240, 378)
SATCHEL = FRect(6, 400, 256, 318)
PACK = FRect(24, 546, 220, 152)
SLOT_Y = 484

FRAME = FRect(268, 66, 744, 586)
VIEW = FRAME.inflate(-14, -14)
CLEAR = FRect(VIEW.left + 84, VIEW.top + 4, VIEW.w - 168, VIEW.h - 86)
"""The part of the view that no card or button covers."""
ALOFT = (VIEW.centerx, VIEW.top + 150)
"""Where a find is held up."""
HEADER_Y = 35
BAR = FRect(268, 655, 744, 61)
HAND = Vector2(VIEW.left + 38, VIEW.bottom - 42)
COUNTER = FRect(VIEW.left + 8, VIEW.top + 4, VIEW.w - 16, VIEW.h - 88)

CARD = FRect(1026, 12, 240, 256)
TRAY = FRect(1018, 278, 256, 122)
FELT = FRect(TRAY.left + 14, TRAY.top + 14, TRAY.w - 28, TRAY.h - 32)
ODDS = FRect(1018, 402, 256, 88)
BAG = Vector2(ODDS.left + 44, ODDS.centery)
CHOICES = FRect(1020, 494, 252, 222)

CELLS_Z, MARKS_Z, FIGURES_Z, HUD_Z = -50, -30, -20, 10
