"""The merchant's stall."""

from functools import partial

from game.ecs.components import Hotspot
from game.scenes.inn import faces
from game.scenes.inn.open_campaign import OpenCampaign
from game.scenes.overlay import Overlay
from game.ui import widgets
from game.ui.cards import arch
from game.ui.layout import spread
from game.ui.markup import ICON
from game.ui.palette import PAPER
from game.ui.text import Style, paragraph


class Merchant(Overlay):
    """The panel in which cards are bought."""

    def __init__(self, opened: OpenCampaign) -> None:
        super().__init__(opened.app)
        self._campaign = opened.campaign

    def compose(self) -> None:
        area, show = self.panel("The merchant", 1220, 640), self.stage.show
        wares, coins = self._campaign.wares(), self._campaign.progress.coins
        for ware, x in zip(wares, spread(len(wares), area.centerx, 190), strict=True):
            hot = Hotspot(tip=faces.explained(ware.card), rise=6)
            show(ware.card, faces.face(ware.card, 260, 186), (x, area.top + 226), lift=6, hot=hot)
            buy = partial(self._buy, ware.card) if ware.price <= coins else None
            at, why = (x, area.top + 392), f"It costs {ware.price}, and you have {coins}."
            self.button(
                ("buy", ware.card), f"{ICON.gold} {ware.price}", at, buy, size=(140, 50), why=why
            )
        patter = "New stock after every game. No refunds, no questions, no credit."
        if not wares:
            patter = "You have cleaned me out. Play a game while I look under the cart."
        elif coins < min(ware.price for ware in wares):
            patter = "Looking is free. Every game pays a few coins, even one that you lose."
        y = area.bottom - 112
        show("merchant", arch("crystal/merchant", "gold", 140, 146), (area.left + 126, y), lift=5)
        words = paragraph(widgets.quoted(patter), 470, Style(22, PAPER, "italic"), "left")
        show("patter", words, (area.left + 220, y), anchor="midleft")
        show("coins", widgets.counter("gold", coins, None, 130), (area.right - 380, y + 30), lift=3)
        self.button(
            "done", "Done", (area.right - 170, y + 32), self.dismiss, size=(230, 58), main=True
        )

    def _buy(self, card: str) -> None:
        self._campaign.buy(card)
        self.sound("coin")
        self.dismiss()
