"""Choosing the house rules of a match."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.content import house_rules
from game.content.house_rules import ShelvedRule
from game.ecs.components import Hotspot
from game.rules.house import MOST_RULES
from game.scenes.menus.controls import Paging, spinner
from game.scenes.overlay import Overlay
from game.scenes.table.house import token
from game.ui import tips, widgets
from game.ui.app import App
from game.ui.layout import box
from game.ui.palette import CREAM, GILT, MUTED
from game.ui.retouch import tinted
from game.ui.text import Style, paragraph

_OFF = "off"
_UNLIT = "#a39aac"
_Binding = str | int | None
"""Off, one seat, or None for the seats that the rule itself names."""


class HouseRuleChooser(Overlay):
    """Lists a game's house rules, each off, on, or on for one seat."""

    def __init__(
        self,
        app: App,
        shelved: Mapping[str, ShelvedRule],
        names: list[str],
        value: str,
        change: Callable[[str], None],
    ) -> None:
        """`names` are the seats', and `value` is the option's."""
        super().__init__(app)
        self._names, self._change, self._chosen = names, change, house_rules.chosen(value)
        self._rules = [each for key, each in shelved.items() if each.listed or key in self._chosen]
        self._paging = Paging()

    def compose(self) -> None:
        area = self.panel("House rules", 1200, 690)
        rows = 5 if self.text_zoom == 1 else 4
        pitch = 500 / rows
        for index, each in enumerate(self._paging.of(self._rules, rows)):
            at = (area.centerx, area.top + 92 + pitch * (index + 0.5))
            self._show_rule(index, each, box((1120, pitch - 6), at))
        self._show_chosen(area.right - 70, area.top + 50)
        y = area.bottom - 54
        clear, why = self._clear if self._chosen else None, "No house rule is on."
        self.button("clear", "All off", (area.left + 150, y), clear, size=(200, 52), why=why)
        self._paging.show(self, (area.centerx, y))
        self.button("done", "Done", (area.right - 150, y), self.dismiss, size=(200, 52), main=True)

    def scroll(self, steps: int) -> None:
        self._paging.scroll(steps)

    def _show_rule(self, index: int, each: ShelvedRule, row: FRect) -> None:
        rule, y, show = each.rule, row.centery, self.stage.show
        bindings, now = self._bindings(each), self._chosen.get(rule.id, _OFF)
        is_on, choose = now != _OFF, partial(self._choose, rule.id)
        switch = partial(choose, _OFF if is_on else None) if len(bindings) > 1 else None
        plate = widgets.plate(*row.size, "dark", "gold" if is_on else "brass")
        show(("row", index), plate, row.center, hot=Hotspot(switch, rise=0, focusable=False))
        picture = token(rule.icon, 60) if is_on else tinted(token(rule.icon, 60), _UNLIT)
        show(("token", index), picture, (row.left + 44, y), 1, lift=3)
        name = paragraph(rule.name, 190, Style(19, GILT if is_on else CREAM, "display"), "left")
        show(("name", index), name, (row.left + 84, y), 1, anchor="midleft")
        text = paragraph(rule.text, 584, Style(17, CREAM if is_on else MUTED), "left")
        show(("text", index), text, (row.left + 282, y), 1, anchor="midleft")
        spinner(self, ("rule", rule.id), bindings, now, choose, (row.right - 128, y), 236)

    def _show_chosen(self, right: float, y: float) -> None:
        """Those that are on, whichever page they are on."""
        rules = [each.rule for each in self._rules if each.rule.id in self._chosen]
        step = min(44, 340 / max(1, len(rules)))
        for index, rule in enumerate(reversed(rules)):
            hot = Hotspot(tip=tips.tip(rule.name, rule.text), focusable=False)
            at = (right - index * step, y)
            self.stage.show(("on", rule.id), token(rule.icon), at, 1, lift=3, hot=hot)

    def _bindings(self, each: ShelvedRule) -> dict[_Binding, str]:
        if len(self._chosen) >= MOST_RULES and each.rule.id not in self._chosen:
            return {_OFF: "Off"}
        alone = enumerate(self._names) if each.divisible and len(self._names) > 1 else ()
        return {_OFF: "Off", None: "On", **{seat: f"Only {name}" for seat, name in alone}}

    def _choose(self, key: str, binding: _Binding) -> None:
        if isinstance(binding, str):
            self._chosen.pop(key, None)
        else:
            self._chosen[key] = binding
        self._change(house_rules.as_option(self._chosen))

    def _clear(self) -> None:
        self._chosen = {}
        self._change("")
