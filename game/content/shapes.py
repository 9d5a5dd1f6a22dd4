"""Fits parsed TOML to a msgspec type, with every fault put in a card-maker's words.

msgspec alone stops at the first fault and offers no fix. This walks the same type first. It
forgives letter case and stray spaces in keys and vocabulary words, and drops nothing silently.
"""

import re
from functools import cache
from typing import Annotated, Any, TypeVar
from unicodedata import normalize

import msgspec
from msgspec import inspect as types

from game.content.faults import Faults, Place, brief
from game.content.toml import PartlyRead
from game.errors import suggest

T = TypeVar("T")

MAX_ITEMS = 1000

Name = Annotated[str, msgspec.Meta(min_length=1, max_length=24)]
Line = Annotated[str, msgspec.Meta(max_length=120)]
"""What fits on a card."""

_Number = types.IntType | types.FloatType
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


def slug(text: str) -> str:
    """A word with no accents or punctuation either.

    >>> slug("Zoë's  Moth-Knight!")
    'zoes_moth_knight'
    """
    spaced = re.sub(r"[-_\u2010-\u2015]", " ", normalize("NFKD", text))
    return word(re.sub(r"[^\w\s]", "", spaced))


class _Findings(Faults):
    """The faults of one entry."""

    is_whole = True
    harmless = 0
    """How many leave its meaning plain, so that the rest of it can still be judged."""

    def add_harmless(self, place: Place, problem: str) -> None:
        self.add(place, problem)
        self.harmless += 1


def fit(raw: object, kind: type[T], place: Place, faults: Faults) -> T | None:
    """`raw` as a `kind`, with what is wrong added to `faults`. None if its meaning is in doubt."""
    before, findings = len(faults.lines), _Findings(faults.lines, faults.most)
    findings.is_whole = not isinstance(raw, PartlyRead)
    tidied = _tidy(raw, _shape_of(kind), place, findings)  # type: ignore[arg-type]
    if len(faults.lines) > before + findings.harmless or not findings.is_whole:
        return None
    try:
        return msgspec.convert(tidied, kind, str_keys=True)
    except msgspec.ValidationError as error:
        faults.add(place, f"{error}.")
        return None


@cache
def _shape_of(kind: Any) -> types.Type:
    return types.type_info(kind)


def _tidy(raw: Any, shape: types.Type, place: Place, faults: _Findings) -> Any:
    options = shape.types if isinstance(shape, types.UnionType) else (shape,)
    known = [option for option in options if type(option) in _PLAIN]
    if not known:
        return raw
    found = dict if isinstance(raw, dict) else type(raw)  # by its exact type, True is no number
    chosen = next((option for option in known if found in _PLAIN[type(option)][0]), None)
    if chosen is None:
        wanted = " or ".join(dict.fromkeys(map(_wanted, known)))
        quoted = isinstance(raw, str) and re.fullmatch(r"-?[0-9]+|true|false", word(raw))
        faults.add(place, f"found {brief(raw)}. Use {wanted}{', with no quotes' * bool(quoted)}.")
        return raw
    return _tidy_as(raw, chosen, place, faults)


def _wanted(shape: types.Type) -> str:
    if isinstance(shape, types.LiteralType):
        return f"one of {', '.join(map(repr, shape.values))}"
    return _PLAIN[type(shape)][1]


def _tidy_as(raw: Any, shape: types.Type, place: Place, faults: _Findings) -> Any:
    if isinstance(shape, types.StructType):
        return _tidy_table(raw, shape, place, faults)
    if isinstance(shape, types.DictType):
        return {
            key: _tidy(value, shape.value_type, place / key, faults)
            for key, value in by_word(raw, place, faults).items()
        }
    if isinstance(shape, _Sequence):
        if fault := _beyond(len(raw), shape.min_length, shape.max_length or MAX_ITEMS, " entries"):
            faults.add(place, fault)
        items = enumerate(raw[:MAX_ITEMS])
        return [_tidy(item, shape.item_type, place / i, faults) for i, item in items]
    if isinstance(shape, types.StrType):
        return _tidy_text(raw.strip(), shape, place, faults)
    if isinstance(shape, types.LiteralType):
        raw = word(raw) if isinstance(raw, str) else raw
        if raw not in shape.values:
            words = [value for value in shape.values if isinstance(value, str)]
            fix = suggest(str(raw), words) if words else f"Use {_wanted(shape)}."
            faults.add(place, f"{'unknown word' if words else 'found'} {brief(raw)}. {fix}")
    elif isinstance(shape, _Number) and (fault := _beyond(raw, shape.ge, shape.le, "")):
        faults.add(place, fault)
    return raw


def _tidy_text(text: str, shape: types.StrType, place: Place, faults: _Findings) -> str:
    if unseen := next((c for c in text if c < " " and c not in "\n\t"), None):
        faults.add_harmless(place, f"holds the control character {unseen!r}. Take it out.")
    if fault := _beyond(len(text), shape.min_length, shape.max_length, " letters"):
        faults.add_harmless(place, fault)
    return text[: shape.max_length].ljust(shape.min_length or 0, "?")


def by_word(table: dict[str, Any], place: Place, faults: Faults) -> dict[str, Any]:
    """The table with its keys as words. Tables that are one word are joined, if they can be."""
    tidied: dict[str, Any] = {}
    for key, value in table.items():
        name = word(key)
        tidied[name] = (
            _joined(tidied[name], value, place / key, faults) if name in tidied else value
        )
    return tidied


def _joined(first: Any, second: Any, place: Place, faults: Faults) -> Any:
    """`[Member.a]` and `[member.b]` are two tables to TOML, and one section to a person."""
    if isinstance(first, dict) and isinstance(second, dict):
        one, other = by_word(first, place, faults), by_word(second, place, faults)
        both = [key for key in one if key in other]
        if all(isinstance(one[key], dict) and isinstance(other[key], dict) for key in both):
            return one | other | {k: _joined(one[k], other[k], place / k, faults) for k in both}
    faults.add(place, "is given twice, in other letter case or spacing. Keep one.")
    return second


def _tidy_table(
    raw: dict[str, Any], shape: types.StructType, place: Place, faults: _Findings
) -> Any:
    given = by_word(raw, place, faults)
    fields = {field.encode_name: field for field in shape.fields}
    unused = [name for name in fields if name not in given]
    meant = set()
    for key in (key for key in given if key not in fields):
        fix = suggest(key, unused or fields)
        near = {name for name in unused if repr(name) in fix}
        (faults.add if near else faults.add_harmless)(place / key, f"unknown key. {fix}")
        meant |= near
    for name in unused:
        if faults.is_whole and fields[name].required and name not in meant:
            faults.add(place, f"{name!r} is missing. Add it.")
    return {
        key: _tidy(value, fields[key].type, place / key, faults)
        for key, value in given.items()
        if key in fields
    }


def _beyond(found: float, least: float | None, most: float | None, unit: str) -> str:
    """The fault, if there is one."""
    if (least is None or found >= least) and (most is None or found <= most):
        return ""
    wanted = f"{least} to {most}"
    if least is None or most is None:
        wanted = f"at most {most}" if least is None else f"at least {least}"
    return f"found {brief(found)}{unit}. Use {wanted}."
