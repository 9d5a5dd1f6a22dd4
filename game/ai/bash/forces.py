"""One side's mercenaries and cards, summed by what they do and never by which they are."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple, get_args

from game.ai.bash.prices import worth
from game.ai.bash.reach import AURAS, PLAIN, Ground, Reach, amount_on
from game.ai.bash.tally import WHOLE, Tallies, Tally
from game.rules.bash.board import Board
from game.rules.bash.cards import Card, Effect
from game.rules.bash.house import HAND_LIMIT, Roster
from game.rules.bash.state import Side

_EFFECTS: tuple[Effect, ...] = get_args(Effect)
_PLACES = ("1 road off", "2 roads off", "3 roads off", "at home", "at the door", "at their door")
_BULK = ("count", "atk", "def", "speed")
_BUILD = (*_BULK, "worth", "cost", "range", "lunges", "heavy", "tough", "frail", "cheap")
_AWAITED = ("count", "worth", "heavy", "spells", "damage", "bounce", "charge")
SUMS = (
    *(f"{what} on the map" for what in (*_BUILD, *_EFFECTS)),
    *(f"{what} {place}" for place in _PLACES for what in _BULK),
    *("atk 1 move off", "atk 2 moves off", "rent"),
    *(f"{what} in hand" for what in (*_BUILD, "spells", *_EFFECTS)),
    *(f"{what} to come" for what in _AWAITED),
    *(f"{what} drawn after next" for what in _AWAITED),
)
TALLIES = Tallies(SUMS)

_HEAVY, _TOUGH, _FRAIL, _CHEAP = 6, 5, 3, 4
_ANSWERS: tuple[Effect, ...] = ("bounce", "rewind", "blast")
_NEARNESS = (16, 11, 7, 4, 2)
"""In sixteenths, how much each card that is to come counts, from the top of the deck down."""


class Piece(NamedTuple):
    """A mercenary on a grid."""

    grid: int
    card: Card
    atk: int
    worth: float
    tally: Tally


class Army(NamedTuple):
    """A side's mercenaries on the map."""

    pieces: Sequence[Piece]
    tally: Tally
    grids: int
    ground: Ground
    dearest: float
    strongest: int
    tax: int
    silences: bool
    echoes: bool


class Hand(NamedTuple):
    """What a side will hold when its turn comes. A card that it only may hold counts in part."""

    tally: Tally
    strongest: int
    """The most ATK that it is likely to be able to hire."""
    hires: float
    """The most worth that it is likely to be able to hire."""
    damage: float
    answers: float
    swaps: float
    chargers: Sequence[tuple[Card, float]]


class Forces:
    """For one seat with one roster. It keeps its sums, as a search meets them again and again."""

    def __init__(self, cards: Roster, reach: Reach, board: Board, seat: int, coins: int) -> None:
        self._cards, self._reach, self._board = cards, reach, board
        self._seat, self._coins = seat, coins
        self._pieces: dict[tuple[int, str], Piece] = {}
        self._armies: dict[object, Army] = {}
        self._hands: dict[object, Hand] = {}
        self._held: dict[str, tuple[Tally, Tally, Tally, float]] = {}

    def army(self, posts: tuple[tuple[int, str], ...]) -> Army:
        """From each mercenary's grid and card."""
        if (army := self._armies.get(posts)) is None:
            army = self._armies[posts] = self._army(posts)
        return army

    def hand(self, side: Side, foe: Army, hidden: int) -> Hand:
        """The first `hidden` cards of the hand may be any that the foe has not seen."""
        key = (side.hand, side.deck, side.unseen, hidden, foe.tax, foe.silences)
        if (hand := self._hands.get(key)) is None:
            hand = self._hands[key] = self._hand(side, foe, hidden)
        return hand

    def _army(self, posts: tuple[tuple[int, str], ...]) -> Army:
        pieces = [self._pieces.get(post) or self._piece(*post) for post in posts]
        tally = grids = strongest = tax = 0
        dearest, silences, echoes, auras = 0.0, False, False, False
        for grid, card, atk, value, own in pieces:
            tally += own
            grids |= 1 << grid
            dearest = value if value > dearest else dearest
            strongest = atk if atk > strongest else strongest
            if powers := card.powers:
                tax += powers.get("tax", 0)
                silences |= "silence" in powers
                echoes |= "echo" in powers
                auras |= not AURAS.isdisjoint(powers)
        ground = self._reach.ground([each[:2] for each in pieces]) if auras else PLAIN
        if ground.rallied:
            pieces = [
                Piece(grid, card, atk + amount_on(grid, ground.rallied), value, own)
                for grid, card, atk, value, own in pieces
            ]
        return Army(pieces, tally, grids, ground, dearest, strongest, tax, silences, echoes)

    def _piece(self, grid: int, key: str) -> Piece:
        card, board, seat = self._cards[key], self._board, self._seat
        out, off = (board.distances[grid][board.homes[each]] for each in (seat, 1 - seat))
        atk = card.atk + card.powers.get("advance", 0) * out
        build = _build(card) | {"atk": atk}
        lasting = {a.effect: a.n or 1 for a in card.abilities if a.trigger != "play"}
        amounts = {f"{what} on the map": n for what, n in (*build.items(), *lasting.items())}
        doors = (grid in board.deploys[each] for each in (seat, 1 - seat))
        there = (off == 1, off == 2, off == 3, out == 1, *doors)
        for place, is_there in zip(_PLACES, there, strict=True):
            if is_there:
                amounts |= {f"{what} {place}": build[what] for what in _BULK}
        moves = ceil((off - card.range) / card.speed) if card.speed else 0
        amounts["atk 1 move off"], amounts["atk 2 moves off"] = (atk * (moves == n) for n in (1, 2))
        amounts["rent"] = sum(a.n for a in card.abilities_on("hold")) * (grid in board.fields)
        piece = Piece(grid, card, atk, build["worth"], WHOLE * TALLIES.of(amounts))
        self._pieces[grid, key] = piece
        return piece

    def _hand(self, side: Side, foe: Army, hidden: int) -> Hand:
        tally = strongest = 0
        damage = answers = swaps = 0.0
        chargers, hires = [], {0: 0.0}
        for key, held, to_come, after_next in _whereabouts(side, hidden):
            *tallies, value = self._held.get(key) or self._card(key)
            tally += held * tallies[0] + to_come * tallies[1] + after_next * tallies[2]
            card, chance = self._cards[key], held / WHOLE
            cost = card.cost if card.is_spell else card.cost + foe.tax
            if not held or cost > self._coins or (card.is_spell and foe.silences):
                continue
            if card.trigger == "play":
                damage += chance * card.n * (card.effect == "damage")
                answers += chance * (card.effect in _ANSWERS)
                swaps += chance * (card.effect == "swap")
            if "charge" in card.powers:
                chargers.append((card, chance))
            if not card.is_spell:
                strongest = max(strongest, card.atk * (2 * held >= WHOLE))
                for spent, hired in [*hires.items()]:
                    if spent + cost <= self._coins:
                        hired += chance * value
                        hires[spent + cost] = max(hired, hires.get(spent + cost, 0))
        return Hand(tally, strongest, max(hires.values()), damage, answers, swaps, chargers)

    def _card(self, key: str) -> tuple[Tally, Tally, Tally, float]:
        card = self._cards[key]
        amounts: dict[str, float] = {"spells": 1} if card.is_spell else _build(card)
        for effect, n in card.powers.items():
            amounts[effect] = n or 1
        self._held[key] = (
            TALLIES.of({f"{what} in hand": n for what, n in amounts.items()}),
            TALLIES.of({f"{what} to come": amounts.get(what, 0) for what in _AWAITED}),
            TALLIES.of({f"{what} drawn after next": amounts.get(what, 0) for what in _AWAITED}),
            amounts.get("worth", 0),
        )
        return self._held[key]


def _build(card: Card) -> dict[str, float]:
    return {
        "count": 1,
        "atk": card.atk,
        "def": card.defence,
        "speed": card.speed,
        "worth": worth(card),
        "cost": card.cost,
        "range": card.range - 1,
        "lunges": not card.range,
        "heavy": card.atk >= _HEAVY,
        "tough": card.defence >= _TOUGH,
        "frail": card.defence <= _FRAIL,
        "cheap": card.cost <= _CHEAP,
    }


def _whereabouts(side: Side, hidden: int) -> list[tuple[str, int, int, int]]:
    """Each card, and in sixteenths how far it is held after a draw, is to come, and comes next."""
    draws = len(side.hand) < HAND_LIMIT
    found = [(key, WHOLE, 0, 0) for key in side.hand[hidden:]]
    held, to_come, after_next = WHOLE * hidden, 0, 0
    for depth, key in enumerate(side.deck[: draws + len(_NEARNESS)], -draws):
        shares = (WHOLE, 0, 0) if depth < 0 else (0, _NEARNESS[depth], WHOLE * (not depth))
        if key:
            found.append((key, *shares))
        else:
            held, to_come, after_next = (
                held + shares[0],
                to_come + shares[1],
                after_next + shares[2],
            )
    if unseen := sorted((*side.unseen, *side.hand[:hidden])):
        held, to_come, after_next = (round(n / len(unseen)) for n in (held, to_come, after_next))
        found += [(key, held, to_come, after_next) for key in unseen]
    return found
