"""Hands freed memory back to the system.

Surfaces of every size come and go. glibc keeps the holes that they leave, which came to about
100 MB after a visit to each table. Other C libraries lack these calls, and get none.
"""

import ctypes
import sys
from functools import cache

_M_MMAP_THRESHOLD = -3
_LARGE = 1 << 20


@cache
def _glibc() -> ctypes.CDLL | None:
    library = ctypes.CDLL(None) if sys.platform == "linux" else None
    return library if hasattr(library, "malloc_trim") else None


def keep_large_blocks_apart() -> None:
    """A backdrop then goes straight back when it is freed, and leaves no hole."""
    if library := _glibc():
        library.mallopt(_M_MMAP_THRESHOLD, _LARGE)


def trim() -> None:
    if library := _glibc():
        library.malloc_trim(0)
