"""Spreads painting over frames, so that a new card does not make everything else stutter."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from time import perf_counter
from typing import TYPE_CHECKING

from pygame import Surface

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

FRAME_SECONDS = 0.0025
"""No painting starts or goes on once a frame has taken this long."""
_SHORTEST_STEP, _LONGEST_STEP = 1 / 120, 1 / 25
_QUICK_PIXELS = 12_000

IN_FORCE: ContextVar["Ration | None"] = ContextVar("ration", default=None)


class OutOfTimeError(Exception):
    """Stops a painting until the next frame. Its finished parts are kept."""


class Ration:
    """One stage's time for painting. It has no limit in a frame for which it was not opened."""

    def __init__(self, seconds: float = FRAME_SECONDS, *, waits: bool = True) -> None:
        """If it `waits`, a frame spends what time it has left on waiting for the other thread."""
        self.behind = False
        """Whether the last frame put something off."""
        self._deadline: float | None = None
        self._seconds, self._waits = seconds, waits
        self._waived = True
        self._owes_a_part = self._ran_out = False
        self._parts: dict[Hashable, Surface] = {}
        self._unfinished: list[list[Hashable]] = []
        """For each picture being painted, from the outermost, the parts that it has used."""
        self._rasters: dict[Hashable, Future[Surface]] = {}

    @property
    def is_limited(self) -> bool:
        return self._deadline is not None

    @property
    def is_spent(self) -> bool:
        return self._deadline is not None and perf_counter() > self._deadline

    def open(self, dt: float) -> None:
        """As a frame begins. Only frames at about the loop's own rate have smoothness to keep."""
        limited = _SHORTEST_STEP <= dt <= _LONGEST_STEP and not self._waived
        self._deadline = perf_counter() + self._seconds if limited else None

    def waive(self) -> None:
        """The next frame that is drawn must be whole."""
        self._waived, self._deadline = True, None

    def close(self) -> None:
        """Once a frame is drawn."""
        self.behind, self._deadline = self._ran_out, None
        self._waived = self._ran_out = False
        if not self.behind:
            self._parts.clear()
            self._rasters.clear()

    @contextmanager
    def applied(self, *, overdue: bool = False) -> Iterator[None]:
        """Any painting in here may raise `OutOfTimeError`, unless it is `overdue`.

        With time in hand it finishes at least one part, however long that takes to reach.
        """
        self._owes_a_part = not self.is_spent
        token, deadline = IN_FORCE.set(self), self._deadline
        self._deadline = None if overdue else deadline
        try:
            yield
        finally:
            IN_FORCE.reset(token)
            self._deadline = deadline if overdue else self._deadline

    def stop_if_spent(self) -> None:
        if self.is_spent:
            self._ran_out = True
            raise OutOfTimeError

    def paint(self, key: Hashable, paint: Callable[[], Surface]) -> Surface:
        """A picture, or a part of one. A part is kept until whatever it is part of is done."""
        if self._unfinished:
            self._unfinished[-1].append(key)
        if (part := self._parts.get(key)) is not None:
            return part.copy()
        if self._deadline is None:
            return paint()
        if not self._owes_a_part:
            self.stop_if_spent()
        self._unfinished.append([])
        try:
            part = paint()
        finally:
            used = self._unfinished.pop()
        self._owes_a_part = False
        for each in used:
            self._parts.pop(each, None)
        if self._unfinished:
            self._parts[key] = part.copy()
            self.stop_if_spent()
        return part

    def paint_aside(self, key: Hashable, paint: Callable[[], Surface]) -> Surface:
        """A part that is painted on another thread while the frames go on."""
        if key not in self._rasters:
            if self._deadline is None:
                return paint()
            self._rasters[key], self._owes_a_part = _other_thread().submit(paint), False
        if self._deadline is not None:
            try:
                self._rasters[key].exception((self._deadline - perf_counter()) * self._waits)
            except TimeoutError:
                self._ran_out = True
                raise OutOfTimeError from None
        return self._rasters.pop(key).result()


def rasterised(key: Hashable, size: tuple[int, int], load: Callable[[], Surface]) -> Surface:
    """An SVG cannot be painted in parts, but SDL paints it with no help from Python."""
    ration = IN_FORCE.get()
    return ration.paint_aside(key, load) if ration and size[0] * size[1] > _QUICK_PIXELS else load()


@cache
def _other_thread() -> "Executor":
    from concurrent.futures import ThreadPoolExecutor  # which the title need not wait for

    return ThreadPoolExecutor(1, "rasteriser")
