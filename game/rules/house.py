"""House rules: changed figures and standing effects, which a set-up carries as data.

A game joins in with a frozen Struct of its figures, a type for its standing effects, and the
names of the moments at which a rule may begin or end.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec
from msgspec import Meta, inspect
from msgspec.structs import replace

from game.rules.contract import Event

FiguresT = TypeVar("FiguresT", bound=msgspec.Struct)
EffectT = TypeVar("EffectT")

MOST_RULES = 24
"""In one set-up."""
START = "start"
"""The moment at which most rules begin."""
Moments = tuple[str, ...]
"""Those that a seat has reached since the start of a game or duel. None is ever undone."""

OPENING = Meta(extra={"opening": True})
"""Marks a figure that is read only as a game is set up, so that no later rule may change it."""
SHARED = Meta(extra={"opening": True, "shared": True})
"""Marks a figure of the whole game, which is the same for every seat."""


class HouseRule(msgspec.Struct, Generic[EffectT], frozen=True, kw_only=True):
    """A named change to a game, for some of its seats."""

    id: str
    name: str
    text: str
    icon: str = "bell"
    seats: tuple[int, ...] = ()
    """Those that it binds."""
    moment: str = START
    """It begins for each of its seats when that seat reaches this."""
    until: str = ""
    """It ends for a seat that reaches this."""
    sets: tuple[tuple[str, int], ...] = ()
    adds: tuple[tuple[str, int], ...] = ()
    effects: tuple[EffectT, ...] = ()

    def binds(self, seat: int, moments: Moments) -> bool:
        begun = self.moment == START or self.moment in moments
        return seat in self.seats and begun and self.until not in moments


class MomentCame(Event, frozen=True):
    """The seat has reached a moment that one of its house rules was waiting for."""

    seat: int
    moment: str


class Terms(NamedTuple, Generic[FiguresT, EffectT]):
    """What a seat plays by."""

    figures: FiguresT
    effects: tuple[tuple[str, EffectT], ...]
    """Each with the id of its rule."""


class House(dict[tuple[int, Moments], Terms[FiguresT, EffectT]]):
    """The terms for each seat and its moments, worked out once: `house[seat, moments]`."""

    def __init__(self, rules: Iterable[HouseRule[EffectT]], usual: FiguresT) -> None:
        self._rules, self._usual = tuple(rules), usual

    def __missing__(self, key: tuple[int, Moments]) -> Terms[FiguresT, EffectT]:
        terms = self[key] = self._worked_out(*key) if self._rules else Terms(self._usual, ())
        return terms

    def awaited(self, seat: int, moments: Moments) -> list[str]:
        """The moments still to come that would begin or end a rule for the seat."""
        named = (m for rule in self._rules if seat in rule.seats for m in (rule.moment, rule.until))
        return [m for m in dict.fromkeys(named) if m not in ("", START, *moments)]

    def _worked_out(self, seat: int, moments: Moments) -> Terms[FiguresT, EffectT]:
        binding = [rule for rule in self._rules if rule.binds(seat, moments)]
        effects = tuple((rule.id, effect) for rule in binding for effect in rule.effects)
        return Terms(self._figures(binding), effects)

    def _figures(self, binding: list[HouseRule[EffectT]]) -> FiguresT:
        """The last rule to set a figure wins, all additions follow, and its limits hold."""
        known, values = figures_of(type(self._usual)), msgspec.structs.asdict(self._usual)

        def changes(field: str) -> Iterable[tuple[str, int]]:
            pairs = ((rule, pair) for rule in self._rules for pair in getattr(rule, field))
            return (pair for rule, pair in pairs if rule in binding or known[pair[0]].shared)

        values |= changes("sets")
        for name, amount in changes("adds"):
            values[name] += amount
        return replace(self._usual, **{name: known[name].held(n) for name, n in values.items()})


class Figure(NamedTuple):
    """What a house rule may do to one of a game's figures."""

    least: int
    most: int
    is_switch: bool
    opening: bool
    shared: bool

    def held(self, value: int) -> int:
        within = max(self.least, min(self.most, value))
        return bool(within) if self.is_switch else within


@cache
def figures_of(kind: type[msgspec.Struct]) -> Mapping[str, Figure]:
    """Each field is a bool, or an int that is annotated with its least and most."""
    struct = inspect.type_info(kind)
    assert isinstance(struct, inspect.StructType)
    return {field.name: _figure(field.type) for field in struct.fields}


def _figure(shape: Any) -> Figure:
    marks = {}
    if isinstance(shape, inspect.Metadata):
        marks, shape = shape.extra or {}, shape.type
    is_switch = isinstance(shape, inspect.BoolType)
    least, most = (0, 1) if is_switch else (shape.ge, shape.le)
    return Figure(least, most, is_switch, "opening" in marks, "shared" in marks)
