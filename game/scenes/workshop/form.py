"""The left of the workshop: a control for each field of the card."""

from collections.abc import Callable
from functools import partial
from typing import Any, get_args

import msgspec
from pygame import FRect

from game.content.crystal import BarrierLook
from game.ecs.components import Hotspot, Key
from game.rules.contract import RARITIES
from game.rules.crystal import wording
from game.rules.crystal.cards import UNCOUNTED_KINDS, Effect
from game.scenes.crystal.cards import socket
from game.scenes.menus.controls import spinner
from game.scenes.menus.keyboard import show_field
from game.scenes.screen import Screen
from game.scenes.workshop import pictures, words
from game.scenes.workshop.card_editor import CardEditor
from game.scenes.workshop.menu import Item, Menu
from game.storage.workshop.draft import Role
from game.ui import tips, widgets
from game.ui.art import drawing
from game.ui.field import TextField
from game.ui.layout import spread
from game.ui.markup import ICON
from game.ui.palette import GILT, LEGAL, MUTED, WARNING
from game.ui.picture import Picture
from game.ui.text import Style, fitted, line_height, paragraph, wrap

FORM = FRect(36, 88, 608, 542)
_LEFT, _WIDE = FORM.left + 112, 480
_MIDDLE = _LEFT + _WIDE / 2
_NAME, _FLAVOUR, _CARD, _TRIGGER, _EFFECTS, _EXTRA = 124, 174, 228, 282, 340, 498
_EFFECT_STEP, _MOST_EFFECTS = 50, 3
_STATUS = FRect(FORM.left + 14, 532, FORM.w - 28, 84)
_ROLES: dict[Role, str] = {"member": "Member", "hero": "Hero"}
_AMOUNTS = {amount: str(amount) for amount in range(1, 100)}
_LOOKS = get_args(BarrierLook)
_NO_PICTURE = " With no picture chosen, it gets a stand-in."
_IN_PLAY = f"{ICON.tick} Saved and in play: look for it as loot in the campaign."


class Form:
    """Shows a control for each field of the card."""

    def __init__(self, screen: Screen, editor: CardEditor) -> None:
        self._screen, self._editor = screen, editor

    def show(self) -> None:
        screen, editor = self._screen, self._editor
        screen.stage.show("form", widgets.plate(*FORM.size, "#2a1c28"), FORM.center, lift=6)
        self._show_field("name", editor.name, _NAME)
        self._show_field("flavour", editor.flavour, _FLAVOUR)
        self._show_role_and_rarity()
        if editor.draft.role == "hero":
            self._show_cost()
            self._show_barrier()
        else:
            self._show_numbers()
            self._label("Extras", _EXTRA)
            left, right = spread(2, _MIDDLE, 246)
            self._show_extra("trick", "Has it a trick?", words.trick_items(), left)
            self._show_extra("kin", "Whose kin is it?", words.kin_items(), right)
        self._show_effects()
        self._show_status()

    def _label(self, name: str, y: float) -> None:
        at = (_LEFT - 9, y - 1)
        self._screen.stage.show(("label", y), fitted(name, 92, 18, GILT), at, 1, anchor="midright")

    def _setter(self, field: str) -> Callable[[object], None]:
        return lambda value: self._editor.change(**{field: value})

    def _show_field(self, key: str, field: TextField, y: float) -> None:
        self._label(key.title(), y)
        show_field(self._screen, key, field, (_MIDDLE, y), _WIDE, 44)

    def _show_role_and_rarity(self) -> None:
        screen, draft = self._screen, self._editor.draft
        self._label("Card", _CARD)
        left, right = spread(2, _MIDDLE, 246)
        roles, tip = _ROLES, None
        if self._editor.kept:
            roles = {draft.role: _ROLES[draft.role]}
            tip = tips.caption("A saved card keeps its role, since decks may hold it")
        spinner(
            screen, "role", roles, draft.role, self._editor.change_role, (left, _CARD), 234, tip=tip
        )
        rarities = {rarity: rarity.title() for rarity in RARITIES}
        choose = self._setter("rarity")
        spinner(screen, "rarity", rarities, draft.rarity, choose, (right, _CARD), 234)

    def _show_numbers(self) -> None:
        numbers = self._editor.draft.numbers
        self._label("Numbers", _TRIGGER)
        for number, x in enumerate(spread(12, _MIDDLE, 40), 1):
            toggled = tuple(sorted({*numbers} ^ {number}))
            press = partial(self._editor.change, numbers=toggled)
            self._show_socket(("number", number), number, number in numbers, x, press)

    def _show_cost(self) -> None:
        self._label("Cost", _TRIGGER)
        for cost, x in enumerate(spread(12, _MIDDLE, 40)[:6], 1):
            press = partial(self._editor.change, cost=cost)
            self._show_socket(("cost", cost), cost, cost == self._editor.draft.cost, x, press)
        unit = fitted(f"{ICON.energy} energy each time it acts", 226, 17, MUTED, "text")
        self._screen.stage.show("unit", unit, (_MIDDLE + 8, _TRIGGER), 1, anchor="midleft")

    def _show_socket(
        self, key: Key, number: int, chosen: bool, x: float, press: Callable[[], None]
    ) -> None:
        def click() -> None:
            self._screen.sound("put_down")
            press()

        picture, at = socket(number, "met" if chosen else "plain"), (x, _TRIGGER - 5 * chosen)
        self._screen.stage.show(key, picture, at, 50, lift=4 * chosen, hot=Hotspot(click))

    def _show_effects(self) -> None:
        effects = self._editor.draft.effects
        self._label("Effects", _EFFECTS)
        for index in range(_MOST_EFFECTS):
            y = _EFFECTS + index * _EFFECT_STEP
            if index < len(effects):
                self._show_effect(index, effects[index], y)
                continue
            if index == len(effects):
                add = partial(self._ask_for_effect, index, Effect("barrier", 1))
                self._screen.button(
                    "add_an_effect", "Add an effect", (_MIDDLE, y), add, size=(_WIDE, 44)
                )
            else:
                self._screen.stage.show(("room", index), pictures.room(_WIDE, 42), (_MIDDLE, y), 1)

    def _show_effect(self, index: int, effect: Effect, y: float) -> None:
        screen, draft = self._screen, self._editor.draft

        def amend(field: str, value: object) -> None:
            self._put(index, msgspec.structs.replace(effect, **{field: value}))

        ask, at = partial(self._ask_for_effect, index, effect), (_LEFT + 66, y)
        tip = tips.tip(wording.short(effect), words.meaning(effect, draft.role))
        name = words.kind_name(effect.do)
        screen.button(("do", index), name, at, ask, size=(132, 44), tip=tip)
        if effect.do not in UNCOUNTED_KINDS:
            self._show_amount(index, effect, y, partial(amend, "amount"))
        items = words.condition_items(draft.role)
        when = wording.CONDITIONS[effect.when][0] if effect.when else items[0].words

        def ask_when() -> None:
            then = partial(amend, "when")
            screen.app.open(Menu(screen.app, "When does it apply?", items, effect.when, then))

        screen.button(("when", index), when, (_LEFT + 372, y), ask_when, size=(124, 44))
        screen.icon_button(
            "cross",
            (_LEFT + _WIDE - 21, y),
            partial(self._put, index) if len(draft.effects) > 1 else None,
            about="Take this effect off",
            why="A card needs an effect",
            size=42,
            key=("remove", index),
        )

    def _show_amount(
        self, index: int, effect: Effect, y: float, step: Callable[[object], None]
    ) -> None:
        screen, key, at = self._screen, ("amount", index), (_LEFT + 199, y)
        if isinstance(effect.amount, int):
            spinner(screen, key, _AMOUNTS, effect.amount, step, at, 126, wraps=False)
        else:
            figure = fitted(wording.figure(effect), 106, 19)
            screen.stage.show(key, widgets.plaque(figure, 126, 40), at, 50)

        def ask() -> None:
            items, then = (
                words.twist_items(self._editor.draft.role, effect),
                partial(self._put, index),
            )
            screen.app.open(Menu(screen.app, "Give it a twist", items, effect, then))

        about = "A twist: it grows, counts something or has a price"
        screen.icon_button(
            "star", (_LEFT + 286, y), ask, about=about, size=42, key=("twist", index)
        )

    def _ask_for_effect(self, index: int, effect: Effect) -> None:
        app, items = self._screen.app, words.effect_items(self._editor.draft.role, effect)
        app.open(Menu(app, "What does it do?", items, effect, partial(self._put, index)))

    def _put(self, index: int, *instead: Effect) -> None:
        effects = self._editor.draft.effects
        self._editor.change(effects=(*effects[:index], *instead, *effects[index + 1 :]))

    def _show_extra(self, field: str, question: str, items: list[Item[Any]], x: float) -> None:
        app, value = self._screen.app, getattr(self._editor.draft, field)

        def ask() -> None:
            app.open(Menu(app, question, items, value, self._setter(field)))

        name = next(item.words for item in items if item.value == value)
        self._screen.button(field, name, (x, _EXTRA), ask, size=(234, 44))

    def _show_barrier(self) -> None:
        screen, look = self._screen, self._editor.draft.barrier_look
        self._label("Barrier", _EXTRA)
        at = (_MIDDLE - 26, _EXTRA)
        looks = {each: each.replace("_", " ").capitalize() for each in (*_LOOKS, look)}
        spinner(screen, "look", looks, look, self._setter("barrier_look"), at, _WIDE - 52)
        piece = drawing(f"barriers/{look}", 40, 50)
        screen.stage.show("barrier", piece, (_LEFT + _WIDE - 21, _EXTRA), 1, lift=3)

    def _show_status(self) -> None:
        show = self._screen.stage.show
        show("well", widgets.plate(*_STATUS.size, "#1a1018", "dark"), _STATUS.center, 1)
        show("status", self._status(), _STATUS.center, 2)

    def _status(self) -> Picture:
        editor, width = self._editor, _STATUS.w - 32
        if editor.faults:
            said = " ".join(words.told(fault, editor.draft) for fault in editor.faults)
            said, colour = (f"{ICON.cross} {said}", WARNING) if editor.unsaved else (said, MUTED)
        elif editor.unsaved or not editor.kept:
            said, colour = "Ready to save." + _NO_PICTURE * (not editor.draft.picture), MUTED
        elif editor.in_play:
            said, colour = _IN_PLAY, LEGAL
        else:
            said, colour = "Saved, but its mod is off or has errors.", WARNING
        style = Style(18, colour)
        lines = wrap(self._screen.stage.viewport.scale, said, width, style)
        if len(lines) > (most := int((_STATUS.h - 12) // line_height(style))):
            lines = [*lines[: most - 1], lines[most - 1].rpartition(" ")[0] + "\u2026"]
        return paragraph("\n".join(lines), width + 12, style)
