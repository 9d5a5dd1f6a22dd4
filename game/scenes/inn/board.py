"""The notice board (CP-21)."""

from functools import partial

from pygame import FRect

from game.content.campaign.inn import Bounty
from game.ecs.components import Hotspot
from game.scenes.inn import faces
from game.scenes.inn.open_campaign import OpenCampaign
from game.scenes.overlay import Overlay
from game.ui import widgets
from game.ui.cards import arch
from game.ui.layout import box, spread
from game.ui.markup import ICON
from game.ui.materials import tray
from game.ui.palette import FADED_INK, INK, PAPER
from game.ui.text import Style, fitted, paragraph

_NOTICE = (368, 456)


class Board(Overlay):
    """Shows the bounties, to take one up, tear it down or be paid for it."""

    def __init__(self, opened: OpenCampaign) -> None:
        super().__init__(opened.app)
        self._opened, self._taproom = opened, opened.taproom

    def compose(self) -> None:
        area, show = self.panel("The notice board", 1250, 696), self.stage.show
        board, y = self._taproom.board(), area.centery - 2
        show("cork", tray(1190, 514, "#a87848"), (area.centerx, y + 2), -2)
        for bounty, x in zip(board, spread(len(board), area.centerx, 380), strict=True):
            self._show_notice(bounty, box(_NOTICE, (x, y)))
        if not board:
            words = "Nothing but pins. Win more cards, and people will think of something."
            show("bare", paragraph(words, 700, Style(24, INK)), (area.centerx, y))
        y, coins = area.bottom - 56, self._opened.campaign.progress.coins
        self.button("back", "Back", (area.left + 128, y), self.dismiss, size=(160, 52))
        show("coins", widgets.counter("gold", coins, None, 130), (area.right - 112, y), lift=3)

    def _show_notice(self, bounty: Bounty, paper: FRect) -> None:
        show, errand, x = self.stage.show, bounty.errand, paper.centerx
        key, met = errand.id, self._taproom.is_met(errand)
        sheet = widgets.plate(*_NOTICE, PAPER, "gold" if met else "bone", 6)
        show(("paper", key), sheet, paper.center, lift=5, fade=0.2)
        show(("name", key), fitted(errand.name, 330, 24, INK), (x, paper.top + 34), 1)
        using = bounty.task.using[:2]
        *places, signed = reversed(spread(1 + len(using), x, 112))
        show(("by", key), arch(bounty.by.portrait, "gold", 100, 106), (signed, paper.top + 122), 1)
        for card, across in zip(using, places, strict=True):
            hot, at = Hotspot(tip=faces.explained(card), rise=6), (across, paper.top + 122)
            show((key, card), faces.face(card, 138, 110), at, 1, lift=3, hot=hot)
        says = paragraph(widgets.quoted(bounty.says), 336, Style(19, FADED_INK, "italic"))
        show(("says", key), says, (x, paper.top + 234), 1)
        terms = paragraph(errand.words, 336, Style(20, INK, "bold"))
        show(("terms", key), terms, (x, paper.top + 330), 1)
        pays, y = f"{ICON.gold} {bounty.pays}", paper.bottom - 42
        if met:
            claim = partial(self._claim, bounty)
            self.button(("claim", key), f"Claim {pays}", (x, y), claim, size=(320, 54), main=True)
            return
        take_up = partial(self._take_up, bounty)
        self.button(("try", key), f"Try for {pays}", (x - 30, y), take_up, size=(266, 54))
        tear, about = partial(self._tear_down, bounty), "Swap it for another"
        self.icon_button("undo", (x + 136, y), tear, about=about, key=("tear", key))

    def _claim(self, bounty: Bounty) -> None:
        self._taproom.claim(bounty)
        self.sound("coin")
        self.fx.burst("gold", self.stage.rect(("claim", bounty.errand.id)).center)
        self.fx.pop("coins")
        self.pause_input()

    def _tear_down(self, bounty: Bounty) -> None:
        self._taproom.tear_down(bounty)
        self.sound("page")

    def _take_up(self, bounty: Bounty) -> None:
        self.dismiss()
        self._opened.set_out_on(bounty.errand)
