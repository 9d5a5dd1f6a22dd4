"""A hero's figures once items, burden, talents, the region and all other cards are counted."""

from collections.abc import Iterable
from typing import get_args

import msgspec

from game.rules.fortress.abilities import HEAVY, Effect, Gear, PerkKind, Stat, Trigger
from game.rules.fortress.cards import FISTS, Card, HeroCard, Item, Mark, Power, Weapon
from game.rules.fortress.house import Figures
from game.rules.fortress.state import Hero, Modifier, Setup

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
    """Every card whose abilities count."""
    totals: dict[PerkKind, int]
    """The sum of each kind of perk, whatever its conditions, which only those of a fight have."""
    kinds: set[PerkKind]
    """Every kind of perk that the sources have."""
    hero: HeroCard
    gear: frozenset[Gear]
    powers: tuple[Power, ...]
    triggers: set[Trigger | None]
    immune: frozenset[str]
    marks: dict[str, Mark]
    """Every mark that there is."""
    figures: Figures

    def stat(self, stat: Stat) -> int:
        return int(getattr(self, stat))

    def modifiers(self, kind: PerkKind) -> list[Modifier]:
        """Of a roll outside a fight. `perks_of` has those within one."""
        if kind not in self.kinds:
            return []
        return [
            Modifier(card.name, perk.amount)
            for card in self.sources
            for perk in card.perks
            if perk.do == kind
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
        hero.talents, hero.marks, hero.moments, setup.region_rules[hero.cell],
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
    totals, kinds, immune = _NO_PERKS.copy(), set(), []
    for source in sources:
        for perk in source.perks:
            kinds.add(perk.do)
            totals[perk.do] += perk.amount
            if perk.mark:
                immune.append(perk.mark.id)
    brutality = max(1, hero.brutality + totals["brutality"])
    burden = sum([carried[held.item].burden for held in hero.items])
    capacity = max(0, brutality + totals["carry"])
    figures = setup.terms[hero.seat, hero.moments].figures
    gear: dict[Gear, object] = {
        "two_hands": arms(weapon).hands > 1,
        "shield": hero.offhand and setup.items[hero.offhand].protection,
        "armour": hero.armour,
        "heavy": burden >= HEAVY,
    }
    return Sheet(
        persistence=max(1, hero.persistence + totals["persistence"]),
        brutality=brutality,
        grace=max(1, hero.grace + totals["grace"]) - max(0, burden - capacity),  # SF-19
        burden=burden,
        capacity=capacity,
        move=max(1, card.move + totals["move"]),
        hand_limit=max(0, figures.hand_limit + totals["hand_limit"]),
        weapon=weapon,
        striker=next((item for item in worn if item.weapon), weapon),
        protection=tuple([item for item in worn if item.protection]),
        carried=tuple(carried),
        uses=[(key, item.use) for key, item in carried.items() if item.use],
        sources=tuple([source for source in sources if source.perks or source.effects]),
        totals=totals,
        kinds=kinds,
        hero=card,
        gear=frozenset([word for word, is_so in gear.items() if is_so]),
        powers=tuple({power: None for source in sources for power in source.powers}),
        triggers={effect.on for source in sources for effect in source.effects},
        immune=frozenset(immune),
        marks=setup.marks,
        figures=figures,
    )


def _sources(setup: Setup, hero: Hero, items: Iterable[Item]) -> list[Card]:
    """SF-20: gear works while equipped and trinkets while carried. Copies do not stack."""
    equipped = (hero.weapon, hero.offhand, hero.armour)
    cards: list[Card] = [setup.heroes[hero.seat]]
    cards += [item for item in items if item.kind == "trinket" or item.id in equipped]
    cards += [setup.faces[face] for face in dict.fromkeys(hero.boons)]
    if hero.curse:
        cards.append(setup.curses[hero.curse])
    if hero.pet:
        cards.append(setup.pets[hero.pet])
    cards += [setup.talents[talent] for talent in hero.talents]
    cards += [setup.marks[mark] for mark in hero.marks]
    if region := setup.region_rules[hero.cell]:
        cards.append(setup.themes[region])
    for rule in setup.house:
        if rule.binds(hero.seat, hero.moments):
            cards += [
                Card(id=rule.id, name=rule.name, perks=each.perks, effects=each.effects)
                for each in rule.effects
            ]
    return cards
