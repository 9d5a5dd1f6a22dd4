"""What a card is worth on the map and in the hand, in points of health."""

from math import fsum

from game.rules.bash.board import Board
from game.rules.bash.cards import Ability, Card, Effect

IN_HAND = 0.6
ADVANCE = 0.3
HOLDING = 1.5
"""How many turns a mercenary is expected to hold a grey grid."""

_LASTING: dict[Effect, float] = {
    "tax": 1.0,
    "rally": 1.2,
    "echo": 1.5,
    "silence": 1.5,
    "again": 1.0,
    "escape": 2.0,
    "recur": -0.5,
    "steal": 1.0,
    "withdraw": -2.5,
    "push": 1.0,
    "pull": 0.7,
    "rove": 0.7,
    "guard": 1.2,
    "root": 1.2,
    "toll": 1.5,
    "ambush": 1.5,
    "blast": 1.0,
    "depot": 1.5,
    "haste": 1.2,
    "slip": 0.3,
    "advance": 1.5,
    "flank": 1.5,
}
_SPELLS: dict[Effect | None, float] = {"coins": 0.5, "shove": 3.0, "stun": 2.0, "fetch": 0.5}
_ANSWERS: dict[Effect | None, float] = {"bounce": 1.0, "rewind": 0.9, "blast": 1.3}
"""Of the best card that each could answer."""
_RECALLED = 3.0


def worth(card: Card) -> float:
    """Of a mercenary on the map."""
    reach = 1 + 0.25 * max(card.range - 1, 0) + 0.1 * (card.speed - 1) - 0.1 * (not card.range)
    return 1.5 + 0.9 * card.atk * reach + 0.45 * card.defence + fsum(map(_lasting, card.abilities))


def _lasting(ability: Ability) -> float:
    if ability.trigger == "play":
        return 0.0
    return _LASTING.get(ability.effect, 0.3 * ability.n * (ability.trigger in ("death", "kill")))


def in_hand(card: Card, prey: list[tuple[Card, float]]) -> float:
    """A counter is worth a share of the best card that it answers, so it waits for that."""
    if card.effect in _ANSWERS and card.is_spell:
        answered = [value for foe, value in prey if card.effect != "blast" or foe.defence <= card.n]
        return _ANSWERS[card.effect] * max(answered, default=0)
    if card.is_spell:
        return _SPELLS.get(card.effect, card.n * (_RECALLED if card.effect == "recall" else 0.6))
    answered = [value for foe, value in prey if foe.defence <= card.atk]
    counter = max(answered, default=0) if card.effect == "charge" else 0
    return IN_HAND * worth(card) + counter


def by_grid(card: Card, board: Board, seat: int) -> list[float]:
    """Its worth on each grid, which grows as it nears the foe's character."""
    distances, base = board.distances[board.homes[1 - seat]], worth(card)
    carries = 4 * ("depot" in card.powers) + 3 * card.powers.get("advance", 0)
    push = ADVANCE * (1 + (card.atk + carries) / 2) * bool(card.speed)
    rent = HOLDING * sum(ability.n for ability in card.abilities_on("hold"))
    reach = max(card.range, 1)
    values = [base + push * min(3, 3 + reach - distances[grid]) for grid in range(len(distances))]
    for grid in board.fields:
        values[grid] += rent
    return values
