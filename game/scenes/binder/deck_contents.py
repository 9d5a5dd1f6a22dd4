"""The builder's list of the deck's cards, its rolls, and what is wrong with it."""

from collections import Counter
from functools import partial

from pygame import FRect

from game.campaign.decks import rolls
from game.ecs.components import Drag, Hotspot, Key
from game.rules import phrases
from game.scenes.binder import odds, pictures
from game.scenes.binder.catalogue import CATALOGUES, entries
from game.scenes.binder.deck_editor import DeckEditor
from game.scenes.menus.controls import Paging
from game.scenes.screen import Screen
from game.ui import tips, widgets
from game.ui.layout import Point, spread
from game.ui.markup import ICON
from game.ui.palette import GILT, LEGAL, MUTED, WARNING
from game.ui.text import Style, label, paragraph, wrap
from game.ui.tips import Tip

DECK_AREA = FRect(850, 14, 418, 692)
_WIDTH = DECK_AREA.w - 28
_TOP, _BOTTOM, _ROLLS_HEIGHT = 156, 546, 84
_FAULT_LINES = 4
_THINNEST, _THICKEST = 35, 50
_MOVER = 34


class DeckContents:
    """Shows the open deck's cards, rolls and faults in the builder."""

    def __init__(self, screen: Screen, editor: DeckEditor) -> None:
        self._screen, self._editor = screen, editor
        self.paging, self._fault_page = Paging(), 0

    def take_out(self, key: str) -> None:
        """If the keyboard was on a line that goes, it moves to the next."""
        screen, place = self._screen, list(self._copies()).index(key)
        self._editor.remove(key)
        screen.sound("card_swish")
        if (
            screen.cursor.by_keyboard
            and screen.cursor.over == ("line", key)
            and (left := list(self._copies()))
        ):
            screen.recompose()
            screen.cursor.focus(("line", left[min(place, len(left) - 1)]))

    def _copies(self) -> Counter[str]:
        """The leader comes first."""
        return Counter(sorted(self._editor.deck.cards, key=lambda key: not self._editor.leads(key)))

    def show(self, making_way: str | None) -> None:
        """`making_way` is the card that a drop would replace."""
        board = widgets.plate(*DECK_AREA.size, "#2a1c28", "brass", 16)
        hot = Hotspot(rise=0, focusable=False)
        self._screen.stage.show("sheet", board, DECK_AREA.center, 1, hot=hot)
        has_dice = CATALOGUES[self._editor.game].shows_rolls
        self._show_lines(_BOTTOM - _TOP - _ROLLS_HEIGHT * has_dice)
        if has_dice:
            self._show_rolls(_BOTTOM - _ROLLS_HEIGHT)
        self._show_verdict()
        if (stage := self._screen.stage).is_shown(("line", making_way)):
            line = stage.rect(("line", making_way))
            stage.show(
                "swap", widgets.badge("Swap", "red", 19), line.midright, 4, anchor="midright"
            )

    def _show_lines(self, height: float) -> None:
        """One column while that fits, then two, then pages of two."""
        editor, show = self._editor, self._screen.stage.show
        copies = self._copies()
        most = int(height // _THINNEST)
        columns = 1 if len(copies) <= most else 2
        rows = min(most, max(1, -(-len(copies) // columns)))
        step, w = min(_THICKEST - 8 * (columns > 1), height // rows), _WIDTH / columns
        shown = self.paging.of(list(copies.items()), rows * columns)
        for index, (key, count) in enumerate(shown):
            column, row = divmod(index, rows)
            place = FRect(DECK_AREA.left + 14 + column * w, _TOP + row * step, w, step)
            if CATALOGUES[editor.game].is_ordered and not editor.leads(key):
                place.w -= _MOVER + 4
                self._show_mover(key, (place.right + _MOVER / 2 + 2, place.centery))
            self._show_line(key, count, place, brief=columns > 1)
        size = sum(not editor.leads(key) for key in editor.deck.cards)
        noun = CATALOGUES[editor.game].card_word
        total = label(phrases.count(size, noun), 19, GILT)
        show("size", total, (DECK_AREA.left + 18, _TOP - 17), 2, anchor="midleft")
        page, pages = self.paging.page, self.paging.pages
        if pages > 1:
            turn = partial(setattr, self.paging, "page", (page + 1) % pages)
            words, at = f"Page {page + 1} of {pages}", (DECK_AREA.right - 84, _TOP - 16)
            self._screen.button("more_lines", words, at, turn, size=(140, 32))
        elif copies:
            hint = label("Click a line to take it out.", 16, MUTED)
            show("how", hint, (DECK_AREA.right - 18, _TOP - 16), 2, anchor="midright")
        else:
            nothing = paragraph("No cards yet.\nPick some on the left.", 300, Style(20, MUTED))
            show("empty", nothing, (DECK_AREA.centerx, _TOP + height / 2), 2)

    def _show_mover(self, key: str, at: Point) -> None:
        party = [each for each in self._copies() if not self._editor.leads(each)]
        place = party.index(key)
        about = "Move it one place to the left" if place else "Move it to the right-hand end"
        self._screen.icon_button(
            "up" if place else "down",
            at,
            partial(self._move, key, party[place - 1]) if len(party) > 1 else None,
            about=about,
            why="It has no neighbour yet",
            size=_MOVER,
            key=("move", key),
        )

    def _move(self, key: str, to: str) -> None:
        self._editor.move(key, to)
        self._screen.sound("card_swish")

    def _show_line(self, key: str, count: int, place: FRect, *, brief: bool) -> None:
        """A card that this version does not know is listed too, so that it can be taken out."""
        editor = self._editor
        card, entry = f"{editor.game}/{key}", entries(editor.game).get(key)
        name, rarity = (entry.card.name, entry.card.rarity) if entry else (key, "common")
        gist = entry.gist if entry and not brief else ""
        if count > 1 or (entry and entry.card.copies > 1):
            gist += f"  \u00d7{count}"
        owned = key in editor.keeper.owned(editor.game)
        picture = pictures.strip(card, name, rarity, gist, place.w - 2, place.h - 2, owned=owned)
        drag = Drag(lambda: [("line", key)], partial(self._drop, key))
        tip = pictures.enlarged(card) if entry else None
        hot = Hotspot(partial(self.take_out, key), tip=tip, drag=drag, rise=0)
        self._screen.stage.show(("line", key), picture, place.center, 3, hot=hot, glide=0.12)

    def _drop(self, key: str, target: Key | None) -> None:
        match target:
            case ("line" | "move", str(to)) if CATALOGUES[self._editor.game].is_ordered:
                if to != key and not (self._editor.leads(key) or self._editor.leads(to)):
                    self._move(key, to)
            case _ if target and not DECK_AREA.collidepoint(self._screen.cursor.at):
                self.take_out(key)

    def _show_rolls(self, top: float) -> None:
        show, used = self._screen.stage.show, rolls(self._editor.deck)
        for total, x in zip(used.totals, spread(12, DECK_AREA.centerx, 32.5), strict=True):
            names = [self._editor.cards[key].name for key in used.totals[total]]
            tip = tips.tip(f"A total of {total}", ", ".join(names) or "Nobody takes it.")
            picture = odds.total(total, len(names))
            show(("total", total), picture, (x, top + 30), 2, hot=Hotspot(tip=tip, rise=0))
        words = label(f"{ICON.die} {used.share:.0%} of two-dice rolls find a place", 18)
        grid = odds.grid(tuple(pair for pair, takers in used.pairs.items() if takers))
        show(
            "share",
            words,
            (DECK_AREA.centerx, top + 68),
            2,
            hot=Hotspot(tip=Tip(picture=grid), rise=0),
        )

    def _show_verdict(self) -> None:
        stage, faults = self._screen.stage, self._editor.faults()
        middle = (DECK_AREA.centerx, _BOTTOM + 47)
        rim, fill = ("red", "#4a1424") if faults else ("green", "#1e3026")
        stage.show("verdict", widgets.plate(_WIDTH, 90, fill, rim), middle, 2)
        if not faults:
            chosen = "You take it to the table." if self._editor.is_chosen else ""
            words = paragraph(f"{ICON.tick} Ready to play. {chosen}", _WIDTH - 30, Style(19, LEGAL))
            stage.show("faults", words, middle, 3)
            return
        size = 19 if len(faults) == 1 and len(faults[0]) < 80 else 16
        style, width, k = Style(size, WARNING), _WIDTH - 62, stage.viewport.scale
        lines = [row for why in faults for row in wrap(k, f"{ICON.cross} {why}", width, style)]
        pages = -(-len(lines) // _FAULT_LINES)
        page = self._fault_page % pages
        shown = "\n".join(lines[page * _FAULT_LINES :][:_FAULT_LINES])
        words = paragraph(shown, width, style, "left")
        stage.show("faults", words, (DECK_AREA.left + 28, middle[1]), 3, anchor="midleft", glide=0)
        if pages > 1:
            more, at = (
                partial(setattr, self, "_fault_page", page + 1),
                (DECK_AREA.right - 40, middle[1]),
            )
            self._screen.icon_button("down", at, more, about="More reasons", size=36)
