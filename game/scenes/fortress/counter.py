"""The counter that opens over the maze, for shopping and for trades between heroes."""

from functools import partial
from math import ceil, sqrt
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.ecs.components import Drag, Hotspot, Key
from game.rules.fortress.actions import Buy, Goods, Offer, SwapClues
from game.rules.fortress.belongings import PURSES, partners
from game.rules.fortress.cards import Item
from game.rules.fortress.sheet import sheet_of
from game.scenes.fortress import cards, pieces
from game.scenes.fortress.choices import Choice
from game.scenes.fortress.layout import HUD_Z, SATCHEL
from game.ui import widgets
from game.ui.art import icon, prop
from game.ui.layout import Point, spread
from game.ui.palette import GILT, MUTED
from game.ui.text import heading, label

if TYPE_CHECKING:
    from game.scenes.fortress.table import FortressTable

_Z = HUD_Z + 2
SHELVES = {"weapon": "Weapons", "armour": "Armour", "shield": "Armour", "trinket": "Trinkets"}
"""Where the shop keeps each kind of item."""
_ROWS, _TALLEST_ROW = 7, 64


def _grid(area: FRect, count: int, largest: float) -> tuple[float, list[Vector2]]:
    """The width of a square, and the middles of so many in rows."""
    columns = max(ceil(sqrt(count * area.w / area.h)), int(area.w / largest))
    step = min(area.w / columns, area.h / max(1, ceil(count / columns)))
    corner = Vector2(area.centerx - step * (min(columns, count) - 1) / 2, area.top + step / 2)
    return step, [corner + Vector2(i % columns, i // columns) * step for i in range(count)]


class Counter:
    def __init__(self, table: "FortressTable") -> None:
        self._table = table
        self.partner: int | None = None
        self.shopping = False
        self._shelf = SHELVES["weapon"]
        self._goods: list[Goods] = [None, None]
        """What the viewer would give, and take."""

    @property
    def is_open(self) -> bool:
        return self.shopping or self.partner is not None

    def open(self, partner: int) -> None:
        self.partner, self._goods = partner, [None, None]

    def choices(self) -> list[Choice]:
        assert self.partner is not None
        offer, swap = Offer(self.partner, *self._goods), SwapClues(self.partner)
        swaps = [Choice("Swap clues", swap)] * (swap in self._table.legal)
        view = self._table.view
        others = [
            Choice(f"With {view.setup.heroes[hero.seat].name}", partial(self.open, hero.seat))
            for hero in partners(view, view.own)
            if hero.seat != self.partner
        ]
        why = "Click something to give or to take first."
        make = Choice("Offer", offer if any(self._goods) else None, main=True, why=why)
        return [*others, *swaps, make]

    def compose(self) -> None:
        if not self.is_open:
            return
        show, hot = self._table.stage.show, Hotspot(rise=0, focusable=False)
        show(
            "counter",
            widgets.panel(*self._table.room.counter.size),
            self._table.room.counter.center,
            _Z,
            hot=hot,
        )
        title = heading("The shop" if self.shopping else "A trade", 28, GILT, 2)
        sign = widgets.row((prop("shop", 44), title), 10)
        show(
            "counter title",
            sign,
            (self._table.room.counter.left + 40, self._table.room.counter.top + 46),
            _Z,
            anchor="midleft",
        )
        if self.partner is None:
            self._show_shop()
        else:
            for half, seat in enumerate((self._table.viewer, self.partner)):
                self._show_goods(half, seat)

    @property
    def _shelves(self) -> FRect:
        area = self._table.room.counter
        return FRect(area.left + 20, area.top + 74, area.w - 40, area.h - 98)

    def _show_shop(self) -> None:
        table, setup, area = self._table, self._table.view.setup, self._shelves
        wares = sorted((setup.items[key] for key in setup.wares), key=lambda i: (i.kind, i.price))
        stocked = {SHELVES[item.kind] for item in wares}
        shelves = [name for name in dict.fromkeys(SHELVES.values()) if name in stocked]
        shown = self._shelf if self._shelf in stocked else next(iter(shelves), "")
        for name, x in zip(shelves, spread(len(shelves), area.right - 236, 146), strict=True):
            words = f"{{down}}{name}" if name == shown else name
            tab = widgets.button(words, 142, 44, "teal" if name == shown else "plum", 18)
            hot = Hotspot(partial(self._turn_to, name))
            table.stage.show(("shelf", name), tab, (x, area.top - 27), _Z + 1, hot=hot)
        wares = [item for item in wares if SHELVES[item.kind] == shown]
        columns = max(2, ceil(len(wares) / _ROWS))
        rows = max(1, ceil(len(wares) / columns))
        w, h = area.w / columns, min(_TALLEST_ROW, area.h / rows)
        for index, item in enumerate(wares):
            column, row = divmod(index, rows)
            at = (area.left + w * (column + 0.5), area.top + h * (row + 0.5))
            self._show_ware(item, at, (round(w) - 2, round(h) - 1))

    def _turn_to(self, shelf: str) -> None:
        self._shelf = shelf
        self._table.sound("page")

    def _show_ware(self, item: Item, at: Point, size: tuple[int, int]) -> None:
        table, hero, key = self._table, self._table.view.own, ("ware", item.id)
        price = item.price or 0
        picture = pieces.ware(item.id, item.name, price, *size, affordable=price <= hero.gold)
        drag = Drag(partial(self._carry, key), partial(self._drop, item.id))
        tip = cards.item_tip(item, sheet_of(table.view.setup, hero))
        hot = Hotspot(partial(table.attempt, Buy(item.id)), tip=tip, drag=drag, rise=2)
        table.stage.show(key, picture, at, _Z + 1, hot=hot if table.legal else None)

    def _carry(self, key: Key) -> tuple[Key]:
        self._table.sound("pick_up")
        return (key,)

    def _drop(self, item: str, target: Key | None) -> None:
        if target is not None and SATCHEL.collidepoint(self._table.cursor.at):
            self._table.attempt(Buy(item))

    def _show_goods(self, half: int, seat: int) -> None:
        table, setup = self._table, self._table.view.setup
        hero, area = table.view.heroes[seat], self._shelves
        top = area.top + half * area.h / 2
        words = label(f"{setup.heroes[seat].name} gives one thing, or nothing", 18, MUTED)
        table.stage.show(("gives", half), words, (area.centerx, top + 12), _Z)
        goods: list[str | int] = [*hero.carried(), *(gold for gold in PURSES if gold <= hero.gold)]
        step, places = _grid(FRect(area.left, top + 30, area.w, area.h / 2 - 34), len(goods), 84)
        for thing, at in zip(goods, places, strict=True):
            key, chosen, size = ("goods", half, thing), self._goods[half] == thing, step * 0.6
            art = pieces.gear(thing, size) if isinstance(thing, str) else icon("gold", size)
            tip = cards.item_tip(setup.items[thing], None) if isinstance(thing, str) else None
            picture = widgets.plaque(art, step - 8, step - 8, "gold" if chosen else "brass")
            hot = Hotspot(partial(self._choose, half, thing), tip=tip)
            table.stage.show(key, picture, at, _Z + 1, glow=GILT if chosen else None, hot=hot)
            if isinstance(thing, int):
                badge = widgets.badge(str(thing), "plum", 16)
                table.stage.attach(("sum", half, thing), badge, key, (0, step * 0.25))

    def _choose(self, half: int, thing: Goods) -> None:
        self._goods[half] = None if self._goods[half] == thing else thing
        self._table.sound("put_down")
