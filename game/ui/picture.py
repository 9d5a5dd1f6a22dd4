"""Pictures are recipes. Each is painted when first needed, at the window's own scale.

A scene holds only recipes, so a resize needs no help from it and text is sharp at any size.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import Concatenate, ParamSpec

from pygame import Surface, Vector2

from game.ui.ration import IN_FORCE

P = ParamSpec("P")

TEXT_ZOOM: ContextVar[float] = ContextVar("text zoom", default=1.0)
"""How much lettering made just now is enlarged."""
ZOOM_STEP = 0.125


@contextmanager
def text_zoomed(zoom: float) -> Iterator[None]:
    token = TEXT_ZOOM.set(zoom)
    try:
        yield
    finally:
        TEXT_ZOOM.reset(token)


class Picture:
    """A hashable recipe for a surface, painted at any scale when first needed."""

    __slots__ = ("_hash", "_recipe")

    def __init__(
        self,
        paint: Callable[..., Surface],
        args: tuple[Hashable, ...],
        options: tuple[tuple[str, Hashable], ...],
        text_zoom: float = 1.0,
    ) -> None:
        self._recipe = (paint, args, options, text_zoom)
        self._hash = hash(self._recipe)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Picture) and self._recipe == other._recipe

    def __repr__(self) -> str:
        paint, args, options, _ = self._recipe
        parts = [*map(repr, args), *(f"{name}={value!r}" for name, value in options)]
        return f"{paint.__name__}({', '.join(parts)})"

    def paint(self, k: float) -> Surface:
        """A fresh surface at `k` pixels to the stage unit, which the caller may draw on."""
        ration = IN_FORCE.get()
        return ration.paint((self, k), lambda: self._paint(k)) if ration else self._paint(k)

    def _paint(self, k: float) -> Surface:
        paint, args, options, text_zoom = self._recipe
        with text_zoomed(text_zoom):
            return paint(k, *args, **dict(options))

    def capped(self, text_zoom: float) -> "Picture":
        """The same picture, with none of its lettering enlarged by more than this."""
        return _capped(self, text_zoom)

    def at(self, k: float) -> Surface:
        """The shared surface at that scale. Never draw on it."""
        return PICTURE_CACHE.fetch(self, k)

    def is_painted(self, k: float) -> bool:
        return PICTURE_CACHE.holds(self, k)

    def size(self, k: float) -> Vector2:
        return Vector2(self.at(k).size) / k


@lru_cache(maxsize=2048)
def _capped(picture: Picture, most: float) -> Picture:
    def cap(part: Hashable) -> Hashable:
        if isinstance(part, Picture):
            return _capped(part, most)
        return tuple(map(cap, part)) if type(part) is tuple else part

    paint, args, options, text_zoom = picture._recipe
    return Picture(paint, tuple(map(cap, args)), options, min(text_zoom, most))


def painted(paint: Callable[Concatenate[float, P], Surface]) -> Callable[P, Picture]:
    """Turns `def plate(k, w, h) -> Surface` into `plate(w, h) -> Picture`. Arguments must hash."""

    @wraps(paint)
    def recipe(*args: P.args, **options: P.kwargs) -> Picture:
        return Picture(paint, args, tuple(options.items()))

    return recipe


def lettered(paint: Callable[Concatenate[float, P], Surface]) -> Callable[P, Picture]:
    """As `painted`, for a picture whose lettering follows the player's text size."""

    @wraps(paint)
    def recipe(*args: P.args, **options: P.kwargs) -> Picture:
        return Picture(paint, args, tuple(options.items()), TEXT_ZOOM.get())

    return recipe


class PictureCache:
    """Painted surfaces, with the least recently used dropped past a budget of bytes."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self._surfaces: OrderedDict[tuple[Picture, float], Surface] = OrderedDict()
        self._bytes = 0

    def fetch(self, picture: Picture, k: float) -> Surface:
        key = (picture, k)
        if (surface := self._surfaces.get(key)) is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = picture.paint(k)
        self._bytes += _cost(surface)
        while self._bytes > self.budget and len(self._surfaces) > 1:
            self._bytes -= _cost(self._surfaces.popitem(last=False)[1])
        return surface

    def holds(self, picture: Picture, k: float) -> bool:
        return (picture, k) in self._surfaces

    def clear(self) -> None:
        self._surfaces.clear()
        self._bytes = 0


def _cost(surface: Surface) -> int:
    recipe_and_headers = 1024
    return surface.width * surface.height * 4 + recipe_and_headers


PICTURE_CACHE = PictureCache(64 << 20)
