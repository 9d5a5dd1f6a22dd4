"""Exact chances against a real bot, from the real rules. It does not use the solver's sums.

`python -m game.tools.figures.daggers_exact` prints what a best response wins in a whole match.
With `--every-pairing` it holds hard to the game's value in each duel, under each house rule.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import product
from math import prod
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.daggers import policy
from game.ai.daggers.perfect import Pairing
from game.ai.daggers.picks import duel_chance, match_chance
from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.match.seats import Level
from game.rules.chance import ScriptedTable, Table, outcomes
from game.rules.contract import Event
from game.rules.daggers import play
from game.rules.daggers.events import AttackRolled, DuelEnded, InitiativeRolled, Roll
from game.rules.daggers.flow import Flow
from game.rules.daggers.state import Move, Pick, Setup, Side, State, Step, View
from game.rules.house import Moments

Policy = Callable[[View], Mapping[Move, float]]
"""The chance of each move."""


class Position(NamedTuple):
    """A state less its round. Each side is its HP, its RP, whether it is boosting, its moments."""

    sides: tuple[tuple[int, int, bool, Moments], ...]
    step: Step
    turn: int
    first: int | None
    active: int | None
    chain: tuple[int, ...]
    standing: tuple[int, ...]


_Way = tuple[float, Position | None, int]
"""Seat 0's share of a duel that is over, or else the next position and the rounds that passed."""


class Extremes:
    """Throws only 10 against 1, or 1 against 10. Each stands for all rolls with its result."""

    def __init__(self, table: Table) -> None:
        self.table, self.faces = table, list[int]()

    def pick(self, n: int) -> int:
        assert n == 10
        if not self.faces:
            self.faces = [0, 9] if self.table.pick(2) else [9, 0]
        return self.faces.pop()


def weight_of(event: Event) -> float:
    """The rulebook's chance of a roll's result, to which the rules' tests hold the real dice."""

    def at_least(ours: Roll, theirs: Roll, margin: int = 0) -> float:
        lead = max(-10, min(9, ours.total - ours.face - theirs.total + theirs.face - margin))
        return 1 - (9 - lead) * (10 - lead) / 200 if lead >= 0 else (10 + lead) * (11 + lead) / 200

    if isinstance(event, InitiativeRolled):
        ours, chance = event.rolls[0], (at_least(*event.rolls) + at_least(*event.rolls, 1)) / 2
    elif isinstance(event, AttackRolled):
        ours, chance = event.attack, at_least(event.attack, event.defence)
    else:
        return 1
    return chance if ours.face == 10 else 1 - chance


def position_of(state: State) -> Position:
    sides = tuple((side.hp, side.rp, side.boosting, side.moments) for side in state.sides)
    course = (state.step, state.turn, state.first, state.active, state.chain, state.standing)
    return Position(sides, *course)


def dealt(**options: str) -> Setup:
    return active_shelf("daggers").setup(Choices(("ai:hard", "ai:hard"), (), options), 1)


class Duel:
    """Every way that one duel can go."""

    def __init__(self, setup: Setup, red: str, blue: str, wins: tuple[int, int] = (0, 0)) -> None:
        self.setup, self.wins = replace(setup, brought=(red, blue)), wins
        self.after = cache(self._after)
        first = State(self.setup, (Side(red, wins=wins[0]), Side(blue, wins=wins[1])))
        Flow(first, ScriptedTable()).offer_picks()
        self.opening = position_of(first)

    def state_at(self, position: Position, number: int) -> State:
        sides, step, turn, first, active, chain, standing = position
        red, blue = (
            Side(key, hp, rp, wins, boosting, moments)
            for key, wins, (hp, rp, boosting, moments) in zip(
                self.setup.brought, self.wins, sides, strict=True
            )
        )
        course = (step, turn, 1, number, number, first, active, chain, None, standing)
        return State(self.setup, (red, blue), *course)

    def ways(self, position: Position, move: Move, number: int) -> dict[_Way, float]:
        """The chance of each way on. But for the last, odd rounds play alike, and so do even."""
        alike = number if number == self.setup.last_round else 2 - number % 2
        return self.after(position, move, alike)

    def _after(self, position: Position, move: Move, number: int) -> dict[_Way, float]:
        before = self.state_at(position, number)

        def run(table: Table) -> tuple[_Way, float]:
            state = before.copy()
            events = play.apply(state, move, Extremes(table))
            weight = prod(map(weight_of, events))
            if ended := next((e for e in events if isinstance(e, DuelEnded)), None):
                return (1 - ended.winner, None, 0), weight
            if state.outcome:
                return (0.5, None, 0), weight
            return (0, position_of(state), state.round - before.round), weight

        chances = defaultdict[_Way, float](float)
        for (way, weight), _ in outcomes(run):
            chances[way] += weight
        return chances

    def win_chance(self, seat: int, against: Policy, playing: Policy | None = None) -> float:
        """For `seat`, following the policy `playing`, or else the best response to `against`.

        A draw counts half.
        """

        @cache
        def worth(position: Position, number: int) -> float:
            state = self.state_at(position, number)
            if state.turn != seat and not hides_a_choice(state):
                return expected(position, number, against(play.view(state, 1 - seat)))
            # Where the bot commits first, one answer must serve whatever it chose.
            cases = [(position, 1.0)]
            if state.turn != seat:
                cases = [
                    (committed, chance)
                    for move, chance in against(play.view(state, 1 - seat)).items()
                    for _, committed, _ in self.ways(position, move, number)
                    if committed
                ]
                state = self.state_at(cases[0][0], number)
            plans: list[Mapping[Move, float]] = [{move: 1} for move in play.legal(state)]
            return max(
                sum(chance * expected(case, number, plan) for case, chance in cases if chance)
                for plan in ([playing(play.view(state, seat))] if playing else plans)
            )

        def hides_a_choice(state: State) -> bool:
            return (
                state.step in ("initiative", "boost") and state.turn == 0 and state.sides[1].rp > 0
            )

        def expected(position: Position, number: int, plan: Mapping[Move, float]) -> float:
            total = 0.0
            for move, chosen in plan.items():
                ways = self.ways(position, move, number) if chosen else {}
                for (reds, after, passed), chance in ways.items():
                    share = worth(after, number + passed) if after else abs(seat - reds)
                    total += chosen * chance * share
            return total

        for number in range(self.setup.last_round, 1, -1):  # or a long duel would recurse too deep
            worth(self.opening, number)
        return worth(self.opening, 1)


def bot(level: Level) -> Policy:
    return lambda view: policy(view, level)


def best_response(setup: Setup, level: Level) -> float:
    """What seat 1 wins of whole matches, with the best pick against the bot's secret one."""
    picks = policy(play.view(play.start(setup, ScriptedTable()), 0), level)

    @cache
    def bots_duel(pairing: Pairing) -> float:
        duel = Duel(setup, pairing.red.id, pairing.blue.id, pairing.wins)
        return 1 - duel.win_chance(1, bot(level))

    return 1 - min(
        sum(
            picks[Pick(theirs)] * match_chance(setup, theirs, ours, duel=bots_duel)
            for theirs in setup.roster
            if picks[Pick(theirs)]
        )
        for ours in setup.roster
    )


def gaps(setup: Setup) -> Iterator[float]:
    """For each pairing and score: how far a best response to hard is from the game's value."""
    keys, scores = setup.roster, range(setup.wins_needed)
    cases = product(keys, keys, product(scores, scores))
    for pairing in dict.fromkeys(Pairing.of(setup, *case) for case in cases):
        duel = Duel(setup, pairing.red.id, pairing.blue.id, pairing.wins)
        yield abs(1 - duel.win_chance(1, bot("hard")) - duel_chance(pairing))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every-pairing", nargs="*", metavar="RULES", help="default: each rule")
    asked = parser.parse_args().every_pairing
    if asked is None:
        levels: tuple[Level, ...] = ("hard", "normal", "easy")
        for level in levels:
            print(f"{level}: {best_response(dealt(), level):.6%}", flush=True)
        print(f"hard, strict_cap: {best_response(dealt(strict_cap='on'), 'hard'):.6%}")
        return
    for rules in asked or ("none", *active_shelf("daggers").house_rules):
        found = list(gaps(dealt(house_rules=rules)))
        print(f"{rules}: {len(found)} duels, largest gap {max(found):.1e}", flush=True)


if __name__ == "__main__":
    main()
