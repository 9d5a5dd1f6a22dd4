"""The faces of Shard Duel's cards, and the tips that explain them."""

from functools import lru_cache

from pygame import Surface

from game.content.registry import active_shelf
from game.rules.phrases import listed
from game.rules.shards import wording
from game.rules.shards.cards import Card, Duelist, Element, Status
from game.scenes.keywords import Keywords
from game.scenes.shards.layout import CARD_SIZE, NAMED_FROM
from game.ui import widgets
from game.ui.art import icon
from game.ui.canvas import Canvas
from game.ui.cards import Face, arch, card_canvas, sunburst
from game.ui.layout import spread
from game.ui.markup import ICON
from game.ui.palette import CREAM, FADED_INK, INK, PAPER, TONES, mix
from game.ui.picture import Picture, painted
from game.ui.retouch import outlined, resized
from game.ui.text import fitted, label, numeral
from game.ui.tips import Tip
from game.ui.vector import NONE, moved, oval, path, render, rounded

KEYWORDS = Keywords("shards")
ELEMENT_TONES: dict[Element, str] = {
    "fire": "red",
    "wood": "green",
    "earth": "oak",
    "water": "blue",
    "lightning": "violet",
    "metal": "steel",
    "light": "gold",
}
DUSK = 0.55
"""Most portraits are in their element's colour, so the rays behind them are darkened."""
_MARGIN = 7
_INSIDE = f"translate({_MARGIN} {_MARGIN})"
_TALL_FROM = 116
"""The shortest narrow tile that has room for a name on two lines."""
_VERB_ICONS: dict[str, str] = {
    "blast": "damage",
    "heal": "heart",
    "cure": "potion",
    "recall": "undo",
    "snatch": "crystal",
    "might": "up",
    "armour": "barrier",
    "scorch": "damage",
    "wake": "bell",
    "pinch": "key",
    "guard": "barrier",
    "rally": "up",
    "squat": "lock",
    "thrift": "gold",
}
"""Any other verb has a star if it is a standing one, and else an icon of its own name."""


def who(piece: Card | Duelist) -> str:
    return f"shards/{piece.id}"


def duelist_face(duelist: Duelist, w: float, h: float) -> Picture:
    tone = ELEMENT_TONES[duelist.aligned[0]] if duelist.aligned else "plum"
    return arch(who(duelist), tone, w, h, DUSK)


@painted
def _board(k: float, tone: str, w: float, h: float, window: float) -> Surface:
    board = (
        path(rounded(0, 3, w, h, 10), mix(TONES[tone].shade, INK, 0.5)),
        path(rounded(0, 0, w, h, 10), tone),
        path(rounded(2.2, 2.2, w - 4.4, h - 4.4, 8), NONE, TONES[tone].light, 1, 0.7),
        path(rounded(5, window - 4, w - 10, h - window - 1, 5), PAPER, INK, 1.6),
    )
    return render(k, w + 2 * _MARGIN, h + 2 * _MARGIN, moved(_INSIDE, *board))


@painted
def _trim(k: float, w: float, window: float, named: bool) -> Surface:
    """The portrait's rim, and the band for a name."""
    top, foot = window - 1, window + 21
    band = f"M-1 {top}Q{w / 2} {top - 3} {w + 1} {top}V{foot}Q{w / 2} {foot - 2} -1 {foot}Z"
    rim = path(rounded(5, 5, w - 10, window - 4, 4), NONE, INK, 2)
    shapes = moved(_INSIDE, rim, path(band, "dark", INK, 2) * named)
    return render(k, w + 2 * _MARGIN, foot + 2 * _MARGIN, shapes)


@painted
def _framed(k: float, card: Card, w: float, h: float, window: float, named: bool) -> Surface:
    """The frame, the portrait down to `window`, the name, and blank paper below."""
    tone = ELEMENT_TONES[card.element]
    canvas = Canvas.over(k, _board(tone, w, h, window).at(k).copy())
    tall = max(window - 5, w * 0.58)  # a low window crops the figure, and does not shrink it
    art = sunburst(who(card), tone, w - 11, tall, dusk=DUSK).paint(k)
    seen = art.get_rect(height=round((window - 5) * k), top=round((tall - window + 5) * 0.6 * k))
    canvas.put(art.subsurface(seen.clip(art.get_rect())), (_MARGIN + 5.5, _MARGIN + 5.5), "topleft")
    canvas.put(_trim(w, window, named), (0, 0), "topleft")
    if named:
        canvas.put(fitted(card.name, w - 12), (canvas.w / 2, _MARGIN + window + 8.5))
    small = w < NAMED_FROM
    element = outlined(icon(card.element, 22 if small else 28), 1.2, CREAM)
    canvas.put(element, (canvas.w - (18 if small else 21), 19 if small else 22))
    return canvas.surface


@painted
def _price(k: float, cost: int, size: float) -> Surface:
    r = size / 2
    gleam = path(oval(r, r, r - 4), NONE, TONES["ice"].base, 1.3, 0.8)
    canvas = Canvas(k, size, size, path(oval(r, r, r - 1.3), "blue"), gleam)
    canvas.put(numeral(cost, size * 0.7, CREAM, 1.3), (r, r))
    return canvas.surface


@painted
def _uses(k: float, left: int, most: int, step: float) -> Surface:
    """SD-12: a counter for each use that a Weapon has left, and a cross for each that is spent."""
    pips = (
        path(oval(step * (n + 0.5), 8, step / 2 - 1.2), "gold", INK, 1.6)
        if n < left
        else path(f"M{step * (n + 0.5) - 3.5} 4.5l7 7m0 -7l-7 7", NONE, FADED_INK, 1.8)
        for n in range(most)
    )
    return render(k, step * most, 16, *pips)


def _numbers(card: Card, left: int | None, room: float) -> list[Picture]:
    """Power, health, defence and uses. `left` is the uses or the health that remain."""
    roomy = room >= NAMED_FROM
    health = card.health if left is None else left
    hurt = TONES["red"].shade if health < card.health else INK
    shown = (
        (card.power, "attack", card.power, INK),
        (card.health, "heart", health, hurt),
        (card.defence and roomy, "barrier", card.defence, INK),
    )
    parts = [
        widgets.row((icon(symbol, 19 if roomy else 15), numeral(n, 22 if roomy else 19, ink)), 1)
        for has, symbol, n, ink in shown
        if has
    ]
    if card.uses:
        step = min(15, (room - 46) / card.uses)
        parts.append(_uses(card.uses if left is None else left, card.uses, step))
    return parts


@painted
def _squeezed(k: float, words: str, width: float) -> Surface:
    words = KEYWORDS.marked(words)
    plain = label(words, 16, INK)
    return (plain if plain.size(k).x <= width else fitted(words, width, 16, INK)).paint(k)


def _effects(card: Card) -> str:
    words = ", ".join(["Roams"] * card.roams + [*map(wording.short, card.effects)])
    return f"Pass: {words}" if {effect.on for effect in card.effects} == {"pass"} else words


@painted
def face(k: float, card: Card, uses: int | None = None) -> Surface:
    w, h = CARD_SIZE
    canvas = Canvas.over(k, _framed(card, w, h, 98, True).at(k).copy())
    numbers = _numbers(card, uses if card.uses else None, w)
    lines = [label(KEYWORDS.marked(wording.KIND_NAMES[card.kind]), 16, FADED_INK)]
    lines += [widgets.row(tuple(numbers), 7)] if numbers else []
    lines += [_squeezed(_effects(card), w - 18)] * bool(_effects(card))
    places = spread(len(lines), _MARGIN + 149, 19 if len(lines) > 2 else 24)
    for part, y in zip(lines, places, strict=True):
        canvas.put(part, (canvas.w / 2, y))
    canvas.put(_price(card.cost, 36), (19, 19))
    if card.roams:
        canvas.put(outlined(icon("roam", 28), 1.2, CREAM), (24, 88))
    return canvas.surface


@painted
def tile(
    k: float, card: Card, size: tuple[float, float], left: int | None, *, priced: bool
) -> Surface:
    """A creature in its slot, or a rival's card at a crowded table."""
    (w, h), named = size, size[0] >= NAMED_FROM
    name = card.name.split(maxsplit=1) if not named and h >= _TALL_FROM else []
    window = h - (48 if named else 28 + 33 * bool(name))
    canvas = Canvas.over(k, _framed(card, w, h, window, named).at(k).copy())
    for word, y in zip(name, spread(len(name), _MARGIN + window + 17, 16), strict=True):
        canvas.put(fitted(word, w - 12, 16, INK, face="text"), (canvas.w / 2, y))
    parts = _numbers(card, left, w)
    if card.effects and len(parts) < 1 + named:
        room = w - (54 if parts else 14)
        parts.append(_squeezed(wording.short(card.effects[0]), room))
    elif card.effects:
        verb = card.effects[0].do
        sign = outlined(
            icon(_VERB_ICONS.get(verb, "star" if verb in card.standing else verb), 20), 1.2, CREAM
        )
        canvas.put(sign, (canvas.w - 19, _MARGIN + window - 11))
    if parts:
        canvas.put(widgets.row(tuple(parts), 6 if named else 3), (canvas.w / 2, _MARGIN + h - 16))
    if priced:
        canvas.put(_price(card.cost, 28), (16, 16))
    if priced and card.roams:
        canvas.put(outlined(icon("roam", 20), 1.2, CREAM), (20, _MARGIN + window - 11))
    return canvas.surface


def status_notes(statuses: tuple[Status, ...], *, on_creature: bool) -> list[str]:
    return [
        f"{ICON[status]} {wording.STATUS_NAMES[status]}. "
        + wording.status_meaning(status, on_creature=on_creature)
        for status in statuses
    ]


@lru_cache(maxsize=256)
def card_tip(card: Card, *now: str) -> Tip:
    """The card enlarged, beside the meaning of its words and what is true of it `now`."""
    return KEYWORDS.tip(
        card.name,
        *now,
        f"{card.element.title()} {wording.KIND_NAMES[card.kind]}.",
        *wording.card_text(card),
        f"{ICON[card.element]} {wording.element_meaning(card.element)}",
        widgets.quoted(card.flavour),
        also=_effects(card),
        picture=resized(face(card), 1.6),
    )


def duelist_tip(duelist: Duelist, *now: str) -> Tip:
    def elements(names: tuple[Element, ...]) -> str:
        return listed([f"{ICON[name]}{name.title()}" for name in names]) or "nothing"

    return KEYWORDS.tip(
        duelist.name,
        *now,
        f"Takes 1 less from {elements(duelist.aligned)}, and 1 more from {elements(duelist.weak)}.",
        f"{ICON.attack} Attack {duelist.attack}, for captures.",
        f"{ICON.barrier} Defence {duelist.defence}.",
        f"{ICON.eye} As a bot: {wording.HABITS[duelist.bluffs].lower()}.",
        widgets.quoted(duelist.flavour),
    )


@painted
def _duelist_card(k: float, duelist: Duelist) -> Surface:
    w, h = CARD_SIZE
    tone = ELEMENT_TONES[duelist.aligned[0]] if duelist.aligned else "plum"
    canvas = card_canvas(k, Face(who(duelist), duelist.name, "rare", tone, w, h, 112))
    vigour = label(f"{ICON.heart} {duelist.health}   {ICON.mana} {duelist.mana}", 18, INK)
    canvas.put(label("Duelist", 16, FADED_INK), (canvas.w / 2, canvas.h - 52))
    canvas.put(vigour, (canvas.w / 2, canvas.h - 31))
    return canvas.surface


def collectible(key: str) -> Picture:
    shelf = active_shelf("shards")
    return face(shelf.cards[key]) if key in shelf.cards else _duelist_card(shelf.duelists[key])


def collectible_tip(key: str) -> Tip:
    shelf = active_shelf("shards")
    return card_tip(shelf.cards[key]) if key in shelf.cards else duelist_tip(shelf.duelists[key])
