"""The cards of heroes, monsters and places, and the tips that explain things."""

from collections.abc import Iterable

from pygame import FRect, Surface

from game.content.registry import active_shelf
from game.ecs.components import Hotspot
from game.ecs.stage import Stage
from game.rules.fortress import wording
from game.rules.fortress.ability_text import ability_lines, card_lines, mark_text, marks_named
from game.rules.fortress.actions import Intuition
from game.rules.fortress.cards import STATS, Card, HeroCard, Item, Monster, Trait
from game.rules.fortress.combat import FUEL
from game.rules.fortress.sheet import Sheet
from game.rules.fortress.state import MAX_STAT, Setup
from game.scenes.fortress import pieces
from game.scenes.fortress.layout import CARD, SHEET
from game.scenes.keywords import Keywords
from game.scenes.maze import masonry
from game.ui import tips, widgets
from game.ui.art import prop
from game.ui.canvas import Canvas
from game.ui.cards import MARGIN, RIBBON, Face, card_canvas
from game.ui.layout import spread
from game.ui.markup import ICON
from game.ui.palette import FADED_INK, INK, PAPER, TONES
from game.ui.picture import Picture, lettered, painted
from game.ui.retouch import tinted
from game.ui.text import Style, extra_room, fitted, label, paragraph, within
from game.ui.tips import Tip

KEYWORDS = Keywords("fortress")
WHEELS = {
    "life": ("Lifepoints", "red", "At 0 the hero is out. Healing stops where the wheel began."),
    "persistence": ("Persistence", "blue", "Resists every wound, and faces oracles."),
    "brutality": ("Brutality", "gold", "Swings weapons, forces doors and carries burden."),
    "grace": ("Grace", "teal", "Aims weapons and dodges traps. Too much burden lowers it."),
}
_HERO_WINDOW = 142
_LEAST_SCENE, _LEAST_PORTRAIT = 30, 56
_FUELS = {colour: roll for roll, colour in FUEL.items()}
_MONSTER_TONES = {"fire": "red", "frost": "ice", "undead": "stone", "illusion": "violet"}


def wheel_spot(index: int) -> tuple[float, float]:
    """From the corner of the hero's card."""
    return SHEET.w / 2 + (index % 2 - 0.5) * 108 + 6, _HERO_WINDOW + 68 + index // 2 * 100


@painted
def hero_card(k: float, hero: HeroCard, harm: str = "") -> Surface:
    """Without its wheels, which turn in play."""
    face = Face(f"fortress/{hero.id}", hero.name, "rare", "teal", *SHEET.size, _HERO_WINDOW)
    canvas = card_canvas(k, face)
    if harm:  # where `sunburst` has put the portrait
        size = min((SHEET.w - 13) * 1.06, (_HERO_WINDOW - 4) * 1.17)
        canvas.put(prop(harm, size), (canvas.w / 2, MARGIN + 8), "midtop")
    for index, (name, _, _) in enumerate(WHEELS.values()):
        x, y = wheel_spot(index)
        canvas.put(label(name, 17, INK), (MARGIN + x - 4, MARGIN + y + 49))
    return canvas.surface


@lettered
def monster_card(k: float, foe: Monster, life: int, is_boss: bool) -> Surface:
    """The picture gives way to its ability."""
    tone = next((_MONSTER_TONES[trait] for trait in foe.traits if trait in _MONSTER_TONES), "green")
    rarity = "legendary" if is_boss else "rare" if foe.life > 1 else "uncommon"
    resists, armour = foe.resistance, f" {ICON.barrier} +{foe.armour}" * bool(foe.armour)
    lines = (
        f"{ICON.heart} Life {life}   {ICON.attack} Combat {foe.combat}",
        f"{ICON.damage} Damage {foe.damage} {foe.strike}{armour}",
        f"Slash {resists.slash}, Pierce {resists.pierce}, Blunt {resists.blunt}",
    )
    step = 20 + extra_room(8)
    room = CARD.h - RIBBON - 18 - step * len(lines)
    words = " ".join(ability_lines(foe)) or ", ".join(kind.name for kind in foe.kinds)
    rule = paragraph(KEYWORDS.marked(words), CARD.w - 22, Style(16, TONES["red"].shade))
    rule = within(k, rule, CARD.w - 22, room - _LEAST_PORTRAIT)
    window = max(_LEAST_SCENE, round(room - rule.size(k).y * bool(words)))
    canvas = card_canvas(
        k, Face(f"fortress/{foe.id}", foe.name, rarity, tone, *CARD.size, window, window < 80)
    )
    top = MARGIN + window + RIBBON + 4
    for index, figures in enumerate(lines):
        said = fitted(KEYWORDS.marked(figures), CARD.w - 22, 16, INK, face="text")
        canvas.put(said, (canvas.w / 2, top + step * (index + 0.5)))
    if words:
        canvas.put(rule, (canvas.w / 2, top + step * len(lines)), "midtop")
    return canvas.surface


@lettered
def place_card(k: float, look: str, feature: str, name: str, story: str, rule: str) -> Surface:
    """A cell, close up. The picture gives way to a long text, and then the story to the rule."""
    w, h = CARD.inflate(12, 8).size
    room = h - 50 - _LEAST_SCENE
    told = paragraph(story, w - 30, Style(16, FADED_INK, "italic"))
    ruled = within(k, paragraph(KEYWORDS.marked(rule), w - 30, Style(16, INK)), w, room)
    texts = [told] * bool(story and told.size(k).y + ruled.size(k).y <= room) + [ruled]
    window = max(_LEAST_SCENE, min(150, h - 50 - sum(text.size(k).y for text in texts)))
    canvas = Canvas.over(k, widgets.plate(w, h, PAPER, "oak").at(k).copy())
    canvas.put(_close_up(look, feature, w - 14, window // 8 * 8 + 7), (7, 7), "topleft")
    canvas.put(widgets.plaque(fitted(name, w - 30, 18), w, 38), (w / 2, window + 15))
    below = window + 35
    for text in texts:
        below = canvas.put(text, (w / 2, below), "midtop").bottom
    return canvas.surface


@painted
def _close_up(k: float, look: str, feature: str, w: float, h: float) -> Surface:
    scene = Canvas(k, w, h)
    for x in range(0, int(w), masonry.CELL):
        for y in (0, masonry.CELL):
            paving = tinted(masonry.floor(look, (x + y) // masonry.CELL % 4), "#c8b4a0")
            scene.put(paving, (x, y), "topleft")
    scene.put(prop(feature or f"theme_{look}", min(h - 15, 120)), (w / 2, h / 2 - 6), lift=4)
    return scene.surface


def glosses(setup: Setup | None, *parts: Card) -> list[str]:
    """What each mark that the cards name does: in a run, or with none, as the shelf has it."""
    known = setup.marks if setup else active_shelf("fortress").cards.marks
    marks = (known[key] for key in marks_named(parts) if key in known)
    return [f"{ICON[mark.icon]} {mark.name}: {mark_text(mark, with_span=False)}" for mark in marks]


def ability_tip(setup: Setup, card: Card, *lines: str) -> Tip:
    return KEYWORDS.tip(card.name, *lines, *glosses(setup, card), widgets.quoted(card.flavour))


def perk_tip(setup: Setup | None, card: Card, *notes: str) -> Tip:
    return KEYWORDS.tip(
        card.name, *notes, *card_lines(card), *glosses(setup, card), widgets.quoted(card.flavour)
    )


def item_tip(setup: Setup | None, item: Item, sheet: Sheet | None, *notes: str) -> Tip:
    lines = "\n".join(wording.item_lines(item, sheet))
    notes = (*glosses(setup, item), *notes)
    picture = widgets.plaque(pieces.gear(item.id, 96), 120, 120)
    return KEYWORDS.tip(item.name, lines, *notes, widgets.quoted(item.flavour), picture=picture)


def monster_tip(foe: Monster, setup: Setup | None = None) -> Tip:
    pays = f"Pays {foe.exp} EXP." if foe.exp else ""
    moves = f"Moves: {', '.join(move.name for move in foe.moves)}." * bool(foe.moves)
    lines = "\n".join(wording.monster_lines(foe))
    return KEYWORDS.tip(
        foe.name, lines, moves, *glosses(setup, foe), pays, widgets.quoted(foe.flavour)
    )


def clue_lines(setup: Setup, words: Iterable[Trait]) -> list[str]:
    """SF-54: what each word makes the boss do, and how to prepare."""
    return [
        f"{ICON[kind.icon]} {kind.name}. {kind.flavour} {wording.remedies_text(kind, setup)}"
        for kind in (setup.kinds[word] for word in words if word in setup.kinds)
    ]


def intuition_tip(setup: Setup, card: Intuition) -> Tip:
    if card.face:
        face = setup.faces[card.face]
        return KEYWORDS.tip(face.name, wording.face_text(face), widgets.quoted(face.flavour))
    return KEYWORDS.tip(
        f"{card.colour.title()} intuition",
        f"Fuel: adds 1 to your {_FUELS[card.colour]} die, and is offered when that would help.",
        "Or flip it, and gamble on its face. Any card can also pay to choose a strike.",
    )


def preview(stage: Stage, hero_id: str, area: FRect) -> None:
    cards = active_shelf("fortress").cards
    hero, show = cards.heroes[hero_id], stage.show
    at, left = (area.left + 200, area.centery - 4), area.left + 350
    show((hero_id, "card"), _portrait_card(hero), at, lift=5, source=(at[0] - 40, at[1]), fade=0.12)
    values = (hero.life, *(getattr(hero, stat) for stat in STATS))
    for index, (gauge, (name, tone, about)) in enumerate(WHEELS.items()):
        x, hot = left + 50 + 108 * index, Hotspot(tip=tips.tip(name, about))
        wheel = pieces.wheel(values[index], MAX_STAT if index else hero.life, tone)
        show(("wheel", gauge), wheel, (x, area.top + 62), lift=4, hot=hot)
        show(("stat", gauge), label(name, 18), (x, area.top + 118))
    for item, x in zip(hero.gear, spread(len(hero.gear), left + 600, 104), strict=True):
        hot = Hotspot(tip=item_tip(None, cards.items[item], None))
        picture = widgets.plaque(pieces.gear(item, 62), 84, 84)
        show(("gear", x), picture, (x, area.top + 62), lift=4, hot=hot)
        show(("name", x), fitted(cards.items[item].name, 100, 18, face="text"), (x, area.top + 118))
    traits = "\n".join([f"{ICON.boot} Moves {hero.move} cells.", *card_lines(hero)])
    words = (
        paragraph(traits, 760, Style(17), "left"),
        paragraph(widgets.quoted(hero.flavour), 760, Style(19, PAPER, "italic"), "left"),
    )
    show("traits", widgets.column(words), (left + 8, area.top + 150), anchor="topleft")


@painted
def _portrait_card(k: float, hero: HeroCard) -> Surface:
    face = Face(f"fortress/{hero.id}", hero.name, "rare", "teal", 220, 244, 212)
    return card_canvas(k, face).surface


@painted
def _collectible(k: float, hero: HeroCard) -> Surface:
    canvas = card_canvas(k, Face(f"fortress/{hero.id}", hero.name, "rare", "teal", 220, 290, 180))
    values = zip(WHEELS.values(), (hero.life, *(getattr(hero, s) for s in STATS)), strict=True)
    for index, ((name, tone, _), value) in enumerate(values):
        row, column = divmod(index, 2)
        at = (canvas.w / 2 - 96 + 88 * column, 232 + 32 * row)
        words = f"{name.removesuffix('points')} {value}"
        canvas.put(label(words, 18, TONES[tone].shade), at, "midleft")
    return canvas.surface


def collectible(key: str) -> Picture:
    return _collectible(active_shelf("fortress").cards.heroes[key])


def collectible_tip(key: str) -> Tip:
    cards = active_shelf("fortress").cards
    hero = cards.heroes[key]
    values = zip(WHEELS.values(), (hero.life, *(getattr(hero, s) for s in STATS)), strict=True)
    wheels = ", ".join(f"{name} {value}" for (name, _, _), value in values)
    gear = ", ".join(cards.items[item].name for item in hero.gear)
    return perk_tip(None, hero, f"{wheels}. Moves {hero.move}.", f"Carries: {gear}.")
