"""The faces of the cards: a small one for the hand, and a full one to read."""

from pygame import FRect, Surface

from game.content.registry import active_shelf
from game.ecs.components import Hotspot
from game.ecs.stage import Stage
from game.rules.bash.cards import Card, Character, Effect, Trigger
from game.rules.bash.wording import card_text
from game.rules.phrases import capitalised, count
from game.scenes.keywords import Keywords
from game.ui.art import icon
from game.ui.canvas import Canvas
from game.ui.cards import MARGIN, RIBBON, Face, card_canvas
from game.ui.layout import spread
from game.ui.markup import ICON
from game.ui.palette import CREAM, FADED_INK, INK, LEGAL, PAPER, TONES
from game.ui.picture import Picture, lettered, painted, text_zoomed
from game.ui.retouch import outlined, resized
from game.ui.text import Style, extra_room, label, numeral, paragraph, within
from game.ui.tips import Tip
from game.ui.vector import NONE, oval, path

KEYWORDS = Keywords("bash")
FIGURES = "ATK DEF Range Speed"
_FIGURE_NAMES = f"{ICON.boot}Speed {ICON.attack}ATK {ICON.barrier}DEF {ICON.bow}Range"
SMALL = (132, 190)
FULL = (184, 284)

_MOMENTS: dict[Trigger | None, str] = {
    "play": "Play: ",
    "death": "Death: ",
    "kill": "Kill: ",
    "attack": "Attack: ",
    "move": "Move: ",
    "hold": "On grey: ",
}
_GISTS: dict[Effect | None, str] = {
    None: "",
    "damage": "hit their noble for {n}",
    "heal": "heal your noble by {n}",
    "coins": "gain {coins}",
    "bounce": "send anyone back to hand",
    "swap": "swap with anyone",
    "escape": "back to your hand",
    "defect": "changes sides when it leaves",
    "again": "attack again",
    "tunnel": "can enter on grey grids",
    "tax": "their hires\ncost {n} more",
    "rally": "friends next to it: +{n} ATK",
    "echo": "your spells work twice",
    "silence": "they cannot play spells",
    "charge": "acts at once",
    "push": "push an enemy",
    "pull": "pull an enemy in",
    "shove": "knock a foe up to {roads}",
    "stun": "stun an enemy",
    "blast": "blast all near, ATK {n}",
    "recur": "on top of your deck",
    "steal": "the victim joins your deck",
    "withdraw": "back to your hand",
    "rewind": "foe on grey: on top of its deck",
    "recall": "take back {n} of your fallen",
    "fetch": "choose your next draw",
    "rove": "then move again",
    "guard": "guards those next to it",
    "root": "foes next to it cannot move",
    "toll": "toll of {n} to move next to it",
    "ambush": "ambushes foes who come near",
    "depot": "friends can enter next to it",
    "haste": "friends next to it: +{n} speed",
    "slip": "moves through anyone",
    "advance": "+{n} ATK per road from home",
    "flank": "+{n} ATK on foes next to a friend",
}
_LEAST_WINDOW, _WINDOW_STEP = 58, 12  # few shapes, so that cards share their frames
_SKIES = ("green", "teal", "ice", "gold")


def who(card: str) -> str:
    return f"bash/{card}"


def _gist(card: Card) -> str:
    """The effect in the two short lines that a card in the hand has room for."""
    moment = "" if card.is_spell else _MOMENTS.get(card.trigger, "")
    coins, roads = count(card.n, "coin"), count(card.n, "road")
    words = moment + _GISTS[card.effect].format(n=card.n, coins=coins, roads=roads)
    return capitalised(words) or _knack(card)


def _knack(card: Card) -> str:
    """What there is to say of a mercenary with no effect."""
    if not card.speed:
        return "Never moves"
    if not card.range:
        return "Lunges to attack"
    return (
        "Shoots from afar" if card.range > 1 else "Fleet of foot" if card.speed > 1 else "No tricks"
    )


def _rule(card: Card) -> str:
    return card_text(card) or f"{_knack(card)}."


def card_tip(card: Card, *notes: str, pictured: bool = True) -> Tip:
    """At the table the card is already enlarged, in the hand or in the inspector."""
    also = f"{_gist(card)} {'Spell' if card.is_spell else FIGURES}"
    picture = resized(full_face(card), 1.15) if pictured else None
    return KEYWORDS.tip(card.name, _rule(card), *notes, also=also, picture=picture)


@painted
def _disc(k: float, symbol: str, value: int, tone: str, ink: str) -> Surface:
    canvas = Canvas(k, 34, 42, path(oval(17, 26, 13.5), tone, INK, 2))
    canvas.put(outlined(icon(symbol, 17), 1, CREAM), (17, 10))
    canvas.put(numeral(value, 21, ink, 1.4), (17, 28))
    return canvas.surface


@painted
def _price(k: float, cost: int, taxed: bool) -> Surface:
    rim = path(oval(19, 19, 13), NONE, TONES["gold"].light, 1.4)
    canvas = Canvas(k, 38, 38, path(oval(19, 19, 16.5), "red" if taxed else "gold"), rim)
    canvas.put(numeral(cost, 26, CREAM, 2), (19, 19))
    return canvas.surface


def _frame(k: float, card: Card, size: tuple[int, int], window: float, tax: int) -> Canvas:
    sky = "violet" if card.is_spell else _SKIES[min(len(_SKIES) - 1, card.cost // 2)]
    canvas = card_canvas(
        k, Face(who(card.id), card.name, card.rarity, sky, *size, window, whole=True)
    )
    canvas.put(_price(card.cost + tax, bool(tax)), (canvas.w - MARGIN - 15, MARGIN + 14))
    return canvas


def _put_stats(canvas: Canvas, card: Card, rally: int) -> None:
    """Three circles at the bottom right, and speed on its own at the left."""
    y, right = canvas.h - MARGIN - 17, canvas.w - MARGIN - 17
    if card.is_spell:
        canvas.put(label("Spell", 16, TONES["violet"].shade), (canvas.w / 2, y - 3))
        return
    canvas.put(_disc("boot", card.speed, "oak", CREAM), (MARGIN + 17, y))
    canvas.put(_disc("attack", card.atk + rally, "red", LEGAL if rally else CREAM), (right - 58, y))
    canvas.put(_disc("barrier", card.defence, "blue", CREAM), (right - 29, y))
    canvas.put(_disc("bow", card.range, "green", CREAM), (right, y))


@painted
def small_face(k: float, card: Card, tax: int = 0) -> Surface:
    canvas = _frame(k, card, SMALL, 92, tax)
    words = paragraph(KEYWORDS.marked(_gist(card)), SMALL[0] - 27, Style(colour=INK))
    canvas.put(words, (canvas.w / 2, MARGIN + 92 + RIBBON + 18))
    _put_stats(canvas, card, 0)
    return canvas.surface


def _full_face(k: float, card: Card, tax: int = 0, rally: int = 0) -> Surface:
    window, words = _prose(k, KEYWORDS.marked(_rule(card)), card.flavour, FULL[1] - RIBBON - 43)
    canvas = _frame(k, card, FULL, window, tax)
    _put_prose(canvas, window, words)
    with text_zoomed(1):
        _put_stats(canvas, card, rally)
    return canvas.surface


full_face = painted(_full_face)
inspected = lettered(_full_face)
"""The full face, with its rule at the player's text size."""


@lettered
def noble_face(k: float, noble: Character, tone: str) -> Surface:
    rule = f"A side's noble character. At 0 {ICON.heart} that side loses."
    window, words = _prose(k, rule, noble.flavour, FULL[1] - RIBBON - 16)
    canvas = card_canvas(
        k, Face(who(noble.id), noble.name, "rare", tone, *FULL, window, whole=True)
    )
    _put_prose(canvas, window, words)
    return canvas.surface


def _prose(k: float, rule: str, flavour: str, room: float) -> tuple[int, list[Picture]]:
    """The height that the words leave to the portrait, and the words. The joke goes first."""
    width, most = FULL[0] - 26, room - _LEAST_WINDOW
    words = [within(k, paragraph(rule, width, Style(colour=INK)), width, most)]
    joke = paragraph(flavour, width, Style(16, FADED_INK, "italic"))
    words += [joke] * (words[0].size(k).y + joke.size(k).y <= most)
    left = round(room - sum(part.size(k).y for part in words))
    return max(_LEAST_WINDOW, min(156, left - left % _WINDOW_STEP)), words


def _put_prose(canvas: Canvas, window: int, words: list[Picture]) -> None:
    y = MARGIN + window + RIBBON + 3.0
    for part in words:
        y = canvas.put(part, (canvas.w / 2, y), "midtop").bottom + 1


def enlarged(card: Card, tax: int = 0) -> Picture:
    return resized(full_face(card, tax), 1.15 + extra_room(0.35))


def preview(stage: Stage, deck_id: str, area: FRect) -> None:
    shelf = active_shelf("bash")
    cards = sorted(shelf.decks[deck_id].cards, key=lambda card: card.cost)
    for index, x in enumerate(spread(len(cards), area.centerx, SMALL[0] + 1)):
        card, y = cards[index], area.top + 118 + 8 * (index % 2)
        stage.show(
            (deck_id, card.id),
            small_face(card),
            (x, y),
            -index,
            lift=5,
            hot=Hotspot(tip=card_tip(card), size=SMALL, rise=6),
            source=(x - 40, y),
            fade=0.12,
            delay=0.03 * index,
        )
    stage.show("plan", label(shelf.plans[deck_id], 19, PAPER), (area.centerx, area.bottom - 22))


def collectible(key: str) -> Picture:
    return full_face(active_shelf("bash").cards[key])


def collectible_tip(key: str) -> Tip:
    return card_tip(active_shelf("bash").cards[key])
