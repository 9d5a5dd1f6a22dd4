"""An event card on any screen: its picture and story, then its options or what came of one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import pygame
from pygame import FRect, Surface

from game.ecs.components import Hotspot, Key
from game.rules.event_cards import EventCard, Offer, art_of
from game.scenes.keywords import Keywords
from game.scenes.screen import Screen
from game.ui import widgets
from game.ui.art import illustration
from game.ui.canvas import Canvas
from game.ui.markup import ICON
from game.ui.palette import CREAM, FADED_INK, GILT, INK, MUTED, PAPER, TONES, WARNING
from game.ui.picture import Picture, lettered, painted
from game.ui.text import Style, extra_room, fitted, paragraph, within
from game.ui.vector import NONE, inset, path

PANEL, CARRY_ON = "event", "carry on"
_RIM, _TALLEST_OPTION = 18, 88


@painted
def framed(k: float, art: str, w: float, h: float) -> Surface:
    canvas = Canvas.over(k, illustration(art, w, h).paint(k))
    canvas.cut(inset(w, h, 1.5, 8))
    canvas.draw(path(inset(w, h, 1.5, 8), NONE, INK, 3))
    return canvas.surface


@lettered
def _page(k: float, art: str, name: str, story: str, w: float, h: float, head: float) -> Surface:
    """The picture is `head` tall, and the story lies beside it."""
    canvas = Canvas.over(k, widgets.plate(w, h, PAPER, "oak", 14).at(k).copy())
    left = canvas.put(framed(art, head * 1.5, head), (_RIM, _RIM), "topleft", lift=2).right + 16
    room = w - left - _RIM
    title = canvas.put(fitted(name, room, 28, TONES["red"].shade), (left, _RIM - 4), "topleft")
    told = paragraph(story, room, Style(19, INK), "left")
    canvas.put(within(k, told, room, _RIM + head - title.bottom), title.bottomleft, "topleft")
    return canvas.surface


@lettered
def _option(k: float, number: int, offer: Offer, w: float, h: float) -> Surface:
    closed = bool(offer.why_closed)
    canvas = Canvas.over(k, widgets.button("", w, h, "dark" if closed else "plum").paint(k))
    label = f"{ICON.lock if closed else f'{number}.'} {offer.label}"
    title = fitted(label, w - 32, 19, MUTED if closed else GILT).capped(1.25)
    small = Style(16, WARNING if closed else CREAM)
    terms = paragraph(offer.why_closed or offer.terms, w - 32, small, "left")
    words = within(k, widgets.column((title, terms), -2), w - 28, h - 14)
    if words.size(k).y > h - 10:  # the tip has it all
        words = widgets.column((title, fitted("Point here to read it.", w - 32, 16, face="text")))
    canvas.put(words, (16, (h - 6) / 2), "midleft")
    return canvas.surface


@lettered
def _ending(k: float, chosen: str, told: str, w: float, h: float) -> Surface:
    canvas = Canvas(k, w, h)
    top = canvas.put(fitted(chosen, w, 19, FADED_INK), (w / 2, 0), "midtop").bottom + 6
    words = within(k, paragraph(told, w - 60, Style(22, INK, "italic")), w, h - top)
    canvas.put(words, (w / 2, top), "midtop")
    return canvas.surface


@dataclass(frozen=True)
class EventPanel:
    """Shows a card in an area of a screen. It is made afresh each time that is composed."""

    screen: Screen
    game: str
    card: EventCard[Any, Any]
    area: FRect
    z: float
    glossary: str = ""
    """The game whose keywords it explains, if not its own."""

    def show_options(
        self,
        offers: Sequence[Offer],
        choose: Callable[[int], None] | None,
        key_of: Callable[[int], Key],
    ) -> None:
        """`choose` is given closed options too, so that the rules can refuse them."""
        below = self._show_page()
        step = min(_TALLEST_OPTION + extra_room(40), below.h // len(offers))
        for index, offer in enumerate(offers):
            at = (below.centerx, below.bottom - step * (len(offers) - index - 0.5))
            tip = Keywords(self.glossary or self.game).tip(
                offer.label, offer.why_closed, offer.terms
            )
            press = partial(choose, index) if choose else None
            hot = Hotspot(press, (pygame.K_1 + index,), tip, rise=2)
            picture = _option(index + 1, offer, below.w, step - 3)
            self._show(key_of(index), picture, at, hot)

    def show_outcome(self, chosen: str, told: str, carry_on: Callable[[], None] | None) -> None:
        below = self._show_page()
        words = _ending(chosen, told, below.w, below.h - 84)
        self._show((PANEL, told), words, (below.centerx, below.centery - 26), None)
        if carry_on:
            at, keys = (below.centerx, below.bottom - 30), (pygame.K_1,)
            self.screen.button(CARRY_ON, "Carry on", at, carry_on, keys=keys, z=self.z + 1)

    def _show_page(self) -> FRect:
        """Gives the room that is left."""
        area, card = self.area, self.card
        head = round(area.h * 0.37 - extra_room(24))
        page = _page(art_of(self.game, card), card.name, card.text, *area.size, head)
        solid, show = Hotspot(rise=0, focusable=False), self.screen.stage.show
        start = (area.centerx, area.centery + 40)
        key = (PANEL, card.id)
        show(key, page, area.center, self.z, lift=8, hot=solid, source=start, fade=0.2)
        below = area.inflate(-2 * _RIM, -2 * _RIM)
        return FRect(below.left, below.top + head + 8, below.w, below.h - head - 4)

    def _show(
        self, key: Key, picture: Picture, at: tuple[float, float], hot: Hotspot | None
    ) -> None:
        self.screen.stage.show(key, picture, at, self.z + 1, hot=hot, fade=0.25, roomy=True)
