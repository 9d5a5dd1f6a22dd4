"""The Dream's land, from data/dream and maps/dream."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar, get_args

from game.content.crystal import CrystalShelf, checked_deck
from game.content.crystal.effects import VOCABULARY, StandingEntry
from game.content.dream import entries as shapes
from game.content.dream.boons import BoonReader
from game.content.faults import Place
from game.content.files import Entries, with_suffix
from game.content.house_rules import RuleEntry
from game.content.mods.active import content_cache, mod_files
from game.content.registry import DREAM, active_shelf, unmodded
from game.content.shapes import word
from game.errors import suggest
from game.paths import ASSETS, DATA, MAPS
from game.rules.contract import Rarity
from game.rules.crystal.cards import Deck
from game.rules.dream.land import (
    KEEPER,
    START,
    Board,
    Charm,
    Deed,
    Depth,
    Dreamer,
    Foe,
    Grade,
    Land,
    Mood,
    Room,
    Rule,
    Scarcity,
    Service,
    Sign,
    Storey,
)

T = TypeVar("T")

_SECTIONS = (
    "dreamer", "charm", "rival", "keeper", "nightmare", "event",
    "room", "sign", "service", "floor", "depth", "deed", "rarity", "grade", "talk",
)  # fmt: skip
_FOE_FIELDS = ("name", "floor", "health", "dice", "barrier", "energy", "greet", "win", "lose")


@content_cache
def active_land() -> Land:
    """With the active mods laid over it."""
    return read_land(active_shelf("crystal"), mod_files(DREAM))


@content_cache
def unmodded_land() -> Land:
    shelf = unmodded("crystal")
    assert isinstance(shelf, CrystalShelf)
    return read_land(shelf) if mod_files(DREAM) or mod_files("crystal") else active_land()


def summary(land: Land) -> str:
    counts = {"heroes": land.dreamers, "charms": land.charms, "rivals": land.rivals}
    counts |= {"keepers": land.keepers, "events": land.events}
    return ", ".join(f"{len(things)} {name}" for name, things in counts.items())


def read_land(shelf: CrystalShelf, extra: Sequence[Path] = ()) -> Land:
    """Raises `ContentError` with every fault."""
    entries = Entries(DREAM, _SECTIONS, extra)
    land = _Reader(entries, shelf).land(with_suffix(".tmx", extra))
    entries.faults.raise_any()
    return land


class _Reader:
    """Turns entries into the land, noting each fault."""

    def __init__(self, entries: Entries, shelf: CrystalShelf) -> None:
        self._entries, self._each, self._faults = entries, entries.each, entries.faults
        self._shelf, self._boons = shelf, BoonReader(entries)
        self._rule_ids = {"dreaming", "dreamt"}

    def land(self, maps: Sequence[Path]) -> Land:
        each, rooms = self._each, dict(self._rooms())
        rivals, keepers = dict(self._foes("rival")), dict(self._foes(KEEPER))
        storeys = self._storeys(rooms, maps) if {START, KEEPER} <= rooms.keys() else ()
        for section, foes in (("rival", rivals), (KEEPER, keepers)):
            for number in range(1, len(storeys) + 1 if not self._faults.lines else 0):
                if not any(foe.floor == number for foe in foes.values()):
                    self._faults.add(Place(DATA / DREAM), f"floor {number} has no {section}.")
        charms = {
            key: Charm(self._rule(key, entry, at), entry.grade, self._deed(entry.deed, at))
            for key, entry, at in each("charm", shapes.CharmEntry)
        }
        return Land(
            dreamers=dict(self._dreamers(charms)),
            members=self._shelf.members,
            charms=charms,
            rivals=rivals,
            keepers=keepers,
            nightmares={
                key: self._rule(key, entry, at)
                for key, entry, at in each("nightmare", shapes.NightmareEntry)
            },
            events=self._boons.events.read_all(self._entries),
            rooms=rooms,
            services=dict(self._services()),
            storeys=storeys,
            depths=self._in_order("depth", self._depths()),
            deeds={
                key: Deed(entry.name, entry.text, entry.feat, entry.amount)
                for key, entry, _ in each("deed", shapes.DeedEntry)
            },
            rarities=self._scarcities("rarity", Rarity),
            grades=self._scarcities("grade", Grade),
            talk={
                mood: tuple(entry.lines)
                for mood, entry in self._keyed("talk", Mood, shapes.TalkEntry)
            },
        )

    def _keyed(self, section: str, words: Any, kind: type[T]) -> Iterator[tuple[Any, T]]:
        """The entries of a section whose ids are the words of a `Literal`."""
        for key, entry, place in self._each(section, kind):
            if self._one_of(section, key, dict.fromkeys(get_args(words), True), place):
                yield key, entry

    def _scarcities(self, section: str, words: Any) -> dict[Any, Scarcity]:
        found = self._keyed(section, words, shapes.ScarcityEntry)
        return {key: Scarcity(tuple(entry.shares), entry.price) for key, entry in found}

    def _rule(self, key: str, entry: RuleEntry[StandingEntry], place: Place) -> Rule:
        """Any of them may meet at one table, so each needs an id of its own."""
        if key in self._rule_ids:
            self._faults.add(place, "another charm or rule has this id. Give each its own.")
        if entry.options:
            self._faults.add(place / "options", "the Dream has no options. Take this out.")
        self._rule_ids.add(key)
        return VOCABULARY.read(key, entry, place, self._faults).seated(2)

    def _deed(self, name: str, place: Place) -> str:
        if name:
            self._entries.refer("deed", name, {}, place / "deed")
        return word(name)

    def _one_of(self, what: str, name: str, known: Mapping[str, T], place: Place) -> T | None:
        if word(name) not in known:
            self._faults.add(place, f"unknown {what} {name!r}. {suggest(word(name), known)}")
        return known.get(word(name))

    def _drawing(self, what: str, name: str, place: Place) -> str:
        drawn = {path.stem: path for path in (ASSETS / f"{what}s").glob("*.svg")}
        self._one_of(what, name, drawn, place / what)
        return word(name)

    def _deck(self, hero_id: str, names: Sequence[str], place: Place) -> Deck | None:
        hero, members = (
            self._one_of("hero", hero_id, self._shelf.heroes, place),
            self._shelf.members,
        )
        party = [self._one_of("member", name, members, place / "party") for name in names]
        return checked_deck(hero.name if hero else "", hero, party, place, self._faults)

    def _dreamers(self, charms: dict[str, Charm]) -> Iterator[tuple[str, Dreamer]]:
        for key, entry, place in self._each("dreamer", shapes.DreamerEntry):
            if deck := self._deck(key, entry.party, place):
                refer, deed = self._entries.refer, self._deed(entry.deed, place)
                own = (refer("charm", name, charms, place / "charms") for name in entry.charms)
                yield key, Dreamer(deck, entry.life, entry.plan, tuple(filter(None, own)), deed)

    def _foes(self, section: str) -> Iterator[tuple[str, Foe]]:
        for key, entry, place in self._each(section, shapes.FoeEntry):
            rules = enumerate(entry.rules)
            own = tuple(self._rule(f"{key}_{at}", rule, place / "rules" / at) for at, rule in rules)
            if deck := self._deck(entry.hero, entry.party, place):
                yield (
                    key,
                    Foe(
                        id=key, deck=deck, rules=own, **{f: getattr(entry, f) for f in _FOE_FIELDS}
                    ),
                )

    def _rooms(self) -> Iterator[tuple[str, Room]]:
        for key, entry, place in self._each("room", shapes.RoomEntry):
            prop, boons = self._drawing("prop", entry.prop, place), self._boons.all_of
            yield (
                key,
                Room(key, entry.name, entry.text, prop, boons(entry.effects, place), entry.score),
            )

    def _services(self) -> Iterator[tuple[str, Service]]:
        for key, entry, place in self._each("service", shapes.ServiceEntry):
            icon, boons = self._drawing("icon", entry.icon, place), self._boons.all_of
            yield key, Service(entry.name, icon, entry.price, boons(entry.effects, place))

    def _depths(self) -> Iterator[tuple[int, Depth, Place]]:
        for key, entry, place in self._each("depth", shapes.DepthEntry):
            rule = self._rule(f"depth_{key}", entry.rule, place / "rule") if entry.rule else None
            boons = self._boons.all_of(entry.effects, place)
            yield entry.number, Depth(entry.name, entry.text, rule, (*entry.against,), boons), place

    def _storeys(self, rooms: dict[str, Room], maps: Sequence[Path]) -> tuple[Storey, ...]:
        signs = {
            key: Sign(
                entry.name,
                self._drawing("icon", entry.icon, place),
                self._shares("room", entry.rooms, rooms, place),
            )
            for key, entry, place in self._each("sign", shapes.SignEntry)
        }
        boards, numbered = self._boards(rooms, maps), []
        for _, entry, place in self._each("floor", shapes.FloorEntry):
            own = tuple(board for number, board in boards if number == entry.number)
            if not (own or self._faults.lines):
                self._faults.add(place, f"has no board. Give a map floor = {entry.number}.")
            shares = self._shares("sign", entry.signs, signs, place)
            storey = Storey(entry.name, entry.text, entry.look, entry.candle, shares, own)
            numbered.append((entry.number, storey, place))
        return self._in_order("floor", iter(numbered))

    def _boards(self, rooms: dict[str, Room], maps: Sequence[Path]) -> list[tuple[int, Board]]:
        """A mod's map replaces one of its name."""
        from game.content.dream.boards import read_board  # pytmx is slow to import

        paths = {word(path.stem): path for path in (*sorted((MAPS / DREAM).glob("*.tmx")), *maps)}
        boards = []
        for path in paths.values():
            with self._faults.noting():
                boards.append(read_board(path, rooms))
        return boards

    def _shares(
        self, section: str, shares: Mapping[str, int], known: dict[str, T], place: Place
    ) -> tuple[tuple[T, int], ...]:
        refer, here = self._entries.refer, place / f"{section}s"
        found = ((refer(section, name, known, here), share) for name, share in shares.items())
        return tuple((thing, share) for thing, share in found if thing)

    def _in_order(self, what: str, numbered: Iterator[tuple[int, T, Place]]) -> tuple[T, ...]:
        ordered = sorted(numbered, key=lambda each: each[0])
        for due, (number, _, place) in enumerate(ordered, 1):
            if number != due and not self._faults.lines:
                self._faults.add(place / "number", f"found {number}, but the next {what} is {due}.")
        return tuple(thing for _, thing, _ in ordered)
