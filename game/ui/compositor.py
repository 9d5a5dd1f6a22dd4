"""Redraws only the patches of the window that differ from the last frame."""

from collections import Counter
from typing import NamedTuple

from pygame import SRCALPHA, Rect, Surface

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
        whole = Rect((self.x, self.y), self.surface.size)
        return whole.clip(self.clip) if self.clip else whole

    @property
    def is_opaque(self) -> bool:
        return self.alpha == 255 and not (self.blend or self.surface.get_flags() & SRCALPHA)


class Compositor:
    """Draws a frame's stamps, only where they differ from the last frame's."""

    def __init__(self) -> None:
        self._shown: set[tuple[Stamp, int]] | None = None  # counted, as twins add up
        self._rects: dict[Stamp, Rect] = {}

    def forget(self) -> None:
        """The window's contents were lost, so the next frame is drawn whole."""
        self._shown = None

    def draw(self, target: Surface, stamps: list[Stamp]) -> bool:
        """Brings the target up to date with stamps listed back to front. False if it was."""
        before, self._shown = self._shown, set(Counter(stamps).items())
        whole = target.get_rect()
        known = self._rects
        rects = [known.get(stamp) or stamp.rect for stamp in stamps]
        self._rects = dict(zip(stamps, rects, strict=True))
        if before is None:
            patches = [whole]
        else:
            known |= self._rects
            patches = _patches([known[stamp] for stamp, _ in before ^ self._shown], whole)
        if not patches:
            return False
        opaque = [index for index, stamp in enumerate(stamps) if stamp.clip and stamp.is_opaque]
        floor = _floor(stamps, rects, opaque)
        for patch in patches:
            for area, lowest in _around(patch, floor, opaque[0]) if floor else [(patch, 0)]:
                for index in area.collidelistall(rects):
                    if index >= lowest:
                        _blit(target, stamps[index], area.clip(rects[index]))
        return True


def _blit(target: Surface, stamp: Stamp, part: Rect) -> None:
    surface, x, y, alpha, blend, _, _ = stamp
    if alpha == 255:
        target.blit(surface, part, part.move(-x, -y), blend)
        return
    usual = surface.get_alpha() if surface.get_flags() & SRCALPHA else None
    surface.set_alpha(alpha)
    target.blit(surface, part, part.move(-x, -y), blend)
    surface.set_alpha(usual)  # an opaque surface left at 255 would blit ten times slower


def _floor(stamps: list[Stamp], rects: list[Rect], opaque: list[int]) -> Rect | None:
    """The clip that these opaque stamps tile, as a maze's cells do. Nothing shows through it."""
    clips, tiles = {stamps[index].clip for index in opaque}, [rects[index] for index in opaque]
    if len(clips) != 1 or not (clip := clips.pop()):
        return None
    floor = Rect(clip)
    filled = sum(tile.w * tile.h for tile in tiles) == floor.w * floor.h
    return floor if filled and all(len(t.collidelistall(tiles)) < 2 for t in tiles) else None


def _around(patch: Rect, floor: Rect, lowest: int) -> list[tuple[Rect, int]]:
    """A patch's part on the floor and its parts beside it, each with the lowest stamp to draw."""
    if not (on := patch.clip(floor)):
        return [(patch, 0)]
    beside = (
        Rect(patch.x, patch.y, patch.w, on.top - patch.top),
        Rect(patch.x, on.bottom, patch.w, patch.bottom - on.bottom),
        Rect(patch.x, on.y, on.left - patch.left, on.h),
        Rect(on.right, on.y, patch.right - on.right, on.h),
    )
    return [(on, lowest), *((part, 0) for part in beside if part)]


def _patches(changed: list[Rect], whole: Rect) -> list[Rect]:
    """The changed areas, merged until none overlaps another."""
    patches: list[Rect] = []
    for rect in changed:
        if not (patches and patches[-1].contains(rect)) and (patch := rect.clip(whole)):
            while (index := patch.collidelist(patches)) >= 0:
                patch.union_ip(patches.pop(index))
            patches.append(patch)
            if len(patches) > _MAX_PATCHES:
                return [whole]
    return patches
