"""Follows where the window is, which pygame tells only in part."""

import pygame

from game.storage.placement import Area, Placement
from game.ui.placing import clear_of_bars, desktop_under


class PlaceTracker:
    """Knows the window's place outside full screen, and whether it is maximised."""

    def __init__(self, native: pygame.Window, *, maximised: bool) -> None:
        self._native = native
        self._area = self._present_area()
        self._maximised = self._opened_maximised = maximised
        self._restoring = self._fullscreen = False

    def placement(self) -> Placement:
        return Placement(self._area, desktop_under(self._area, desktops()), self._maximised)

    def follow(self, events: list[pygame.Event]) -> None:
        """Coming back from the task bar is "restored" too, so that counts only with a move."""
        if self._fullscreen:
            return
        for event in events:
            if event.type == pygame.WINDOWMAXIMIZED:
                self._maximised, self._restoring = True, False
            self._restoring |= event.type == pygame.WINDOWRESTORED
        before, self._area = self._area, self._present_area()
        if self._restoring and self._area != before:
            self._maximised = self._restoring = False
            if self._opened_maximised:  # so it has no smaller size of its own to go back to
                self._opened_maximised = False
                self._shrink_to(clear_of_bars(self.placement().desktop))

    def set_fullscreen(self, wanted: bool) -> None:
        self._fullscreen, self._restoring = wanted, False
        if wanted:
            self._native.set_fullscreen(desktop=True)
        else:
            self._native.set_windowed()
            if self._maximised:
                self._native.maximize()

    def _shrink_to(self, area: Area) -> None:
        if self._area[3] > area[3]:  # or the player has already sized it
            self._native.size, self._native.position = area[2:], area[:2]

    def _present_area(self) -> Area:
        return (*self._native.position, *self._native.size)


def desktops() -> list[Area]:
    """pygame gives only their sizes, so a hidden window is centred on each to find its place."""
    areas = []
    for index, (w, h) in enumerate(pygame.display.get_desktop_sizes()):
        centred = pygame.WINDOWPOS_CENTERED | index
        probe = pygame.Window(size=(2, 2), position=(centred, centred), hidden=True)
        x, y = probe.position
        probe.destroy()
        areas.append((x - (w - 2) // 2, y - (h - 2) // 2, w, h))
    return areas
