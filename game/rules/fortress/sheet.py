"""A hero's figures once traits, items, burden, curse, pet and boons are counted."""

from collections.abc import Iterable
from typing import get_args

import msgspec

from game.rules.fortress.cards import FISTS, Card, Effect, Item, Monster, PerkKind, Stat, Weapon
from game.rules.fortress.state import Hero, Modifier, Setup

HAND_LIMIT = 6  # SF-32
_NO_PERKS: dict[PerkKind, int] = dict.fromkeys(get_args(PerkKind), 0)


class Sheet(msgspec.Struct, frozen=True, eq=False):
    """A hero's figures, with everything that changes them counted."""

    persistence: int
    brutality: int
    grace: int
    burden: int
    capacity: int
    """The burden that costs no Grace."""
    move: int
    hand_limit: int
    weapon: Item
    """What gives the combat value."""
    striker: Item
    """What gives the strikes: the other weapon, for a dual wielder (SF-30)."""
    protection: tuple[Item, ...]
    carried: tuple[str, ...]
    """Each kind of item once."""
    uses: list[tuple[str, Effect]]
    """Those that can be used up, and what they do."""
    sources: tuple[Card, ...]
    """Every card whose perks count."""
    totals: dict[PerkKind, int]
    """The sum of each kind of perk, less those that count only against some foes."""
    kinds: set[PerkKind]
    """Every kind of perk that the sources have."""

    def stat(self, stat: Stat) -> int:
        return int(getattr(self, stat))

    def modifiers(self, kind: PerkKind, foe: Monster | None = None) -> list[Modifier]:
        if kind not in self.kinds:
            return []
        return [
            Modifier(card.name, perk.amount)
            for card in self.sources
            for perk in card.perks
            if perk.do == kind and (not perk.against or (foe and perk.against in foe.traits))
        ]

    def native_to(self, terrain: str) -> bool:
        return any(perk.terrain == terrain for card in self.sources for perk in card.perks)

    @property
    def combat(self) -> int:
        return arms(self.weapon).combat.value(self.brutality, self.grace)

    def damage(self, strike: int) -> int:
        return arms(self.striker).strikes[strike].damage.value(self.brutality, self.grace)


def arms(item: Item) -> Weapon:
    assert item.weapon, f"{item.name} is not a weapon"
    return item.weapon


def sheet_of(setup: Setup, hero: Hero) -> Sheet:
    key = (
        hero.seat, hero.persistence, hero.brutality, hero.grace, hero.items,
        hero.weapon, hero.offhand, hero.armour, hero.curse, hero.pet, hero.boons,
    )  # fmt: skip
    sheet: Sheet | None = setup.sheets.get(key)
    if sheet is None:
        sheet = setup.sheets[key] = _worked_out(setup, hero)
    return sheet


def _worked_out(setup: Setup, hero: Hero) -> Sheet:
    card = setup.heroes[hero.seat]
    worn = [setup.items[item] for item in (hero.armour, hero.offhand) if item]
    weapon = setup.items[hero.weapon] if hero.weapon else FISTS
    carried = {held.item: setup.items[held.item] for held in hero.items}
    sources = _sources(setup, hero, carried.values())
    totals, kinds = _NO_PERKS.copy(), set()
    for source in sources:
        for perk in source.perks:
            kinds.add(perk.do)
            if not perk.against:
                totals[perk.do] += perk.amount
    brutality = max(1, hero.brutality + totals["brutality"])
    burden = sum([carried[held.item].burden for held in hero.items])
    capacity = max(0, brutality + totals["carry"])
    return Sheet(
        persistence=max(1, hero.persistence + totals["persistence"]),
        brutality=brutality,
        grace=max(1, hero.grace + totals["grace"]) - max(0, burden - capacity),  # SF-19
        burden=burden,
        capacity=capacity,
        move=max(1, card.move + totals["move"]),
        hand_limit=max(0, HAND_LIMIT + totals["hand_limit"]),
        weapon=weapon,
        striker=next((item for item in worn if item.weapon), weapon),
        protection=tuple([item for item in worn if item.protection]),
        carried=tuple(carried),
        uses=[(key, item.use) for key, item in carried.items() if item.use],
        sources=sources,
        totals=totals,
        kinds=kinds,
    )


def _sources(setup: Setup, hero: Hero, items: Iterable[Item]) -> tuple[Card, ...]:
    """SF-20: gear works while equipped and trinkets while carried. Copies do not stack."""
    equipped = (hero.weapon, hero.offhand, hero.armour)
    cards: list[Card] = [setup.heroes[hero.seat]]
    cards += [item for item in items if item.kind == "trinket" or item.id in equipped]
    cards += [setup.faces[face] for face in dict.fromkeys(hero.boons)]
    if hero.curse:
        cards.append(setup.curses[hero.curse])
    if hero.pet:
        cards.append(setup.pets[hero.pet])
    return tuple([card for card in cards if card.perks])
