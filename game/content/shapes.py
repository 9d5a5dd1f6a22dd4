"""Fits parsed TOML to a msgspec type, with every fault put in a card-maker's words.

msgspec alone stops at the first fault and offers no fix. This walks the same type first. It
forgives letter case and stray spaces in keys and vocabulary words, and drops nothing silently.
"""

from functools import cache
from typing import Any, TypeVar
from unicodedata import normalize

import msgspec
from msgspec import inspect as types

from game.content.faults import Faults, Place
from game.errors import suggest

T = TypeVar("T")

_Sequence = types.ListType | types.VarTupleType | types.FrozenSetType
_PLAIN: dict[type[types.Type], tuple[tuple[type, ...], str]] = {
    types.IntType: ((int,), "a whole number"),
    types.FloatType: ((int, float), "a number"),
    types.BoolType: ((bool,), "true or false"),
    types.StrType: ((str,), "text in quotes"),
    types.LiteralType: ((str, int), "a word in quotes"),
    types.ListType: ((list,), "a list in [ ]"),
    types.VarTupleType: ((list,), "a list in [ ]"),
    types.FrozenSetType: ((list,), "a list in [ ]"),
    types.TupleType: ((list,), "a list in [ ]"),
    types.DictType: ((dict,), "a table in { }"),
    types.StructType: ((dict,), "a table in { }"),
}


def word(text: str) -> str:
    """The form in which keys, ids and vocabulary are compared."""
    return "_".join(normalize("NFKC", text).lower().split())


def fit(raw: object, kind: type[T], place: Place, faults: Faults) -> T | None:
    """`raw` as a `kind`, or None with the reasons added to `faults`."""
    before = len(faults.lines)
    tidied = _tidy(raw, _shape_of(kind), place, faults)  # type: ignore[arg-type]
    if len(faults.lines) > before:
        return None
    try:
        return msgspec.convert(tidied, kind, str_keys=True)
    except msgspec.ValidationError as error:
        faults.add(place, f"{error}.")
        return None


@cache
def _shape_of(kind: Any) -> types.Type:
    return types.type_info(kind)


def _tidy(raw: Any, shape: types.Type, place: Place, faults: Faults) -> Any:
    options = shape.types if isinstance(shape, types.UnionType) else (shape,)
    known = [option for option in options if type(option) in _PLAIN]
    if not known:
        return raw
    chosen = next((option for option in known if type(raw) in _PLAIN[type(option)][0]), None)
    if chosen is None:
        wanted = " or ".join(dict.fromkeys(_PLAIN[type(option)][1] for option in known))
        faults.add(place, f"found {raw!r}. Use {wanted}.")
        return raw
    return _tidy_as(raw, chosen, place, faults)


def _tidy_as(raw: Any, shape: types.Type, place: Place, faults: Faults) -> Any:
    if isinstance(shape, types.StructType):
        return _tidy_table(raw, shape, place, faults)
    if isinstance(shape, types.DictType):
        return {
            key: _tidy(value, shape.value_type, place / key, faults)
            for key, value in by_word(raw, place, faults).items()
        }
    if isinstance(shape, _Sequence):
        _check_range(len(raw), shape.min_length, shape.max_length, " entries", place, faults)
        return [_tidy(item, shape.item_type, place / i, faults) for i, item in enumerate(raw)]
    if isinstance(shape, types.LiteralType):
        raw = word(raw) if isinstance(raw, str) else raw
        if raw not in shape.values:
            faults.add(place, f"unknown word {raw!r}. {suggest(str(raw), map(str, shape.values))}")
    elif isinstance(shape, types.StrType):
        raw = raw.strip()
        if unseen := next((c for c in raw if c < " " and c not in "\n\t"), None):
            faults.add(place, f"holds the control character {unseen!r}. Take it out.")
        _check_range(len(raw), shape.min_length, shape.max_length, " letters", place, faults)
    elif isinstance(shape, types.IntType | types.FloatType):
        _check_range(raw, shape.ge, shape.le, "", place, faults)
    return raw


def by_word(table: dict[str, Any], place: Place, faults: Faults) -> dict[str, Any]:
    """The table with its keys as words. Two keys that are the same word are a fault."""
    tidied: dict[str, Any] = {}
    for key, value in table.items():
        if word(key) in tidied:
            faults.add(place / key, "is given twice. Keep one.")
        tidied[word(key)] = value
    return tidied


def _tidy_table(raw: dict[str, Any], shape: types.StructType, place: Place, faults: Faults) -> Any:
    given = by_word(raw, place, faults)
    fields = {field.encode_name: field for field in shape.fields}
    unused = [name for name in fields if name not in given]
    fixes = [(key, suggest(key, unused or fields)) for key in given if key not in fields]
    for key, fix in fixes:
        faults.add(place / key, f"unknown key. {fix}")
    for name in unused:
        misspelt = any(repr(name) in fix for _, fix in fixes)
        if fields[name].required and not misspelt:
            faults.add(place, f"{name!r} is missing. Add it.")
    return {
        key: _tidy(value, fields[key].type, place / key, faults)
        for key, value in given.items()
        if key in fields
    }


def _check_range(
    found: float, least: float | None, most: float | None, unit: str, place: Place, faults: Faults
) -> None:
    if (least is None or found >= least) and (most is None or found <= most):
        return
    wanted = f"{least} to {most}"
    if least is None or most is None:
        wanted = f"at most {most}" if least is None else f"at least {least}"
    faults.add(place, f"found {found}{unit}. Use {wanted}.")
