"""Skeleton Fortress on paper."""

import dataclasses
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from game.content.fortress import FortressShelf
from game.content.registry import active_shelf
from game.printing.bits import Notes, Spaces, Track, mat, standee, token
from game.printing.cards import copies
from game.printing.kits.fortress.abilities import ability_decks
from game.printing.kits.fortress.cards import (
    hero_card,
    other_monsters,
    shared_decks,
    theme_decks,
    themes_in_order,
)
from game.printing.kits.fortress.event_cards import surprise_decks
from game.printing.kits.fortress.maze import maze_board, tiles
from game.printing.parts import Kit, Note, Part, Piece
from game.rules.fortress import hunter, wording
from game.rules.fortress.board import RUMOURS, SPARE_TILE
from game.rules.fortress.state import LEVELS_AT, MAX_HEROES, MAX_LIFE, MAX_STAT

_STANDEE = 18
_SPARE_TILES = 12
_ED6 = "Roll a D6. On a 1 roll again: 1-3 gives 0, else 1. On a 6 roll again: 1-3 gives 6, else 7."


def _shelf() -> FortressShelf:
    return active_shelf("fortress")


def _heroes(ids: Sequence[str]) -> list[Part]:
    cards = _shelf().cards

    def figure(key: str) -> Piece:
        return standee(cards.heroes[key].name, f"portraits/fortress/{key}", "teal", _STANDEE)

    return [
        Part("Heroes", copies(ids, lambda key: hero_card(cards, cards.heroes[key]))),
        Part("Hero standees", copies(ids, figure), "Fold into a tent, and tape the feet."),
    ]


def _hero_sheet() -> Piece:
    stats, levels = range(1, MAX_STAT + 1), {n: f"level {i}" for i, n in enumerate(LEVELS_AT, 2)}
    return mat(
        "Hero sheet",
        "teal",
        Track(
            "Lifepoints",
            "heart",
            "red",
            range(MAX_LIFE + 1),
            {0: "dead"},
            "Healing stops at your card's figure.",
        ),
        Track("Persistence", "barrier", "blue", stats, about="Your base resistance."),
        Track(
            "Brutality",
            "attack",
            "gold",
            stats,
            about="Each point of burden above it takes 1 from Grace.",
        ),
        Track("Grace", "clover", "teal", stats, about="Before items and burden."),
        Track(
            "EXP",
            "star",
            "violet",
            range(1, LEVELS_AT[-1] + 1),
            levels,
            "Start off the track. A level adds 1 to two different stats.",
        ),
        Spaces(("Gold", "Quest and objective: tally", "Clues, pools and shrines used"), 46),
        Spaces(("Items that have no card",), 26),
        Notes(
            Note("ED6.", f"{_ED6} A test passes on ED6 + the stat of 8 or more."),
            Note("A turn", "is one of Explore, Move, Search, Dig, Meditate, Use and Wait."),
            Note(
                "Meeting a monster.", "D6: on 1 it ambushes, and on 6 you may ambush or sneak by."
            ),
            Note(
                "An exchange.",
                "The higher ED6 + combat wins, and you win ties. 7 is a critical, and 0 a fumble.",
            ),
            Note(
                "A wound.",
                "The winner's ED6 + damage must beat ED6 + resistance. Roll a D3 for your "
                "strike, or discard an intuition card to choose it.",
            ),
            Note("Dig.", wording.SPOIL),
            Note("Search a room.", "D6: 1 an encounter, 4 a hidden path, 5-6 one loot."),
            Note("Search a special room.", "D6: 1-2 its danger, 3-4 one loot, 5-6 two loot."),
        ),
    )


def _key() -> Piece:
    stages = (Note(f"Danger {n}.", words) for n, words in enumerate(wording.ESCALATION.values(), 1))
    names = {"partial": "Slow (partly unsafe)"}
    return mat(
        "Skeleton Fortress: rounds and places",
        "green",
        Track("Round: tens", "hourglass", "green", range(0, 100, 10)),
        Track(
            "Round: units",
            "hourglass",
            "green",
            range(10),
            about="Each board says when the danger rises.",
        ),
        Notes(
            *stages,
            Note(f"{hunter.LAST_ORDERS} rounds later.", wording.CLOSING),
            Note(f"The {hunter.NAME}.", wording.HUNTER),
        ),
        Notes(
            *(
                Note(f"{names.get(kind, kind.title())}.", words)
                for kind, words in wording.TILES.items()
            )
        ),
        Notes(
            *(Note(f"{kind.title()}.", words) for kind, words in wording.SITES.items()),
            Note("Prayer.", wording.PRAYER),
        ),
    )


def _rumours() -> Iterator[Piece]:
    """Enough for any board. A token's back shows only its rumour."""
    for key, (_, kinds) in RUMOURS.items():
        needed: Counter[tuple[str, str]] = Counter()
        for plan in _shelf().plans.values():
            sites = (site for site in plan.board.sites.values() if site.kind in kinds)
            needed |= Counter((site.kind, site.axis or site.kind) for site in sites)
        [reverse] = token("Rumour", f"props/rumour_{key}", "violet", 1)
        for (kind, name), count in needed.items():
            faces = token(name.title(), f"props/{kind}", "violet", count)
            yield from (
                dataclasses.replace(face, back=reverse, back_matters=True) for face in faces
            )


def _tokens() -> list[Piece]:
    each = MAX_HEROES
    return [
        *token("Searched", "icons/tick", "green", 36),
        *token("Forced", "props/door", "oak", 12),
        *token("Bridge", "props/bridge", "oak", 16),
        *token("Dig", "props/pickaxe", "steel", 12),
        *token("Wound", "icons/damage", "red", 24),
        *token("Mark", "icons/star", "plum", 12),
        *token("Cleared", "icons/skull", "stone", 4),
        *token("Stance", "icons/person", "plum", each),
        *token("Life", "icons/heart", "red", each),
        *token("Persistence", "icons/barrier", "blue", each),
        *token("Brutality", "icons/attack", "gold", each),
        *token("Grace", "icons/clover", "teal", each),
        *token("EXP", "icons/star", "violet", each),
        *_rumours(),
        *token("Name taken", "icons/log", "red", each * (hunter.WARNINGS - 1)),
        standee(hunter.NAME, "portraits/fortress/chamberlain", "red", _STANDEE),
        *token("Round", "icons/hourglass", "green", 2),
    ]


def _rest() -> list[Part]:
    shelf = _shelf()
    cards, themes = shelf.cards, themes_in_order(shelf.cards)
    bags = (
        Part(
            f"Tiles: {t.name}", tiles(shelf.bags.get(t.id, ()), t.name), "Keep them in a bag.", t.id
        )
        for t in themes
    )
    spares = tiles([replace(SPARE_TILE, count=_SPARE_TILES)], "Spare")
    plans = sorted(shelf.plans.items(), key=lambda each: each[1].board.format != "delve")
    own_bags = (
        Part(
            f"Tiles for {plan.board.name}",
            tiles(bag, cards.themes[key].name),
            "In place of that theme's bag.",
            name,
        )
        for name, plan in plans
        for key, bag in plan.bags.items()
    )
    kinds = {"delve": "Delve", "full": "Board"}
    decks = [
        *shared_decks(cards),
        *ability_decks(cards),
        *surprise_decks(cards),
        *map(partial(theme_decks, cards), themes),
    ]
    return [
        *decks,
        other_monsters(cards, decks),
        Part("Tokens", _tokens(), "For the maze, for wounds on monsters, and for each track."),
        *bags,
        Part("Tiles: spare", spares, "For when a bag is empty."),
        *own_bags,
        Part("Hero sheets", [_hero_sheet()] * MAX_HEROES, "One a hero."),
        Part("Rounds and places", [_key()]),
        *(
            Part(
                f"{kinds[plan.board.format]}: {plan.board.name}",
                [maze_board(cards, plan.board)],
                entry=name,
            )
            for name, plan in plans
        ),
    ]


KIT = Kit(
    cards=_heroes,
    rest=_rest,
    bring="Two six-sided dice, a pencil, and a bag or cup for each theme in play. For a D2, 1-3 "
    "is 0 and 4-6 is 1. For a D3, halve a D6 and round up. For a direction, 1-4 is N, E, S, W.",
    advice=(
        Note(
            "Start small.",
            "A delve needs one delve board, the Keep, one side theme, their tiles, and no Clues, "
            "Bosses, Quests or Fates. A full run needs the Keep, the Halls and four side themes.",
        ),
        Note(
            "Themes.",
            "Deal a side theme's card to each numbered Side of the board. Beside it put that "
            "theme's encounters, loot and bag of tiles. A tile's arrow points in from its entry.",
        ),
        Note(
            "The boss.",
            "Take one Clue of each pair, face down, and put the other three away unseen. The "
            "boss is the one with all three traits. At a clue cell, look at that Clue. Turn all "
            "three up when the boss is revealed.",
        ),
        Note(
            "Rumours.",
            "A printed board's places stay where they are. To hide them, lay the Rumour tokens "
            "face down on the cells of their kind, shuffled, and turn one up from two cells away.",
        ),
        Note(
            "Stock.",
            "Take starting gear, gifts and the shops' wares from it. Write down any item "
            "that lacks a card on your sheet. Redraw a quest that the board cannot meet.",
        ),
        Note(
            "Stance.",
            "Put its token on your weapon if it is offensive, or on your hero's card if defensive.",
        ),
    ),
)
