"""The binder (CP-8): every card of every game, two pages at a time."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from math import cos, pi
from typing import NamedTuple

from pygame import FRect

from game.campaign.binder import PAGES, Sleeve
from game.campaign.campaign import Campaign
from game.ecs.components import Hotspot
from game.rules.contract import RARITIES
from game.scenes.binder import pictures
from game.scenes.binder.builder import DeckBuilder
from game.scenes.binder.catalogue import CARD_GAMES
from game.scenes.binder.easel import Easel
from game.scenes.binder.printing import PrintPanel
from game.scenes.book import book_art
from game.scenes.book.base import FOOT, OpenBook
from game.scenes.book.book_art import LEFT, RIGHT, SPINE
from game.scenes.screen import Script
from game.ui import widgets
from game.ui.app import App
from game.ui.layout import box, spread
from game.ui.palette import CREAM, LEGAL
from game.ui.picture import Picture
from game.ui.text import label

_WIDE_CARDS = ("daggers", "fortress")
_TURN_SECONDS, _TURN_STEPS = 0.42, 50
_LEAF_Z = 10


class Spread(NamedTuple):
    game: str
    columns: int
    left: Sequence[Sleeve]
    right: Sequence[Sleeve]

    def side(self, side: int) -> Sequence[Sleeve]:
        return self.right if side > 0 else self.left


def _spreads(game: str, sleeves: list[Sleeve]) -> list[Spread]:
    columns = 2 if game in _WIDE_CARDS else 3
    pages = [sleeves[first : first + 2 * columns] for first in range(0, len(sleeves), 2 * columns)]
    pairs = zip_longest(pages[::2], pages[1::2], fillvalue=())
    return [Spread(game, columns, left, right) for left, right in pairs]


def _picture(sleeve: Sleeve) -> Picture:
    card = sleeve.card
    if sleeve.owned:
        return pictures.mounted(sleeve.key, card.rarity)
    return pictures.missing(sleeve.key, card.name, card.rarity, sleeve.where)


def _tally(sleeves: Sequence[Sleeve]) -> str:
    return f"{sum(sleeve.owned for sleeve in sleeves)}/{len(sleeves)}"


def _by_rarity(sleeves: Sequence[Sleeve]) -> Picture:
    tallies = []
    for rarity in RARITIES:
        if alike := [each for each in sleeves if each.card.rarity == rarity]:
            words = label(_tally(alike), 17, LEGAL if all(each.owned for each in alike) else CREAM)
            tallies.append(widgets.row((pictures.gems(rarity), words), 3))
    return widgets.plaque(widgets.row(tuple(tallies), 11), 338, 42)


class Binder(OpenBook):
    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app)
        self._campaign = campaign
        sleeves = {game: campaign.binder(game) for game in PAGES}
        self._tallies = {game: _tally(sleeves[game]) for game in PAGES}
        self._rarities = {game: _by_rarity(sleeves[game]) for game in PAGES}
        self.spreads = [each for game in PAGES for each in _spreads(game, sleeves[game])]
        self.open_at = self._turning_from = 0
        self._turned = 1.0
        self.easel = Easel(self)

    def open_on_newest(self) -> None:
        """At the card won last. Before any is won it stays at the front."""
        story, cards = self._campaign.story, self._campaign.progress.cards
        lent = {card for table in story.tables.values() for card in table.lent}
        newest = next((card for card in reversed(cards) if card not in lent), None)
        for number, each in enumerate(self.spreads):
            if any(sleeve.key == newest for sleeve in (*each.left, *each.right)):
                self.open_at = number

    def idle(self) -> None:
        self.easel.paint_one()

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
        self.easel.begin(() if self.busy else map(_picture, ahead))
        self.show_binding()
        now = self.spreads[self.open_at]
        if self._turned < 1:
            self._show_turn(self.spreads[self._turning_from], now)
        else:
            self._show_cards(now, -1, LEFT, LEFT)
            self._show_cards(now, 1, RIGHT, RIGHT)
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
        down = spread(2, page.centery, pictures.SLEEVE[1] + 3)
        for index, sleeve in enumerate(of.side(side)):
            at = (across[index % of.columns], down[index // of.columns])
            room = box((page.w / of.columns, pictures.SLEEVE[1]), at)
            if not seen.colliderect(room):
                continue
            picture = self.easel.once_painted(_picture(sleeve), pictures.hollow(150, 220))
            hot = None if self.busy else self._hotspot(sleeve)
            clip = seen if self.busy and not seen.contains(room) else None
            self.stage.show(sleeve.key, picture, at, z, clip=clip, hot=hot, glide=0)

    def _hotspot(self, sleeve: Sleeve) -> Hotspot:
        size = (pictures.SLEEVE[0] - 10, pictures.SLEEVE[1] - 10)
        if sleeve.owned:
            return Hotspot(tip=pictures.enlarged(sleeve.key), size=size, rise=4)
        about = f"{sleeve.card.rarity.title()}. Not yours yet."
        return Hotspot(tip=widgets.tip(sleeve.card.name, about, sleeve.where), size=size, rise=0)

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
        self.app.open(PrintPanel(self.app, self._campaign, game))

    def _edit_decks(self, game: str) -> None:
        has_decks = game in CARD_GAMES and not self._campaign.why_closed(game)
        self.app.open(DeckBuilder(self.app, self._campaign, game if has_decks else CARD_GAMES[0]))
