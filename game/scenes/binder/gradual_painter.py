"""Paints cards one a frame, since a page of them at once would freeze the window."""

from collections.abc import Iterable

from game.scenes.screen import Screen
from game.ui.picture import Picture


class GradualPainter:
    """Paints a screen's pictures one a frame, and gives stand-ins meanwhile."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._awaited: list[Picture] = []
        self._ahead: list[Picture] = []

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
