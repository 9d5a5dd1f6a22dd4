"""One change to a card's numbers that should bring it nearer to fair."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import median_high
from typing import Any, NamedTuple

Fields = Mapping[str, Any]

_FAR_OUT = 0.2
"""An effect that a change of 1 would hardly touch."""
_MORE_IS_STRONGER = (
    *("atk", "power", "attack", "damage", "life", "hp", "health", "def"),
    *("reflex", "brawl", "brutality", "grace", "persistence", "move"),
)
_EASY_NUMBERS, _MOST_NUMBERS = (6, 5, 4), 3
_DEAREST, _GREATEST = 6, 9
"""Some game allows no more."""


class _Amount(NamedTuple):
    name: str
    own: int
    usual: int
    """Among the card's peers."""
    greatest: int


def change_to_try(fields: Fields, effect: float, peers: Sequence[Fields] = ()) -> str:
    """It takes the number that stands out most from those of `peers`.

    >>> change_to_try({"cost": 3, "effects": [{"do": "damage", "amount": 8}]}, 0.4)
    'lower its damage from 8 to 4'
    >>> change_to_try({"numbers": [12], "effects": [{"do": "heal", "amount": 1}]}, -0.1)
    'let it fire on 6 too'
    >>> change_to_try({"hp": 3, "reflex": 3}, 0.4, [{"hp": 3, "reflex": 2}])
    'lower its reflex from 3 to 2'
    """
    amounts = _amounts(fields, peers)
    return next(
        _weaker(fields, amounts, effect) if effect > 0 else _stronger(fields, amounts, -effect)
    )


def _weaker(fields: Fields, amounts: list[_Amount], by: float) -> Iterator[str]:
    most = max((x for x in amounts if x.own > 1), key=lambda x: x.own - x.usual, default=None)
    if most and by > _FAR_OUT:
        less = min(most.own - 1, max(most.own // 2, most.usual))
        yield f"lower its {most.name} from {most.own} to {less}"
    if (cost := fields.get("cost", _DEAREST)) < _DEAREST:
        yield f"raise its cost from {cost} to {cost + 1}"
    if most:
        yield f"lower its {most.name} from {most.own} to {most.own - 1}"
    if len(numbers := fields.get("numbers", ())) > 1:
        yield f"take away its {min(numbers, key=lambda number: abs(number - _EASY_NUMBERS[0]))}"
    yield "drop an effect, or give it a condition"


def _stronger(fields: Fields, amounts: list[_Amount], by: float) -> Iterator[str]:
    numbers = fields.get("numbers")
    if numbers and set(numbers).isdisjoint(_EASY_NUMBERS):
        easy, hardest = _EASY_NUMBERS[0], max(numbers)
        has_room = len(numbers) < _MOST_NUMBERS
        yield f"let it fire on {easy} too" if has_room else f"change its {hardest} to {easy}"
    if (cost := fields.get("cost", 0)) > 1:
        yield f"lower its cost from {cost} to {cost // 2 if by > _FAR_OUT else cost - 1}"
    for least in sorted(amounts, key=lambda x: x.own - x.usual):
        if least.own < least.greatest:
            yield f"raise its {least.name} from {least.own} to {least.own + 1}"
    yield "give it another effect"


def _amounts(fields: Fields, peers: Sequence[Fields]) -> list[_Amount]:
    theirs = [pair for peer in peers for pair in _numbers(peer)]
    amounts = []
    for name, own in _numbers(fields):
        alike = [amount for other, amount in theirs if other == name]
        usual, greatest = median_high(alike or [1]), max(alike, default=_GREATEST)
        amounts.append(_Amount(name.replace("_", " "), own, usual, greatest))
    return amounts


def _numbers(fields: Fields) -> list[tuple[str, int]]:
    found = [(name, fields.get(name)) for name in _MORE_IS_STRONGER]
    found += [(each["do"], each.get("amount")) for each in fields.get("effects", ())]
    return [(name, n) for name, n in found if isinstance(n, int) and n > 0]
