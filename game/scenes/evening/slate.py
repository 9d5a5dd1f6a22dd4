"""The chalkboard: a row for each rival, with a ring for each win that they need."""

from collections.abc import Sequence
from math import sin
from random import Random

import pygame
from pygame import FRect, Surface

from game.ecs.components import Hotspot
from game.games import SPECS
from game.rules.phrases import count
from game.scenes.people import Person
from game.scenes.screen import Screen
from game.storage.evening import Played, Terms, marks_in
from game.ui import tips
from game.ui.art import icon
from game.ui.canvas import Canvas
from game.ui.cards import arch
from game.ui.layout import Point, polar
from game.ui.materials import felt, noise
from game.ui.palette import GILT, INK
from game.ui.picture import Picture, painted
from game.ui.text import Style, fitted, heading, paragraph
from game.ui.vector import NONE, inset, path, pixels, rounded

SLATE = FRect(40, 26, 1200, 250)
CHALK, _FAINT = "#eef2e6", "#9fb0a6"
_ROWS = (SLATE.top + 72, SLATE.top + 176)
_FIRST_RING, _RING_PITCH = SLATE.left + 410, 128
_NOTES_X = SLATE.right - 172


@painted
def _board(k: float, w: float, h: float) -> Surface:
    canvas = Canvas(k, w, h, path(inset(w, h, 2, 10), "oak", INK, 3))
    canvas.put(felt(w - 28, h - 28, "#2b3a3a", 4), (w / 2, h / 2))
    smears = noise(pixels(k, w - 32, h - 32), (14, 5), "#000000", "#0e1010", 5)
    canvas.put(smears, (w / 2, h / 2), blend=pygame.BLEND_RGB_ADD)
    between = f"M34 {h / 2}Q{w * 0.3} {h / 2 - 4} {w - 340} {h / 2 + 1}"
    margin = f"M{w - 326} 30Q{w - 330} {h / 2} {w - 324} {h - 32}"
    canvas.draw(
        path(inset(w, h, 14, 4), NONE, INK, 2),
        path(between + margin, NONE, CHALK, 2, 0.4),
        path(rounded(w - 120, h - 15, 46, 9, 3), CHALK, INK, 1.6),
    )
    return canvas.surface


@painted
def _ring(k: float, game: str, wobble: int) -> Surface:
    """Round a game that was won. With no game it is faint, and waits."""
    turn = Random(wobble).uniform(0, 360)
    points = [
        polar((38, 38), 31 + step / 12 + 1.3 * sin(step / 4 + wobble), turn + step * 10)
        for step in range(40)
    ]
    stroke = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    if not game:
        return Canvas(k, 76, 76, path(stroke, NONE, CHALK, 2, 0.22)).surface
    canvas = Canvas(k, 76, 76, path(stroke, NONE, CHALK, 6, 0.25), path(stroke, NONE, CHALK, 3))
    canvas.put(icon(SPECS[game].icon, 42), (38, 38))
    return canvas.surface


def ring_at(seat: int, mark: int) -> Point:
    return _FIRST_RING + _RING_PITCH * mark, _ROWS[seat] - 12


def show_slate(
    screen: Screen, terms: Terms, people: Sequence[Person], played: Sequence[Played]
) -> None:
    show = screen.stage.show
    show("slate", _board(*SLATE.size), SLATE.center, -2, lift=8)
    for seat, (person, y) in enumerate(zip(people, _ROWS, strict=True)):
        show(("face", seat), arch(person.who, person.tone, 88, 90), (SLATE.left + 82, y), lift=3)
        name = fitted(person.name, 200, 30, CHALK)
        show(("name", seat), name, (SLATE.left + 140, y), anchor="midleft")
        wins = [each for each in played if each.winner == seat]
        for mark in range(terms.marks):
            _show_mark(screen, seat, mark, wins[mark] if mark < len(wins) else None)
    show("target", heading(f"First to {terms.marks}", 30, CHALK), (_NOTES_X, SLATE.top + 54))
    if terms.forfeit:
        show("forfeit", _note(f"The loser must {terms.forfeit}."), (_NOTES_X, SLATE.top + 122))
    if state := _state(terms, played):
        show("state", fitted(state, 270, 24, GILT), (_NOTES_X, SLATE.top + 196))


def _show_mark(screen: Screen, seat: int, mark: int, won: Played | None) -> None:
    show, (x, y) = screen.stage.show, ring_at(seat, mark)
    favour = won.favour if won else ""
    hot = Hotspot(tip=tips.caption(f"Played with {favour}"), rise=0) if favour else None
    show(("mark", seat, mark), _ring(won.game if won else "", 4 * seat + mark), (x, y), hot=hot)
    if won:
        title = fitted(SPECS[won.game].short_title, _RING_PITCH - 8, 17, CHALK, "text").capped(1)
        show(("won", seat, mark), title, (x, y + 46))


def _note(words: str) -> Picture:
    return paragraph(words, 270, Style(20, _FAINT, "italic"))


def _state(terms: Terms, played: Sequence[Played]) -> str:
    needed = [terms.marks - marks for marks in marks_in(played)]
    if min(needed) == 1:
        return "The decider!" if max(needed) == 1 else "Match point!"
    draws = sum(each.winner is None for each in played)
    return count(draws, "draw") if draws else ""
