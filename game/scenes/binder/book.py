"""The binder (CP-8): every card of every game, two pages at a time."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import zip_longest
from math import cos, pi
from typing import NamedTuple

from pygame import FRect

from game.campaign.binder import PAGE_COINS, PAGES, BinderSlot, pages
from game.campaign.campaign import Campaign
from game.ecs.components import Hotspot
from game.games import CAMPAIGN_GAMES
from game.rules.contract import RARITIES
from game.rules.registry import GAMES
from game.scenes.binder import pictures
from game.scenes.binder.builder import DeckBuilder
from game.scenes.binder.catalogue import CARD_GAMES
from game.scenes.binder.gradual_painter import GradualPainter
from game.scenes.binder.printing import PrintPanel, from_binder
from game.scenes.book import book_art
from game.scenes.book.base import FOOT, OpenBook
from game.scenes.book.book_art import LEFT, RIGHT, SPINE
from game.scenes.screen import Script
from game.ui import tips, widgets
from game.ui.app import App
from game.ui.art import drawing
from game.ui.layout import box, spread
from game.ui.markup import ICON
from game.ui.palette import CREAM, LEGAL
from game.ui.picture import Picture
from game.ui.text import label

_TURN_SECONDS, _TURN_STEPS = 0.42, 50
_LEAF_Z = 10


class Spread(NamedTuple):
    """The two facing pages that are open together."""

    game: str
    columns: int
    left: Sequence[BinderSlot]
    right: Sequence[BinderSlot]

    def side(self, side: int) -> Sequence[BinderSlot]:
        return self.right if side > 0 else self.left


def _spreads(game: str, slots: list[BinderSlot]) -> list[Spread]:
    columns = CAMPAIGN_GAMES[game].binder_columns
    pages = [slots[first : first + 2 * columns] for first in range(0, len(slots), 2 * columns)]
    pairs = zip_longest(pages[::2], pages[1::2], fillvalue=())
    return [Spread(game, columns, left, right) for left, right in pairs]


def _picture(slot: BinderSlot) -> Picture:
    card = slot.card
    if slot.owned:
        return pictures.mounted(slot.key, card.rarity)
    return pictures.missing(slot.key, card.name, card.rarity, slot.where)


def _tally(slots: Sequence[BinderSlot]) -> str:
    return f"{sum(slot.owned for slot in slots)}/{len(slots)}"


def _by_rarity(slots: Sequence[BinderSlot]) -> Picture:
    tallies = []
    for rarity in RARITIES:
        if alike := [each for each in slots if each.card.rarity == rarity]:
            words = label(_tally(alike), 17, LEGAL if all(each.owned for each in alike) else CREAM)
            tallies.append(widgets.row((pictures.gems(rarity), words), 3))
    return widgets.plaque(widgets.row(tuple(tallies), 11), 338, 42)


class Binder(OpenBook):
    """The screen of all cards, owned or not."""

    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app)
        self._campaign = campaign
        slots = {game: campaign.binder(game) for game in PAGES}
        self._tallies = {game: _tally(slots[game]) for game in PAGES}
        self._rarities = {game: _by_rarity(slots[game]) for game in PAGES}
        self.spreads = [each for game in PAGES for each in _spreads(game, slots[game])]
        self._page_ids = {
            cards[0]: page for game in PAGES for page, cards in pages(campaign.story, game).items()
        }
        self._due = campaign.unstamped()
        self.open_at = self._turning_from = 0
        self._turned = 1.0
        self._enlarged = cache(pictures.enlarged)
        self.painter = GradualPainter(self)

    def open_on_newest(self) -> None:
        """At a page to be stamped, or the card won last. Before any is won, at the front."""
        campaign, due = self._campaign, self._due
        lent = {card for game in campaign.story.tables for card in campaign.loan(game).cards}
        won = (card for card in reversed(campaign.progress.cards) if card not in lent)
        newest = next((card for card, page in self._page_ids.items() if page in due), None)
        newest = newest or next(won, None)
        for number, each in enumerate(self.spreads):
            if any(slot.key == newest for slot in (*each.left, *each.right)):
                self.open_at = number

    def update(self, dt: float) -> bool:
        if not self.busy:
            self.painter.paint_some(dt)
        return super().update(dt) or self.painter.behind

    def turn(self, spreads: int) -> None:
        self.turn_to(self.open_at + spreads)

    def open_tab(self, game: str) -> None:
        self.turn_to([each.game for each in self.spreads].index(game))

    def turn_to(self, number: int) -> None:
        number = max(0, min(len(self.spreads) - 1, number))
        if number == self.open_at:
            return
        self.skip()
        self._turning_from, self.open_at = self.open_at, number
        self.sound("page")
        if not self.app.settings.reduced_motion:
            self.play(self._fold_over())

    def _fold_over(self) -> Script:
        for step in range(1, _TURN_STEPS):
            self._turned = (1 - cos(pi * step / _TURN_STEPS)) / 2
            yield _TURN_SECONDS / _TURN_STEPS
        self._turned = 1

    def compose(self) -> None:
        near = (n for n in (self.open_at + 1, self.open_at - 1) if 0 <= n < len(self.spreads))
        ahead = (each for n in near for side in (-1, 1) for each in self.spreads[n].side(side))
        self.painter.begin(() if self.busy else map(_picture, ahead))
        self.show_binding()
        now = self.spreads[self.open_at]
        if self._turned < 1:
            self._show_turn(self.spreads[self._turning_from], now)
        else:
            self._show_cards(now, -1, LEFT, LEFT)
            self._show_cards(now, 1, RIGHT, RIGHT)
            self._show_stamp(now.left, LEFT)
            self._show_stamp(now.right, RIGHT)
        self.show_tabs(self._tallies, now.game)
        self._show_foot(now.game)

    def _show_turn(self, old: Spread, new: Spread) -> None:
        """The leaf folds over on itself, so a frame only shifts and crops what is painted."""
        side = 1 if self.open_at > self._turning_from else -1
        lifted, other = (RIGHT, LEFT) if side > 0 else (LEFT, RIGHT)
        outer = SPINE + side * LEFT.w
        fold = outer - side * LEFT.w * self._turned
        edge = 2 * fold - outer

        def between(one: float, another: float) -> FRect:
            return FRect(min(one, another), LEFT.top, abs(one - another), LEFT.h)

        uncovered = between(SPINE - side * LEFT.w, edge)
        self._show_cards(old, -side, other, uncovered)
        self._show_cards(old, side, lifted, uncovered)
        self._show_cards(new, side, lifted, between(fold, outer))
        leaf, seen = between(edge, edge + side * LEFT.w), between(edge, fold)
        show = partial(self.stage.show, glide=0)
        show("leaf", book_art.page(-side), leaf.center, _LEAF_Z, clip=seen)
        self._show_cards(new, -side, leaf, seen, _LEAF_Z + 1)
        for name, x, towards, w, clip in (
            ("curl", fold - side * 30, side, 60, seen),
            ("under the fold", fold + side * 35, -side, 70, lifted),
            ("under the edge", edge - side * 12, side, 24, LEFT.union(RIGHT)),
        ):
            shadow = book_art.shade(w, LEFT.h, towards, 150)
            show(name, shadow, (x, LEFT.centery), _LEAF_Z + 2, clip=clip)

    def _show_cards(self, of: Spread, side: int, page: FRect, seen: FRect, z: float = 2) -> None:
        across = spread(of.columns, page.centerx + 6 * side, (page.w - 36) / of.columns)
        down = spread(2, page.centery, pictures.SLOT[1] + 3)
        for index, slot in enumerate(of.side(side)):
            at = (across[index % of.columns], down[index // of.columns])
            room = box((page.w / of.columns, pictures.SLOT[1]), at)
            if not seen.colliderect(room):
                continue
            picture = self.painter.once_painted(_picture(slot), pictures.hollow(150, 220))
            hot = None if self.busy else self._hotspot(slot)
            clip = seen if self.busy and not seen.contains(room) else None
            self.stage.show(slot.key, picture, at, z, clip=clip, hot=hot, glide=0)

    def _show_stamp(self, slots: Sequence[BinderSlot], area: FRect) -> None:
        """CP-20: a finished page offers its coins, and bears Marta's stamp ever after."""
        page = self._page_ids[slots[0].key] if slots else ""
        if page in self._due:
            words, stamp = f"Page full! {ICON.gold} {PAGE_COINS}", partial(self._stamp, page)
            self.button(("stamp", page), words, area.center, stamp, size=(250, 54))
        elif page in self._campaign.progress.pages:
            at = (area.left + 22 if area is LEFT else area.right - 22, area.centery)
            self.stage.show(("stamped", page), drawing("inn/stamp", 56), at, 4, lift=2, angle=-12)

    def _stamp(self, page: str) -> None:
        self._campaign.stamp(page)
        self._due.remove(page)
        self.recompose()
        self.sound("coin")
        self.fx.pop(("stamped", page), 1.8)
        self.fx.burst("gold", self.stage.rect(("stamped", page)).center)
        if self._due:
            self.play(self._on_to_the_next_stamp())

    def _on_to_the_next_stamp(self) -> Script:
        yield 0.7
        self.open_on_newest()

    def _hotspot(self, slot: BinderSlot) -> Hotspot:
        size = (pictures.SLOT[0] - 10, pictures.SLOT[1] - 10)
        if slot.owned:
            return Hotspot(tip=self._enlarged(slot.key), size=size, rise=4)
        about = f"{slot.card.rarity.title()}. Not yours yet."
        return Hotspot(tip=tips.tip(slot.card.name, about, slot.where), size=size, rise=0)

    def _show_foot(self, game: str) -> None:
        self.button("back", "Back", (90, FOOT), self.cancel, size=(150, 46))
        self.stage.show("rarities", self._rarities[game], (342, FOOT), 50)
        number, last = self.open_at, len(self.spreads) - 1
        words = widgets.plaque(label(f"{number + 1} of {last + 1}", 19), 116, 42)
        self.stage.show("page", words, (SPINE, FOOT), 50)
        self.show_turners(number, last, 86)
        self.button("print", "Print", (958, FOOT), partial(self._print, game), size=(150, 46))
        edit = partial(self._edit_decks, game)
        self.button("edit_decks", "Edit decks", (1156, FOOT - 1), edit, size=(220, 50), main=True)

    def _print(self, game: str) -> None:
        self.app.open(PrintPanel(self.app, GAMES[game].title, from_binder(self._campaign, game)))

    def _edit_decks(self, game: str) -> None:
        has_decks = game in CARD_GAMES and not self._campaign.why_closed(game)
        self.app.open(DeckBuilder(self.app, self._campaign, game if has_decks else CARD_GAMES[0]))
