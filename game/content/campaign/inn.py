"""The life of the inn: its bounties, its regulars' stories and what is in the room."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Annotated, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from game.content.campaign.model import Line, Name, Needs, Speaker, Speech
from game.content.campaign.tasks import Task, feats_at, worded
from game.content.faults import Place
from game.content.files import Entries
from game.content.shapes import word
from game.content.talk import Expression
from game.errors import suggest
from game.rules.registry import GAMES

if TYPE_CHECKING:
    from game.content.campaign import Story

_Pair = tuple[int, int]


class Errand(msgspec.Struct, frozen=True):
    """Something to do for someone: a win, or a look at something in the room."""

    id: str
    """Such as "bounty/light_fingers" or "favour/pip"."""
    name: str
    words: str
    task: Task | None = None
    visit: str = ""
    finds: str = ""


class Bounty(msgspec.Struct, frozen=True):
    errand: Errand
    task: Task
    by: Speaker
    says: str
    pays: int
    needs: Needs


class Chapter(msgspec.Struct, frozen=True):
    """A talk with a regular, and the favour that leads to the next."""

    lines: tuple[Speech, ...]
    favour: Errand | None


class Regular(msgspec.Struct, frozen=True):
    """CP-22: a rival's own story. It ends in a `card`, or in a `thing` for the room."""

    chapters: tuple[Chapter, ...]
    needs: Needs
    afterwards: Speech
    card: str
    thing: str


class Thing(msgspec.Struct, frozen=True):
    """CP-23: something in the room that answers. `acts` and `moves` go by an act's id."""

    name: Name
    says: Annotated[list[Line], Meta(min_length=1)]
    acts: dict[str, list[Line]] = {}
    at: _Pair | None = None
    """Its middle. With none, it is someone whom the room places."""
    size: _Pair = (60, 60)
    drawing: str = ""
    """With none, it is part of the painted room."""
    moves: dict[str, _Pair] = {}
    after: dict[Literal["won", "lost"], Annotated[list[Line], Meta(min_length=1)]] = {}
    """Its first answer after a match. `{name}` is the challenge."""


class _BountyEntry(msgspec.Struct):
    name: Name
    by: str
    says: Annotated[str, Meta(min_length=1, max_length=90)]
    win: Task
    pays: Annotated[int, Meta(ge=1, le=999)] = 15
    needs: Needs = Needs()


class _Visit(msgspec.Struct):
    thing: str
    asks: Line
    finds: Line


class _LineEntry(msgspec.Struct):
    says: Line
    who: str = ""
    face: Expression = "plain"


class _ChapterEntry(msgspec.Struct):
    lines: Annotated[list[_LineEntry], Meta(min_length=1)]
    win: Task | None = None
    visit: _Visit | None = None


class _RegularEntry(msgspec.Struct):
    steps: Annotated[list[_ChapterEntry], Meta(min_length=1)]
    afterwards: Line
    needs: Needs = Needs()
    card: str = ""
    thing: str = ""


SECTIONS: dict[str, type[object]] = {
    "thing": Thing,
    "bounty": _BountyEntry,
    "regular": _RegularEntry,
}


class InnLife:
    """Reads and checks those sections, once the story has its rivals and speakers."""

    def __init__(
        self, story: "Story", entries: Entries, noted: Callable[[Needs, Place], Needs]
    ) -> None:
        self._story, self._entries, self._noted = story, entries, noted
        self.things: dict[str, Thing] = {}
        for key, thing, place in entries.each("thing", Thing):
            self.things[key] = self._thing(thing, place)
        self.bounties: dict[str, Bounty] = {}
        for key, entry, place in entries.each("bounty", _BountyEntry):
            errand = self._to_win(f"bounty/{key}", entry.name, entry.win, place / "win")
            by, needs = self._speaker(entry.by, place / "by"), noted(entry.needs, place)
            if errand and errand.task and by:
                bounty = Bounty(errand, errand.task, by, entry.says, entry.pays, needs)
                self.bounties[errand.id] = bounty
        self.regulars: dict[str, Regular] = {}
        for key, regular, place in entries.each("regular", _RegularEntry):
            if entries.refer("rival", key, story.challenges, place):
                self.regulars[key] = self._regular(key, regular, place)

    def _thing(self, thing: Thing, place: Place) -> Thing:
        acts = self._entries.ids("act")
        return replace(
            thing,
            acts={self._one_of("act", a, acts, place / "acts"): x for a, x in thing.acts.items()},
            moves={
                self._one_of("act", a, acts, place / "moves"): x for a, x in thing.moves.items()
            },
        )

    def _regular(self, key: str, entry: _RegularEntry, place: Place) -> Regular:
        story, chapters = self._story, []
        for index, step in enumerate(entry.steps):
            here = place / "steps" / index
            lines = tuple(
                Speech(
                    self._speaker(line.who, here / "lines" / n / "who"), line.says, face=line.face
                )
                for n, line in enumerate(step.lines)
            )
            if bool(step.win) + bool(step.visit) != (step is not entry.steps[-1]):
                fault = "each step but the last asks for one favour: a win or a visit."
                self._entries.faults.add(here, fault)
            chapters.append(Chapter(lines, self._favour(key, step, here)))
        card = entry.card and self._card(story.challenges[key].game, entry.card, place / "card")
        thing = entry.thing and self._thing_id(entry.thing, place / "thing")
        needs = self._noted(replace(entry.needs, tried=(*entry.needs.tried, key)), place)
        afterwards = Speech(story.speakers[key], entry.afterwards)
        return Regular(tuple(chapters), needs, afterwards, card, thing)

    def _favour(self, rival: str, step: _ChapterEntry, place: Place) -> Errand | None:
        key, name = f"favour/{rival}", f"For {self._story.challenges[rival].name}"
        if visit := step.visit:
            thing = self._thing_id(visit.thing, place / "visit" / "thing")
            return Errand(key, name, visit.asks, visit=thing, finds=visit.finds)
        return self._to_win(key, name, step.win, place / "win") if step.win else None

    def _to_win(self, key: str, name: str, task: Task, place: Place) -> Errand | None:
        story, faults = self._story, self._entries.faults
        if not self._entries.refer("table", task.table, story.tables, place / "table"):
            return None
        game, before = word(task.table), len(faults.lines)
        feats = feats_at(game)
        there = {each.id: each.name for each in story.challenges.values() if each.game == game}
        task = Task(
            game,
            task.against and self._one_of("rival", task.against, there, place / "against"),
            tuple(self._card(game, card, place / "using") for card in task.using),
            {self._one_of("feat", f, feats, place / "least"): n for f, n in task.least.items()},
            {self._one_of("feat", f, feats, place / "most"): n for f, n in task.most.items()},
        )
        if len(faults.lines) > before:
            return None
        cards = [story.cards[card].name for card in task.using]
        words = worded(task, GAMES[game].title, there.get(task.against, ""), cards)
        return Errand(key, name, words, task)

    def _card(self, game: str, name: str, place: Place) -> str:
        own = [card.id for key, card in self._story.cards.items() if key == f"{game}/{card.id}"]
        return f"{game}/{self._one_of('card', name, own, place)}"

    def _thing_id(self, name: str, place: Place) -> str:
        return self._one_of("thing", name, self._entries.ids("thing"), place)

    def _speaker(self, who: str, place: Place) -> Speaker | None:
        speakers = self._story.speakers
        return self._entries.refer(("speaker", "rival"), who, speakers, place) if who else None

    def _one_of(self, kind: str, name: str, known: Collection[str], place: Place) -> str:
        if word(name) not in known:
            self._entries.faults.add(place, f"unknown {kind} {name!r}. {suggest(name, known)}")
        return word(name)
