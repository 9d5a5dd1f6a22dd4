"""The counter that opens over the maze, for shopping and for trades between heroes."""

from functools import partial
from math import ceil, sqrt

from pygame import FRect, Vector2

from game.ecs.components import Drag, Hotspot
from game.rules.fortress.ability_text import ability_lines, effect_text
from game.rules.fortress.actions import Buy
from game.rules.fortress.belongings import PURSES
from game.rules.fortress.cards import Item
from game.rules.fortress.sheet import sheet_of
from game.rules.fortress.shops import under_the_counter, wares_at
from game.rules.fortress.state import View
from game.scenes.fortress import cards, forecast, pieces
from game.scenes.fortress.input import FortressInput, Trade
from game.scenes.fortress.layout import HUD_Z
from game.scenes.fortress.secrecy import showable
from game.ui import widgets
from game.ui.art import icon, prop
from game.ui.layout import Point
from game.ui.palette import GILT, MUTED
from game.ui.text import fitted, heading, label

_Z = HUD_Z + 2
_ROWS, _TALLEST_ROW, _NOTED_ROW = 10, 88, 60
_FEW_WORDS = 32


def show_counter(inputs: FortressInput) -> None:
    show, area, trade = inputs.screen.stage.show, inputs.board.areas.counter, inputs.trade
    solid = Hotspot(rise=0, focusable=False)
    show("counter", widgets.panel(*area.size), area.center, _Z, hot=solid)
    title = heading("A trade" if trade else "The shop", 28, GILT, 2)
    sign = widgets.row((prop("shop", 44), title), 10)
    show("counter title", sign, (area.left + 40, area.top + 46), _Z, anchor="midleft")
    shelves = FRect(area.left + 20, area.top + 74, area.w - 40, area.h - 98)
    if trade:
        for half in (0, 1):
            _show_goods(inputs, trade, half, shelves)
    else:
        _show_shop(inputs, shelves)


def _show_shop(inputs: FortressInput, area: FRect) -> None:
    view = inputs.match.view
    wares = [view.setup.items[key] for key in wares_at(view, view.own, view.own.cell)]
    if under_the_counter(view, view.own, view.own.cell):
        more = fitted("Bring a clue, and see what is under the counter.", 400, 17, MUTED, "text")
        inputs.screen.stage.show(
            "more", more, (area.right - 16, area.top - 26), _Z, anchor="midright"
        )
    columns = max(2, ceil(len(wares) / _ROWS))
    rows = max(1, ceil(len(wares) / columns))
    w, h = area.w / columns, min(_TALLEST_ROW, area.h / rows)
    for index, item in enumerate(wares):
        column, row = divmod(index, rows)
        at = (area.left + w * (column + 0.5), area.top + h * (row + 0.5))
        _show_ware(inputs, item, at, (round(w) - 2, round(h) - 1))


def _show_ware(inputs: FortressInput, item: Item, at: Point, size: tuple[int, int]) -> None:
    """With room, it says how it compares with the hero's own gear."""
    view, key, price = inputs.match.view, ("ware", item.id), item.price or 0
    changes, warning = forecast.buying(view, item)
    remedy = forecast.remedy_for(showable(inputs.match), item.id)
    note = next(iter([*remedy, *_purpose(view, item), *changes]), "")
    small = (note, warning) if size[1] >= _NOTED_ROW else ("", "")
    affordable = price <= view.own.gold
    picture = pieces.ware(item.id, item.name, price, *size, affordable=affordable, small=small)
    drag = Drag(partial(inputs.handling.lift, key), partial(inputs.handling.drop_ware, item.id))
    compared = "\n".join(["With it in use:", *changes]) * bool(changes)
    compared = f"{compared}\n{forecast.legend(compared)}".strip()
    tip = cards.item_tip(
        view.setup, item, sheet_of(view.setup, view.own), *remedy, compared, warning
    )
    hot = Hotspot(inputs.taking(Buy(item.id)), tip=tip, drag=drag, rise=2)
    live, glow = hot if inputs.match.legal else None, GILT if remedy else None
    inputs.screen.stage.show(key, picture, at, _Z + 1, hot=live, glow=glow)


def _purpose(view: View, item: Item) -> list[str]:
    """What a trinket is for, if that can be said in a few words."""
    kinds = view.setup.kinds.values()
    lines = [f"Only against {kind.name}" for kind in kinds if item.id in kind.remedies]
    lines += [effect_text(item.use, {})] if item.use else ability_lines(item)
    return [line for line in lines if len(line) <= _FEW_WORDS and item.kind == "trinket"]


def _show_goods(inputs: FortressInput, trade: Trade, half: int, area: FRect) -> None:
    stage, view = inputs.screen.stage, inputs.match.view
    setup, hero = view.setup, view.heroes[(view.seat, trade.partner)[half]]
    top = area.top + half * area.h / 2
    words = label(f"{setup.heroes[hero.seat].name} gives one thing, or nothing", 18, MUTED)
    stage.show(("gives", half), words, (area.centerx, top + 12), _Z)
    goods: list[str | int] = [*hero.carried(), *(gold for gold in PURSES if gold <= hero.gold)]
    step, places = _grid(FRect(area.left, top + 30, area.w, area.h / 2 - 34), len(goods), 84)
    for thing, at in zip(goods, places, strict=True):
        key, chosen, size = ("goods", half, thing), trade.goods[half] == thing, step * 0.6
        art = pieces.gear(thing, size) if isinstance(thing, str) else icon("gold", size)
        tip = cards.item_tip(setup, setup.items[thing], None) if isinstance(thing, str) else None
        picture = widgets.plaque(art, step - 8, step - 8, "gold" if chosen else "brass")
        hot = Hotspot(partial(inputs.choose_goods, half, thing), tip=tip)
        stage.show(key, picture, at, _Z + 1, glow=GILT if chosen else None, hot=hot)
        if isinstance(thing, int):
            badge = widgets.badge(str(thing), "plum", 16)
            stage.attach(("sum", half, thing), badge, key, (0, step * 0.25))


def _grid(area: FRect, count: int, largest: float) -> tuple[float, list[Vector2]]:
    """The width of a square, and the middles of so many in rows."""
    columns = max(ceil(sqrt(count * area.w / area.h)), int(area.w / largest))
    step = min(area.w / columns, area.h / max(1, ceil(count / columns)))
    corner = Vector2(area.centerx - step * (min(columns, count) - 1) / 2, area.top + step / 2)
    return step, [corner + Vector2(i % columns, i // columns) * step for i in range(count)]
