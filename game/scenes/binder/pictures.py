"""Cards as the binder and the builder show them. A card is named "game/id"."""

from dataclasses import replace

from pygame import Surface

from game.rules.contract import RARITIES, Rarity
from game.scenes.binder.catalogue import CATALOGUES
from game.scenes.inn import faces
from game.scenes.registry import GAME_SCREENS
from game.ui import widgets
from game.ui.art import portrait
from game.ui.canvas import Canvas
from game.ui.cards import GEMS, sunburst
from game.ui.layout import polar, spread
from game.ui.palette import CREAM, FADED_INK, INK, MUTED, TONES, WARNING
from game.ui.picture import Picture, painted
from game.ui.retouch import filled
from game.ui.text import Style, fitted, label, line, paragraph
from game.ui.tips import Tip
from game.ui.vector import NONE, inset, path, polygon, render

SLOT = (180, 282)
_GEMS = dict(zip(RARITIES, GEMS, strict=True))
_RIMS = dict(zip(RARITIES, ("oak", "steel", "gold", "violet"), strict=True))


def in_hand(card: str) -> Picture:
    """The face at the size that it has in play, where its words are large enough to read."""
    game, _, key = card.partition("/")
    if game in CATALOGUES and (face := CATALOGUES[game].in_hand):
        return face(key)
    return GAME_SCREENS[game].card(key)


def enlarged(card: str) -> Tip:
    """The table's own tip, with the card beside it where that tip is words alone."""
    tip = faces.explained(card)
    return replace(tip, picture=tip.picture or faces.face(card, 310))


@painted
def gems(k: float, rarity: Rarity) -> Surface:
    count = RARITIES.index(rarity) + 1
    w = 12 * count + 4
    corners = (0, 90, 180, 270)
    shapes = (polygon(polar((x, 8), 6, a) for a in corners) for x in spread(count, w / 2, 12))
    return render(k, w, 16, *(path(shape, _GEMS[rarity], INK, 1.5) for shape in shapes))


@painted
def hollow(k: float, w: float, h: float, ink: str = FADED_INK) -> Surface:
    """The place where a card would lie."""
    edge = inset(w, h, 2, 10)
    return render(
        k, w, h, path(edge, ink, NONE, opacity=0.13), path(edge, NONE, ink, 2, 0.6, "7 6")
    )


def _put_rarity(canvas: Canvas, rarity: Rarity, top: float) -> None:
    words = widgets.row((gems(rarity), label(rarity.title(), 16, FADED_INK)), 4)
    canvas.put(words, (canvas.w / 2, top), "midtop")


@painted
def mounted(k: float, card: str, rarity: Rarity) -> Surface:
    """A card on its page."""
    face = in_hand(card).paint(k)
    canvas = Canvas(k, face.width / k + 16, SLOT[1] + 8)
    place = canvas.put(face, (canvas.w / 2, canvas.h / 2 - 9), lift=3)
    _put_rarity(canvas, rarity, place.bottom - 2)
    return canvas.surface


@painted
def missing(k: float, card: str, name: str, rarity: Rarity, where: str) -> Surface:
    w, h = SLOT
    canvas = Canvas(k, w, h)
    canvas.put(hollow(w - 6, h - 28), (w / 2, 4), "midtop")
    canvas.put(filled(portrait(card, 110), "#5e464c").paint(k), (w / 2, 122), "midbottom")
    canvas.draw(path(f"M20 122H{w - 20}", NONE, "#5e464c", 3))
    canvas.put(fitted(name, w - 20, 17, INK), (w / 2, 137))
    canvas.put(paragraph(where, w - 26, Style(16, FADED_INK)), (w / 2, 148), "midtop")
    _put_rarity(canvas, rarity, h - 22)
    return canvas.surface


@painted
def strip(
    k: float, card: str, name: str, rarity: Rarity, gist: str, w: float, h: float, *, owned: bool
) -> Surface:
    """A line of a deck's list."""
    rim = _RIMS[rarity] if owned else "red"
    canvas, thumb = (
        Canvas(k, w, h, path(inset(w, h, 1.2, 7), "#45303e", NONE)),
        min(h * 1.15, w / 5.4),
    )
    canvas.put(sunburst(card, rim, thumb, h - 4).paint(k), (2, 2), "topleft")
    canvas.draw(
        path(inset(w, h, 2, 7), NONE, INK, 4), path(inset(w, h, 2, 7), NONE, TONES[rim].base, 1.8)
    )
    end = canvas.put(line(gist, Style(17, MUTED, "bold")), (w - 9, h / 2), "midright").left
    words = fitted(name, end - thumb - 12, 18, CREAM if owned else WARNING)
    canvas.put(words, (thumb + 8, h / 2), "midleft")
    return canvas.surface
