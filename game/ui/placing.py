"""Chooses the window's size and place among the monitors that there are."""

from collections.abc import Sequence

from pygame import Rect

from game.storage.placement import Area, Placement
from game.ui.layout import HEIGHT, WIDTH

SMALLEST = (WIDTH // 2, HEIGHT // 2)
"""It fits a 960 x 540 desktop that has a menu bar, a title bar and a dock."""

_SIZES = ((1920, 1080), (1600, 900), (WIDTH, HEIGHT))
_BARS = 96
"""pygame cannot ask how much of a desktop a task bar and a title bar take. This much is usual."""


def opening(desktops: Sequence[Area], last: Placement | None) -> Placement:
    """As it was left, if its monitor is as it was then. The first desktop is the main one."""
    if last is None or last.desktop not in desktops:
        return usual(desktops[0])
    left, top, width, height = last.desktop
    x, y, w, h = last.window
    w, h = min(max(w, SMALLEST[0]), width), min(max(h, SMALLEST[1]), height)
    x, y = max(left, min(x, left + width - w)), max(top, min(y, top + height - h))
    return Placement((x, y, w, h), last.desktop, last.maximised)


def usual(desktop: Area) -> Placement:
    """If the stage would not clear the bars, the system fits the window by maximising it."""
    window = clear_of_bars(desktop)
    if window[2] < WIDTH:
        return Placement(desktop, desktop, maximised=True)
    return Placement(window, desktop)


def clear_of_bars(desktop: Area) -> Area:
    """A little above the middle, since a task bar is taller than a title bar.

    >>> clear_of_bars((0, 0, 1920, 1080)), clear_of_bars((0, 0, 1366, 768))
    ((160, 81, 1600, 900), (85, 43, 1195, 672))
    """
    left, top, width, height = desktop
    across, down = width * 0.9, min(height * 0.9, height - _BARS)
    scale = min(across / WIDTH, down / HEIGHT)
    fitting = (size for size in _SIZES if size[0] <= WIDTH * scale)
    w, h = next(fitting, (round(WIDTH * scale), round(HEIGHT * scale)))
    return left + (width - w) // 2, top + round((height - h) * 0.45), w, h


def desktop_under(window: Area, desktops: Sequence[Area]) -> Area:
    """The one that holds most of it."""

    def overlap(desktop: Area) -> int:
        shared = Rect(window).clip(desktop)
        return shared.w * shared.h

    return max(desktops, key=overlap)
