"""Paints cards a few at a time, since a page of them at once would freeze the window."""

from collections.abc import Iterable
from contextlib import suppress

from game.scenes.screen import Screen
from game.ui.picture import Picture
from game.ui.ration import OutOfTimeError, Ration

_SECONDS = 0.002
"""A card takes two or three frames, with its portrait rasterised on the other thread."""
_AT_ONCE = 3
"""So that the rasteriser has the next cards to work on."""


class GradualPainter:
    """Paints a screen's pictures over several frames, and gives stand-ins meanwhile."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._awaited: list[Picture] = []
        self._ahead: list[Picture] = []
        self._ration = Ration(_SECONDS, waits=False)

    @property
    def behind(self) -> bool:
        """Whether something on the stage is still a stand-in."""
        return bool(self._awaited)

    def begin(self, ahead: Iterable[Picture] = ()) -> None:
        """Call it first in `compose`, with whatever is likely to be wanted next."""
        self._awaited, self._ahead = [], list(ahead)

    def once_painted(self, picture: Picture, meanwhile: Picture) -> Picture:
        if picture.is_painted(self._screen.stage.viewport.scale):
            return picture
        self._awaited.append(picture)
        return meanwhile

    def paint_some(self, dt: float) -> None:
        """As `paint_one`, but it stops short of dropping a frame."""
        k, ration = self._screen.stage.viewport.scale, self._ration
        ration.open(dt)
        if ration.is_limited:
            self._ahead = [picture for picture in self._ahead if not picture.is_painted(k)]
            for picture in (self._awaited + self._ahead)[:_AT_ONCE]:
                with suppress(OutOfTimeError), ration.applied():
                    picture.at(k)
            if any(picture.is_painted(k) for picture in self._awaited):
                self._screen.refresh()
        else:
            self.paint_one()
        ration.close()

    def paint_one(self) -> None:
        k = self._screen.stage.viewport.scale
        if self._awaited:
            self._awaited.pop(0).at(k)
            self._screen.refresh()
            return
        while self._ahead:
            if not (picture := self._ahead.pop(0)).is_painted(k):
                picture.at(k)
                return
