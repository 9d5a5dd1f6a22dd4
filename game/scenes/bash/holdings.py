"""The cards off the map: the viewer's fanned hand, and the tracker of hands and decks."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect, Vector2

from game.ecs.components import Drag, Hotspot, Key
from game.rules.bash.cards import Card
from game.rules.bash.knowledge import track
from game.rules.bash.odds import next_draw
from game.rules.bash.state import View
from game.rules.bash.statics import cost_of
from game.rules.phrases import count
from game.scenes.bash import advice, cards, layout, pieces
from game.scenes.bash.choosing import HandCard, hand_cards
from game.ui import widgets
from game.ui.layout import HEIGHT, WIDTH, box
from game.ui.palette import GILT, LEGAL_GLOW, MUTED
from game.ui.picture import Picture
from game.ui.retouch import glow_of, resized, tinted
from game.ui.text import extra_room, label

if TYPE_CHECKING:
    from game.scenes.bash.table import BashTable

_HAND_Z = 100
_CHIP_STEP = 35
_LANDED = 0.35
"""A glow is a solid slab, so it waits for its card to cover it."""


def tax_on_card(view: View, key: str) -> int:
    card = view.setup.cards[key]
    return cost_of(view, view.seat, card) - card.cost


def show_hand(table: "BashTable") -> None:
    view, hands, held = table.view, table.choosing, hand_cards(table.view)
    playable, known = hands.playable(), track(view, view.seat, public=True).hand
    for index, (slot, (at, angle)) in enumerate(zip(held, layout.fan(len(held)), strict=True)):
        card, chosen = view.setup.cards[slot.id], slot == hands.card
        tax = tax_on_card(view, card.id)
        face = cards.small_face(card, tax)
        if table.legal and card.id not in playable:
            face = tinted(face, "#c4b8c0")
        carried = chosen and table.cursor.dragging and not card.is_spell
        read = slot == table.pointed_card and not (
            chosen or table.cursor.by_keyboard or table.cursor.dragging
        )
        glow = GILT if chosen else LEGAL_GLOW if card.id in playable else None
        table.stage.show(
            slot.key,
            _carried(table, card, face) if carried else face,
            at - (0, 20 * chosen),
            _HAND_Z - index + 10 * chosen,
            lift=12 if chosen else 5,
            glow=glow if chosen else None,
            angle=0 if chosen else angle,
            alpha=0 if read else 1,
            hot=_hotspot(table, slot, index),
            source=layout.OWN_DECK if table.dealing else None,
            fade=0.12 * table.busy,
            glide=0.3 if table.busy else 0.15,
            delay=0.06 * index * table.dealing,
        )
        if glow and not (chosen or read):  # under every card, so that it tints no neighbour
            table.stage.show(
                ("glow", slot),
                glow_of(face, glow),
                at,
                _HAND_Z - 9,
                angle=angle,
                fade=0.1,
                delay=_LANDED,
            )
        if read:
            large = cards.enlarged(card, tax)
            size = large.size(table.stage.viewport.scale)
            beside_the_prompt = layout.HINT.left + layout.status_width(len(held)) + size.x / 2 - 10
            place = Vector2(max(at.x, beside_the_prompt), HEIGHT + 3 - size.y / 2)
            start = place + Vector2(0, 36)
            table.stage.show(
                ("read", slot), large, place, 200, lift=14, glow=glow, source=start, glide=0.1
            )
            if legend := cards.hand_legend(card):
                _show_legend(table, slot, legend, box(size, place))
        elif slot.copy < known.count(card.id) and not carried:
            table.stage.attach(
                ("known", slot), widgets.badge("{eye}", "plum").capped(1), slot.key, (-48, -80)
            )


def _show_legend(table: "BashTable", slot: HandCard, legend: Picture, card: FRect) -> None:
    """Beside the card that is being read and above the hand, once the pointer has rested there."""
    legend = resized(legend, table.text_zoom)
    place = box(legend.size(table.stage.viewport.scale), (card.right, HEIGHT - 200), "bottomleft")
    if place.right > WIDTH:
        place.right = card.left
    middle = place.clamp((0, 0, WIDTH, HEIGHT)).center
    table.stage.show(("legend", slot), legend, middle, 199, lift=8, fade=0.15, delay=0.7, glide=0)


def _carried(table: "BashTable", card: Card, face: Picture) -> Picture:
    """A card shrinks so as not to hide the map, and stands up once it is over a lit grid."""
    if table.pointed_grid in table.choosing.offers():
        return pieces.standee(card.id, table.viewer, table.chart.zoom)
    return resized(face, 0.75)


def _hotspot(table: "BashTable", slot: HandCard, index: int) -> Hotspot:
    hands = table.choosing
    if not table.legal:
        return Hotspot(size=cards.SMALL)

    def snap(over: Key | None) -> Vector2 | None:
        lit = (grid for grid in hands.offers() if over == ("grid", grid))
        return next(map(table.chart.figure, lit), None)

    return Hotspot(
        partial(hands.press_card, slot),
        (pygame.K_1 + index,),
        tip=cards.hand_legend(table.view.setup.cards[slot.id])
        if table.cursor.by_keyboard
        else None,
        drag=Drag(partial(hands.drag_card, slot), hands.drop, snap=snap),
        size=cards.SMALL,
        focusable=not hands.choosing_grid,
    )


def show_next_draw(table: "BashTable") -> None:
    """Beside End turn, the one choice that leads to a draw."""
    view, area = table.view, layout.NEXT_DRAW
    told = advice.draw_odds(view)
    if chances := next_draw(view):
        odds = pieces.draw_chances(tuple(chances.items()), area.w - 22)
    else:
        odds = label(told, 16, MUTED)
    tip = widgets.tip("Your next draw", told)
    hot = Hotspot(tip=tip, rise=0, focusable=not table.choosing.choosing_grid)
    table.stage.show("next draw", widgets.plaque(odds, *area.size), area.center, lift=2, hot=hot)


def show_tracker(table: "BashTable") -> None:
    view = table.view
    own, foe = track(view, view.seat), track(view, 1 - view.seat)
    wider = extra_room(28)
    piles = (
        (
            "Their hand",
            foe.hand,
            foe.unplaced,
            1 - view.seat,
            layout.FOE_HAND + Vector2(wider / 2, 0),
            174 - wider,
        ),
        (
            "Their deck",
            foe.deck,
            foe.unplaced,
            1 - view.seat,
            layout.FOE_DECK + Vector2(wider / 2, 0),
            286 - wider,
        ),
        (
            "Your deck",
            own.deck,
            own.unplaced,
            view.seat,
            layout.OWN_DECK + Vector2(wider / 2, 0),
            286 - wider,
        ),
    )
    for title, pile, unplaced, seat, middle, width in piles:
        left, show = middle.x - width / 2, table.stage.show
        show(
            title,
            label(title, 16, GILT),
            (left - 6, middle.y - 10 - wider / 14),
            anchor="midright",
            roomy=True,
        )
        size = label(count(len(pile), "card"), 16, MUTED)
        show(
            (title, "size"),
            size,
            (left - 6, middle.y + 9 + wider / 14),
            anchor="midright",
            roomy=True,
        )
        step = min(_CHIP_STEP, (width - _CHIP_STEP) / max(1, len(pile) - 1))
        for index, card in enumerate(pile):
            name = view.setup.cards[card].name if card else "Not known"
            place = "In their hand." if "hand" in title else _depth(index)
            notes = "" if card else _candidates(table, unplaced)
            if title == "Your deck" and not (card or index):
                notes = advice.draw_odds(view) or notes
            tip = widgets.tip(name, place, notes)
            show(
                ("tracked", title, index, card),
                pieces.chip(card, layout.SIDE_TONES[seat]),
                (left + _CHIP_STEP / 2 + index * step, middle.y),
                20 - index,
                hot=Hotspot(tip=tip, rise=2, focusable=not table.choosing.choosing_grid),
            )


def _depth(index: int) -> str:
    return f"Under {count(index, 'card')}." if index else "On top: the next draw."


def _candidates(table: "BashTable", unplaced: Sequence[str]) -> str:
    return f"One of: {', '.join(table.view.setup.cards[card].name for card in unplaced)}."
