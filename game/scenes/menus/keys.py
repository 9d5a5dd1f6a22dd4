"""The Controls panel: every command's key, which can be changed, and the pad's buttons."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import FRect, Vector2

from game.ecs.components import Hotspot
from game.rules.registry import GAMES
from game.scenes.menus.controls import tabs_that_fit
from game.scenes.overlay import Answer, Dialog, Overlay
from game.ui import tips, widgets
from game.ui.app import App
from game.ui.bindings import can_bind, keycap
from game.ui.commands import COMMANDS, EVERYWHERE, MENUS, TABLES, Command
from game.ui.controls import PAD_LEGEND, Listening
from game.ui.input import Input, Typed
from game.ui.markup import ICON
from game.ui.palette import CREAM, GILT, MUTED, WARNING
from game.ui.text import Style, fitted, label, paragraph

_PAD = "pad"
_ROWS, _ROW_HEIGHT, _COLUMN_WIDTH = 7, 58, 436
_TABS = 8
_KEY_SIZE = (170, 50)
_HOW = "Press a command's key to change it."
_PAD_NOTE = "Plug a pad in at any time. Buttons are named as on an Xbox pad."


def _tab_of(command: Command) -> str:
    if command.id.startswith("choice"):
        return TABLES
    return EVERYWHERE if command.scope == MENUS else command.scope


def _tabs() -> dict[str, str]:
    games = {game: rules.title for game, rules in GAMES.items()}
    return {EVERYWHERE: "Everywhere", TABLES: "Every table", **games, _PAD: "Gamepad"}


def _cells(area: FRect) -> Iterator[Vector2]:
    """The left end of each row, column by column."""
    for column in range(2):
        for row in range(_ROWS):
            yield Vector2(
                area.left + 326 + column * _COLUMN_WIDTH, area.top + 124 + row * _ROW_HEIGHT
            )


class ControlsPanel(Overlay):
    """Lists the keys and pad buttons, and lets a key be changed."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tab = app.scope if app.scope in GAMES else EVERYWHERE
        self.note = ""
        """What the last change did."""

    def compose(self) -> None:
        area = self.panel("Controls", 1220, 690)
        self._show_tabs(area)
        if self._tab == _PAD:
            self._show_pad(area)
        else:
            self._show_keys(area)
        usual = _PAD_NOTE if self._tab == _PAD else _HOW
        note = paragraph(self.note or usual, 850, Style(17, GILT if self.note else MUTED))
        self.stage.show("note", note, (area.left + 750, area.top + 548))
        y, reset = area.bottom - 62, self._ask_to_reset if self.app.settings.keys else None
        self.button(
            "reset_all_keys",
            "Reset all keys",
            (area.left + 600, y),
            reset,
            why="No key has been changed.",
        )
        self.button("done", "Done", (area.left + 900, y), self.dismiss, main=True)

    def scroll(self, steps: int) -> None:
        tabs = list(_tabs())
        self._turn_to(tabs[max(0, min(len(tabs) - 1, tabs.index(self._tab) - steps))])

    def _show_tabs(self, area: FRect) -> None:
        titles = _tabs()
        places = [(area.left + 168, area.top + 124 + row * _ROW_HEIGHT) for row in range(_TABS)]
        for tab, at in tabs_that_fit(self, list(titles), self._tab, self._turn_to, places, 250):
            title, current = titles[tab], tab == self._tab
            words = fitted(f"{ICON.right} " * current + title, 226, 20, GILT if current else CREAM)
            picture = widgets.plaque(words, 250, 52, "gold" if current else "brass")
            self.stage.show(("tab", tab), picture, at, hot=Hotspot(partial(self._turn_to, tab)))

    def _show_keys(self, area: FRect) -> None:
        commands = [command for command in COMMANDS if _tab_of(command) == self._tab]
        for command, at in zip(commands, _cells(area), strict=False):
            self._show_beside(command.id, command.words, at)
            key = self.app.controls.bindings.key_of(command)
            usual = tips.caption(f"Usually {keycap(command.key)}") if key != command.key else None
            self.button(
                ("key", command.id),
                keycap(key),
                at + Vector2(_KEY_SIZE[0] / 2, 2),
                partial(self._prompt, command),
                size=_KEY_SIZE,
                tip=usual,
            )

    def _show_pad(self, area: FRect) -> None:
        for (name, does), at in zip(PAD_LEGEND, _cells(area), strict=False):
            button = widgets.plaque(label(name, 18, GILT), *_KEY_SIZE)
            self.stage.show(("button", name), button, at, anchor="midleft")
            self._show_beside(name, does, at)

    def _show_beside(self, name: str, words: str, row: Vector2) -> None:
        at = row + Vector2(_KEY_SIZE[0] + 12, 0)
        self.stage.show(("does", name), label(words, 19), at, anchor="midleft", glide=0)

    def _turn_to(self, tab: str) -> None:
        self._tab, self.note = tab, ""

    def _prompt(self, command: Command) -> None:
        self.app.open(KeyPrompt(self.app, command, partial(self._bind, command)))

    def _bind(self, command: Command, key: int) -> None:
        controls = self.app.controls
        before = controls.bindings
        self.app.change_settings(keys=before.rebound(command, key))
        displaced = [
            f"{each.words} ({GAMES[each.scope].title})" if each.scope in GAMES else each.words
            for each in COMMANDS
            if each != command and before.key_of(each) != controls.bindings.key_of(each)
        ]
        self.note = f"{command.words} is now {keycap(key)}."
        if displaced:
            self.note += f" To make way, these swapped keys: {', '.join(displaced)}."

    def _ask_to_reset(self) -> None:
        def reset() -> None:
            self.app.change_settings(keys={})
            self.note = "Every key is back to its usual."

        answers = (Answer("Keep mine"), Answer("Reset", reset))
        self.app.open(Dialog(self.app, "Reset all keys?", "Your own keys will be lost.", answers))


class KeyPrompt(Overlay):
    """Waits for one key. Escape cancels, unless it is being given back to Back."""

    def __init__(self, app: App, command: Command, bind: Callable[[int], None]) -> None:
        super().__init__(app)
        self._command, self._bind = command, bind
        self._refused = False

    @property
    def listening(self) -> Listening:
        return "any key"

    def handle(self, given: Input) -> None:
        if not isinstance(given, Typed) or self.app.controls.device == "pad":
            super().handle(given)
        elif given.key == pygame.K_ESCAPE and self._command.key != pygame.K_ESCAPE:
            self.dismiss()
        elif can_bind(given.key):
            self._bind(given.key)
            self.dismiss()
        else:
            self._refused = True
            self.sound("refuse")
            self.refresh()

    def compose(self) -> None:
        area = self.panel(self._command.words, 720, 300)
        now = keycap(self.app.controls.bindings.key_of(self._command))
        words = (
            label("That key cannot be used. Press another.", 20, WARNING)
            if self._refused
            else label(f"Press the new key. It is {now} now.", 20)
        )
        self.stage.show("ask", words, (area.centerx, area.top + 136))
        self.button("cancel", "Cancel", (area.centerx, area.bottom - 62), self.dismiss)
