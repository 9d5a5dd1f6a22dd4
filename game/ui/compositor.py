"""Redraws only the patches of the window that differ from the last frame."""

from collections import Counter, defaultdict
from itertools import chain
from typing import NamedTuple

from pygame import SRCALPHA, Rect, Surface

_MAX_PATCHES = 48
_PATCH_PIXELS = 10_000
"""Beginning one more patch costs about as much as drawing so many."""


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
        """A surface's own clip may say where its ink is; see `retouch.marked_clear`."""
        inked = self.surface.get_clip().move(self.x, self.y)
        return inked.clip(self.clip) if self.clip else inked

    @property
    def is_opaque(self) -> bool:
        return self.alpha == 255 and not (self.blend or self.surface.get_flags() & SRCALPHA)


class _Frame(NamedTuple):
    """What the target shows."""

    counted: set[tuple[Stamp, int]]
    """Each stamp and how often it occurs, as twins add up."""
    rects: dict[Stamp, Rect]
    floor: Rect | None
    tiles: list[Stamp]
    """Those that make up the floor."""
    on_floor: list[Stamp]
    """The lowest tile, and all that reaches the floor after it."""


class Compositor:
    """Draws a frame's stamps, only where they differ from the last frame's."""

    def __init__(self) -> None:
        self._shown: _Frame | None = None

    def forget(self) -> None:
        """The window's contents were lost, so the next frame is drawn whole."""
        self._shown = None

    def draw(self, target: Surface, stamps: list[Stamp]) -> bool:
        """Brings the target up to date with stamps listed back to front. False if it was."""
        before, whole, counted = self._shown, target.get_rect(), set(Counter(stamps).items())
        if before and before.counted == counted:
            return False
        known = before.rects if before else {}
        rects = [known.get(stamp) or stamp.rect for stamp in stamps]
        opaque = [index for index, stamp in enumerate(stamps) if stamp.clip and stamp.is_opaque]
        floor = _floor(stamps, rects, opaque)
        over = [stamps[i] for i in floor.collidelistall(rects) if i >= opaque[0]] if floor else []
        tiles, placed = [stamps[index] for index in opaque], dict(zip(stamps, rects, strict=True))
        now = self._shown = _Frame(counted, placed, floor, tiles, over)
        patches = _bring_forward(target, before, now) if before else [whole]
        for patch in patches:
            for area, lowest in _around(patch, floor, opaque[0]) if floor else [(patch, 0)]:
                for index in area.collidelistall(rects):
                    if index >= lowest:
                        _blit(target, stamps[index], area.clip(rects[index]))
        return bool(patches)


def _bring_forward(target: Surface, before: _Frame, now: _Frame) -> list[Rect]:
    """Gives the patches that must be redrawn. A floor that has slid is first moved as a whole."""
    whole, floor = target.get_rect(), now.floor
    rects = before.rects | now.rects
    changed = [stamp for stamp, _ in before.counted ^ now.counted]
    is_same_floor = floor and floor == before.floor and whole.contains(floor)
    if not (floor and is_same_floor and any(slide := _slide(before.tiles, now.tiles))):
        return _patches([rects[stamp] for stamp in changed], whole)
    target.subsurface(floor).scroll(*slide)
    (dx, dy), clip = slide, now.tiles[0].clip
    stale = [rects[stamp] for stamp in changed if stamp.clip != clip]
    carried = defaultdict(list)
    for stamp in before.on_floor:
        carried[stamp[0], stamp[1] + dx, stamp[2] + dy, *stamp[3:]].append(stamp)
    for stamp in now.on_floor:
        if stamp.clip == clip and carried.get(stamp):
            carried[stamp].pop()
        else:
            stale.append(rects[stamp].clip(floor))
    for stamp in chain(*carried.values()):
        stale.append(rects[stamp].clip(floor).move(slide).clip(floor))
    uncovered = [part for part, _ in _around(floor, floor.move(slide), 0)[1:]] or [floor]
    stale = [rect for rect in stale if not any(part.contains(rect) for part in uncovered)]
    return uncovered + _patches(stale, whole)


def _slide(before: list[Stamp], now: list[Stamp]) -> tuple[int, int]:
    """How far most tiles seem to have moved. A wrong guess only costs time."""
    was = {tile.surface: tile for tile in before}
    moves = Counter((t.x - old.x, t.y - old.y) for t in now if (old := was.get(t.surface)))
    return max(moves, key=moves.__getitem__, default=(0, 0))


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
    """The changed areas, merged wherever that adds little. A patch may be drawn twice over."""
    patches: list[Rect] = []
    for rect in changed:
        if not (patches and patches[-1].contains(rect)) and (patch := rect.clip(whole)):
            while (index := _worth_merging(patch, patches)) is not None:
                patch.union_ip(patches.pop(index))
            patches.append(patch)
            if len(patches) > _MAX_PATCHES:
                return [whole]
    return patches


def _worth_merging(patch: Rect, others: list[Rect]) -> int | None:
    for index in patch.collidelistall(others):
        other = others[index]
        both = patch.union(other)
        if both.w * both.h <= patch.w * patch.h + other.w * other.h + _PATCH_PIXELS:
            return index
    return None
