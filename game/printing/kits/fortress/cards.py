"""Skeleton Fortress's cards, and the decks that they make."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from game.content.fortress.catalogue import Catalogue
from game.printing.cards import Card, Figure, back, copies
from game.printing.parts import Note, Part, Piece
from game.rules.fortress import wording
from game.rules.fortress.ability_text import ability_lines, card_lines
from game.rules.fortress.board import KEEP
from game.rules.fortress.cards import (
    CHEST,
    COLOURS,
    CUBE,
    FISTS,
    HAPPENING,
    TRAP,
    TREASURE,
    DeckCard,
    HeroCard,
    Item,
    Monster,
    Theme,
)
from game.rules.fortress.combat import FUEL
from game.rules.fortress.fortunes import CHEST_GOLD
from game.rules.fortress.guards import LIFE_PER_ALLY
from game.rules.fortress.state import MAX_HEROES
from game.scenes.fortress.cells import look_of

_MONSTER_TONES = {"fire": "red", "frost": "ice", "undead": "stone", "illusion": "violet"}

_FACE_ART = {
    "stance": "person",
    "heal": "heart",
    "junk": "question",
    "dread": "skull",
    "move": "boot",
    "damage": "damage",
    "combat": "attack",
    "resistance": "barrier",
    "dig": "earth",
    "flee": "undo",
    "search": "zoom_in",
}
_CLUE_ART = {
    "fire": "icons/fire",
    "frost": "props/theme_icehouse",
    "beast": "props/den",
    "undead": "icons/skull",
    "swarm": "props/nest",
    "illusion": "icons/eye",
}


def emblem(theme: str) -> str:
    return f"props/theme_{look_of(theme)}"


def _notes(lines: list[str]) -> list[Note]:
    return [Note("", line) for line in lines]


def _plain_back() -> Piece:
    return back("Skeleton Fortress", "icons/skull", "green")


def hero_card(cards: Catalogue, hero: HeroCard) -> Piece:
    gear = ", ".join(cards.items[item].name for item in hero.gear) or "nothing"
    return Card(
        name=hero.name,
        art=f"portraits/fortress/{hero.id}",
        tone="teal",
        kind="Hero",
        rules=[*_notes(ability_lines(hero)), Note("Starts with", f"{gear}.")],
        figures=(
            Figure("heart", hero.life, "Life"),
            Figure("barrier", hero.persistence, "Persist."),
            Figure("attack", hero.brutality, "Brutality"),
            Figure("clover", hero.grace, "Grace"),
            Figure("boot", hero.move, "Move"),
        ),
        flavour=hero.flavour,
        is_bust=True,
    ).piece(_plain_back())


def _item(item: Item, pile: str) -> Card:
    price = [f"Costs {item.price} gold."] if item.price else []
    return Card(
        name=item.name,
        art=f"gear/{item.id}",
        tone="gold" if item.kind == "trinket" else "steel",
        kind=f"{item.kind.title()} · {pile}",
        rules=[
            *(Note(name, words) for name, words in wording.weapon_figures(item)),
            Note("", " ".join(wording.item_rules(item) + price)),
        ],
        flavour=item.flavour,
        entry=item.id,
    )


def stock_card(cards: Catalogue, key: str) -> Piece:
    return _item(cards.items.get(key, FISTS), "Stock").piece(_plain_back())


def _monster(monster: Monster, pile: str, *more: Note) -> Card:
    figures = [
        Figure("heart", monster.life, "Life"),
        Figure("attack", monster.combat, "Combat"),
        Figure("damage", monster.damage, f"{monster.strike.title()} hit"),
        *([Figure("star", monster.exp, "EXP")] if monster.exp else []),
    ]
    return Card(
        name=monster.name,
        art=f"portraits/fortress/{monster.id}",
        tone=next((_MONSTER_TONES[t] for t in monster.traits if t in _MONSTER_TONES), "green"),
        kind=pile,
        rules=[
            *_notes(wording.monster_kinds(monster)),
            Note("Resists", wording.monster_defences(monster)),
            *_notes(wording.monster_rules(replace(monster, kinds=()))),
            *more,
        ],
        figures=figures,
        flavour=monster.flavour,
        entry=monster.id,
        is_bust=True,
    )


def _simple(
    name: str, art: str, tone: str, pile: str, words: str, flavour: str = "", entry: str = ""
) -> Card:
    return Card(
        name=name,
        art=art,
        tone=tone,
        kind=pile,
        rules=[Note("", words)],
        flavour=flavour,
        entry=entry,
    )


def _drawn(cards: Catalogue, theme: Theme, pile: str, key: DeckCard) -> Card:
    """A card of a theme's encounter or loot deck."""
    if isinstance(key, int):
        return _simple(f"{key} gold", "icons/gold", "gold", pile, f"Gain {key} gold.")
    if key in cards.items:
        return _item(cards.items[key], pile)
    trap = f"Pass a Grace test, or face a pierce damage roll of ED6 + {theme.trap}."
    happening = "Draw a happening card from the events."
    events = {
        TRAP: ("Trap", "props/spikes", "red", pile, trap),
        TREASURE: ("Treasure", "props/treasure", "gold", pile, "Draw one loot card."),
        HAPPENING: ("Happening", "icons/die", "violet", pile, happening),
        CHEST: ("Chest", "props/chest", "gold", pile, f"Gain {CHEST_GOLD} gold."),
    }
    if key in events:
        return _simple(*events[key])
    return _monster((cards.monsters | cards.bosses)[key], pile)


def theme_decks(cards: Catalogue, theme: Theme) -> Part:
    def piece(deck: str, tone: str, key: DeckCard) -> Piece:
        pile = f"{theme.name}: {deck}"
        return _drawn(cards, theme, pile, key).piece(back(pile, emblem(theme.id), tone))

    wares = ", ".join(f"{cards.items[key].name} {cards.items[key].price}" for key in theme.wares)
    about = Card(
        name=theme.name,
        art=emblem(theme.id),
        tone="stone",
        kind="Side theme" if theme.side else "Theme",
        rules=[
            Note("A new tile", f"has an encounter on {theme.encounter_on} or more."),
            Note("A trap", f"does ED6 + {theme.trap} pierce."),
            *([Note(f"{theme.rule}.", " ".join(card_lines(theme)))] if theme.rule else []),
            *([Note("Shops sell", f"{wares}.")] if wares else []),
        ],
        flavour=theme.flavour,
    ).piece(_plain_back())
    pieces = [about]
    if theme.miniboss:
        miniboss = _monster(cards.monsters[theme.miniboss], f"{theme.name}: miniboss")
        pieces.append(miniboss.piece(_plain_back()))
    for deck, tone, keys in (("encounters", "red", theme.encounters), ("loot", "oak", theme.loot)):
        for key, count in Counter[DeckCard](keys).items():
            pieces += [piece(deck, tone, key)] * count
    use = f"Its theme card, {len(theme.encounters)} encounters and {len(theme.loot)} loot."
    return Part(theme.name, pieces, use, theme.id)


def _intuition(cards: Catalogue) -> Iterator[Piece]:
    fuels = {colour: die for die, colour in FUEL.items()}
    art = {"red": "icons/damage", "green": "icons/attack", "blue": "icons/barrier"}
    for colour in COLOURS:
        reverse = back(f"{colour.title()}: +1 {fuels[colour]}", art[colour], colour)
        for face in cards.faces.values():
            pile, words = f"{colour.title()} intuition", wording.face_text(face)
            icon = _FACE_ART.get(face.perks[0].do if face.perks else face.do, "eye")
            card = _simple(face.name, f"icons/{icon}", colour, pile, words, face.flavour, face.id)
            yield from [card.piece(reverse, back_matters=True)] * face.copies.get(colour, 0)


def _clues() -> Iterator[Piece]:
    for axis, traits in CUBE.items():
        reverse = back(f"Clue: {axis}", "props/clue", "violet")
        for trait in traits:
            words = f"The boss's {axis} is {trait}."
            card = _simple(trait.title(), _CLUE_ART[trait], "violet", "Clue", words)
            yield card.piece(reverse, back_matters=True)


def _stock(cards: Catalogue) -> list[str]:
    """Enough for any company's starting gear, and one of all else that is not drawn as loot."""
    carried = [Counter(hero.gear) for hero in cards.heroes.values()]
    wares = {ware for theme in cards.themes.values() for ware in theme.wares}
    keys = [FISTS.id]
    for key in cards.items:
        needed = sum(sorted(gear[key] for gear in carried)[-MAX_HEROES:])
        keys += [key] * max(needed, 2 if key in wares else 1)
    return keys


def _fates(cards: Catalogue) -> Iterator[Card]:
    for aim in cards.objectives.values():
        words = wording.objective_text(aim, cards.items)
        yield _simple(aim.name, "props/lair", "red", "Objective", words, aim.flavour, aim.id)
    for curse in cards.curses.values():
        words = " ".join(card_lines(curse))
        yield _simple(curse.name, "icons/curse", "plum", "Curse", words, curse.flavour, curse.id)
    for pet in cards.pets.values():
        yield Card(
            name=pet.name,
            art=f"portraits/fortress/{pet.id}",
            tone="teal",
            kind="Pet",
            rules=_notes(card_lines(pet)),
            flavour=pet.flavour,
            entry=pet.id,
            is_bust=True,
        )


def _set_pieces(cards: Catalogue) -> Iterator[Card]:
    """The monsters that a place brings, where no deck is drawn from."""
    roles: dict[tuple[str, str], dict[str, int]] = {}
    for name, layout in cards.formats.items():
        roles.setdefault((layout.nest_guard, "Nest guard"), {})
        roles.setdefault((layout.corpse, "From a searched corpse"), {})
        roles |= {(rare, "Rare monster"): {} for rare in layout.rares}
        roles.setdefault((layout.den_guard, "Den guard"), {})[name] = layout.den_life
    for (key, role), lives in roles.items():
        notes = (
            Note(f"In a {name}{' run' * (name == 'full')}:", f"{n} LP.")
            for name, n in lives.items()
        )
        yield _monster((cards.monsters | cards.bosses)[key], role, *notes)


def shared_decks(cards: Catalogue) -> list[Part]:
    plain, allies = _plain_back(), Note("Co-operative:", f"+{LIFE_PER_ALLY} LP for each ally.")
    quests = [
        _simple(
            aim.name,
            "icons/map",
            "oak",
            "Quest",
            wording.quest_text(aim, cards.items),
            aim.flavour,
            aim.id,
        )
        for aim in cards.quests.values()
    ]
    horrors: Counter[str] = Counter()
    for layout in cards.formats.values():
        horrors |= Counter(layout.horrors)

    def horror(key: str) -> Piece:
        card = _monster((cards.monsters | cards.bosses)[key], "Horror")
        return card.piece(back("Horror", "icons/skull", "plum"))

    return [
        Part("Intuition", list(_intuition(cards)), "Shuffle all three colours together."),
        Part("Clues", list(_clues()), "They pick the boss, and hide it."),
        Part(
            "Stock",
            copies(_stock(cards), partial(stock_card, cards)),
            "Starting gear, wares and gifts.",
        ),
        Part(
            "Guards",
            [card.piece(plain) for card in _set_pieces(cards)],
            "For nests, the den, corpses and strange tracks.",
        ),
        Part("Horrors", copies(horrors.elements(), horror), "The deck for late in a run."),
        Part(
            "Bosses",
            [_monster(boss, "Boss", allies).piece(plain) for boss in cards.bosses.values()],
        ),
        Part(
            "Quests",
            [quest.piece(back("Quest", "icons/map", "oak")) for quest in quests],
            "Deal one to each hero.",
        ),
        Part(
            "Fates",
            [card.piece(back(card.kind, "icons/die", "violet")) for card in _fates(cards)],
            "Objectives, curses and pets.",
        ),
    ]


def other_monsters(cards: Catalogue, printed: Iterable[Part]) -> Part:
    """Those that no deck holds."""
    held = {piece.entry for part in printed for piece in part.pieces}
    others = (_monster(foe, "Monster") for key, foe in cards.monsters.items() if key not in held)
    pieces = [card.piece(_plain_back()) for card in others]
    return Part("Other monsters", pieces, "For when another card calls one.")


def themes_in_order(cards: Catalogue) -> list[Theme]:
    """The Keep first, since every run needs it."""
    return sorted(cards.themes.values(), key=lambda theme: theme.id != KEEP)
