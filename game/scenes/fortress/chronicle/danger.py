"""The levels of danger are the house rules `danger_1`, `danger_2` and so on."""

from itertools import count, takewhile
from typing import Any

from msgspec.structs import replace

from game.content.house_rules import OPTION
from game.content.registry import active_shelf
from game.content.shelf import Choices, with_choice
from game.rules.fortress.state import Setup
from game.rules.house import HouseRule

LENGTHS = {"delve": "Delve", "full": "Full run"}


def _rule_id(level: int) -> str:
    return f"danger_{level}"


def ladder() -> list[HouseRule[Any]]:
    """From level 1, for as far as there is no gap. So a mod can add a sixth."""
    shelved = active_shelf("fortress").house_rules
    return [shelved[key].rule for key in takewhile(shelved.__contains__, map(_rule_id, count(1)))]


def danger_of(setup: Setup) -> int | None:
    """None unless it is played plain, or with one level for every hero and no other rule."""
    if not setup.house:
        return 0
    rule, *others = setup.house
    level = rule.id.rpartition("_")[2]
    is_rung = level.isdecimal() and rule.id == _rule_id(int(level))
    return int(level) if is_rung and not others and len(rule.seats) == len(setup.heroes) else None


def at_danger(choices: Choices, length: str, level: int) -> Choices:
    options = with_choice(active_shelf("fortress").options, choices.options, "format", length)
    options.pop(OPTION, None)
    return replace(choices, options=options | ({OPTION: _rule_id(level)} if level else {}))
