"""Hands freed memory back to the system.

Surfaces of every size come and go. glibc keeps the holes that they leave, which came to about
100 MB after a visit to each table. Other C libraries lack these calls, and get none.
"""

import sys
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ctypes import CDLL

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LARGE = 1 << 20


@cache
def _glibc() -> "CDLL | None":
    from ctypes import CDLL  # which the title need not wait for

    library = CDLL(None) if sys.platform == "linux" else None
    return library if hasattr(library, "malloc_trim") else None


def keep_large_blocks_apart() -> None:
    """A backdrop then goes straight back when it is freed, and leaves no hole."""
    if library := _glibc():
        library.mallopt(_M_MMAP_THRESHOLD, _LARGE)
        library.mallopt(_M_TRIM_THRESHOLD, 8 * _LARGE)  # or a painter's scraps are paged in anew
        library.mallopt(_M_ARENA_MAX, 1)  # or each thread keeps holes of its own


def trim() -> None:
    if library := _glibc():
        library.malloc_trim(0)
