"""A finished run laid out: its party, charms, path and score."""

from itertools import groupby

import pygame

from game.ecs.components import Hotspot
from game.scenes.crystal.cards import card_tip, size_of, whole_face
from game.scenes.dream import pieces
from game.scenes.overlay import Dialog
from game.scenes.screen import Screen
from game.storage.dream_diary import Memory
from game.ui import tips, widgets
from game.ui.art import prop
from game.ui.markup import ICON
from game.ui.palette import GILT, MUTED
from game.ui.retouch import resized
from game.ui.text import fitted, numeral

_LEFT, _PATH_LEFT, _ZOOM = 96, 770, 0.8


def verdict(memory: Memory) -> str:
    last = memory.path[-1]
    return "Slept till morning" if memory.won else f"Woken by {last.met or last.room}"


def show_memory(screen: Screen, memory: Memory, top: float) -> None:
    """It takes 400 units of height, and all the width."""
    show, terms = screen.stage.show, memory.terms
    for index, card in enumerate((memory.deck.hero, *memory.deck.party)):
        w, h = size_of(card)
        hot = Hotspot(tip=card_tip(card), size=(w * _ZOOM, h * _ZOOM))
        at = (_LEFT + 50 + 108 * index + 8 * bool(index), top + 110)
        show(("card", index), resized(whole_face(card), _ZOOM), at, 1, lift=4, hot=hot)
    step = min(50, 650 / max(1, len(memory.charms)))
    for index, charm in enumerate(memory.charms):
        hot, x = Hotspot(tip=pieces.charm_tip(charm)), _LEFT + 20 + step * index
        show(("charm", index), pieces.charm_token(charm, 46), (x, top + 246), 1, lift=3, hot=hot)
    _show_path(screen, memory, top)
    show("score title", fitted("Score", 120, 22, MUTED), (_LEFT, top + 336), 1, anchor="midleft")
    show("score", numeral(memory.score, 64, GILT, 3), (_LEFT + 110, top + 336), 1, anchor="midleft")
    about = f"The Dream of {terms.day}" if terms.day else f"Depth {terms.depth}, seed {terms.seed}"
    show("terms", fitted(about, 320, 20), (_LEFT + 480, top + 336), 1)
    if not terms.day:
        at = (_PATH_LEFT + 100, top + 346)
        screen.button(
            "copy", "Copy the seed", at, lambda: _copy(screen, terms.seed), size=(200, 48)
        )


def _show_path(screen: Screen, memory: Memory, top: float) -> None:
    floors = [list(visits) for _, visits in groupby(memory.path, lambda visit: visit.floor)]
    down = min(96, 300 / len(floors))
    for row, visits in enumerate(floors):
        step, y = min(54, 420 / len(visits)), top + 50 + down * row
        for column, visit in enumerate(visits):
            cost = f"It cost {visit.hurt} {ICON.heart} life." * bool(visit.hurt)
            hot, key = Hotspot(tip=tips.tip(visit.room, visit.met, cost)), ("visit", row, column)
            at = (_PATH_LEFT + step * (column + 0.5), y)
            screen.stage.show(key, prop(visit.prop, 50), at, 1, lift=2, hot=hot)
            if visit.hurt:
                hurt = widgets.badge(f"−{visit.hurt}", "red", 16).capped(1)
                screen.stage.attach((*key, "hurt"), hurt, key, (0, 32))


def _copy(screen: Screen, seed: int) -> None:
    try:
        pygame.scrap.put_text(str(seed))
    except pygame.error as error:
        screen.app.open(Dialog(screen.app, "Not copied", f"{error}."))
    else:
        screen.fx.announce(widgets.caption("Copied"), screen.stage.rect("copy").midtop, 1.2)
