"""The pictures of the Dream's own things, and the tips that explain them."""

from random import Random
from typing import get_args

from pygame import Surface

from game.rules.crystal import wording
from game.rules.crystal.cards import Card
from game.rules.crystal.house import Reaction
from game.rules.crystal.reactions import MOST_A_ROUND
from game.rules.dream.land import Charm, Grade, Rule, Sign
from game.rules.dream.reading import DreamReading
from game.rules.dream.state import Ware
from game.rules.phrases import sentence
from game.scenes.crystal.cards import KEYWORDS, card_tip, whole_face
from game.scenes.crystal.layout import MEMBER_SIZE
from game.scenes.table.house import token
from game.ui import tips, widgets
from game.ui.art import icon, prop
from game.ui.canvas import Canvas
from game.ui.cards import MARGIN
from game.ui.materials import noise
from game.ui.palette import CREAM, GILT, INK, MUTED, PAPER, TONES, mix
from game.ui.picture import Picture, lettered, painted
from game.ui.retouch import resized
from game.ui.text import Style, fitted, paragraph, within
from game.ui.tips import Tip
from game.ui.vector import NONE, oval, path, pixels, rounded, sparkle

CHARM_SIZE = (152, MEMBER_SIZE[1])
GRADE_TONES: dict[Grade, str] = {
    "common": "teal",
    "uncommon": "blue",
    "rare": "violet",
    "curse": "red",
}
_SIGN_TONES = {"die": "green", "skull": "red", "question": "violet", "fire": "gold", "bell": "blue"}


@painted
def night(k: float, w: float, h: float) -> Surface:
    """Clouds and stars."""
    canvas, rng = Canvas.over(k, noise(pixels(k, w, h), (7, 5), "#120e28", "#342a60", 9)), Random(9)
    stars = ((rng.uniform(0, w), rng.uniform(0, h), rng.uniform(1.5, 6)) for _ in range(70))
    canvas.draw(*(sparkle(x, y, size, mix("#342a60", CREAM, size / 7)) for x, y, size in stars))
    return canvas.surface


@painted
def candle(k: float, left: int) -> Surface:
    """It lies on its side, with a ring for each tile that it has left."""
    length = 14 + 17 * min(left, 9)
    rings = "".join(f"M{14 + 17 * n} 13v18" for n in range(1, min(left, 9)))
    flame = f"M{length + 6} 22q8 -13 26 -9q-4 17 -18 15q-6 -1 -8 -6Z"
    return Canvas(
        k,
        206,
        44,
        path(rounded(10, 12, length - 8, 20, 4), "bone", INK, 2),
        path(rings, NONE, TONES["bone"].shade, 1.6),
        path(rounded(2, 5, 10, 34, 4), "brass", INK, 2),
        path(f"M{length + 2} 22h7", NONE, INK, 2),
        path(flame, "gold", TONES["gold"].light, 1.5) * bool(left),
    ).surface


@painted
def sign_mark(k: float, sign: Sign, size: float) -> Surface:
    """A landmark is shown as the room itself."""
    if not sign.icon:
        return prop(sign.rooms[0][0].prop, size * 1.25).paint(k)
    middle, tone = size / 2, TONES[_SIGN_TONES.get(sign.icon, "teal")]
    disc = path(oval(middle, middle, middle - 2), mix(tone.shade, INK, 0.45), tone.base, 2.5)
    canvas = Canvas(k, size, size, disc)
    canvas.put(icon(sign.icon, size * 0.66), (middle, middle))
    return canvas.surface


def sign_tip(sign: Sign) -> Tip:
    total = sum(share for _, share in sign.rooms)
    if len(sign.rooms) == 1:
        return tips.tip(sign.name, sign.rooms[0][0].text)
    lines = (f"{100 * n // total}% {room.name}. {room.text}" for room, n in sign.rooms)
    return tips.tip(sign.name, *lines)


def charm_token(charm: Charm, size: float) -> Picture:
    return token(charm.rule.icon, size, TONES[GRADE_TONES[charm.grade]].shade)


def charm_tip(charm: Charm) -> Tip:
    kind = "A curse." if charm.grade == "curse" else f"{charm.grade.title()} charm."
    exactly = "\n".join(map(wording.standing_explained, charm.rule.effects))
    answers = any(effect.on in get_args(Reaction) for effect in charm.rule.effects)
    limit = f" It goes off at most {MOST_A_ROUND} times a round." * answers
    return KEYWORDS.tip(charm.rule.name, charm.rule.text, kind + limit, also=exactly)


@lettered
def _label(k: float, mark: Picture, name: str, text: str, trim: str) -> Surface:
    """A charm or a service, as tall as a card."""
    w, h = CHARM_SIZE
    canvas = Canvas(k, w + 2 * MARGIN, h + 2 * MARGIN)
    canvas.put(widgets.plate(w, h, "#241a3c", trim, 14), (canvas.w / 2, canvas.h / 2))
    canvas.put(mark, (canvas.w / 2, MARGIN + 42), lift=3)
    canvas.put(fitted(name, w - 16, 18, GILT).capped(1), (canvas.w / 2, MARGIN + 88))
    words = within(k, paragraph(text, w - 16, Style(16)), w - 14, h - 108)
    shrink = min(1, (h - 108) / words.size(k).y)
    canvas.put(resized(words, shrink), (canvas.w / 2, MARGIN + 102), "midtop")
    return canvas.surface


def card_of(ware: Ware) -> Card | None:
    return ware.member or ware.hero


def ware_face(ware: Ware, reading: DreamReading) -> tuple[Picture, Tip]:
    if card := card_of(ware):
        return whole_face(card), card_tip(card)
    if charm := ware.charm:
        mark, trim = charm_token(charm, 64), GRADE_TONES[charm.grade]
        return _label(mark, charm.rule.name, charm.rule.text, trim), charm_tip(charm)
    assert ware.service
    name, text = ware.service.name, sentence(reading.phrase(ware.service.boons))
    return _label(icon(ware.service.icon, 58), name, text, "oak"), tips.tip(name, text)


@lettered
def rule_line(k: float, rule: Rule, w: float, h: float) -> Surface:
    """A house rule's token, name and sentence."""
    words = paragraph(f"{rule.name}: {rule.text}", w - 48, Style(17, PAPER), "left")
    return widgets.row((token(rule.icon, 40), within(k, words, w - 48, h)), 8).paint(k)


@painted
def empty_place(k: float, w: float, h: float) -> Surface:
    outline = path(rounded(2, 2, w - 4, h - 4, 10), NONE, MUTED, 2, 0.45, dashes="7 7")
    return Canvas(k, w, h, outline).surface
