"""Redraws only the patches of the window that differ from the last frame."""

from collections import Counter
from typing import NamedTuple

from pygame import Rect, Surface

_MAX_PATCHES = 48


class Stamp(NamedTuple):
    """One blit, in pixels. Surfaces compare by identity, so an unchanged stamp costs nothing."""

    surface: Surface
    x: int
    y: int
    alpha: int = 255
    blend: int = 0
    clip: tuple[int, int, int, int] | None = None
    depth: float = 0
    """Only so that a change of order counts as a change."""

    @property
    def rect(self) -> Rect:
        whole = self.surface.get_rect(x=self.x, y=self.y)
        return whole.clip(self.clip) if self.clip else whole


class Compositor:
    """Draws a frame's stamps, only where they differ from the last frame's."""

    def __init__(self) -> None:
        self._shown: set[tuple[Stamp, int]] | None = None  # counted, as twins add up

    def forget(self) -> None:
        """The window's contents were lost, so the next frame is drawn whole."""
        self._shown = None

    def draw(self, target: Surface, stamps: list[Stamp]) -> bool:
        """Brings the target up to date with stamps listed back to front. False if it was."""
        before, self._shown = self._shown, set(Counter(stamps).items())
        whole = target.get_rect()
        patches = [whole] if before is None else _patches(before ^ self._shown, whole)
        if not patches:
            return False
        rects = [stamp.rect for stamp in stamps]
        for patch in patches:
            for index in patch.collidelistall(rects):
                surface, x, y, alpha, blend, _, _ = stamps[index]
                part = patch.clip(rects[index])
                if alpha < 255:
                    surface.set_alpha(alpha)
                target.blit(surface, part, part.move(-x, -y), blend)
                if alpha < 255:
                    surface.set_alpha(255)
        return True


def _patches(changed: set[tuple[Stamp, int]], whole: Rect) -> list[Rect]:
    """The changed areas, merged until none overlaps another."""
    patches: list[Rect] = []
    for stamp, _ in changed:
        if patch := stamp.rect.clip(whole):
            while (index := patch.collidelist(patches)) >= 0:
                patch.union_ip(patches.pop(index))
            patches.append(patch)
            if len(patches) > _MAX_PATCHES:
                return [whole]
    return patches
