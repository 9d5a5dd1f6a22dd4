"""The deck builder (CP-13): the player's cards on the left, and the deck on the right."""

from functools import partial
from itertools import product, zip_longest

import pygame
from pygame import FRect

from game.ecs.components import Drag, Hotspot, Key
from game.rules.contract import RARITIES
from game.rules.registry import GAMES
from game.scenes.binder import pictures
from game.scenes.binder.catalogue import (
    ANY,
    CARD_GAMES,
    ORDERS,
    CardFilter,
    Entry,
    entries,
    kinds_among,
)
from game.scenes.binder.deck_contents import DECK_AREA, DeckContents
from game.scenes.binder.deck_editor import DeckEditor
from game.scenes.binder.deck_keeper import DeckKeeper
from game.scenes.binder.deck_test_panel import DeckTestPanel
from game.scenes.binder.deck_toolbar import DeckToolbar
from game.scenes.binder.gradual_painter import GradualPainter
from game.scenes.menus.controls import Paging, spinner, tabs_that_fit
from game.scenes.menus.keyboard import show_field
from game.scenes.overlay import Answer, Dialog
from game.scenes.screen import Screen
from game.ui import widgets
from game.ui.app import App
from game.ui.field import TextField
from game.ui.input import Input, Typed, Written
from game.ui.layout import CENTRE, spread
from game.ui.materials import inn_table
from game.ui.palette import CREAM, GILT, MUTED
from game.ui.text import Style, fitted, paragraph

_CARDS = FRect(30, 134, 810, 504)
_PLACES = tuple(product(spread(2, _CARDS.centery, 252), spread(5, _CARDS.centerx, 162)))
_TABS = [(x, 54) for x in spread(3, 315, 188)]
_A_PAGE = len(_PLACES)
_CARD = (140, 210)
_FOOT = 668
_HINT = "Click a card to add it, or drop it on the one that it replaces."


class DeckBuilder(Screen):
    """The screen on which decks are made, for a campaign or for free play."""

    def __init__(self, app: App, keeper: DeckKeeper, game: str) -> None:
        super().__init__(app)
        self._keeper, self.painter = keeper, GradualPainter(self)
        self._carried: str | None = None
        self._erasing = False
        """One Backspace too many for the search must not take a card out."""
        self._take_up(game)

    def _take_up(self, game: str) -> None:
        self.editor = DeckEditor(self._keeper, game)
        self.editor.open_kept()
        self._owned = [entries(game)[key] for key in self._keeper.owned(game)]
        self._contents, self._toolbar = (
            DeckContents(self, self.editor),
            DeckToolbar(self, self.editor),
        )
        self._search = self.field = TextField(longest=20, prompt="Type to search")
        self._filter, self._paging = CardFilter(), Paging()

    @property
    def found(self) -> list[Entry]:
        return self._filter.apply(self._owned, self._search.text)

    def idle(self) -> None:
        self.painter.paint_one()

    def handle(self, given: Input) -> None:
        before, searching = self._search.text, self.cursor.over == "search"
        erased, self._erasing = self._erasing, False
        match given:
            case Typed(key=pygame.K_RETURN) if before and self._ends_search():
                self._focus_first_card()
            case Typed(key=pygame.K_PAGEUP | pygame.K_PAGEDOWN as key):
                self._paging.page += 1 if key == pygame.K_PAGEDOWN else -1
                if self.cursor.by_keyboard:
                    self._focus_first_card()
            case Typed(key=pygame.K_DELETE) if not self._would_erase(given):
                self._take_out(given)
            case Typed(key=pygame.K_BACKSPACE) if not before and not erased:
                self._take_out(given)
            case Typed(key=pygame.K_SPACE) if not before:
                super().handle(Typed(pygame.K_RETURN))
            case Written(text=" ") if not before:
                return
            case _:
                super().handle(given)
                self._erasing |= isinstance(given, Typed) and given.key == pygame.K_BACKSPACE
                if self._search.text == before:
                    return
                self._paging.page = 0
                if self.cursor.by_keyboard and not searching:
                    self._focus_first_card()
        self.refresh()

    def back(self) -> None:
        if self._search.text:
            self._search.clear()
        else:
            self._leave()

    def cancel(self) -> None:
        match self.cursor.over:
            case ("card" | "line", str(key)) if key in self.editor.deck.cards:
                self._contents.take_out(key)

    def scroll(self, steps: int) -> None:
        if DECK_AREA.collidepoint(self.cursor.at) and not self.cursor.by_keyboard:
            self._contents.paging.scroll(steps)
        else:
            self._paging.scroll(steps)

    def compose(self) -> None:
        found = self.found
        shown = self._paging.of(found, _A_PAGE)
        following = found[(self._paging.page + 1) * _A_PAGE :][:_A_PAGE]
        self.painter.begin(pictures.in_hand(self._name(entry)) for entry in following)
        self.backdrop(inn_table)
        anywhere = Hotspot(size=self.stage.viewport.size, rise=0, focusable=False)
        self.stage.show("cloth", widgets.blank(1, 1), CENTRE, hot=anywhere)  # to drop a line on
        self._show_games()
        self._show_filter()
        for entry, (y, x) in zip_longest(shown, _PLACES if found else ()):
            if entry:
                self._show_card(entry, (x, y))
            else:
                self.stage.show(("empty", x, y), pictures.hollow(*_CARD, "#8a78b0"), (x, y), 1)
        if not found:
            words = paragraph("None of your cards is like that.", 600, Style(24, MUTED, "italic"))
            self.stage.show("none", words, _CARDS.center)
        self._contents.show(self._making_way(self.cursor.over))
        self._toolbar.show()
        self._paging.show(self, (738, _FOOT))
        self._show_foot()

    def _ends_search(self) -> bool:
        """Whether Enter is meant for the search, and not for something with the focus."""
        search, cursor = self._search, self.cursor
        typed_there = cursor.over == "search" and self.fields.was_typed_in(search)
        return not search.composing and (typed_there or not cursor.by_keyboard)

    def _would_erase(self, delete: Typed) -> bool:
        return self.fields.wants(delete) and self._search.selection[0] < len(self._search.text)

    def _take_out(self, typed: Typed) -> None:
        if not typed.repeated:
            self.cancel()

    def _name(self, entry: Entry) -> str:
        return f"{self.editor.game}/{entry.card.id}"

    def _show_games(self) -> None:
        games = [game for game in CARD_GAMES if not self._keeper.why_closed(game)]
        for game, at in tabs_that_fit(self, games, self.editor.game, self._take_up, _TABS, 182):
            current = game == self.editor.game
            words = fitted(GAMES[game].title, 160, 19, GILT if current else CREAM)
            picture = (
                widgets.plaque(words, 182, 44, "gold")
                if current
                else widgets.button(GAMES[game].title, 182, 44, "plum", 18)
            )
            hot = None if current else Hotspot(partial(self._take_up, game))
            self.stage.show(("game", game), picture, at, 50, lift=3, hot=hot)
        show_field(self, "search", self._search, (720, 54), 236, 44)

    def _show_filter(self) -> None:
        kinds = {ANY: "All cards"} | {kind: kind for kind in kinds_among(self._owned)}
        rarities = {ANY: "Any rarity"} | {rarity: rarity.title() for rarity in RARITIES}
        choices = {"kind": kinds, "rarity": rarities, "order": {each: each for each in ORDERS}}
        for (field, names), x in zip(choices.items(), spread(3, 437, 272), strict=True):
            choose = partial(self._filter_by, field)
            spinner(self, field, names, getattr(self._filter, field), choose, (x, 106), 258)

    def _filter_by(self, field: str, value: str) -> None:
        setattr(self._filter, field, value)
        self._paging.page = 0

    def _show_card(self, entry: Entry, at: tuple[float, float]) -> None:
        card, name = entry.card, self._name(entry)
        key, face = ("card", card.id), pictures.in_hand(name)
        picture = self.painter.once_painted(face, pictures.hollow(*_CARD, MUTED))
        drag = Drag(partial(self._lift, card.id), partial(self._drop, card.id))
        hot = Hotspot(partial(self._pick, card.id), (), pictures.enlarged(name), drag, _CARD, 6)
        self.stage.show(key, picture, at, 5, lift=5 * (picture == face), hot=hot, glide=0)
        if picture == face and (held := self.editor.deck.cards.count(card.id)):
            words = f"{held} of {card.copies}" if card.copies > 1 else "In deck"
            top = (0, 12 - face.size(self.stage.viewport.scale).y / 2)
            self.stage.attach((key, "held"), widgets.badge(words, "green", 16), key, top)

    def _focus_first_card(self) -> None:
        self.recompose()
        if found := self.found:
            self.cursor.focus(("card", self._paging.of(found, _A_PAGE)[0].card.id))

    def _pick(self, key: str) -> None:
        """A card of which a deck may hold only one goes in and out by turns."""
        if self.editor.cards[key].copies == 1 and key in self.editor.deck.cards:
            self._contents.take_out(key)
        else:
            self._put_in(key)

    def _lift(self, key: str) -> list[Key]:
        self._carried = key
        return [("card", key)]

    def _drop(self, key: str, target: Key | None) -> None:
        old, self._carried = self._making_way(target), None
        if target and DECK_AREA.collidepoint(self.cursor.at):
            self._put_in(key, old)

    def _making_way(self, target: Key | None) -> str | None:
        """The card of the deck that the carried one would replace, if dropped there."""
        match target:
            case ("line", str(old)) if self._carried and self.editor.must_replace(
                old, self._carried
            ):
                return old
        return None

    def _put_in(self, key: str, instead_of: str | None = None) -> None:
        if not self.editor.has_room_for(key):
            self.rebuff(("card", key), 6)
            most = f"A deck holds at most {self.editor.cards[key].copies}"
            self.fx.say(most, self.stage.rect(("card", key)).center, size=20)
            return
        if instead_of:
            self.editor.edit(self.editor.swapped(instead_of, key))
        else:
            self.editor.add(key)
        self.sound("put_down")
        self.recompose()
        self.fx.flash(("line", key))

    def _show_foot(self) -> None:
        editor = self.editor
        self.button("back", "Back", (104, _FOOT), self._leave, size=(136, 46))
        undo = editor.undo if editor.can_undo else None
        self.icon_button(
            "undo", (206, _FOOT), undo, about="Undo", size=46, why="There is no change to undo."
        )
        hint = paragraph(_HINT, 350, Style(17, MUTED))
        self.stage.show("hint", hint, (432, _FOOT - 3))
        legal = not editor.faults()
        why = (
            "There is no rival to test it on yet."
            if legal
            else "Mend the faults listed above first."
        )
        test = self._open_test if legal and self._keeper.opponents(editor.game) else None
        self.button(
            "test_this_deck",
            "Test this deck",
            (DECK_AREA.left + 106, _FOOT),
            test,
            size=(184, 50),
            why=why,
        )
        words = "Done" if editor.is_chosen else "Use this deck"
        at, use = (DECK_AREA.right - 108, _FOOT), self._use if legal else None
        self.button("use", words, at, use, size=(188, 54), main=True, why=why)

    def _open_test(self) -> None:
        opponents = self._keeper.opponents(self.editor.game)
        self.app.open(DeckTestPanel(self.app, opponents, self.editor.deck))

    def _use(self) -> None:
        self.editor.choose()
        self.app.dismiss(self)

    def _leave(self) -> None:
        leave = partial(self.app.dismiss, self)
        if not (faults := self.editor.faults()):
            leave()
            return
        instead = self._keeper.deck(self.editor.game)
        borrowed = "" if instead in self._keeper.decks(self.editor.game) else "a borrowed "
        message = f"{faults[0]}\nIt is saved as it is. Meanwhile you play {borrowed}{instead.name}."
        answers = (Answer("Keep editing"), Answer("Leave it", leave))
        self.app.open(Dialog(self.app, "This deck is not ready", message, answers))
