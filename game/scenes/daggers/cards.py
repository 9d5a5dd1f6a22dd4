"""The gangsters' cards."""

from pygame import FRect, Surface

from game.content.mods.active import mod_picture
from game.content.registry import active_shelf
from game.ecs.stage import Stage
from game.rules.daggers.house import WOUND, Figures
from game.rules.daggers.powers import effect_text
from game.rules.daggers.state import Gangster
from game.rules.daggers.wording import stats
from game.scenes.daggers.figures import drawn_as, figure
from game.scenes.daggers.pieces import KEYWORDS
from game.ui import widgets
from game.ui.art import icon, portrait
from game.ui.canvas import Canvas
from game.ui.cards import MARGIN, RIBBON, Face, card_canvas
from game.ui.layout import spread
from game.ui.markup import ICON
from game.ui.palette import CREAM, FADED_INK, INK, TONES
from game.ui.picture import Picture, painted
from game.ui.retouch import resized
from game.ui.text import Style, fitted, heading, label, numeral, paragraph, width_of
from game.ui.tips import Tip
from game.ui.vector import NONE, path

CARD_SIZE = (164, 262)
POWER_WIDTH = 140
INTERRUPT = "Interrupt!"
_WINDOW = 101


@painted
def card(k: float, gangster: Gangster, tone: str = "blue", now: Figures | None = None) -> Surface:
    """`now` are its figures at a table, where house rules may have changed them."""
    (w, h), who, has = CARD_SIZE, _who(gangster.id), now or gangster
    canvas = card_canvas(k, Face(who, gangster.name, "rare", tone, w, h, _WINDOW))
    figures = (
        ("attack", f"+{has.brawl}", "Brawl", has.brawl != gangster.brawl),
        ("boot", has.reflex, "Reflex", has.reflex != gangster.reflex),
        ("heart", has.hp, "HP", has.hp != gangster.hp),
    )
    top, middle = MARGIN + _WINDOW + RIBBON, canvas.w / 2
    for (symbol, value, name, changed), x in zip(figures, spread(3, middle + 2, 49), strict=True):
        number = numeral(value, 23, TONES["red"].shade if changed else INK)
        canvas.put(widgets.row((icon(symbol, 20), number), 1), (x, top + 15))
        canvas.put(label(KEYWORDS.marked(name), 16, FADED_INK), (x, top + 35))
    canvas.draw(path(f"M{MARGIN + 14} {top + 49}H{w - 4}", NONE, TONES["bone"].shade, 1.2))
    if power := gangster.power:
        canvas.put(fitted(power.name, POWER_WIDTH, 17, TONES["red"].shade), (middle, top + 61))
        words = paragraph(KEYWORDS.marked(effect_text(power.effect)), POWER_WIDTH, Style(16, INK))
        canvas.put(words, (middle, top + 69), "midtop")
    else:
        canvas.put(heading("No tricks", 17, FADED_INK), (middle, top + 88))
    return canvas.surface


def card_tip(gangster: Gangster, now: Figures | None = None) -> Tip:
    has, power = now or gangster, gangster.power
    hits = -(-has.hp // (now.wound if now else WOUND))
    falls = "one hit" if hits == 1 else f"{hits} quick hits"
    return KEYWORDS.tip(
        gangster.name,
        f"{ICON.star} {power.name}. {effect_text(power.effect)}" if power else "",
        f"{ICON.attack} Attacks with d10 + {has.brawl}.",
        f"{ICON.boot} Defends with d10 + {has.reflex}.",
        f"{ICON.heart} {has.hp} HP: falls to {falls}.",
        widgets.quoted(gangster.flavour),
        also=stats(gangster),
    )


def preview(stage: Stage, gangster_id: str, area: FRect) -> None:
    gangster, (x, y) = _shipped(gangster_id), area.center
    stage.show("gangster", card(gangster), (x - 60, y), lift=5)
    stage.show("figure", resized(figure(gangster.id, "guard", "red", 1), 0.88), (x - 290, y - 22))
    stage.show("about", card_tip(gangster).whole(), (x + 210, y), lift=5)


@painted
def cut_in(k: float, gangster: str, tone: str, facing: int, words: str) -> Surface:
    """A gangster's face and cry on a slanted strip, as in a comic."""
    w, h = 400, 96
    strip = f"M30 3H{w - 3}L{w - 30} {h - 3}H3Z"
    canvas = Canvas(k, w, h, path(strip, tone))
    streaks = "M40 16h250M150 80h200M90 28h60M250 68h110"
    canvas.draw(path(streaks, NONE, "#fff", 2.5, 0.3))
    canvas.put(portrait(_who(gangster), 170), (w / 2 - facing * 105, h / 2 - 8))
    canvas.cut(strip)
    canvas.draw(path(strip, NONE, INK, 5))
    canvas.put(_cry(k, words), (w / 2 + facing * 70, h / 2))
    return canvas.surface


def _cry(k: float, words: str) -> Picture:
    size = 34 * min(1, 190 / width_of(k, words, Style(34, face="display")))
    return heading(words, size, CREAM, 3)


def _who(gangster: str) -> str:
    has_own = mod_picture(f"portraits/daggers/{gangster}")
    return f"daggers/{gangster if has_own else drawn_as(gangster)}"


def _shipped(key: str) -> Gangster:
    return active_shelf("daggers").gangsters[key]


def collectible(key: str) -> Picture:
    return card(_shipped(key))


def collectible_tip(key: str) -> Tip:
    return card_tip(_shipped(key))
