"""Where things lie on the Dream's screen."""

from pygame import FRect, Vector2

MAZE = FRect(0, 56, 1030, 464)
PANEL = FRect(8, 54, 1014, 466)
SIDEBAR = FRect(1034, 56, 242, 464)
PROMPT_BOX = FRect(730, 532, 538, 108)
BAG = Vector2(930, 28)
"""Where a tile is drawn from: the candle."""
BAR_Y, PARTY_Y, BUTTON_Y = 28, 620, 678
PARTY_ZOOM = 0.8
CELLS_Z, SIGNS_Z, FIGURE_Z, HUD_Z, PANEL_Z = -50, -20, -10, 10, 60


def party_place(place: int) -> Vector2:
    """The hero's is -1."""
    return Vector2(190 + 112 * place - 8 * (place < 0), PARTY_Y)
