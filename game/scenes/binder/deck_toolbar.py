"""The player's named decks: picking one, making, renaming, deleting, copying and pasting."""

from collections.abc import Callable

import pygame

from game.campaign.progress import LONGEST_NAME
from game.errors import GameError
from game.scenes.binder.deck_contents import DECK_AREA
from game.scenes.binder.deck_editor import DeckEditor
from game.scenes.menus.controls import spinner
from game.scenes.menus.keyboard import show_field
from game.scenes.overlay import Answer, Dialog, Overlay
from game.scenes.screen import Screen
from game.ui import tips, widgets
from game.ui.app import App
from game.ui.field import TextField
from game.ui.layout import spread
from game.ui.palette import WARNING
from game.ui.text import label

_FAULTS_TOLD = 6


class DeckToolbar:
    """The builder's choice of deck, and its buttons for whole decks."""

    def __init__(self, screen: Screen, editor: DeckEditor) -> None:
        self._screen, self._app, self._editor = screen, screen.app, editor

    def show(self) -> None:
        screen, editor = self._screen, self._editor
        names = {name: name for name in editor.names}
        at = (DECK_AREA.centerx, DECK_AREA.top + 36)
        spinner(screen, "deck", names, editor.deck.name, editor.open, at, DECK_AREA.w - 28)
        actions = (
            ("new", "New", self._new, "Start an empty deck"),
            ("rename", "Rename", self._rename, "Rename this deck"),
            ("copy", "Copy", self._copy, "Copy this deck as plain text"),
            ("paste", "Paste", self._paste, "Make a new deck from copied text"),
            (
                "delete",
                "Delete",
                self._ask_to_delete if len(names) > 1 else None,
                "Delete this deck",
            ),
        )
        for (key, words, press, about), x in zip(
            actions, spread(5, DECK_AREA.centerx, 79), strict=True
        ):
            tip, why = tips.caption(about), "Your only deck cannot be deleted."
            screen.button(key, words, (x, at[1] + 48), press, size=(77, 40), tip=tip, why=why)

    def _new(self) -> None:
        usual = self._editor.unused("My deck")
        self._app.open(DeckNamePanel(self._app, "Name the new deck", usual, self._editor.start))

    def _rename(self) -> None:
        editor = self._editor
        self._app.open(DeckNamePanel(self._app, "Rename the deck", editor.deck.name, editor.rename))

    def _ask_to_delete(self) -> None:
        message = f"{self._editor.deck.name} will be gone. Its cards stay yours."
        answers = (Answer("Keep it"), Answer("Delete", self._editor.delete))
        self._app.open(Dialog(self._app, "Delete this deck?", message, answers))

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text(self._editor.as_text())
        except pygame.error as error:
            self._app.open(Dialog(self._app, "Not copied", f"{error}."))
        else:
            self._screen.fx.announce(
                widgets.caption("Copied as text"), (DECK_AREA.centerx, 150), 1.4
            )

    def _paste(self) -> None:
        try:
            faults = self._editor.paste(pygame.scrap.get_text())
        except (GameError, pygame.error, UnicodeError) as error:
            self._app.open(Dialog(self._app, "Nothing was pasted", str(error)))
            return
        if more := faults[_FAULTS_TOLD:]:
            faults[_FAULTS_TOLD:] = [f"And {len(more)} more."]
        if faults:
            self._app.open(Dialog(self._app, "Some lines were left out", "\n".join(faults)))


class DeckNamePanel(Overlay):
    """Asks for a deck's name.

    Left blank, the name is the usual one. `accept` may refuse it with a `GameError`.
    """

    def __init__(self, app: App, title: str, usual: str, accept: Callable[[str], None]) -> None:
        super().__init__(app)
        self._title, self._usual, self._accept = title, usual, accept
        self._name = self.field = TextField(longest=LONGEST_NAME, prompt=usual)
        self.refusal = ""

    def compose(self) -> None:
        area, show = self.panel(self._title, 640, 300), self.stage.show
        show_field(self, "name", self._name, (area.centerx, area.top + 124), 500)
        note = label(self.refusal, 18, WARNING) if self.refusal else label("Type a name.")
        show("note", note, (area.centerx, area.top + 172))
        y = area.bottom - 62
        self.button("cancel", "Cancel", (area.centerx - 124, y), self.dismiss, size=(216, 54))
        self.button("ok", "OK", (area.centerx + 124, y), self._confirm, size=(216, 54), main=True)

    def _confirm(self) -> None:
        try:
            self._accept(self._name.text.strip() or self._usual)
        except GameError as error:
            self.refusal = str(error)
            self.sound("refuse")
        else:
            self.dismiss()
