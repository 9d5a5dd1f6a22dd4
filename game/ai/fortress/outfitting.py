"""What to wield, wear, drop, buy and sell."""

from collections.abc import Callable, Iterator
from math import fsum

from msgspec.structs import replace

from game.ai.fortress.valuation import CARD, Valuation
from game.rules.fortress.actions import AnyAction, Buy, Dump, Equip, Leave, Sell
from game.rules.fortress.actor import without
from game.rules.fortress.belongings import equips, put_on
from game.rules.fortress.cards import Item
from game.rules.fortress.shops import wares_at
from game.rules.fortress.state import Held, Hero, Setup

WORTH_A_CHANGE = 0.05
SPARE_LIFE = 2
"""The LP of healing that it likes to carry beyond its wounds."""


def _changed(setup: Setup, hero: Hero, change: Equip) -> Hero:
    twin = replace(hero)
    put_on(setup, twin, change)
    return twin


def best_changes(
    setup: Setup, hero: Hero, worth: Callable[[Hero], float]
) -> tuple[list[Equip], Hero]:
    """The changes of gear that pay, looking past a new weapon to what the other hand then takes."""
    made: list[Equip] = []
    while True:
        best = max(_trials(setup, hero), key=lambda trial: worth(trial[1]), default=None)
        if best is None or worth(best[1]) < worth(hero) + WORTH_A_CHANGE:
            return made, hero
        made, hero = made + best[0], best[1]


def _trials(setup: Setup, hero: Hero) -> Iterator[tuple[list[Equip], Hero]]:
    for change in equips(setup, hero):
        if change.item or (change.slot == "offhand" and not hero.fight):
            twin = _changed(setup, hero, change)
            yield [change], twin
            for second in equips(setup, twin) if change.slot == "weapon" else ():
                if second.slot == "offhand" and second.item:
                    yield [change, second], _changed(setup, twin, second)


def with_item(hero: Hero, item: str) -> Hero:
    return replace(hero, items=(*hero.items, Held(item)))


def less_item(hero: Hero, item: str) -> Hero:
    held = next(held for held in hero.items if held.item == item)
    twin = replace(hero, items=without(hero.items, held))
    for slot in ("weapon", "offhand", "armour"):
        if getattr(twin, slot) == item and not twin.count(item):
            setattr(twin, slot, None)
    return twin


def kit_worth(valuation: Valuation, hero: Hero) -> float:
    """Of all that a hero carries, at its best."""
    _, dressed = best_changes(valuation.setup, hero, valuation.might)
    return valuation.might(dressed) + _supplies_worth(valuation, hero)


def _supplies_worth(valuation: Valuation, hero: Hero) -> float:
    items = [valuation.setup.items[held.item] for held in hero.items]
    wounds = valuation.setup.heroes[hero.seat].life - hero.life
    healing = sum(item.use.amount for item in items if item.use and item.use.do == "heal")
    spare = min(max(0, healing - wounds), SPARE_LIFE)
    others = {item.id: _use_worth(valuation, hero, item) for item in items}
    return valuation.life * (min(healing, wounds) + 0.6 * spare) + fsum(others.values())


def _use_worth(valuation: Valuation, hero: Hero, item: Item) -> float:
    if item.use is None:
        return valuation.bonus("hold", item.id)
    worths = {
        "wound": valuation.life * item.use.amount,
        "draw": CARD,
        "cure": 15.0 * bool(hero.curse),
    }
    return worths.get(item.use.do, 0.0)


def tidy(valuation: Valuation) -> list[AnyAction]:
    """Equips what is best, then drops what costs more in Grace than it would fetch."""
    hero = valuation.hero
    if changes := best_changes(valuation.setup, hero, valuation.might)[0]:
        return [changes[0]]
    if valuation.sheet.burden > valuation.sheet.capacity:
        lightest = least_missed(valuation)
        if _worth_without(valuation, lightest.item) > kit_worth(valuation, hero) + WORTH_A_CHANGE:
            return [lightest]
    return []


def _worth_without(valuation: Valuation, item: str) -> float:
    resale = valuation.setup.items[item].sells_for * valuation.gold / 2
    return kit_worth(valuation, less_item(valuation.hero, item)) - resale


def least_missed(valuation: Valuation) -> Dump:
    heavy = [item for item in valuation.hero.carried() if valuation.setup.items[item].burden]
    return Dump(max(heavy, key=lambda item: _worth_without(valuation, item)))


def best_deal(valuation: Valuation, shop: int) -> tuple[float, list[AnyAction]]:
    """The gain from the best deal at a shop, and its steps. Unspent gold counts for half."""
    hero = valuation.hero
    now = kit_worth(valuation, hero)
    gains = [
        (kit_worth(valuation, after) - now + (after.gold - hero.gold) * valuation.gold / 2, steps)
        for steps, after in _deals(valuation, hero, shop)
    ]
    nothing: tuple[float, list[AnyAction]] = (WORTH_A_CHANGE, [Leave()])
    return max([nothing, *gains], key=lambda deal: deal[0])


def _deals(valuation: Valuation, hero: Hero, shop: int) -> Iterator[tuple[list[AnyAction], Hero]]:
    """Each sale, each purchase, and each purchase that trades in the piece it replaces."""
    items = valuation.setup.items
    sales = {key: _sold(hero, items[key]) for key in hero.carried() if items[key].sells_for}
    for key, after in sales.items():
        yield [Sell(key)], after
    saving = valuation.objective and valuation.objective.do == "gold"
    for ware in (items[key] for key in wares_at(valuation.seen, hero, shop)):
        if (hero.count(ware.id) and not ware.use) or (saving and not ware.use):
            continue
        old = {"weapon": hero.weapon, "armour": hero.armour, "shield": hero.offhand}.get(ware.kind)
        steps: list[AnyAction] = [Sell(old)] if old and old in sales else []
        before = sales[old] if old and steps else hero
        if (ware.price or 0) <= before.gold:
            after = replace(with_item(before, ware.id), gold=before.gold - (ware.price or 0))
            yield [*steps, Buy(ware.id)], after


def _sold(hero: Hero, item: Item) -> Hero:
    return replace(less_item(hero, item.id), gold=hero.gold + item.sells_for)


def at_the_shop(valuation: Valuation) -> AnyAction:
    deal = best_deal(valuation, valuation.hero.cell)[1][0]
    return deal if deal in valuation.legal else Leave()
