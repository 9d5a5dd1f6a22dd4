"""TOML as people type it. tomllib stops at its first fault, so a faulty file is read in parts."""

import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.content.faults import ContentError, Faults, Place

MAX_DEPTH = 32

# tomllib takes time by the square of the dots in a key.
_DOTTED = re.compile(rf"(?:^|[{{,])[ \t\[]*+(?:[^\n.=#{{,]++\.){{{MAX_DEPTH}}}", re.MULTILINE)


class PartlyRead(dict[str, Any]):
    """An entry less a line that could not be read, so not to be blamed for what it lacks."""


def parse_toml(text: str, path: Path, faults: Faults) -> dict[str, Any]:
    """All that can be read, with a fault for each line that is not as it should be."""
    too_deep = ContentError(f"{path}: is nested over {MAX_DEPTH} deep. Use fewer brackets or dots.")
    if _DOTTED.search(text):
        raise too_deep
    try:
        parsed = _parsed(text, Place(path), faults)
    except RecursionError as error:
        raise too_deep from error
    level: list[Any] = [parsed]
    for _ in range(MAX_DEPTH + 1):
        inner = (each.values() if isinstance(each, dict) else each for each in level)
        level = [part for parts in inner for part in parts if isinstance(part, dict | list)]
    if level:
        raise too_deep
    return parsed


def _parsed(text: str, file: Place, faults: Faults) -> dict[str, Any]:
    with suppress(ValueError):
        return tomllib.loads(text)
    from game.content.toml.salvage import salvage  # its patterns are slow to compile

    parsed, unread = salvage(text, file, faults)
    for section, key in (keys[:2] for keys in unread if len(keys) > 1):
        if isinstance(table := parsed.get(section), dict) and isinstance(table.get(key), dict):
            table[key] = PartlyRead(table[key])
    return parsed
