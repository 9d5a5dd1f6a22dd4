"""Checks the small parts that cards are made of: goals and formulas."""

import re

from game.content.faults import Faults, Place
from game.content.fortress.entries import GoalEntry
from game.rules.fortress.cards import Formula

_TERM = re.compile(r"([+-])(?:(½|[1-9])?([BG])|([BG])/2|([0-9]{1,2}))(?=[+-]|$)")
_GOAL_DETAILS = {"slay": "trait", "enter": "site", "hold": "item"}


def check_goal(goal: GoalEntry, place: Place, faults: Faults) -> None:
    for do, field in _GOAL_DETAILS.items():
        if getattr(goal, field) and goal.do != do:
            faults.add(place / field, f"goes only with {do}. Remove it.")
        elif not getattr(goal, field) and goal.do == do != "slay":
            faults.add(place, f"{field!r} is missing. Add it.")


def formula(written: str | int, place: Place, faults: Faults) -> Formula:
    """A sum such as "2 + B + G/2", "2G" or "B+½G"."""
    text = "".join(str(written).upper().split()).replace("−", "-")
    text = text if text.startswith(("+", "-")) else f"+{text}"
    sums = {"": 0, "B": 0, "G": 0}
    for sign, times, whole, half, flat in _TERM.findall(text):
        size = int(flat) if flat else 1 if half or times == "½" else 2 * int(times or 1)
        sums[whole or half] += -size if sign == "-" else size
    if _TERM.sub("", text):
        faults.add(place, f'cannot read {written!r}. Write a sum such as "2+B+G/2" or "2G".')
    return Formula(sums[""], sums["B"], sums["G"])
