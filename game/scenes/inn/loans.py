"""Choosing which deck to borrow, before the first match at a table."""

from collections.abc import Callable
from functools import partial

from game.ecs.components import Hotspot
from game.scenes.inn import faces
from game.scenes.inn.open_campaign import OpenCampaign
from game.scenes.overlay import Overlay
from game.ui import widgets
from game.ui.layout import spread
from game.ui.palette import GILT, PAPER
from game.ui.text import Style, fitted, paragraph

_ROW = 172


class Loans(Overlay):
    """Lays out the decks that Marta can lend. `then` follows the choice."""

    def __init__(self, opened: OpenCampaign, game: str, then: Callable[[], None]) -> None:
        super().__init__(opened.app)
        self._campaign, self._game, self._then = opened.campaign, game, then
        self._loans = self._campaign.loans(game)
        self.pause_input()

    def compose(self) -> None:
        area, show = self.panel("Which will you borrow?", 1256, 704), self.stage.show
        rows = spread(len(self._loans), area.centery + 4, _ROW)
        for index, ((key, loan), y) in enumerate(zip(self._loans.items(), rows, strict=True)):
            show(("row", key), widgets.plate(1180, _ROW - 6), (area.centerx, y), lift=3)
            left = area.left + 60
            name = fitted(loan.deck.name, 300, 24, GILT)
            show(("name", key), name, (left, y - 54), 1, anchor="midleft")
            about = paragraph(loan.about, 300, Style(18), "left")
            show(("about", key), about, (left, y - 32), 1, anchor="topleft")
            cards = loan.cards[:6]
            for card, x in zip(cards, spread(len(cards), area.centerx + 76, 110), strict=True):
                hot = Hotspot(tip=faces.explained(card), rise=6)
                show((key, card), faces.face(card, 158, 114), (x, y), 1, lift=3, hot=hot)
            at, borrow = (area.right - 126, y), partial(self._borrow, key)
            self.button(("borrow", key), "Borrow", at, borrow, size=(146, 56), main=not index)
        words = widgets.quoted("You can win the others later, dearie, a card at a time.")
        aside = paragraph(words, 900, Style(19, PAPER, "italic"))
        show("aside", aside, (area.centerx, area.bottom - 54))

    def _borrow(self, key: str) -> None:
        self._campaign.borrow(self._game, key)
        self.sound("pick_up")
        self.dismiss()
        self._then()
