"""Clash, Slash & Bash on paper."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations, cycle, pairwise, product
from math import ceil
from random import Random

from pygame import Vector2

from game.content.bash import BashShelf
from game.content.registry import active_shelf
from game.printing.bits import Notes, Track, board, mat, pale, standee, token
from game.printing.cards import Card, Figure, back, copies
from game.printing.parts import Kit, Note, Part, Piece
from game.printing.pen import PENCIL, Pen
from game.rules.bash.board import COLOURS, Board, Grid
from game.rules.bash.cards import DECK_SIZE
from game.rules.bash.state import CHEST, HAND_LIMIT, LAST_TURN, MAX_HEALTH, TURN_COINS
from game.rules.bash.wording import card_text
from game.ui.layout import Point
from game.ui.palette import TONES

GRID, _BASE, _STANDEE = 38, 34, 28
_LEAST_STEP = GRID + 9
"""From one grid to the next, so that the road between them shows."""
_VERGE = GRID / 2 + 6
_FIELD = (300, 170)
"""What the grids' centres span, unless they lie too close for that."""
_DOODLES = ("oak", "pines", "sheep", "cottage", "flowers", "peaks", "windmill")
_DOODLE = 15
_SKIES = ("green", "teal", "ice", "gold")


def _shelf() -> BashShelf:
    return active_shelf("bash")


def _tone(key: str) -> str:
    card = _shelf().cards[key]
    return "violet" if card.is_spell else _SKIES[min(len(_SKIES) - 1, card.cost // 2)]


def _card(key: str) -> Piece:
    card = _shelf().cards[key]
    figures = [Figure("gold", card.cost, "Cost")]
    rules = [Note("", card_text(card))] if card.effect else []
    if not card.is_spell:
        figures += [
            Figure("attack", card.atk, "ATK"),
            Figure("barrier", card.defence, "DEF"),
            Figure("bow", card.range, "Range"),
            Figure("boot", card.speed, "Speed"),
        ]
        if not card.speed:
            rules.append(Note("", "Never moves."))
        elif not card.range:
            rules.append(Note("Lunges:", "it steps on to its target's grid to attack."))
    return Card(
        name=card.name,
        art=f"portraits/bash/{key}",
        tone=_tone(key),
        kind="Spell" if card.is_spell else "Mercenary",
        rules=rules,
        figures=figures,
        flavour=card.flavour,
        rarity=card.rarity,
    ).piece(back("Clash, Slash & Bash", "icons/boot", "red"))


def _standee(key: str) -> Piece:
    card = _shelf().cards[key]
    figures = f"ATK {card.atk} · DEF {card.defence}"
    return standee(card.name, f"portraits/bash/{key}", _tone(key), _STANDEE, figures)


def _cards(ids: Sequence[str]) -> list[Part]:
    hired = [key for key in ids if not _shelf().cards[key].is_spell]
    return [
        Part("Cards", copies(ids, _card), f"A deck is {DECK_SIZE} different cards."),
        Part("Mercenary standees", copies(hired, _standee), "Fold into a tent, and tape the feet."),
    ]


def _board(chart: Board) -> Piece:
    """To one scale both ways, and never so small that two grids touch."""
    spots = [Vector2(grid.x, grid.y) for grid in chart.grids]
    xs, ys = zip(*spots, *(bend for road in chart.roads for bend in road.bends), strict=True)
    corner, span = Vector2(min(xs), min(ys)), Vector2(max(xs) - min(xs), max(ys) - min(ys))
    nearest = min(max(abs(a.x - b.x), abs(a.y - b.y)) for a, b in combinations(spots, 2))
    scale = max(_LEAST_STEP / nearest, min(_FIELD[0] / max(span.x, 1), _FIELD[1] / max(span.y, 1)))

    def placed(spot: Point) -> Vector2:
        return (Vector2(spot) - corner) * scale + (_VERGE, _VERGE)

    roads = [
        [placed(spots[road.ends[0]]), *map(placed, road.bends), placed(spots[road.ends[1]])]
        for road in chart.roads
    ]
    draw = partial(_draw_map, chart, list(map(placed, spots)), roads)
    w, h = (ceil(length * scale + 2 * _VERGE) for length in span)
    return board(chart.name, "Count speed and range in roads.", w, h, draw)


def _draw_map(chart: Board, spots: list[Vector2], roads: list[list[Vector2]], pen: Pen) -> None:
    pen.ground("#cfe394")
    if not pen.saves_ink:
        clear = _clearings(pen, spots, roads, Random(chart.name))
        for at, doodle in zip(clear, cycle(_DOODLES)):
            pen.picture(f"doodles/{doodle}", (at.x, at.y), _DOODLE)
    layers = (
        ((PENCIL, 5.8), ("#ffffff", 5)) if pen.saves_ink else (("#8a6038", 6), ("#f8e6b4", 4.6))
    )
    for (colour, width), road in product(layers, roads):
        pen.line(road, colour, width)
    for road in roads:
        pen.line(road, PENCIL if pen.saves_ink else "#d0905c", 0.4, 2)
    for grid, at in zip(chart.grids, spots, strict=True):
        _draw_grid(pen, grid, at)


def _clearings(
    pen: Pen, spots: list[Vector2], roads: list[list[Vector2]], rng: Random
) -> Iterator[Vector2]:
    """Places where scenery hides nothing."""
    taken = [(at, GRID * 0.62) for at in spots]
    for start, end in (leg for road in roads for leg in pairwise(road)):
        paces = ceil(start.distance_to(end) / 6)
        taken += [(start.lerp(end, pace / paces), 3) for pace in range(paces)]
    for _ in range(300):
        at = Vector2(rng.uniform(9, pen.w - 9), rng.uniform(9, pen.h - 9))
        if all(at.distance_to(other) > reach + _DOODLE * 0.6 for other, reach in taken):
            taken.append((at, _DOODLE))
            yield at


def _draw_grid(pen: Pen, grid: Grid, at: Vector2) -> None:
    side = "grey" if grid.seat is None else COLOURS[grid.seat]
    tone = "steel" if grid.seat is None else side
    if grid.kind == "character":
        pen.disc((at.x, at.y), GRID / 2 + 2, pale(tone, 0.9), TONES[tone].shade, 1.2)
    else:
        square = (at.x - GRID / 2, at.y - GRID / 2, GRID, GRID)
        pen.box(square, pale(tone, 0.9), TONES[tone].shade, 1.2, 4)
    pen.write(grid.name, (at.x, at.y - 2), 20, "display", TONES[tone].shade, room=GRID - 6)
    words = f"{side.title()}{' character' * (grid.kind == 'character')}"
    pen.write(words, (at.x, at.y + 6), 10, "bold", TONES[tone].shade)


def _base(side: str) -> Piece:
    def draw(pen: Pen) -> None:
        pen.ground(TONES[side].base)
        for degrees in range(0, 360, 90):
            with pen.turned((_BASE / 2, _BASE / 2), degrees):
                pen.write(side.upper(), (_BASE / 2, _BASE - 3), 9, "bold", "#ffffff")

    return Piece(f"{side.title()} base", _BASE, _BASE, draw)


def _rest() -> list[Part]:
    shelf, ends = _shelf(), {0: "loses", MAX_HEALTH: "start"}
    nobles = [
        standee(noble.name, f"portraits/bash/{key}", "plum", _STANDEE, "Character", entry=key)
        for key, noble in shelf.characters.items()
    ]
    health = [
        mat(
            f"{side.title()}'s character",
            side,
            Track("Health", "heart", side, range(MAX_HEALTH + 1), ends),
        )
        for side in COLOURS
    ]
    turns = mat(
        "Clash, Slash & Bash: turns",
        "oak",
        Track("Turn", "hourglass", "oak", range(1, LAST_TURN + 1), {LAST_TURN: "last"}),
        Notes(
            Note(
                "A turn.",
                f"Take {TURN_COINS} coins. Draw, but not on turn 1 or with {HAND_LIMIT} cards.",
            ),
            Note("A mercenary", "moves once and attacks once, but not on the turn that it enters."),
            Note(
                "A fight.", "ATK of DEF or more kills. A target strikes back if it has the range."
            ),
        ),
    )
    tokens = (
        token("1 coin", "icons/gold", "gold", CHEST)
        + token("Moved", "icons/boot", "oak", DECK_SIZE)
        + token("Attacked", "icons/attack", "steel", DECK_SIZE)
        + [marker for side in COLOURS for marker in token(side.title(), "icons/heart", side)]
        + token("Turn", "icons/hourglass", "oak")
    )
    bases = [base for side in COLOURS for base in [_base(side)] * (DECK_SIZE + 1)]
    return [
        Part("Character standees", nobles, "Each player stands one on their round grid."),
        Part("Bases", bases, "Under a standee, to show whose it is."),
        Part("Coins and markers", tokens, f"The chest of {CHEST}, and a marker for each track."),
        Part("Health tracks", health, "One a side."),
        Part("Turn track", [turns]),
        *(
            Part(f"Map: {chart.name}", [_board(chart)], entry=key)
            for key, chart in shelf.boards.items()
        ),
    ]


KIT = Kit(
    cards=_cards,
    rest=_rest,
    bring="No dice. One map is enough for a game.",
    advice=(
        Note(
            "Hiring.",
            "Lay a mercenary's card in front of you, and put its standee on the map, on a base "
            "of your colour. Put a Moved or an Attacked token on the card as it acts, or both as "
            "it enters, and clear them when your turn ends.",
        ),
    ),
)
