"""The counter chain, as a stack of cards. The last one stays, dimmed, until the next begins."""

from typing import TYPE_CHECKING

from pygame import Vector2

from game.ecs.aiming import show_arrow
from game.ecs.components import Key
from game.rules.shards.damage import blow_of
from game.rules.shards.state import Link
from game.scenes.shards import cards
from game.scenes.shards.layout import CARD_SIZE, CHAIN, WELL, Spot, spot_of
from game.ui import widgets
from game.ui.art import icon
from game.ui.palette import CREAM, GILT, LEGAL_GLOW
from game.ui.retouch import outlined, tinted
from game.ui.text import Style, heading, paragraph

if TYPE_CHECKING:
    from game.scenes.shards.table import ShardsTable

THREAT_Z = 55
"""Over the cards, and under the prompt that it crosses."""
_CARVED = "#9a9ce0"
_HEADROOM = 80
_ABOUT = (
    "A Duelist under attack may counter with a Weapon or Summon, and be countered in turn.",
    "Each card cancels the one under it, so only the top one can land.",
)


def _home(link: Link) -> Spot:
    return Spot("slot" if link.manner == "creature" else "zone", link.seat, link.place)


class Stack:
    def __init__(self, table: "ShardsTable") -> None:
        self._table = table
        self.links: list[Link] = []
        self.live = False
        self.threatening = False
        """Whether the top card's attack is still to land."""
        self.verdict = ""
        self._number = 0

    def push(self, link: Link, *, first: bool) -> None:
        if first:
            self.links, self._number = [], self._number + 1
        self.links.append(link)
        self.live, self.threatening = True, link.target is not None
        if link.target:
            amount = blow_of(self._table.view, link, link.target).amount
            self.verdict = f"{{{'capture' if link.manner == 'capture' else 'damage'}}} {amount}"
        else:
            self.verdict = "{barrier} Blocked"

    def follow_view(self) -> None:
        """Picks up a chain that was open when the game was saved."""
        view = self._table.view
        if view.chain and not self.links:
            for link in view.chain:
                self.push(link, first=False)
            self.threatening = view.phase == "counter"

    def clear(self) -> None:
        self.links, self.live = [], False

    def key(self, index: int) -> Key:
        return "link", self._number, index % len(self.links)

    def place(self, index: int) -> Vector2:
        count = len(self.links)
        index %= count
        step = min(66, _HEADROOM / max(1, count - 1))
        head = WELL.top + CARD_SIZE[1] / 2 + 36 + (_HEADROOM - step * (count - 1)) / 2
        sway = 0 if count == 1 else 19 if index % 2 else -19
        return Vector2(WELL.centerx + sway, head + step * index)

    def compose(self, *, wanted: bool) -> None:
        table, stage = self._table, self._table.stage
        story = "\n".join(
            f"{number}. {table.names[link.seat]}: {table.view.setup.cards[link.card].name}"
            for number, link in enumerate(self.links, 1)
        )
        vying = table.board.contest is not None
        hot = table.aiming.hotspot(CHAIN, widgets.tip("The chain", story, *_ABOUT), WELL.size)
        stage.show(CHAIN, widgets.blank(*WELL.size), WELL.center, 1, hot=None if vying else hot)
        title = "Last chain" if self.links and not self.live else "The chain"
        words = heading(title, 18, GILT if self.live else _CARVED)
        stage.show("chain title", words, (WELL.centerx, WELL.top + 18), 2)
        if not (self.links or vying):
            about = paragraph("Attacks and\ncounters stack\nup here", 190, Style(17, _CARVED))
            stage.show("chain about", about, WELL.center, 2)
        for index, link in enumerate(self.links):
            self._show_link(index, link, wanted=wanted)

        if self.live and self.threatening and not table.aiming.held:
            self._show_threat(self.links[-1])

    def _show_threat(self, link: Link) -> None:
        assert link.target is not None
        start, end = self._table.at(_home(link)), self._table.at(spot_of(link.target))
        show_arrow(self._table.stage, start, end.move_towards(start, 46), "red", THREAT_Z)

    def _show_link(self, index: int, link: Link, *, wanted: bool) -> None:
        table, stage, key = self._table, self._table.stage, self.key(index)
        on_top = index == len(self.links) - 1
        picture = cards.face(table.view.setup.cards[link.card])
        if not (on_top and self.live):
            picture = tinted(picture, "#8880a8" if on_top or self.live else "#605880")
        glow = LEGAL_GLOW if wanted else GILT if self.live else None
        stage.show(
            key,
            picture,
            self.place(index),
            40 + index if self.live else 3 + index / 10,
            lift=6,
            glow=glow if on_top else None,
            source=table.aiming.origin(_home(link)),
            glide=0.3,
        )
        if on_top:
            badge = widgets.badge(self.verdict, "red" if self.live else "dark", 22)
            stage.attach((key, "verdict"), badge.capped(1.125), key, (0, -88))
        else:
            cross = outlined(icon("cross", 34), 1.5, CREAM)
            stage.attach((key, "cross"), cross, key, (0, -66))
