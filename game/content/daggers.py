"""Dagger Lords' gangsters and house rules, from data/daggers."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Annotated

import msgspec
from msgspec import Meta

from game.content.faults import Faults, Place
from game.content.files import Entries
from game.content.house_rules import SECTION, Vocabulary
from game.content.shelf import ANY_DECK, Choices, Option, Shelf
from game.rules.daggers.house import MOMENTS, Condition, Effect, Figures, Trigger, Verb
from game.rules.daggers.state import Gangster, Power, Setup

_Bonus = Annotated[int, Meta(ge=0, le=9)]

_BY_BOOST: tuple[Condition, ...] = ("boosted", "unboosted", "lone_boost")
_BY_ORDER: tuple[Condition, ...] = ("first", "second")
_ANY_TIME: tuple[Condition, ...] = ("rp_left", "no_rp", "even_round")
_IN_A_ROLL = _BY_BOOST + _BY_ORDER + _ANY_TIME
_GAINS: tuple[Verb, ...] = ("rp", "steal", "heal")
# No roll makes an RP, so an activation always ends.
_AFTER_A_ROLL: tuple[Verb, ...] = ("steal", "heal", "harm", "slip")
FITTING: dict[Trigger, tuple[tuple[Verb, ...], tuple[Condition, ...]]] = {
    "initiative": (("bonus",), _BY_BOOST + _ANY_TIME),
    "attack": (("bonus", "wound"), _IN_A_ROLL),
    "defence": (("bonus",), _IN_A_ROLL),
    "interrupted": (("persist",), _BY_ORDER + _ANY_TIME),
    "lead": (_GAINS, _BY_BOOST + _ANY_TIME),
    "hit": (_AFTER_A_ROLL, _IN_A_ROLL),
    "miss": (_AFTER_A_ROLL, _IN_A_ROLL),
    "hurt": (_AFTER_A_ROLL, _IN_A_ROLL),
    "dodge": (_AFTER_A_ROLL, _IN_A_ROLL),
    # Both seats may meet these at once, so they leave the rival alone, and order never matters.
    "round": (("rp", "heal"), ("even_round",)),
    "begin": (("rp", "heal"), ()),
    "activate": (_GAINS, (*_BY_ORDER, "even_round")),
    "stop": (_GAINS, _BY_ORDER + _ANY_TIME),
}
"""The verbs and conditions that go with each trigger."""


class _EffectEntry(msgspec.Struct, kw_only=True):
    on: Trigger
    do: Verb
    amount: Annotated[int, Meta(ge=1, le=9)] = 1
    when: Condition | None = None


class _PowerEntry(_EffectEntry, kw_only=True):
    name: Annotated[str, Meta(min_length=1, max_length=18)]


class _GangsterEntry(msgspec.Struct):
    name: Annotated[str, Meta(min_length=1, max_length=24)]
    reflex: _Bonus
    brawl: _Bonus
    hp: Annotated[int, Meta(ge=1, le=9)]
    flavour: Annotated[str, Meta(max_length=120)] = ""
    power: _PowerEntry | None = None


def _effect(entry: _EffectEntry, place: Place, faults: Faults) -> Effect:
    verbs, conditions = FITTING[entry.on]
    holder = f"an effect on {entry.on!r}"
    if entry.do not in verbs:
        faults.add(place / "do", f"{holder} cannot {entry.do!r}. Use one of: {', '.join(verbs)}.")
    if entry.when and entry.when not in conditions:
        fix = f"Use one of: {', '.join(conditions)}." if conditions else "Take `when` out."
        faults.add(place / "when", f"{holder} cannot depend on {entry.when!r}. {fix}")
    if entry.do == "persist" and entry.amount != 1:
        faults.add(place / "amount", "'persist' has no amount. Take it out.")
    return Effect(on=entry.on, do=entry.do, amount=entry.amount, when=entry.when)


def _power(entry: _PowerEntry, place: Place, faults: Faults) -> Power:
    if entry.on == "begin":
        faults.add(place / "on", "only a house rule can 'begin'. Try 'round'.")
    return Power(entry.name, _effect(entry, place, faults))


class DaggersShelf(Shelf[Setup]):
    """Loads the gangsters and house rules, and builds set-ups from them."""

    picks_at_table = True
    leader = "gangster"
    options = (
        Option(
            "best_of",
            "Duels",
            {"3": "The first to win two duels takes the match.", "1": "One duel settles it."},
        ),
        Option(
            "strict_cap",
            "Strict RP cap",
            {
                "off": "Saving up pays: activating turns 0, 1 or 2 RP into 1, 1 or 3.",
                "on": "Nobody ever holds over 2 RP: activating turns 0, 1 or 2 into 1, 2 or 2.",
            },
        ),
    )
    house_vocabulary = Vocabulary(
        figures=Figures, moments=MOMENTS, effect_entry=_EffectEntry, effect=_effect
    )

    def __init__(self, extra: Sequence[Path] = ()) -> None:
        entries = Entries("daggers", ("gangster", SECTION), extra)
        self.gangsters: dict[str, Gangster] = {}
        for key, entry, place in entries.each("gangster", _GangsterEntry):
            if key == ANY_DECK:
                entries.faults.add(place, f"{key!r} stands for a free pick. Use another id.")
            fields = msgspec.structs.asdict(entry)
            fields["power"] = entry.power and _power(entry.power, place / "power", entries.faults)
            self.gangsters[key] = Gangster(id=key, **fields)
        self.shelve_house_rules(entries)
        entries.faults.raise_any()
        self.deck_names = {key: gangster.name for key, gangster in self.gangsters.items()}
        self.dealt_decks = list(self.gangsters)

    def build(self, choices: Choices, rng: Random) -> Setup:
        red, blue = (None if key == ANY_DECK else key for key in choices.decks)
        return Setup(
            dict(self.gangsters),
            (red, blue),
            strict_cap=choices.options["strict_cap"] == "on",
            best_of=int(choices.options["best_of"]),
            house=self.house(choices),
        )

    def summary(self) -> str:
        return f"{len(self.gangsters)} gangsters"
