"""The merchant's stall (CP-18)."""

from functools import partial

from game.campaign.merchant import usual_price
from game.campaign.progress import Ware, game_of
from game.ecs.components import Hotspot
from game.rules.registry import GAMES
from game.scenes.inn import faces
from game.scenes.inn.open_campaign import OpenCampaign
from game.scenes.overlay import Overlay
from game.ui import tips, widgets
from game.ui.cards import arch
from game.ui.layout import spread
from game.ui.markup import ICON
from game.ui.palette import MUTED, PAPER
from game.ui.text import Style, fitted, paragraph


class Merchant(Overlay):
    """The panel in which cards are bought."""

    def __init__(self, opened: OpenCampaign) -> None:
        super().__init__(opened.app)
        self._campaign = opened.campaign

    def compose(self) -> None:
        area, show = self.panel("The merchant", 1220, 690), self.stage.show
        wares, coins = self._campaign.wares(), self._campaign.progress.coins
        for ware, x in zip(wares, spread(len(wares), area.centerx, 190), strict=True):
            self._show_ware(ware, x, area.top + 248)
        y = area.bottom - 104
        show("merchant", arch("crystal/merchant", "gold", 130, 136), (area.left + 120, y), lift=5)
        patter = widgets.quoted(self._patter(wares, coins))
        words = paragraph(patter, 540, Style(22, PAPER, "italic"), "left")
        show("patter", words, (area.left + 206, y), anchor="midleft")
        show("coins", widgets.counter("gold", coins, None, 130), (area.right - 380, y + 30), lift=3)
        self.button(
            "done", "Done", (area.right - 170, y + 32), self.dismiss, size=(230, 58), main=True
        )

    def _show_ware(self, ware: Ware, x: float, y: float) -> None:
        show, card, progress = self.stage.show, ware.card, self._campaign.progress
        game = fitted(GAMES[game_of(card)].title, 180, 16, MUTED, "text")
        show(("game", card), game, (x, y - 144))
        hot = Hotspot(tip=faces.explained(card), rise=6)
        show(card, faces.face(card, 260, 186), (x, y), lift=6, hot=hot)
        if (usual := usual_price(self._campaign.story, card)) > ware.price:
            show("bargain", widgets.badge(f"Was {usual}", "red"), (x, y + 126), 60)
        buy = partial(self._buy, card) if ware.price <= progress.coins else None
        why = f"It costs {ware.price}, and you have {progress.coins}."
        price = f"{ICON.gold} {ware.price}"
        self.button(("buy", card), price, (x, y + 164), buy, size=(150, 50), why=why)
        held = card == progress.held
        self.button(
            ("hold", card),
            f"{ICON.lock} Held" if held else "Hold",
            (x, y + 218),
            partial(self._campaign.hold, "" if held else card),
            size=(150, 44),
            tip=tips.caption("Let it go" if held else "He keeps one card until you can pay"),
        )

    def _patter(self, wares: list[Ware], coins: int) -> str:
        progress = self._campaign.progress
        if not wares:
            return "You have cleaned me out. Play a game while I look under the cart."
        if progress.bargain in wares:
            return "A winner! By a remarkable chance, one of these costs just what you had."
        if progress.held in progress.stock:
            return "I shall keep that one under my hat. It may smell a little of hat."
        if coins < min(ware.price for ware in wares):
            return "Looking is free. Win a game, and I am sure that we can come to terms."
        return "New stock whenever you earn. No refunds, no questions, no credit."

    def _buy(self, card: str) -> None:
        self._campaign.buy(card)
        self.sound("coin")
        self.dismiss()
