"""Every card in data/fortress, checked and frozen."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, product
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import asdict, replace

from game.content.faults import Place
from game.content.files import Entries
from game.content.fortress import abilities as scopes
from game.content.fortress import entries as shapes
from game.content.fortress import vocabulary
from game.content.fortress.abilities import AbilityReader, Scope
from game.content.fortress.event_cards import read_events
from game.content.house_rules import SECTION, known_icon
from game.content.shapes import word
from game.errors import suggest
from game.paths import DATA
from game.rules.fortress.abilities import Ref
from game.rules.fortress.ability_text import perk_phrase
from game.rules.fortress.board import EXP_GIFT, GOLD_GIFT, HAZARDS
from game.rules.fortress.cards import (
    CHEST,
    CUBE,
    EVENT_DECKS,
    FISTS,
    HAPPENING,
    NO_SIGN,
    RARE,
    STATS,
    TRAP,
    TREASURE,
    Aim,
    Blow,
    Card,
    Face,
    Format,
    Goal,
    Happenings,
    HeroCard,
    Item,
    Kind,
    Mark,
    Monster,
    Power,
    Resistance,
    Sign,
    Theme,
    Weapon,
)

T = TypeVar("T")

FORMATS = ("full", "delve")
_ITEMS: dict[str, type[shapes.ItemEntry]] = {
    "weapon": shapes.WeaponEntry,
    "armour": shapes.ArmourEntry,
    "shield": shapes.ArmourEntry,
    "trinket": shapes.TrinketEntry,
}
_SECTIONS = (
    *_ITEMS, "hero", "monster", "boss", "theme", "format", "face",
    "quest", "objective", "happening", "curse", "pet",
    "mark", "power", "talent", "kind", "hazard", "sign", "event", SECTION,
)  # fmt: skip
_EVENT_CARDS = (TRAP, TREASURE, HAPPENING)
_RESERVED = (*_EVENT_CARDS, CHEST, GOLD_GIFT, EXP_GIFT, FISTS.id)
_TRINKET_USE = Scope((), (), ("heal", "draw", "cure", "wound", "mark", "clue", "talent"))
_MARK_FIELDS = ("lasts", "most", "on_foe", "ailment", "doubles")


class Catalogue:
    """Reads and checks every kind of fortress card."""

    def __init__(self, extra: Sequence[Path]) -> None:
        self.entries = entries = Entries("fortress", _SECTIONS, extra)
        self.faults = entries.faults
        self.theme_ids = entries.ids("theme")
        self.item_ids = {key for section in _ITEMS for key in entries.ids(section)}
        """Those of broken entries too, so that a board is not blamed for naming one."""
        self._named: dict[str, dict[str, Ref]] = {}
        self.abilities = AbilityReader(self._refs, self.faults)
        self.marks = self._marks()
        powers = list(entries.each("power", shapes.PowerEntry))
        self.powers = {e[0]: self._power(*e) for e in powers}
        self.answers = tuple(self.powers[key] for key, entry, _ in powers if entry.common)
        self.talents = {
            e[0]: Card(**self._card(*e)) for e in entries.each("talent", shapes.TalentEntry)
        }
        self.hazards = {e[0]: self._hazard(*e) for e in entries.each("hazard", shapes.Emblem)}
        self.kind_moves: dict[str, Card] = {}
        self.kinds = {e[0]: self._kind(*e) for e in entries.each("kind", shapes.KindEntry)}
        self.items = {
            key: self._item(key, section, entry, place)
            for section, shape in _ITEMS.items()
            for key, entry, place in self._unique(section, shape)
        }
        self.monsters, self.bosses = self._monsters("monster"), self._monsters("boss")
        self.heroes = {e[0]: self._hero(*e) for e in entries.each("hero", shapes.HeroEntry)}
        self.likenesses: dict[str, str] = {}
        """The theme whose stonework and maze tiles each of a player's own borrows."""
        self.themes = {e[0]: self._theme(*e) for e in entries.each("theme", shapes.ThemeEntry)}
        if not (self.faults.lines or any(theme.side for theme in self.themes.values())):
            problem = "no theme is left for a board's side regions. Give one side = true."
            self.faults.add(Place(DATA / "fortress", "theme"), problem)
        self.signs = {e[0]: self._sign(*e) for e in entries.each("sign", shapes.SignEntry)}
        self.formats = {e[0]: self._format(*e) for e in entries.each("format", shapes.FormatEntry)}
        self.faces = {e[0]: self._face(*e) for e in entries.each("face", shapes.FaceEntry)}
        self.quests = {e[0]: self._aim(*e) for e in entries.each("quest", shapes.QuestEntry)}
        self.objectives = {
            e[0]: self._aim(*e) for e in entries.each("objective", shapes.ObjectiveEntry)
        }
        self.happenings = {
            e[0]: self._happenings(*e) for e in entries.each("happening", shapes.HappeningEntry)
        }
        tables = {key: table.as_event() for key, table in self.happenings.items()}
        self.events = tables | read_events(entries, self.abilities)
        self.curses, self.pets = (
            {e[0]: Card(**self._card(*e)) for e in entries.each(section, shapes.Perked)}
            for section in ("curse", "pet")
        )

    def _unique(self, section: str, shape: type[T]) -> Iterator[tuple[str, T, Place]]:
        """Decks hold items and monsters by id alone, so no two may share one."""
        for key, entry, place in self.entries.each(section, shape):
            if key in _RESERVED:
                self.faults.add(place, "the rules use this word. Choose another id.")
            for other in (*_ITEMS, "monster", "boss"):
                if other != section and key in self.entries.ids(other):
                    self.faults.add(place, f"is also the id of {other}.{key}. Rename one.")
            yield key, entry, place

    def _refer(
        self, what: str, name: str, place: Place, sections: Sequence[str], also: Sequence[str] = ()
    ) -> str:
        key, known = word(name), [also, *map(self.entries.ids, sections)]
        if not any(key in ids for ids in known):
            self.faults.add(place, f"unknown {what} {name!r}. {suggest(key, chain(*known))}")
        return key

    def _item_id(self, name: str, place: Place, *also: str) -> str:
        return self._refer("item", name, place, tuple(_ITEMS), also)

    def _item_ids(self, names: list[str], place: Place, *also: str) -> tuple[str, ...]:
        return tuple(self._item_id(name, place / at, *also) for at, name in enumerate(names))

    def _monster_id(self, name: str, place: Place, *also: str) -> str:
        return self._refer("monster", name, place, ("monster",), also)

    def _deck(self, copies: Mapping[str, int], place: Place, *also: str) -> tuple[str, ...]:
        counts = {self._monster_id(name, place / name, *also): n for name, n in copies.items()}
        return tuple(card for card, count in counts.items() for _ in range(count))

    def _refs(self, what: str) -> dict[str, Ref]:
        """Of the entries that an ability can name. A broken one has its id for a name."""
        if what not in self._named:
            sections = tuple(_ITEMS) if what == "item" else (what,)
            names = (pair for section in sections for pair in self.entries.names(section))
            self._named[what] = {key: Ref(key, name) for key, name in names}
        return self._named[what]

    def _card(
        self, key: str, entry: shapes.Named, place: Place, scope: Scope = scopes.KEPT
    ) -> dict[str, Any]:
        fields: dict[str, Any] = {"id": key, "name": entry.name, "flavour": entry.flavour}
        if isinstance(entry, shapes.Able):
            lists = {"perks": entry.perks, "effects": entry.effects}
            listed = {place / name / at: x for name in lists for at, x in enumerate(lists[name])}
            fields |= asdict(self.abilities.read(listed, scope))
        if isinstance(entry, shapes.Emblem):
            fields["icon"] = known_icon(entry.icon, place / "icon", self.faults)
        if isinstance(entry, shapes.Perked | shapes.TalentEntry):
            names = enumerate(entry.powers)
            found = (
                self.entries.refer("power", x, self.powers, place / "powers" / i) for i, x in names
            )
            fields["powers"] = tuple(filter(None, found))
            if any(power.uses_up for power in fields["powers"]) and not _is_plain_trinket(entry):
                problem = "a power that uses up its card goes on a trinket with no effects."
                self.faults.add(place / "powers", problem)
        return fields

    def _marks(self) -> dict[str, Mark]:
        """A mark that only changes one exchange is spoken of by what it does."""
        found, refs = list(self.entries.each("mark", shapes.MarkEntry)), self._refs("mark")
        refs |= {key: Ref(key, entry.name, entry.on_foe, entry.most) for key, entry, _ in found}
        marks = {
            key: Mark(**self._card(key, x, place, scopes.MARK), **_picked(x, _MARK_FIELDS))
            for key, x, place in found
        }
        for key, mark in marks.items():
            if mark.lasts == "exchange" and not (mark.on_foe or mark.ailment or mark.effects):
                refs[key] = replace(refs[key], gist=perk_phrase(mark.perks))
        return marks

    def _power(self, key: str, entry: shapes.PowerEntry, place: Place) -> Power:
        if entry.common and (entry.roaming or entry.uses_up):
            self.faults.add(place / "common", "a common power is an answer that uses up nothing.")
        card = self._card(key, entry, place, scopes.USED if entry.roaming else scopes.ANSWER)
        card["when"] = self.abilities.condition(entry.when, place / "if", fighting=False)
        return Power(**card, cost=tuple(entry.cost), roaming=entry.roaming, uses_up=entry.uses_up)

    def _kind(self, key: str, entry: shapes.KindEntry, place: Place) -> Kind:
        if key not in (words := list(chain(*CUBE.values()))):
            self.faults.add(place, f"is no word of the clue cube. {suggest(key, words)}")
        remedies = (
            self._refer("item or talent", name, place / "remedies" / at, (*_ITEMS, "talent"))
            for at, name in enumerate(entry.remedies)
        )
        self.kind_moves[key] = Card(**self._card(key, entry.move, place / "move", scopes.MOVE))
        return Kind(**self._card(key, entry, place, scopes.FOE), remedies=tuple(remedies))

    def _hazard(self, key: str, entry: shapes.Emblem, place: Place) -> Card:
        if key not in HAZARDS:
            self.faults.add(place, f"no tile is such a hazard. {suggest(key, HAZARDS)}")
        return Card(**self._card(key, entry, place, scopes.HAZARD))

    def _item(self, key: str, section: str, entry: shapes.ItemEntry, place: Place) -> Item:
        fields = self._card(key, entry, place)
        if isinstance(entry, shapes.WeaponEntry):
            fields["weapon"] = self._weapon(entry, place)
        elif isinstance(entry, shapes.ArmourEntry):
            fields.update(protection=_resistance(entry.protection), skimpy=entry.skimpy)
        elif isinstance(entry, shapes.TrinketEntry) and entry.use:
            fields["use"] = self.abilities.effect(entry.use, place / "use", _TRINKET_USE)
        if isinstance(entry, shapes.TrinketEntry):
            fields["staple"] = entry.staple
        if entry.price and entry.sells_for and entry.sells_for > entry.price:
            self.faults.add(place / "sells_for", "is above the price. Lower it.")
        fields.update(kind=section, sells_for=entry.sells_for or (entry.price or 0) // 2)
        return Item(**fields, burden=entry.burden, price=entry.price)

    def _weapon(self, entry: shapes.WeaponEntry, place: Place) -> Weapon:
        def blow(name: str, written: shapes.BlowEntry) -> Blow:
            damage = vocabulary.formula(written.damage, place / name / "damage", self.faults)
            return Blow(damage, written.type)

        combat = vocabulary.formula(entry.combat, place / "combat", self.faults)
        fore, back = blow("forehand", entry.forehand), blow("backhand", entry.backhand)
        return Weapon(combat, (fore, back, blow("stab", entry.stab)), entry.hands, entry.spear)

    def _monsters(self, section: str) -> dict[str, Monster]:
        found = {}
        for key, entry, place in self._unique(section, shapes.MonsterEntry):
            corners = [c for c in product(*CUBE.values()) if set(c) <= set(entry.traits)]
            if section == "boss" and len(corners) != 1:
                pairs = ", ".join(" or ".join(pair) for pair in CUBE.values())
                self.faults.add(place / "traits", f"give a boss one of each pair: {pairs}.")
            words = (
                [w for w in corners[0] if w in self.kinds] if section == "boss" and corners else []
            )
            own = (
                Card(**self._card(key, move, place / "moves" / at, scopes.MOVE))
                for at, move in enumerate(entry.moves)
            )
            found[key] = Monster(
                **self._card(key, entry, place, scopes.FOE),
                moves=(*own, *(self.kind_moves[each] for each in words)),
                kinds=tuple(self.kinds[each] for each in words),
                life=entry.life,
                combat=entry.combat,
                damage=entry.damage,
                strike=entry.strike,
                resistance=_resistance(entry.resistance),
                armour=entry.armour,
                exp=entry.exp,
                traits=tuple(dict.fromkeys(entry.traits)),
                native=entry.native,
            )
        return found

    def _hero(self, key: str, entry: shapes.HeroEntry, place: Place) -> HeroCard:
        wheels = {name: getattr(entry, name) for name in ("life", *STATS, "move")}
        gear = self._item_ids(entry.gear, place / "gear")
        return HeroCard(**self._card(key, entry, place), **wheels, gear=gear)

    def _theme(self, key: str, entry: shapes.ThemeEntry, place: Place) -> Theme:
        wares = self._item_ids(entry.wares, place / "wares")
        for index, ware in enumerate(wares):
            if ware in self.items and self.items[ware].price is None:
                self.faults.add(place / "wares" / index, f"{ware} has no price. Give it one.")
        if entry.like:
            self.likenesses[key] = self._refer("theme", entry.like, place / "like", ("theme",))
        if key == "side":
            self.faults.add(place, "boards use this word. Choose another id.")
        return Theme(
            **self._card(key, entry, place, scopes.REGION),
            rule=entry.rule,
            miniboss=entry.miniboss and self._monster_id(entry.miniboss, place / "miniboss"),
            encounters=self._deck(entry.encounters, place / "encounters", *_EVENT_CARDS),
            loot=(*entry.gold, *self._item_ids(entry.loot, place / "loot", CHEST)),
            wares=wares,
            side=entry.side,
            encounter_on=entry.encounter_on,
            trap=entry.trap,
        )

    def _format(self, key: str, entry: shapes.FormatEntry, place: Place) -> Format:
        if key not in FORMATS:
            self.faults.add(place, f"unknown format. {suggest(key, FORMATS)}")
        den_guard = self._monster_id(entry.den_guard, place / "den_guard")
        usual_life = self.monsters[den_guard].life if den_guard in self.monsters else 1
        return Format(
            start_exp=entry.start_exp,
            nest_guard=self._monster_id(entry.nest_guard, place / "nest_guard"),
            den_guard=den_guard,
            den_life=entry.den_life or usual_life,
            corpse=self._monster_id(entry.corpse, place / "corpse"),
            horrors=self._deck(entry.horrors, place / "horrors"),
            rares=tuple(
                self._monster_id(x, place / "rares" / i) for i, x in enumerate(entry.rares)
            ),
            signs=self._sign_deck(entry.signs, place / "signs", on_walls=False),
            wall_signs=self._sign_deck(entry.wall_signs, place / "wall_signs", on_walls=True),
        )

    def _sign(self, key: str, entry: shapes.SignEntry, place: Place) -> Sign:
        if key == NO_SIGN:
            self.faults.add(place, "the rules use this word. Choose another id.")
        if entry.deck and entry.holds:
            self.faults.add(place, "has both 'deck' and 'holds'. Keep one.")
        decks = (RARE, *EVENT_DECKS)
        return Sign(
            **self._card(key, entry, place),
            **_picked(entry, ("exits", "encounter_on", "asleep", "wall", "fades")),
            tiles=tuple(entry.tiles),
            holds=tuple(entry.holds),
            deck=entry.deck and self._refer("deck", entry.deck, place / "deck", (), decks),
        )

    def _sign_deck(
        self, copies: Mapping[str, int], place: Place, *, on_walls: bool
    ) -> tuple[str, ...]:
        deck: list[str] = []
        for name, count in copies.items():
            key = self._refer("sign", name, place / name, ("sign",), (NO_SIGN,))
            if key in self.signs and self.signs[key].wall != on_walls:
                fix = "`wall_signs` takes those with wall = true, and `signs` the others."
                self.faults.add(place / name, f"is in the wrong deck. {fix}")
            deck += [key] * count
        return tuple(deck)

    def _face(self, key: str, entry: shapes.FaceEntry, place: Place) -> Face:
        if (entry.do == "boon") != bool(entry.perks or entry.effects):
            self.faults.add(place, "give both do = \"boon\" and 'effects', or neither.")
        card = self._card(key, entry, place, scopes.BOON)
        return Face(**card, do=entry.do, amount=entry.amount, copies=entry.copies)

    def _aim(self, key: str, entry: shapes.QuestEntry | shapes.ObjectiveEntry, place: Place) -> Aim:
        goal = None
        if wish := entry.goal:
            vocabulary.check_goal(wish, place / "goal", self.faults)
            item = self._item_id(wish.item, place / "goal" / "item") if wish.item else None
            goal = Goal(wish.do, wish.amount, wish.trait, wish.site, item)
        return Aim(**self._card(key, entry, place), goal=goal)

    def _happenings(self, key: str, entry: shapes.HappeningEntry, place: Place) -> Happenings:
        rolls = (
            self.abilities.effect(e, place / "rolls" / i, scopes.USED)
            for i, e in enumerate(entry.rolls)
        )
        return Happenings(**self._card(key, entry, place), rolls=tuple(rolls))


def _resistance(entry: shapes.ResistanceEntry) -> Resistance:
    return Resistance(entry.slash, entry.pierce, entry.blunt)


def _picked(entry: object, names: Sequence[str]) -> dict[str, Any]:
    return {name: getattr(entry, name) for name in names}


def _is_plain_trinket(entry: shapes.Named) -> bool:
    """Using it up changes none of a hero's figures."""
    return isinstance(entry, shapes.TrinketEntry) and not (
        entry.perks or entry.effects or entry.burden
    )
