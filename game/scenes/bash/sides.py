"""Each side's cards: the viewer's fanned hand, and the tracker of hands and decks."""

from functools import partial

import pygame
from pygame import Vector2

from game.ecs.components import Drag, Hotspot, Key
from game.rules.bash.knowledge import track
from game.rules.phrases import count
from game.scenes.bash import cards, forecast, layout, pieces
from game.scenes.bash.held import HandCard, hand_cards
from game.scenes.bash.input import BashInput
from game.ui import tips, widgets
from game.ui.layout import HEIGHT, box, spread
from game.ui.markup import ICON
from game.ui.palette import GILT, LEGAL_GLOW, MUTED
from game.ui.picture import Picture
from game.ui.retouch import glow_of, resized, tinted
from game.ui.text import extra_room, label

_HAND_Z, _PICK_Z = 100, 70
_CHIP_STEP = 35
_LANDED = 0.35
"""A glow is a solid slab, so it waits for its card to cover it."""


class Hand:
    """Shows the viewer's cards. It is made afresh each time the table is composed."""

    def __init__(self, inputs: BashInput, plan: layout.MapLayout, *, dealing: bool) -> None:
        self._input, self._map, self._dealing = inputs, plan, dealing
        self._screen, self._view = inputs.screen, inputs.match.view
        self._show = inputs.screen.stage.show

    def compose(self) -> None:
        for index, (at, angle) in enumerate(layout.fan(len(self._view.hand))):
            self._show_card(index, at, angle)

    def _show_card(self, index: int, at: Vector2, angle: float) -> None:
        view, inputs, cursor, busy = self._view, self._input, self._screen.cursor, self._screen.busy
        slot = hand_cards(view)[index]
        card, chosen = view.cards[view.seat][slot.id], slot == inputs.held.card
        face = cards.small_face(card, forecast.tax(view, card.id))
        playable = card.id in inputs.playable()
        if inputs.match.legal and not playable:
            face = tinted(face, "#c4b8c0")
        carried = chosen and cursor.dragging and not card.is_spell
        read = slot == inputs.pointed_card and not (chosen or cursor.by_keyboard or cursor.dragging)
        self._show(
            slot.key,
            self._carried(slot, face) if carried else face,
            at - (0, 20 * chosen),
            _HAND_Z - index + 10 * chosen,
            lift=12 if chosen else 5,
            glow=GILT if chosen else None,
            angle=0 if chosen else angle,
            alpha=0 if read else 1,
            hot=self._hotspot(slot, index),
            source=layout.OWN_DECK if self._dealing else None,
            fade=0.12 * busy,
            glide=0.3 if busy else 0.15,
            delay=0.06 * index * self._dealing,
        )
        if read:
            self._show_enlarged(slot, at.x, LEGAL_GLOW if playable else None)
            return
        if playable and not chosen:  # under every card, so that it tints no neighbour
            glow = glow_of(face, LEGAL_GLOW)
            self._show(("glow", slot), glow, at, _HAND_Z - 9, angle=angle, fade=0.1, delay=_LANDED)
        if slot.copy < track(view, view.seat, public=True).hand.count(card.id) and not carried:
            eye = widgets.badge(ICON.eye, "plum").capped(1)
            self._screen.stage.attach(("known", slot), eye, slot.key, (-48, -80))

    def _show_enlarged(self, slot: HandCard, x: float, glow: str | None) -> None:
        card, k = self._view.cards[self._view.seat][slot.id], self._screen.stage.viewport.scale
        large = cards.enlarged(card, forecast.tax(self._view, card.id))
        area = box(large.size(k), (x, HEIGHT + 3), "midbottom")
        beside_the_prompt = layout.PROMPT_AREA.left + layout.status_width(len(self._view.hand)) - 10
        area.left = max(area.left, beside_the_prompt)
        key, start = ("read", slot), area.move(0, 36).center
        self._show(key, large, area.center, 200, lift=14, glow=glow, source=start, glide=0.1)

    def _carried(self, slot: HandCard, face: Picture) -> Picture:
        """A card shrinks so as not to hide the map, and stands up once it is over a lit grid."""
        if self._input.pointed_grid in self._input.offers():
            return pieces.standee(slot.id, self._view.seat, self._map.zoom)
        return resized(face, 0.75)

    def _hotspot(self, slot: HandCard, index: int) -> Hotspot:
        inputs, card = self._input, self._view.cards[self._view.seat][slot.id]
        if not inputs.match.legal:
            return Hotspot(size=cards.SMALL)
        return Hotspot(
            partial(inputs.press_card, slot),
            (pygame.K_1 + index,),
            tip=cards.card_tip(card, pictured=False),
            drag=Drag(partial(inputs.drag_card, slot), inputs.drop, snap=self._snap),
            size=cards.SMALL,
            focusable=not inputs.choosing_grid,
        )

    def _snap(self, over: Key | None) -> Vector2 | None:
        lit = (grid for grid in self._input.offers() if over == ("grid", grid))
        return next(map(self._map.figure, lit), None)


def show_tracker(inputs: BashInput) -> None:
    view, show, wider = inputs.match.view, inputs.screen.stage.show, extra_room(28)
    alone = inputs.match.alone
    own, foe = track(view, view.seat, public=not alone), track(view, 1 - view.seat)
    piles = (
        ("their_hand", "Their hand", 1 - view.seat, foe.hand, layout.FOE_HAND, 174),
        ("their_deck", "Their deck", 1 - view.seat, foe.deck, layout.FOE_DECK, 286),
        ("your_deck", "Your deck", view.seat, own.deck, layout.OWN_DECK, 286),
    )
    write, focusable = partial(show, anchor="midright", roomy=True), not inputs.choosing_grid
    for key, title, seat, pile, (x, y), width in piles[: 2 if inputs.picks() else 3]:
        left, size = x - width / 2 + wider, count(len(pile), "card")
        write(key, label(title, 16, GILT), (left - 6, y - 10 - wider / 14))
        write((key, "size"), label(size, 16, MUTED), (left - 6, y + 9 + wider / 14))
        step = min(_CHIP_STEP, (width - wider - _CHIP_STEP) / max(1, len(pile) - 1))
        unplaced = own.unplaced if seat == view.seat else foe.unplaced
        candidates = f"One of: {', '.join(view.setup.cards[card].name for card in unplaced)}."
        for index, card in enumerate(pile):
            place = "In their hand." if key == "their_hand" else _depth(index)
            name = view.setup.cards[card].name if card else "Not known"
            is_next = alone and seat == view.seat and not index
            notes = forecast.draw_odds(view) if is_next else candidates
            tip = tips.tip(name, place, "" if card else notes)
            hot = Hotspot(tip=tip, rise=2, focusable=focusable)
            at = (left + _CHIP_STEP / 2 + index * step, y)
            chip = pieces.chip(card, layout.SIDE_TONES[seat])
            show(("tracked", key, index, card), chip, at, 20 - index, hot=hot)
    if inputs.picks():
        _show_picks(inputs)


def _show_picks(inputs: BashInput) -> None:
    """The viewer's deck is laid out face up in its place, for one card to be chosen."""
    show, picks, tray = inputs.screen.stage.show, inputs.picks(), layout.PICKS
    show("picks", widgets.plate(*tray.size, "dark", "gold"), tray.center, _PICK_Z, lift=8)
    title = label("Put a card on top of your deck", 16, GILT)
    show(("picks", "title"), title, (tray.centerx, tray.top + 17), _PICK_Z + 1)
    step = min(58, (tray.w - 76) / max(1, len(picks) - 1))
    for index, (card, x) in enumerate(
        zip(picks, spread(len(picks), tray.centerx, step), strict=True)
    ):
        chip, at = resized(pieces.chip(card, ""), 1.45), (x, tray.bottom - 41)
        hot = Hotspot(partial(inputs.pick, card), rise=4)
        show(("pick", card), chip, at, _PICK_Z + 20 - index, glow=LEGAL_GLOW, lift=3, hot=hot)


def _depth(index: int) -> str:
    return f"Under {count(index, 'card')}." if index else "On top."
