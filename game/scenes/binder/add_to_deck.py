"""CP-12: a card that has just been won goes into the deck with one more click."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from game.campaign.campaign import Campaign
from game.ecs.components import Hotspot
from game.scenes.binder import pictures
from game.scenes.binder.builder import DeckBuilder
from game.scenes.binder.deck_editor import DeckEditor
from game.scenes.binder.gradual_painter import GradualPainter
from game.scenes.inn import faces
from game.scenes.menus.controls import Paging
from game.scenes.overlay import Overlay
from game.ui import tips, widgets
from game.ui.app import App
from game.ui.art import icon
from game.ui.layout import spread
from game.ui.palette import GILT, MUTED
from game.ui.retouch import tinted
from game.ui.text import fitted

_COLUMNS, _A_PAGE = 5, 10
_CARD = (140, 200)


class AddToDeckPanel(Overlay):
    """Offers to put a new card in the deck.

    Only legal decks can come of it. `then` follows once the card is in.
    """

    def __init__(self, app: App, campaign: Campaign, card: str, then: Callable[[], None]) -> None:
        super().__init__(app)
        game, _, self._key = card.partition("/")
        self._card, self._then = card, then
        self._editor, self._painter, self._paging = (
            DeckEditor(campaign, game),
            GradualPainter(self),
            Paging(),
        )
        self.pause_input()

    def idle(self) -> None:
        self._painter.paint_one()

    def scroll(self, steps: int) -> None:
        self._paging.scroll(steps)

    def compose(self) -> None:
        self._painter.begin()
        editor, show, added = self._editor, self.stage.show, self._added()
        title = "Add it, or swap a card for it" if added else "Which card makes way?"
        alike = (key for key in editor.deck.cards if editor.leads(key) == editor.leads(self._key))
        copies = Counter(key for key in alike if key != self._key)
        tall = len(copies) > _COLUMNS
        area = self.panel(title, 1250 if len(copies) > 2 else 860, 704 if tall else 560)
        hot = Hotspot(tip=faces.explained(self._card), rise=0)
        at = (area.left + 172, area.centery - 6)
        show("new", faces.face(self._card, 350), at, lift=10, glow=GILT, hot=hot)
        show("arrow", icon("right", 44), (area.left + 338, at[1]))
        x, y = area.centerx + 165, area.bottom - 56
        name = fitted(f"Pick one from {editor.deck.name}", 440, 21)
        show("deck", name, (x, area.top + (106 if tall else 126)))
        self._show_deck(copies, x, area.centery + (8 if tall else 0))
        self.button("not_now", "Not now", (area.left + 128, y), self.dismiss, size=(170, 52))
        self.button(
            "edit_decks", "Edit decks", (area.left + 320, y), self._open_builder, size=(190, 52)
        )
        if added:
            count = added.count(self._key)
            words = f"Add {count} copies" if count > 1 else "Just add it"
            at, add = (area.right - 180, y), partial(self._settle_on, added)
            self.button("add", words, at, add, size=(270, 60), main=True)
        elif editor.leads(self._key) and copies:
            swap = partial(self._settle_on, editor.swapped(next(iter(copies)), self._key))
            self.button(
                "swap_them", "Swap them", (area.right - 180, y), swap, size=(270, 60), main=True
            )

    def _added(self) -> tuple[str, ...] | None:
        """The deck with as many copies as there is room for, if there is room for any."""
        editor = self._editor
        counts = range(editor.cards[self._key].copies, 0, -1)
        decks = (editor.deck.cards + (self._key,) * count for count in counts)
        return next((cards for cards in decks if not editor.faults(cards)), None)

    def _show_deck(self, copies: Counter[str], x: float, y: float) -> None:
        shown = self._paging.of(list(copies), _A_PAGE)
        self._paging.show(self, (x, y + 288))
        rows = [shown[first : first + _COLUMNS] for first in range(0, len(shown), _COLUMNS)]
        for row, down in zip(rows, spread(len(rows), y, 224), strict=True):
            for key, across in zip(row, spread(len(row), x, 166), strict=True):
                self._show_old_card(key, copies[key], (across, down))

    def _show_old_card(self, key: str, count: int, at: tuple[float, float]) -> None:
        editor, card = self._editor, f"{self._editor.game}/{key}"
        after, face = editor.swapped(key, self._key), pictures.in_hand(card)
        if faults := editor.faults(after):
            face = tinted(face, "#70687c")
            hot = Hotspot(tip=tips.tip("This one must stay", *faults), size=_CARD, rise=0)
        else:
            swap = partial(self._settle_on, after)
            hot = Hotspot(swap, tip=pictures.enlarged(card), size=_CARD, rise=8)
        picture = self._painter.once_painted(face, pictures.hollow(*_CARD, MUTED))
        self.stage.show(("old", key), picture, at, 1, lift=5 * (picture == face), hot=hot, glide=0)
        if count > 1:
            tally = widgets.badge(f"\u00d7{count}", "plum", 18)
            self.stage.attach(("copies", key), tally, ("old", key), (48, -18))

    def _settle_on(self, cards: tuple[str, ...]) -> None:
        self._editor.edit(cards)
        self._editor.choose()
        self.sound("put_down")
        self.dismiss()
        self._then()

    def _open_builder(self) -> None:
        self.dismiss()
        self._then()
        self.app.open(DeckBuilder(self.app, self._editor.keeper, self._editor.game))
