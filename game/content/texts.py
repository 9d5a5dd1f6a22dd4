"""The words that a data file would put on the screen."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from game.content.faults import Place
from game.content.shapes import word
from game.content.text import is_blank

Fields = Mapping[Path, dict[str, Any]]
"""What each of some TOML files holds."""


def texts_in(files: Fields) -> Iterator[tuple[Place, str, str]]:
    """Each piece of text, after its place and its key."""
    waiting: list[tuple[Place, str, Any]] = [(Place(path), "", raw) for path, raw in files.items()]
    for place, key, raw in waiting:
        if isinstance(raw, str):
            yield place, key, raw
        elif isinstance(raw, dict):
            waiting += [(place / name, word(name), value) for name, value in raw.items()]
        elif isinstance(raw, list):
            waiting += [(place / index, key, value) for index, value in enumerate(raw)]


def blank_names(files: Fields) -> list[str]:
    """`check` refuses these. The game bears with them, so that a stored mod still opens."""
    return [
        f"{place}: has nothing to see, only {text!a}. Write a name with a letter in it."
        for place, key, text in texts_in(files)
        if key == "name" and text.strip() and is_blank(text)
    ]
