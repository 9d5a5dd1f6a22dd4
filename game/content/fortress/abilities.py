"""Reads the perks, effects and conditions of any card, and refuses those that could not work."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple, cast, get_args

from msgspec.structs import asdict

from game.content.faults import Faults, Place
from game.content.fortress.entries import AbilityEntry, ConditionEntry
from game.content.shapes import word
from game.errors import suggest
from game.rules.fortress.abilities import (
    FIGHT_PERKS,
    FIGHT_TRIGGERS,
    Abilities,
    Condition,
    Effect,
    EffectKind,
    FoeEffect,
    Perk,
    PerkKind,
    PlainEffect,
    Ref,
    RoamingEffect,
    Trigger,
)

IN_A_FIGHT: tuple[str, ...] = (*get_args(FoeEffect), *get_args(PlainEffect))
OUTSIDE: tuple[str, ...] = (*get_args(PlainEffect), *get_args(RoamingEffect))
_PERKS: tuple[str, ...] = get_args(PerkKind)
_TRIGGERS = tuple(trigger for trigger in get_args(Trigger) if trigger != "enter")
_IN_PLACE = (*FIGHT_PERKS, "dig", "search", "meditate")
_WITH_A_FOE = (*FIGHT_TRIGGERS, "slay", "flee")
_MOST_AT_ONCE, _DEEPEST = 9, 3
_NEEDS = {
    "item": ("item", "lose"),
    "mark": ("mark", "rise", "immune"),
    "monster": ("monster",),
    "stat": ("try", "stat"),
    "terrain": ("native",),
}
_MAY_HAVE = {"mark": ("unmark",), "against": FIGHT_PERKS, "passed": ("try",), "failed": ("try",)}


class Scope(NamedTuple):
    """What one kind of card can say."""

    perks: Collection[str] = _PERKS
    triggers: Collection[str] = _TRIGGERS
    on_use: Collection[str] = ()
    """The effects that need no trigger."""


KEPT = Scope()
FOE = Scope(FIGHT_PERKS, _WITH_A_FOE)
MOVE = Scope(FIGHT_PERKS, [trigger for trigger in _WITH_A_FOE if trigger not in ("meet", "flee")])
ANSWER = MOVE._replace(on_use=IN_A_FIGHT)
USED = Scope((), (), OUTSIDE)
BOON = Scope(
    (*_IN_PLACE, "move", "test", "encounter", "native", "overconfident", "jinx", "alert"), ()
)
MARK = Scope((*_IN_PLACE, "move", "encounter"))
REGION = Scope((*_IN_PLACE, "immune"))
HAZARD = Scope(FIGHT_PERKS, ("enter", *_WITH_A_FOE))


class AbilityReader:
    """Turns entries into abilities. `refs` has, by what they are, the cards that can be named."""

    def __init__(self, refs: Callable[[str], Mapping[str, Ref]], faults: Faults) -> None:
        self._refs, self._faults = refs, faults

    def read(self, entries: Mapping[Place, AbilityEntry], scope: Scope) -> Abilities:
        """A word says by itself whether it is a perk or an effect."""
        perks = (self._perk(x, at, scope) for at, x in entries.items() if x.do in _PERKS)
        effects = (self.effect(x, at, scope) for at, x in entries.items() if x.do not in _PERKS)
        return Abilities(perks=tuple(perks), effects=tuple(effects))

    def ref(self, what: str, name: str | None, place: Place) -> Ref | None:
        if name is None:
            return None
        key, known = word(name), self._refs(what)
        if key not in known:
            self._faults.add(place, f"unknown {what} {name!r}. {suggest(key, known)}")
        return known.get(key, Ref(key, name))

    def _check(self, entry: AbilityEntry, place: Place, allowed: Collection[str]) -> None:
        if entry.do not in allowed:
            fix = f"Use one of: {', '.join(allowed)}." if allowed else "Take it out."
            self._faults.add(place / "do", f"{entry.do!r} cannot be used here. {fix}")
        for field in dict.fromkeys((*_NEEDS, *_MAY_HAVE)):
            words = (*_NEEDS.get(field, ()), *_MAY_HAVE.get(field, ()))
            if getattr(entry, field) and entry.do not in words:
                self._faults.add(place / field, f"goes only with {', '.join(words)}. Remove it.")
            elif not getattr(entry, field) and entry.do in _NEEDS.get(field, ()):
                self._faults.add(place, f"{field!r} is missing. Add it.")
        signed = entry.do in _PERKS or entry.do == "stat"
        least = -_MOST_AT_ONCE if signed else 1
        if entry.do != "gold" and not least <= entry.amount <= _MOST_AT_ONCE:
            problem = f"found {entry.amount}. Use {least} to {_MOST_AT_ONCE}."
            self._faults.add(place / "amount", problem)

    def _perk(self, entry: AbilityEntry, place: Place, scope: Scope) -> Perk:
        self._check(entry, place, scope.perks)
        if entry.on:
            self._faults.add(
                place / "on", f"{entry.do!r} always counts. Remove this, or use a mark."
            )
        if (entry.when or entry.unless) and entry.do not in FIGHT_PERKS:
            self._faults.add(place, f"only {', '.join(FIGHT_PERKS)} can have a condition.")
        if any(asked and asked.strike for asked in (entry.when, entry.unless)):
            self._faults.add(place, "'strike' is known too late for a perk. Use it on an effect.")
        return Perk(
            cast(PerkKind, entry.do),
            entry.amount,
            entry.against,
            entry.terrain,
            self.ref("mark", entry.mark, place / "mark"),
            *self._conditions(entry, place, fighting=True),
        )

    def effect(self, entry: AbilityEntry, place: Place, scope: Scope, depth: int = 0) -> Effect:
        allowed = scope.on_use
        if entry.on:
            allowed = IN_A_FIGHT if entry.on in FIGHT_TRIGGERS else OUTSIDE
            allowed = [do for do in allowed if (do, entry.on) != ("wound", "fall")]
            if entry.on not in scope.triggers:
                fix = (
                    f"Use one of: {', '.join(scope.triggers)}." if scope.triggers else "Remove it."
                )
                self._faults.add(place / "on", f"{entry.on!r} never comes here. {fix}")
        if allowed or not scope.triggers:
            self._check(entry, place, allowed)
        else:
            self._faults.add(place, f"'on' is missing. Add one of: {', '.join(scope.triggers)}.")
        fighting = "mend" in allowed or entry.on in _WITH_A_FOE
        when, unless = self._conditions(entry, place, fighting=fighting)
        item = self.ref("item", entry.item, place / "item")
        return Effect(
            cast(EffectKind, entry.do),
            entry.amount,
            item.id if item else None,
            entry.text,
            entry.on,
            when,
            unless,
            self.ref("mark", entry.mark, place / "mark"),
            self.ref("monster", entry.monster, place / "monster"),
            entry.stat,
            self._following(entry.passed, place / "passed", allowed, depth),
            self._following(entry.failed, place / "failed", allowed, depth),
        )

    def _following(
        self, entries: Sequence[AbilityEntry], place: Place, allowed: Collection[str], depth: int
    ) -> tuple[Effect, ...]:
        if entries and depth + 1 >= _DEEPEST:
            self._faults.add(place, f"is a test within {depth} others. Use at most {_DEEPEST - 1}.")
            return ()
        scope = Scope((), (), allowed)
        return tuple(self.effect(x, place / at, scope, depth + 1) for at, x in enumerate(entries))

    def _conditions(
        self, entry: AbilityEntry, place: Place, *, fighting: bool
    ) -> tuple[Condition | None, Condition | None]:
        return (
            self.condition(entry.when, place / "if", fighting=fighting),
            self.condition(entry.unless, place / "unless", fighting=fighting),
        )

    def condition(
        self, entry: ConditionEntry | None, place: Place, *, fighting: bool
    ) -> Condition | None:
        """The odds of a fight do not follow gold, levels or the pack, so it cannot ask of them."""
        if entry is None:
            return None
        given: dict[str, Any] = {name: value for name, value in asdict(entry).items() if value}
        if not given:
            self._faults.add(place, "asks nothing. Give it a field, or take it out.")
        for name in ("carries", "gold", "level") if fighting else ():
            if name in given:
                self._faults.add(place / name, "cannot be asked in a fight. Remove it.")
        for name, what in (("carries", "item"), ("marked", "mark"), ("answer", "power")):
            given[name] = self.ref(what, given.get(name), place / name)
        heroes = enumerate(entry.hero)
        given["hero"] = tuple(self.ref("hero", key, place / "hero" / at) for at, key in heroes)
        return Condition(**given)
