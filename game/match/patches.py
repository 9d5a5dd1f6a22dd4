"""The difference between two JSON values, so that a position costs only what changed in it."""

from collections.abc import Iterator, Sequence
from typing import Any

Path = tuple[str | int, ...]
Patch = tuple[tuple[Path, Any], ...]
"""Each place that changed, with its new value."""


def changes(old: Any, new: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """
    >>> list(changes({"hp": [5, 5], "round": 1}, {"hp": [5, 3], "round": 1}))
    [(('hp', 1), 3)]
    """
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and [*old] == [*new][: len(old)]:
        for key, value in new.items():
            if key in old:
                yield from changes(old[key], value, (*path, key))
            else:
                yield (*path, key), value
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from changes(*pair, (*path, index))
    else:
        yield path, new


def patched(old: Any, patch: Patch) -> Any:
    """A new value, which shares all that did not change with the old one."""
    for path, value in patch:
        old = _put(old, path, value)
    return old


def _put(old: Any, path: Sequence[str | int], value: Any) -> Any:
    if not path:
        return value
    new, key = old.copy(), path[0]
    new[key] = _put(old[key], path[1:], value) if path[1:] else value
    return new
