"""Reads text that is not TOML as it stands, one statement at a time."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import Any

from game.content.faults import ContentError, Faults, Place, brief
from game.content.toml.slips import SLIPS
from game.content.toml.statements import QUOTED, Statement, is_header, statements

_LONGEST_MENDED = 4000
_LONG_GAP = re.compile(r"\s{100}")
_KEY = re.compile(rf"(?:{QUOTED}|[^=#])+")
_WHERE = re.compile(r"(.*?)(?: \(at (?:line ([0-9]+), column [0-9]+|end of document)\))?", re.S)

_Keys = tuple[str, ...]


def salvage(text: str, file: Place, faults: Faults) -> tuple[dict[str, Any], list[_Keys]]:
    """All that can be read, and the tables that had a line that could not."""
    unread: list[_Keys] = []
    lines = [""] * (text.count("\n") + 1)
    for line, sound in _sound(statements(text), file, faults, unread):
        for offset, part in enumerate(sound.split("\n")):
            lines[line - 1 + offset] = part
    mended = Statement(1, "\n".join(lines) + "\n")
    try:
        return tomllib.loads(mended.text), unread
    except ValueError as error:
        line, why = _where(mended, error)
        fault = f"{file}: line {line}: clashes with an earlier line ({why}). Keep one."
        raise ContentError(fault) from error


def _sound(
    written: Iterable[Statement], file: Place, faults: Faults, unread: list[_Keys]
) -> Iterator[Statement]:
    """Those that are or can be made well formed, less any that repeats an earlier one."""
    table: _Keys | None = ()
    headers: dict[_Keys, int] = {}
    keys: dict[str, int] = {}
    for statement in written:
        line, text = statement.line, _mended(statement, file, faults)
        here = file / f"line {line}"
        if is_header(statement.text):
            table, keys = None if text is None else _keys_of(text), {}
            if table and statement.text.lstrip().startswith("[["):
                headers = {old: at for old, at in headers.items() if old[: len(table)] != table}
            elif table and (first := headers.setdefault(table, line)) != line:
                faults.add(here, f"[{'.'.join(table)}] is also on line {first}. Rename one.")
                table = None
        elif text is None:
            unread.append(table or ())
        elif (key := _key_of(text)) and (first := keys.setdefault(key, line)) != line:
            faults.add(here, f"{key} is also on line {first}. Keep one.")
            continue
        if text is not None and table is not None:
            yield Statement(line, text)


def _mended(statement: Statement, file: Place, faults: Faults) -> str | None:
    if (error := _error_in(text := statement.text)) is None:
        return text
    causes = []
    is_outsize = len(text) > _LONGEST_MENDED or _LONG_GAP.search(text)  # and slow to match
    for cause, mend in () if is_outsize else SLIPS:
        if (changed := mend(text)) == text:
            continue
        text = changed
        causes += [cause] * bool(cause)
        if _error_in(text) is None:
            if causes:
                line, fix = _first_change(statement, text)
                faults.add(file / f"line {line}", f"{', and '.join(dict.fromkeys(causes))}. {fix}")
            return text
    line, why = _where(statement, error)
    shown = brief(statement.text.split("\n")[line - statement.line].strip())
    model = "[section.its_id]" if is_header(text) else 'key = 3, key = "text" or key = [1, 2]'
    faults.add(file / f"line {line}", f"cannot read {shown} ({why}). Write it like {model}.")
    return None


def _error_in(text: str) -> ValueError | None:
    try:
        tomllib.loads(text)
    except ValueError as error:
        return error
    return None


def _key_of(statement: str) -> str:
    """Empty for a comment."""
    key = _KEY.match(statement)
    return key[0].strip() if key else ""


def _keys_of(header: str) -> _Keys:
    keys, table = [], tomllib.loads(header)
    while isinstance(table, dict) and table:
        ((key, table),) = table.items()
        keys.append(key)
    return tuple(keys)


def _first_change(statement: Statement, mended: str) -> tuple[int, str]:
    pairs = zip_longest(statement.text.split("\n"), mended.split("\n"), fillvalue="")
    changes = ((offset, new) for offset, (old, new) in enumerate(pairs) if old != new)
    offset, new = next(changes, (0, mended))
    return statement.line + offset, f"Write: {new.strip()}" if new.strip() else "Delete the line."


def _where(statement: Statement, error: ValueError) -> tuple[int, str]:
    parts = _WHERE.fullmatch(str(error))
    assert parts
    why = parts[1] if isinstance(error, tomllib.TOMLDecodeError) else "The number is too long"
    return statement.line + int(parts[2] or 1) - 1, why[0].lower() + why[1:]
