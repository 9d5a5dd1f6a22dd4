"""What lies over the maze while a room asks something: wares, or a foe."""

from functools import partial

import pygame

from game.ecs.components import Hotspot
from game.rules.dream import bouts
from game.rules.dream.forge import change_in
from game.rules.dream.land import Land
from game.rules.dream.links import linked
from game.rules.dream.reading import DreamReading
from game.rules.dream.state import Bout, Offer, Run, Ware
from game.scenes.crystal.cards import card_tip, size_of, whole_face
from game.scenes.dream import pieces
from game.scenes.dream.host import TONES, portrait_of
from game.scenes.dream.input import DreamInput
from game.scenes.dream.layout import PANEL, PANEL_Z
from game.scenes.dream.party import drag_of
from game.scenes.screen import Screen
from game.scenes.table.house import token
from game.ui import tips, widgets
from game.ui.cards import arch
from game.ui.layout import spread
from game.ui.markup import ICON
from game.ui.palette import GILT, LEGAL, MUTED, PAPER
from game.ui.retouch import resized
from game.ui.text import Style, fitted, paragraph, within

_TITLES = {
    "card": "Somebody would like to join you",
    "charm": "Choose a charm",
    "forge": "The forge",
    "pedlar": "The pedlar",
    "keepsake": "Something to wake up with",
    "lose_card": "A parting",
}
_MURMURS = {
    "forge": "The anvil is a pillow, and the hammer is a smaller pillow.",
    "pedlar": "“Everything's genuine. You can't prove otherwise, you're asleep.”",
}
_RANKS = {"rival": "A dreamt rival", "nightmare": "A nightmare", "keeper": "The keeper"}
_FIGURES = {
    "heart": "Its health",
    "barrier": "Its barrier as the match begins",
    "die": "Its dice as the match begins",
    "energy": "Energy that it gains each round, unasked",
}
_FOE_ZOOM = 0.76


def _show_board(screen: Screen) -> None:
    board, solid = widgets.panel(*PANEL.size, "#201838"), Hotspot(rise=0, focusable=False)
    screen.stage.show("panel", board, PANEL.center, PANEL_Z, lift=8, hot=solid, fade=0.15)


def show_offer(
    screen: Screen, inputs: DreamInput, reading: DreamReading, offer: Offer, said: str
) -> None:
    """`said` is the last word of a foe who has just been beaten."""
    _show_board(screen)
    show, x = screen.stage.show, PANEL.centerx
    show("offer", fitted(_TITLES[offer.kind], 800, 30, GILT), (x, PANEL.top + 42), PANEL_Z + 1)
    if murmur := _MURMURS.get(offer.kind, said):
        line = fitted(murmur, PANEL.w - 90, 18, MUTED, "italic")
        show("murmur", line, (x, PANEL.top + 78), PANEL_Z + 1)
    wares = inputs.wares(reading.run, offer)
    step = min(230, (PANEL.w - 56) / max(1, len(wares)))
    for number, (at, index) in enumerate(zip(spread(len(wares), x, step), wares, strict=True)):
        if wares[index].sold:  # its gap stays, so that nothing else comes under the pointer
            continue
        _show_ware(screen, inputs, reading, index, wares[index], at, number)
        if note := _note(reading.run, offer, wares[index]):
            words = paragraph(note, step - 10, Style(16, LEGAL))
            fitting, top = (
                within(screen.stage.viewport.scale, words, step - 10, 84),
                PANEL.top + 360,
            )
            show(("note", index), fitting, (at, top), PANEL_Z + 1, anchor="midtop", roomy=True)


def _show_ware(
    screen: Screen,
    inputs: DreamInput,
    reading: DreamReading,
    index: int,
    ware: Ware,
    x: float,
    number: int,
) -> None:
    run, key, (face, tip) = reading.run, ("ware", index), pieces.ware_face(ware, reading)
    card, chosen = pieces.card_of(ware), inputs.ware == index
    hot = Hotspot(
        partial(inputs.press_ware, run, index),
        (pygame.K_1 + number,),
        tip,
        drag_of(inputs, run, key),
        size_of(card) if card else pieces.CHARM_SIZE,
        rise=8,
    )
    at, glow = (x, PANEL.top + 222 - 8 * chosen), GILT if chosen else None
    screen.stage.show(
        key, face, at, PANEL_Z + 2, lift=7, glow=glow, hot=hot, fade=0.2, delay=0.06 * number
    )
    if ware.price:
        tone = "green" if ware.price <= run.sand else "red"
        price = widgets.badge(f"{ICON.sand} {ware.price}", tone, 19).capped(1.2)
        screen.stage.attach(("price", index), price, key, (0, 120))


def _note(run: Run, offer: Offer, ware: Ware) -> str:
    if offer.kind == "forge":
        return change_in(run.deck, ware)
    if offer.kind in ("card", "charm", "pedlar") and (names := linked(run, ware)):
        return f"Links with {', '.join(names[:2])}" + f" and {len(names) - 2} more" * (
            len(names) > 2
        )
    return ""


def show_bout(screen: Screen, land: Land, run: Run, bout: Bout) -> None:
    _show_board(screen)
    show, foe, z, x = screen.stage.show, bout.foe, PANEL_Z + 1, PANEL.left + 158
    show("rank", fitted(_RANKS[bout.rank], 240, 20, MUTED), (x, PANEL.top + 42), z)
    face = arch(portrait_of(foe), TONES[bout.rank], 216, 206)
    show("foe", face, (x, PANEL.top + 166), z, lift=6, fade=0.4)
    name = widgets.plaque(fitted(foe.name, 230, 21), 254, 44)
    show("foe name", name, (x, PANEL.top + 282), z + 1, lift=3)
    show("greeting", widgets.bubble(foe.greet, 262, 122), (x, PANEL.top + 368), z + 1, lift=3)
    cards, left = (foe.deck.hero, *foe.deck.party), PANEL.left + 316
    for index, card in enumerate(cards):
        at = (left + 50 + 106 * index + 8 * bool(index), PANEL.top + 124)
        w, h = size_of(card)
        hot = Hotspot(tip=card_tip(card), size=(w * _FOE_ZOOM, h * _FOE_ZOOM))
        show(("foe card", index), resized(whole_face(card), _FOE_ZOOM), at, z, lift=4, hot=hot)
    _show_terms(screen, land, run, bout, left)


def _show_terms(screen: Screen, land: Land, run: Run, bout: Bout, left: float) -> None:
    show, z, width = screen.stage.show, PANEL_Z + 1, PANEL.right - left - 30
    figures = bouts.setup_for(land, run, bout).terms[1, ()].figures
    counters = (("heart", figures.health), ("barrier", figures.barrier), ("die", figures.dice))
    gains = [("energy", bout.foe.energy)] * bool(bout.foe.energy)
    for index, (symbol, value) in enumerate((*counters, *gains)):
        at, hot = (
            (left + 42 + 92 * index, PANEL.top + 250),
            Hotspot(tip=tips.caption(_FIGURES[symbol])),
        )
        plate = widgets.counter(symbol, value, None, 84)
        show(("foe figure", symbol), plate, at, z, lift=2, hot=hot)
    for index, rule in enumerate(bouts.depth_rules(land, run, bout)):
        hot, at = Hotspot(tip=tips.tip(rule.name, rule.text)), (left + 396 + 40 * index, at[1])
        show(("depth", rule.id), token(rule.icon, 36), at, z, lift=2, hot=hot)
    step = min(76, 152 / max(1, len(bout.rules)))
    for index, rule in enumerate(bout.rules):
        line, at = (
            pieces.rule_line(rule, width, step),
            (left, PANEL.top + 282 + step * (index + 0.5)),
        )
        show(("foe rule", index), line, at, z, anchor="midleft", roomy=True)
    if not bout.rules:
        plain = fitted("It plays by the usual rules.", width, 18, PAPER, "italic")
        show("no rules", plain, (left, PANEL.top + 316), z, anchor="midleft")
