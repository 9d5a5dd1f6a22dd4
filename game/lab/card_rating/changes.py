"""One change to a card's numbers that should bring it nearer to fair."""

from collections.abc import Iterator, Mapping
from typing import Any

_FAR_OUT = 0.2
"""An effect that a change of 1 would hardly touch."""
_MORE_IS_STRONGER = ("atk", "power", "attack", "damage", "life", "hp", "health", "def", "brawl")
_EASY_NUMBERS, _MOST_NUMBERS = (6, 5, 4), 3
_DEAREST, _GREATEST = 6, 9
"""Some game allows no more."""


def change_to_try(fields: Mapping[str, Any], effect: float) -> str:
    """
    >>> change_to_try({"cost": 3, "effects": [{"do": "damage", "amount": 8}]}, 0.4)
    'lower its damage from 8 to 4'
    >>> change_to_try({"numbers": [12], "effects": [{"do": "heal", "amount": 1}]}, -0.1)
    'let it fire on 6 too'
    """
    return next(_weaker(fields, effect) if effect > 0 else _stronger(fields, -effect))


def _weaker(fields: Mapping[str, Any], by: float) -> Iterator[str]:
    name, most = max(_amounts(fields), key=lambda pair: pair[1], default=("", 0))
    if most > 1 and by > _FAR_OUT:
        yield f"lower its {name} from {most} to {most // 2}"
    if (cost := fields.get("cost", _DEAREST)) < _DEAREST:
        yield f"raise its cost from {cost} to {cost + 1}"
    if most > 1:
        yield f"lower its {name} from {most} to {most - 1}"
    if len(numbers := fields.get("numbers", ())) > 1:
        yield f"take away its {min(numbers, key=lambda number: abs(number - _EASY_NUMBERS[0]))}"
    yield "drop an effect, or give it a condition"


def _stronger(fields: Mapping[str, Any], by: float) -> Iterator[str]:
    numbers = fields.get("numbers")
    if numbers and set(numbers).isdisjoint(_EASY_NUMBERS):
        easy, hardest = _EASY_NUMBERS[0], max(numbers)
        has_room = len(numbers) < _MOST_NUMBERS
        yield f"let it fire on {easy} too" if has_room else f"change its {hardest} to {easy}"
    if (cost := fields.get("cost", 0)) > 1:
        yield f"lower its cost from {cost} to {cost // 2 if by > _FAR_OUT else cost - 1}"
    for name, amount in _amounts(fields):
        if amount < _GREATEST:
            yield f"raise its {name} from {amount} to {amount + 1}"
    yield "give it another effect"


def _amounts(fields: Mapping[str, Any]) -> list[tuple[str, int]]:
    found = [(name, fields.get(name)) for name in _MORE_IS_STRONGER]
    found += [(each["do"], each.get("amount")) for each in fields.get("effects", ())]
    return [(name.replace("_", " "), n) for name, n in found if isinstance(n, int) and n > 0]
