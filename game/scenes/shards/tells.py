"""The bots' tells in an open vie (SD-40), and the best reading of them."""

from fractions import Fraction
from itertools import product
from math import prod
from typing import NamedTuple

from game.ai.shards import HABIT
from game.match.seats import LEVELS
from game.rules.advice import Hint
from game.rules.phrases import percent
from game.rules.shards.moves import Move, Sign, Throw
from game.rules.shards.state import View
from game.rules.shards.tells import Tell, tell
from game.rules.shards.vying import winner_of
from game.scenes.table.match import ShownMatch

GESTURES: dict[Sign, str] = {
    "rock": "Clenches a fist",
    "paper": "Smooths the tablecloth",
    "scissors": "Snips at a loose thread",
    "star": "Gazes at the ceiling",
    "lizard": "Tastes the air",
}


class Reading(NamedTuple):
    """One bot's tell for each throw."""

    tells: tuple[Tell, ...]
    kept: Fraction
    """The chance that a throw is the one that its tell means."""


def readings(match: ShownMatch[View, Move]) -> dict[int, Reading]:
    """By seat. There are none unless a person throws against a bot that has a level."""
    view, seats = match.view, match.sitting.match.seats
    if not (view.phase == "throw" and (vie := view.vie) and any(map(match.is_human, vie.seats))):
        return {}
    habits = {s: Fraction(str(HABIT[LEVELS[seats[s]]])) for s in vie.seats if seats[s] in LEVELS}
    return {
        seat: Reading(
            tuple(tell(view, seat, throw) for throw in range(vie.throws)),
            habit + (1 - habit) / len(vie.signs),
        )
        for seat, habit in habits.items()
    }


def chance_to_win(view: View, read: dict[int, Reading], sign: Sign) -> Fraction:
    """For the viewer's next throw. A rival with no tell is taken to throw at random."""
    assert view.vie is not None
    signs, throw = view.vie.signs, len(view.own.signs)
    rivals = [seat for seat in view.vie.seats if seat != view.seat]

    def chance(seat: int, thrown: Sign) -> Fraction:
        if seat not in read:
            return Fraction(1, len(signs))
        tells, kept = read[seat]
        return kept if thrown == tells[throw].meant else (1 - kept) / (len(signs) - 1)

    wins = (
        prod(map(chance, rivals, theirs), start=Fraction(1))
        for theirs in product(signs, repeat=len(rivals))
        if winner_of((view.seat, *rivals), (sign, *theirs)) == view.seat
    )
    return sum(wins, Fraction())


def hint(match: ShownMatch[View, Move]) -> Hint | None:
    view, read = match.view, readings(match)
    if not (read and view.vie):
        return None
    best = max(view.vie.signs, key=lambda sign: chance_to_win(view, read, sign))
    now = {seat: reading.tells[len(view.own.signs)] for seat, reading in read.items()}
    reasons = [
        f"{match.people[seat].name} shows {each.shown.title()}"
        + (
            f", but is bluffing and means {each.meant.title()}."
            if each.bluff
            else ", and means it."
        )
        for seat, each in now.items()
    ]
    odds = f"This wins {percent(chance_to_win(view, read, best))}."
    return Hint((Throw(best),), f"Throw {best.title()}.", " ".join([*reasons, odds]))
