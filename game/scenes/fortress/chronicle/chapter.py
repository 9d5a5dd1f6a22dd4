"""What every chapter of the chronicle has: an index on the left, and an entry on the right."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

from pygame import FRect

from game.rules.fortress.story import Beat
from game.scenes.fortress.chronicle import pictures
from game.scenes.screen import Screen
from game.ui.picture import Picture

T = TypeVar("T")


class Chapter(ABC, Generic[T]):
    """One tab of the book. Its index is a grid of `columns` by `rows`."""

    title: ClassVar[str]
    icon: ClassVar[str]
    tone: ClassVar[str]
    columns: ClassVar[int] = 1
    rows: ClassVar[int] = 7
    empty: ClassVar[str] = ""
    """What is said while it has no entries."""

    entries: Sequence[T]
    tally: str
    """For its tab."""

    @property
    def first(self) -> int:
        """The entry at which it opens."""
        return 0

    @abstractmethod
    def thumbnail(self, entry: T, w: float, h: float) -> tuple[Picture, str]:
        """Its picture in the index, and the icon that it is stamped with, if any."""

    @abstractmethod
    def show_entry(self, screen: Screen, entry: T, area: FRect) -> None: ...


def show_story(screen: Screen, story: Sequence[Beat], area: FRect, *, slowly: bool = False) -> None:
    """Told `slowly`, each line slides in after the one above."""
    h = pictures.beat_height(area.h)
    for index, beat in enumerate(story):
        x, y = area.centerx, area.top + h * (index + 0.5)
        screen.stage.show(
            ("beat", index),
            pictures.beat(beat, area.w, h),
            (x, y),
            3,
            source=(x, y + 24 * slowly),
            fade=0.3 * (index + 1) * slowly,
            roomy=True,
        )
