"""The faces of Crystal Clash's cards, and the tips that explain them."""

from functools import lru_cache
from typing import Literal, TypeVar

from msgspec.structs import replace
from pygame import FRect, Surface, Vector2

from game.content.registry import active_shelf
from game.ecs.components import Hotspot
from game.ecs.stage import Stage
from game.rules.crystal import wording
from game.rules.crystal.cards import Card, Hero, Kin, Member
from game.rules.crystal.house import USUAL, Figures
from game.rules.crystal.placing import needs, sums
from game.rules.crystal.state import Side, View
from game.scenes.crystal.card_words import ICONS, lines_of
from game.scenes.crystal.layout import HERO_SIZE, MEMBER_SIZE
from game.scenes.keywords import Keywords
from game.ui import widgets
from game.ui.art import icon
from game.ui.canvas import Canvas
from game.ui.cards import MARGIN, RIBBON, Face, card_canvas
from game.ui.layout import spread
from game.ui.markup import ICON
from game.ui.palette import CREAM, INK, LEGAL, PAPER, TONES
from game.ui.picture import Picture, painted
from game.ui.retouch import filled, resized
from game.ui.text import fitted, label, numeral
from game.ui.tips import Tip
from game.ui.vector import NONE, oval, path, rounded

CardT = TypeVar("CardT", bound=Card)

KEYWORDS = Keywords("crystal")
SocketState = Literal["plain", "open", "lit", "met"]
PipState = Literal["empty", "coming", "full"]

_BACKDROPS = {
    "gold": "gold",
    "barrier": "blue",
    "heal": "blue",
    "energy": "violet",
    **dict.fromkeys(("keep", "lend", "wake_left", "wake_right"), "green"),
}
_SOCKETS: dict[SocketState, tuple[str, str, str]] = {
    "plain": ("#5e464c", NONE, PAPER),
    "open": ("#3a2434", TONES["gold"].base, CREAM),
    "lit": ("#2c6a34", LEGAL, "#f4ffe8"),
    "met": (TONES["gold"].base, TONES["gold"].light, INK),
}
_LINE = 19.5
_SPECIAL = TONES["red"].shade


def sockets_in_reach(side: Side, card: Member) -> list[SocketState]:
    """Which of a card's numbers a side's free dice could meet."""
    totals = {sum(dice) for dice in sums(side.free_dice(), card.numbers)}
    return ["open" if number in totals else "plain" for number in card.numbers]


def tone_of(card: Card) -> str:
    return "teal" if isinstance(card, Hero) else _BACKDROPS.get(card.effects[0].do, "red")


def size_of(card: Card) -> tuple[float, float]:
    return HERO_SIZE if isinstance(card, Hero) else MEMBER_SIZE


def _window(card: Card) -> float:
    """The portrait gives way only to a third line of effects."""
    return (128 if isinstance(card, Hero) else 112) - 15 * (len(lines_of(card)) > 2)


def as_it_stands(card: CardT, view: View, seat: int) -> CardT:
    """With what it has grown to, and a hero with the cost that the house rules give it."""
    if times := view.sides[seat].grown.count(card.id):
        card = replace(card, effects=tuple(wording.grown(e, times) for e in card.effects))
    return replace(card, cost=view.hero_cost(seat)) if isinstance(card, Hero) else card


def trigger_spots(card: Card) -> list[Vector2]:
    """The middle of each socket or energy pip, from the middle of the card."""
    top = _window(card) + RIBBON - size_of(card)[1] / 2
    if isinstance(card, Hero):
        return [Vector2(x, top + 17) for x in spread(card.cost, 0, min(30, 126 / card.cost))]
    assert isinstance(card, Member)
    step = 35.5 if len(card.numbers) == 3 else 44
    return [Vector2(x, top + 21) for x in spread(len(card.numbers), 0, step)]


@painted
def blank_face(k: float, card: Card) -> Surface:
    """A card without its sockets or pips, which change in play."""
    (w, h), is_hero = size_of(card), isinstance(card, Hero)
    face = Face(f"crystal/{card.id}", card.name, card.rarity, tone_of(card), w, h, _window(card))
    canvas = card_canvas(k, face)
    top = _window(card) + RIBBON + (32 if is_hero else 40)
    lines = lines_of(card)
    size = 18 if len(lines) == 1 and isinstance(card.effects[0].amount, int) else 16
    places = spread(len(lines), MARGIN + (top + h - 9) / 2, _LINE - (len(lines) > 2))
    for (words, special), y in zip(lines, places, strict=True):
        ink = _SPECIAL if special else INK
        canvas.put(fitted(KEYWORDS.marked(words), w - 14, size, ink, "text"), (canvas.w / 2, y))
    if isinstance(card, Member) and card.kin:
        canvas.put(_kin_mark(card.kin), (MARGIN + 19, MARGIN + _window(card) - 19))
    for done in range(card.forged):
        canvas.put(
            icon("star", 28), (MARGIN + w - 19, MARGIN + _window(card) - 17 - 22 * done), lift=2
        )
    return canvas.surface


@painted
def _kin_mark(k: float, kin: Kin) -> Surface:
    canvas = Canvas(k, 34, 34, path(oval(17, 17, 15), PAPER, INK, 2.2))
    canvas.put(icon(f"kin_{kin}", 25), (17, 17))
    return canvas.surface


@painted
def socket(k: float, number: int, state: SocketState) -> Surface:
    """A recess with a numeral, since sums pass six and a socket must not look like a die.

    One that could be met has a rim, and one that the dice in hand meet has a pointer too.
    """
    fill, rim, ink = _SOCKETS[state]
    canvas = Canvas(
        k,
        38,
        38,
        path(rounded(3, 3.5, 32, 33.5, 8), "#fffaf0", NONE),
        path(rounded(3, 2, 32, 33.5, 8), fill, INK, 2),
        path("M3 15V10Q3 2 11 2H27Q35 2 35 10V15Q35 7 27 7H11Q3 7 3 15Z", INK, NONE, opacity=0.4),
        path(rounded(5, 4, 28, 29.5, 6), NONE, rim, 2.2),
        path("M12 0H26L19 8Z", LEGAL, INK, 1.4) * (state == "lit"),
    )
    canvas.put(numeral(number, 26 if number < 10 else 23, ink), (19, 19))
    return canvas.surface


@painted
def pip(k: float, state: PipState) -> Surface:
    fill = {"empty": "#6e585a", "coming": "#2c6a34", "full": "violet"}[state]
    bolt = {"empty": "#96807e", "coming": LEGAL, "full": CREAM}[state]
    ring = path(oval(14, 14, 11.5), fill, INK, 2, dashes="4 4" if state == "coming" else "")
    canvas = Canvas(k, 28, 28, ring)
    canvas.put(filled(icon("energy", 18), bolt), (14, 14))
    return canvas.surface


@painted
def whole_face(k: float, card: Card) -> Surface:
    canvas = Canvas.over(k, blank_face(card).paint(k))
    marks = (
        [socket(number, "open") for number in card.numbers]
        if isinstance(card, Member)
        else [pip("full")] * len(trigger_spots(card))
    )
    for mark, spot in zip(marks, trigger_spots(card), strict=True):
        canvas.put(mark, spot + Vector2(canvas.w, canvas.h) / 2)
    return canvas.surface


@lru_cache(maxsize=256)
def card_tip(card: Card, figures: Figures = USUAL) -> Tip:
    """The card enlarged, beside exactly what it does."""
    if isinstance(card, Hero):
        role, trigger = "hero", f"Acts each time it has {card.cost} {ICON.energy} energy."
    else:
        assert isinstance(card, Member)
        role = f"member, {ICON[f'kin_{card.kin}']} {card.kin}" if card.kin else "member"
        trigger = f"Acts on dice that add up to {needs(card)}."
    notes = [
        f"{ICON[ICONS[e.do]]} {wording.explained(e, figures, has_dice=role != 'hero')}"
        for e in card.effects
    ]
    if isinstance(card, Member) and card.trick:
        notes.append(f"{ICON.die} {wording.trick_explained(card.trick)}")
    notes += [f"{ICON.star} Changed at the forge."] * bool(card.forged)
    printed = [line.words for line in lines_of(card)]
    opening, flavour = f"{card.rarity.title()} {role}. {trigger}", widgets.quoted(card.flavour)
    large, also = resized(whole_face(card), 1.5), "\n".join(printed)
    return KEYWORDS.tip(card.name, opening, *notes, flavour, also=also, picture=large)


def preview(stage: Stage, deck_id: str, area: FRect) -> None:
    shelf = active_shelf("crystal")
    deck = shelf.decks[deck_id]
    cards = (deck.hero, *deck.party)
    for index, x in enumerate(spread(len(cards), area.centerx, 152)):
        card, y = cards[index], area.top + 126
        stage.show(
            (deck_id, card.id),
            whole_face(card),
            (x - 8 * (not index), y),
            lift=5,
            hot=Hotspot(tip=card_tip(card), size=size_of(card), rise=6),
            source=(x - 40, y),
            fade=0.12,
            delay=0.04 * index,
        )
    stage.show("plan", label(shelf.plans[deck_id], 19, PAPER), (area.centerx, area.bottom - 14))


def _shipped(key: str) -> Card:
    shelf = active_shelf("crystal")
    return shelf.heroes.get(key) or shelf.members[key]


def collectible(key: str) -> Picture:
    return whole_face(_shipped(key))


def collectible_tip(key: str) -> Tip:
    return card_tip(_shipped(key))
