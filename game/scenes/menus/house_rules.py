"""Choosing the house rules of a match."""

from collections.abc import Callable, Mapping
from functools import partial

from game.content import house_rules
from game.content.house_rules import ShelvedRule
from game.rules.house import MOST_RULES
from game.scenes.menus.controls import Paging, spinner
from game.scenes.overlay import Overlay
from game.scenes.table.house import token
from game.ui import widgets
from game.ui.app import App
from game.ui.palette import CREAM, GILT, MUTED
from game.ui.text import Style, fitted, paragraph

_OFF = "off"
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
        area, show = self.panel("House rules", 1200, 690), self.stage.show
        rows = 5 if self.text_zoom == 1 else 4
        pitch = 500 / rows
        for index, each in enumerate(self._paging.of(self._rules, rows)):
            rule, y = each.rule, area.top + 92 + pitch * (index + 0.5)
            is_on = rule.id in self._chosen
            plate = widgets.plate(1120, pitch - 6, "dark", "gold" if is_on else "brass")
            show(("row", index), plate, (area.centerx, y))
            show(("token", index), token(rule.icon, 60), (area.left + 88, y), 1, lift=3)
            name = fitted(rule.name, 200, 21, GILT if is_on else CREAM)
            show(("name", index), name, (area.left + 130, y), 1, anchor="midleft")
            text = paragraph(rule.text, 560, Style(17, CREAM if is_on else MUTED), "left")
            show(("text", index), text, (area.left + 340, y), 1, anchor="midleft")
            now, choose = self._chosen.get(rule.id, _OFF), partial(self._choose, rule.id)
            at = (area.right - 170, y)
            spinner(self, ("rule", rule.id), self._bindings(each), now, choose, at, 236)
        y = area.bottom - 54
        clear, why = self._clear if self._chosen else None, "No house rule is on."
        self.button("clear", "All off", (area.left + 150, y), clear, size=(200, 52), why=why)
        self._paging.show(self, (area.centerx, y))
        self.button("done", "Done", (area.right - 150, y), self.dismiss, size=(200, 52), main=True)

    def scroll(self, steps: int) -> None:
        self._paging.scroll(steps)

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
