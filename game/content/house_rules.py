"""The `[house_rule.*]` entries of any game, and the option that chooses among them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Generic, Literal, NamedTuple, TypeVar

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from game.content.faults import Faults, Place
from game.content.files import Entries
from game.content.shapes import word
from game.errors import UsageError, suggest
from game.paths import ASSETS
from game.rules.house import MOST_RULES, START, EffectT, HouseRule, figures_of

EntryT = TypeVar("EntryT")

SECTION, OPTION = "house_rule", "house_rules"
_NONE = "none"
Side = Literal["both", "first", "others"]


class RuleEntry(msgspec.Struct, Generic[EntryT], kw_only=True):
    name: Annotated[str, Meta(min_length=1, max_length=24)]
    text: Annotated[str, Meta(min_length=1, max_length=200)]
    icon: str = "bell"
    side: Side = "both"
    moment: str = msgspec.field(name="from", default=START)
    until: str = ""
    sets: dict[str, int | bool] = msgspec.field(name="set", default={})
    adds: dict[str, int] = msgspec.field(name="add", default={})
    effects: Annotated[list[EntryT], Meta(max_length=4)] = []
    options: dict[str, str] = {}
    listed: bool = True
    favour: bool = False


class ShelvedRule(NamedTuple):
    """A house rule that is not yet at a table."""

    rule: HouseRule[Any]
    side: Side
    options: dict[str, str]
    """Values that it gives to the game's options."""
    listed: bool
    """Whether the set-up screen offers it. One that is not belongs to a rival or the like."""
    divisible: bool
    """Whether it can bind one seat alone."""
    favour: bool = False
    """Whether an evening offers it to the one who is behind."""

    def seated(self, seats: int, only: int | None = None) -> HouseRule[Any]:
        sides = {"both": range(seats), "first": [0], "others": range(1, seats)}
        return replace(self.rule, seats=tuple(sides[self.side]) if only is None else (only,))


@dataclass(frozen=True, kw_only=True)
class Vocabulary(Generic[EntryT, EffectT]):
    """What one game's house rules can say."""

    figures: type[msgspec.Struct]
    moments: Mapping[str, str]
    """Each one after the start, in words that follow "Begins", such as "at half health"."""
    effect_entry: type[EntryT]
    effect: Callable[[EntryT, Place, Faults], EffectT]
    check: Callable[[RuleEntry[EntryT], Place, Faults], None] = lambda entry, place, faults: None
    """Finds whatever else the game has against a whole rule."""

    def read_all(self, entries: Entries) -> Iterator[tuple[str, ShelvedRule, Place]]:
        kind = RuleEntry[self.effect_entry]  # type: ignore[name-defined]
        for key, entry, place in entries.each(SECTION, kind):
            yield key, self.read(key, entry, place, entries.faults), place

    def read(self, key: str, entry: RuleEntry[EntryT], place: Place, faults: Faults) -> ShelvedRule:
        moment = word(entry.moment)
        if moment not in (START, *self.moments):
            fix = suggest(moment, (START, *self.moments))
            faults.add(place / "from", f"unknown moment {entry.moment!r}. {fix}")
        if (until := word(entry.until)) and (until not in self.moments or until == moment):
            fix = suggest(until, [each for each in self.moments if each != moment])
            faults.add(place / "until", f"it cannot end at {entry.until!r}. {fix}")
        icon = known_icon(entry.icon, place / "icon", faults)
        if not (entry.sets or entry.adds or entry.effects or entry.options):
            faults.add(place, "changes nothing. Give it `set`, `add`, `effects` or `options`.")
        if key == _NONE:
            faults.add(place, f"{key!r} stands for no house rule. Use another id.")
        if entry.options and (moment != START or until or entry.side != "both"):
            fault = "hold for every seat from the start. Take out `side`, `from` and `until`."
            faults.add(place / "options", fault)
        for field, changes in (("set", entry.sets), ("add", entry.adds)):
            for name, value in changes.items():
                if fault := self._fault(name, value, entry, adding=field == "add"):
                    faults.add(place / field / name, fault)
        self.check(entry, place, faults)
        effects = enumerate(entry.effects)
        rule = HouseRule(
            id=key,
            name=entry.name,
            text=entry.text,
            icon=icon,
            moment=moment,
            until=until,
            sets=tuple((name, int(value)) for name, value in entry.sets.items()),
            adds=tuple(entry.adds.items()),
            effects=tuple(self.effect(e, place / "effects" / i, faults) for i, e in effects),
        )
        known = figures_of(self.figures)
        shared = any(known[name].shared for name in entry.sets | entry.adds if name in known)
        options = {name: word(value) for name, value in entry.options.items()}
        divisible = not (shared or options)
        if entry.favour and not divisible:
            faults.add(place / "favour", "is for one seat, and this rule binds the whole table.")
        return ShelvedRule(rule, entry.side, options, entry.listed, divisible, entry.favour)

    def _fault(self, name: str, value: int, entry: RuleEntry[EntryT], *, adding: bool) -> str:
        known = figures_of(self.figures)
        if (figure := known.get(name)) is None:
            return f"unknown figure. {suggest(name, known)}"
        if figure.is_switch and (adding or not isinstance(value, bool)):
            return "is on or off. Put it under `set`, as true or false."
        span = figure.most - figure.least
        least, most = (-span, span) if adding else (figure.least, figure.most)
        if not figure.is_switch and (isinstance(value, bool) or not least <= value <= most):
            return f"found {str(value).lower()}. Use {least} to {most}."
        if figure.opening and (word(entry.moment) != START or entry.until):
            return "is fixed as the game begins. Take out `from` and `until`."
        if figure.shared and entry.side != "both":
            return "is the same for every seat. Take out `side`."
        return ""


@cache
def _icons() -> frozenset[str]:
    return frozenset(path.stem for path in (ASSETS / "icons").glob("*.svg"))


def known_icon(name: str, place: Place, faults: Faults) -> str:
    if (icon := word(name)) not in _icons():
        faults.add(place, f"unknown icon {name!r}. {suggest(icon, _icons())}")
    return icon


def chosen(text: str) -> dict[str, int | None]:
    """Each id in the option's value, with the one seat that it is for, if it names one.

    >>> chosen("Long Night, head_start@2")
    {'long_night': None, 'head_start': 1}
    """
    found: dict[str, int | None] = {}
    for part in filter(str.strip, text.split(",")):
        name, at, seat = (piece.strip() for piece in part.partition("@"))
        if at and not (seat.isascii() and seat.isdigit() and len(seat) < 3):
            raise UsageError(f"After @ comes a seat's number, as in {word(name)}@1, not {seat!r}.")
        if found.setdefault(word(name), only := int(seat) - 1 if at else None) != only:
            raise UsageError(f"The house rule {word(name)} is given twice. Keep one.")
    found.pop(_NONE, None)
    if len(found) > MOST_RULES:
        raise UsageError(f"A game takes at most {MOST_RULES} house rules, not {len(found)}.")
    return found


def as_option(rules: Mapping[str, int | None]) -> str:
    return ",".join(key if seat is None else f"{key}@{seat + 1}" for key, seat in rules.items())


def rotated(options: Mapping[str, str], shift: int, seats: int) -> dict[str, str]:
    """The options once each player has moved `shift` seats on. A rule for one seat moves too.

    >>> rotated({"house_rules": "fog,head_start@2", "map": "ford"}, 1, 2)
    {'house_rules': 'fog,head_start@1', 'map': 'ford'}
    """

    def moved(text: str) -> str:
        rules = chosen(text)
        alone = ((key, at) for key, at in rules.items() if at is not None and at in range(seats))
        return as_option(rules | {key: (at + shift) % seats for key, at in alone})

    return {key: moved(value) if word(key) == OPTION else value for key, value in options.items()}


def seated(shelved: Mapping[str, ShelvedRule], text: str, seats: int) -> Sequence[HouseRule[Any]]:
    """The rules that the option's value asks for. Raises `UsageError`."""
    rules = []
    for key, only in chosen(text).items():
        if key not in shelved:
            raise UsageError(f"Unknown house rule {key!r}. {suggest(key, shelved)}")
        if only is not None and only not in range(seats):
            raise UsageError(f"The house rule {key} names seat {only + 1}, and there are {seats}.")
        if only is not None and not shelved[key].divisible:
            raise UsageError(f"The house rule {key} binds the whole table. Take out its @.")
        rules.append(shelved[key].seated(seats, only))
    return rules
