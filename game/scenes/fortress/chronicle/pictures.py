"""The pictures of the chronicle's pages, and of a run's ending."""

from pygame import Surface

from game.rules.fortress.story import MOST_BEATS, Beat
from game.scenes.event_panel import framed
from game.scenes.fortress.arena_pieces import fighter
from game.storage.chronicle import Adventurer
from game.ui import widgets
from game.ui.art import drawing, icon, portrait
from game.ui.canvas import Canvas
from game.ui.cards import arch
from game.ui.palette import FADED_INK, INK, PAPER, TONES, mix
from game.ui.picture import Picture, lettered, painted
from game.ui.retouch import filled, tinted
from game.ui.text import Style, fitted, paragraph, within
from game.ui.vector import NONE, inset, path

RED = TONES["red"].shade
_SHADE = mix(PAPER, FADED_INK, 0.55)


def shadow(who: str, size: float) -> Picture:
    """Of a monster that has not been met."""
    return filled(portrait(f"fortress/{who}", size), _SHADE)


def unknown(size: float) -> Picture:
    """In place of the picture of an event that has not been met."""
    return filled(drawing("props/clue", size), _SHADE)


@painted
def mount(k: float, picture: Picture, w: float, h: float, stamp: str, chosen: bool) -> Surface:
    """An entry of the index, with an icon in its corner."""
    fill = mix(PAPER, TONES["gold"].base, 0.45) if chosen else mix(PAPER, FADED_INK, 0.1)
    edge = path(inset(w, h, 2, 8), fill, RED if chosen else _SHADE, 3 if chosen else 1.5)
    canvas = Canvas(k, w, h, edge)
    canvas.put(picture, (w / 2, h / 2))
    if stamp:
        canvas.put(icon(stamp, 24), (w - 16, h - 16))
    return canvas.surface


@lettered
def row(k: float, face: Picture, title: str, words: str, w: float, h: float) -> Surface:
    """A picture, then a heading over a line."""
    canvas = Canvas(k, w, h)
    left = canvas.put(face, (4, h / 2), "midleft").right + 10
    room = w - left - 26
    lines = (fitted(title, room, 19, RED), fitted(words, room, 16, INK, face="text"))
    canvas.put(within(k, widgets.column(lines, -2), room, h), (left, h / 2), "midleft")
    return canvas.surface


@lettered
def passage(k: float, words: str, w: float, h: float, size: float = 18) -> Surface:
    """Large text steps down to fit, and then the size itself does."""
    for each in range(round(size), 15, -1):
        text = within(k, paragraph(words, w, Style(each, INK), "left"), w, h)
        if text.size(k).y <= h:
            break
    return text.paint(k)


@lettered
def option(k: float, label: str, ending: str, w: float, h: float) -> Surface:
    """An event's option, and what came of it. An ending too long for the room is left out."""
    title = fitted(label, w, 18, RED if ending else FADED_INK).capped(1.1)
    room = h - title.size(k).y
    told = within(k, paragraph(ending, w, Style(16, INK, "italic"), "left"), w, room)
    if told.size(k).y > room:
        told = fitted("Point here to read it.", w, 16, FADED_INK, face="text").capped(1)
    return widgets.column((title, told) if ending else (title,), 0).paint(k)


@lettered
def caption(k: float, title: str, joke: str, words: str, w: float, h: float) -> Surface:
    """What stands beside an entry's picture."""
    parts = (
        fitted(title, w, 28, RED),
        paragraph(joke, w, Style(17, FADED_INK, "italic"), "left"),
        paragraph(words, w, Style(17, INK), "left"),
    )
    return within(
        k, widgets.column(parts[:1] + parts[1:2] * bool(joke) + parts[2:], 4), w, h
    ).paint(k)


@lettered
def beat(k: float, told: Beat, w: float, h: float) -> Surface:
    """A line of a story, as a stop on a dotted road."""
    size = min(h - 6, 52)
    road = path(f"M{58 + size / 2} 0V{h}", NONE, FADED_INK, 2, 0.5, "3 5")
    canvas, left = Canvas(k, w, h, road), size + 72
    number = fitted(str(told.round), 44, 20, FADED_INK).capped(1)
    canvas.put(number, (46, h / 2), "midright")
    is_scene = told.picture.startswith("events/")
    picture = (
        framed(told.picture, size * 1.2, size * 0.8) if is_scene else drawing(told.picture, size)
    )
    canvas.put(picture, (58 + size / 2, h / 2), lift=2)
    canvas.put(passage(told.text, w - left, h, 19), (left, h / 2), "midleft")
    return canvas.surface


def beat_height(room: float) -> float:
    return room // MOST_BEATS


@painted
def survivor(k: float, hero: Adventurer, w: float, h: float, won: bool) -> Surface:
    """A hero at the end of a run. One who fell looks it."""
    if hero.alive:
        return arch(f"fortress/{hero.id}", "gold" if won else "teal", w, h).paint(k)
    canvas = Canvas(k, w, h)
    beaten = tinted(fighter(hero.id, min(w, h) * 0.96, "battered"), "#b0a0b8")
    canvas.put(beaten, (w / 2, h), "midbottom")
    return canvas.surface
