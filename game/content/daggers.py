"""Dagger Lords' gangsters, from data/daggers."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Annotated

import msgspec
from msgspec import Meta

from game.content.files import Entries
from game.content.shelf import ANY_DECK, Choices, Option, Shelf
from game.rules.daggers.state import Gangster, Setup

_Bonus = Annotated[int, Meta(ge=0, le=9)]


class _GangsterEntry(msgspec.Struct):
    name: Annotated[str, Meta(min_length=1, max_length=24)]
    reflex: _Bonus
    brawl: _Bonus
    hp: Annotated[int, Meta(ge=1, le=9)]
    flavour: Annotated[str, Meta(max_length=120)] = ""


class DaggersShelf(Shelf[Setup]):
    """Loads the gangsters, and builds set-ups from them."""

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

    def __init__(self, extra: Sequence[Path] = ()) -> None:
        entries = Entries("daggers", ("gangster",), extra)
        self.gangsters: dict[str, Gangster] = {}
        for key, entry, place in entries.each("gangster", _GangsterEntry):
            if key == ANY_DECK:
                entries.faults.add(place, f"{key!r} stands for a free pick. Use another id.")
            self.gangsters[key] = Gangster(id=key, **msgspec.structs.asdict(entry))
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
        )

    def summary(self) -> str:
        return f"{len(self.gangsters)} gangsters"
