"""What lasts from one dream to the next: deeds, depths, past runs and cards owed to a binder."""

from datetime import date
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.rules.crystal.cards import Deck
from game.rules.dream import feats, play
from game.rules.dream.land import Charm, Land
from game.rules.dream.state import Run, Terms, Visit
from game.storage.documents import Document, Format

MOST_KEPT = 100
"""Past runs. The oldest give way."""


class Memory(msgspec.Struct, frozen=True, kw_only=True):
    """A run that is over."""

    terms: Terms
    ended: date
    won: bool
    score: int
    deck: Deck
    charms: tuple[Charm, ...]
    path: tuple[Visit, ...]

    @classmethod
    def of(cls, run: Run, today: date) -> "Memory":
        return cls(
            terms=run.terms,
            ended=today,
            won=run.ending == "won",
            score=play.score(run),
            deck=run.deck,
            charms=run.charms,
            path=run.path,
        )


class Keepsake(msgspec.Struct, frozen=True):
    """A card that waits for the campaign whose seed is `bed`."""

    bed: int
    card: str


class Diary(msgspec.Struct, frozen=True):
    """The player's dreams so far."""

    deeds: tuple[str, ...] = ()
    depths: dict[str, int] = {}
    """The deepest won, by hero."""
    best: int = 0
    days: dict[str, int] = {}
    """The score of the first try at each day's Dream."""
    runs: tuple[Memory, ...] = ()
    """Newest first."""
    keepsakes: tuple[Keepsake, ...] = ()

    def deepest_open(self, land: Land, hero: str) -> int:
        return min(len(land.depths), self.depths.get(hero, 0) + 1)

    def after(self, land: Land, run: Run, today: date) -> "Diary":
        """It may be told of one moment of a run twice, as after a kill, and counts it once."""
        deeds = tuple(dict.fromkeys((*self.deeds, *feats.deeds_done(land, run))))
        diary, terms, memory = replace(self, deeds=deeds), run.terms, Memory.of(run, today)
        if not run.ending or (self.runs and replace(self.runs[0], ended=today) == memory):
            return diary
        deepest = max(self.depths.get(terms.hero, 0), terms.depth * (memory.won and not terms.day))
        return replace(
            diary,
            depths=self.depths | {terms.hero: deepest},
            best=max(self.best, memory.score),
            days=({terms.day: memory.score} if terms.day else {}) | self.days,
            runs=(memory, *self.runs)[:MOST_KEPT],
        )

    def owing(self, keepsake: Keepsake) -> "Diary":
        return replace(self, keepsakes=tuple(dict.fromkeys((*self.keepsakes, keepsake))))

    def paid(self, bed: int) -> "Diary":
        return replace(self, keepsakes=tuple(each for each in self.keepsakes if each.bed != bed))


DIARY = Format("crystal-and-bone/dream-diary", 1, lambda fields: msgspec.convert(fields, Diary))


def diary_file(home: Path) -> Document[Diary]:
    return Document(home / "dream-diary.json", DIARY)
