"""The counter that opens over the maze, for shopping and for trades between heroes."""

from functools import partial
from math import ceil, sqrt
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.ecs.components import Drag, Hotspot, Key
from game.rules.fortress.actions import Buy, Goods, Offer, SwapClues
from game.rules.fortress.belongings import PURSES, partners
from game.rules.fortress.sheet import sheet_of
from game.scenes.fortress import cards, pieces
from game.scenes.fortress.choices import Choice
from game.scenes.fortress.layout import COUNTER, HUD_Z, SATCHEL
from game.ui import widgets
from game.ui.art import icon, prop
from game.ui.palette import GILT, MUTED
from game.ui.retouch import tinted
from game.ui.text import heading, label

if TYPE_CHECKING:
    from game.scenes.fortress.table import FortressTable

_Z = HUD_Z + 2
_SHELVES = FRect(COUNTER.left + 30, COUNTER.top + 76, COUNTER.w - 60, COUNTER.h - 102)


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
        return [*others, *swaps, Choice("Offer", offer if any(self._goods) else None, main=True)]

    def compose(self) -> None:
        if not self.is_open:
            return
        show, hot = self._table.stage.show, Hotspot(rise=0, focusable=False)
        show("counter", widgets.panel(*COUNTER.size), COUNTER.center, _Z, hot=hot)
        title = heading("The shop" if self.shopping else "A trade", 28, GILT, 2)
        sign = widgets.row((prop("shop", 44), title), 10)
        show("counter title", sign, (COUNTER.centerx, COUNTER.top + 46), _Z)
        if self.partner is None:
            self._show_wares()
        else:
            for half, seat in enumerate((self._table.viewer, self.partner)):
                self._show_goods(half, seat)

    def _show_wares(self) -> None:
        table, setup = self._table, self._table.view.setup
        wares = sorted((setup.items[key] for key in setup.wares), key=lambda i: (i.kind, i.price))
        step, places = _grid(_SHELVES, len(wares), 110)
        sheet = sheet_of(setup, table.view.own)
        for item, at in zip(wares, places, strict=True):
            key, buy = ("ware", item.id), partial(table.attempt, Buy(item.id))
            affordable = (item.price or 0) <= table.view.own.gold
            picture = widgets.plaque(pieces.gear(item.id, step * 0.6), step - 8, step - 8)
            drag = Drag(partial(self._carry, key), partial(self._drop, item.id))
            tip = cards.item_tip(item, sheet)
            hot = Hotspot(buy, tip=tip, drag=drag) if table.legal else None
            table.stage.show(
                key, picture if affordable else tinted(picture, "#787080"), at, _Z + 1, hot=hot
            )
            price = widgets.badge(str(item.price), "gold" if affordable else "dark", 16)
            table.stage.attach(("price", item.id), price, key, (step * 0.22, step * 0.33))

    def _carry(self, key: Key) -> tuple[Key]:
        self._table.sound("pick_up")
        return (key,)

    def _drop(self, item: str, target: Key | None) -> None:
        if target is not None and SATCHEL.collidepoint(self._table.hand.at):
            self._table.attempt(Buy(item))

    def _show_goods(self, half: int, seat: int) -> None:
        table, setup = self._table, self._table.view.setup
        hero, top = table.view.heroes[seat], _SHELVES.top + half * _SHELVES.h / 2
        words = label(f"{setup.heroes[seat].name} gives one thing, or nothing", 18, MUTED)
        table.stage.show(("gives", half), words, (_SHELVES.centerx, top + 12), _Z)
        goods: list[str | int] = [*hero.carried(), *(gold for gold in PURSES if gold <= hero.gold)]
        step, places = _grid(FRect(_SHELVES.left, top + 30, _SHELVES.w, 156), len(goods), 84)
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
