"""Finding room on a crowded stage for a tip or a note."""

from collections.abc import Iterator, Sequence

from pygame import FRect, Vector2

from game.ui.layout import HEIGHT, WIDTH

ROOM = FRect(4, 4, WIDTH - 8, HEIGHT - 8)
_GAP = 5
_COVERING = 1 / 600
"""Covering this much less of what is best left in sight is worth being a stage unit further off."""


def clear_place(
    size: Vector2, near: FRect, barred: Sequence[FRect], spared: Sequence[FRect] = ()
) -> FRect | None:
    """A place close to `near` that touches nothing `barred`, and covers little that is `spared`."""

    def cost(place: FRect) -> float:
        covered = sum(clip.w * clip.h for clip in map(place.clip, spared))
        off_centre = Vector2(place.center).distance_to(near.center)
        return gap_between(place, near) + off_centre / 8 + covered * _COVERING

    blocks = [area.inflate(2 * _GAP, 2 * _GAP) for area in barred]
    return min(_free_places(size, near, blocks), key=cost, default=None)


def gap_between(one: FRect, other: FRect) -> float:
    across = max(0, one.left - other.right, other.left - one.right)
    return Vector2(across, max(0, one.top - other.bottom, other.top - one.bottom)).length()


def _free_places(size: Vector2, near: FRect, blocks: list[FRect]) -> Iterator[FRect]:
    """Any free place can slide sideways until it is against something, so only those are tried."""
    w, h = size
    if w > ROOM.w:
        return
    edges = (x for block in blocks for x in (block.left - w, block.right))
    for x in sorted(
        {min(max(x, ROOM.left), ROOM.right - w) for x in (near.centerx - w / 2, *edges)}
    ):
        column, top = FRect(x + 0.01, 0, w - 0.02, HEIGHT), ROOM.top
        spans = sorted((blocks[i].top, blocks[i].bottom) for i in column.collidelistall(blocks))
        for start, end in (*spans, (ROOM.bottom, ROOM.bottom)):
            if (lowest := min(start, ROOM.bottom) - h) >= top:
                yield FRect(x, min(max(near.centery - h / 2, top), lowest), w, h)
            top = max(top, end)
