"""Exact chances against a real bot, from the real rules. It shares no code with the solver.

`python -m game.tools.figures.daggers_exact` prints what a best response wins in a whole match.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache
from math import prod
from typing import NamedTuple

from game.ai.daggers import policy
from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.match.seats import Level
from game.rules.chance import ScriptedTable, Table, outcomes
from game.rules.contract import Event
from game.rules.daggers import play
from game.rules.daggers.events import AttackRolled, InitiativeRolled
from game.rules.daggers.state import (
    LAST_ROUND,
    Gangster,
    Move,
    Pick,
    Setup,
    Side,
    State,
    Step,
    View,
)

ROSTER = active_shelf("daggers").gangsters

Policy = Callable[[View], Mapping[Move, float]]
"""The chance of each move."""


class Position(NamedTuple):
    """A state less its round. Each side is its HP, its RP and whether it is boosting."""

    sides: tuple[tuple[int, int, bool], ...]
    step: Step
    turn: int
    first: int | None
    active: int | None
    chain: tuple[int, ...]


_Way = tuple[int | None, Position | None, int]
"""The winner or else the next position, and the rounds that have passed."""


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
    if isinstance(event, InitiativeRolled):
        ours, theirs = event.rolls
        chance = {-2: 0.32, 0: 0.5, 2: 0.68}[ours.boost - theirs.boost]
    elif isinstance(event, AttackRolled):
        ours, theirs = event.attack, event.defence
        lead = max(-10, min(9, ours.bonus + ours.boost - theirs.bonus - theirs.boost))
        chance = (
            1 - (9 - lead) * (10 - lead) / 200 if lead >= 0 else (10 + lead) * (11 + lead) / 200
        )
    else:
        return 1
    return chance if ours.face == 10 else 1 - chance


def position_of(state: State) -> Position:
    sides = tuple((side.hp, side.rp, side.boosting) for side in state.sides)
    return Position(sides, state.step, state.turn, state.first, state.active, state.chain)


class Duel:
    """Every way that one duel can go."""

    def __init__(
        self, red: str, blue: str, strict_cap: bool = False, roster: dict[str, Gangster] = ROSTER
    ) -> None:
        self.setup = Setup(roster, (red, blue), strict_cap, best_of=1)
        self.after = cache(self._after)

    def state_at(self, position: Position, number: int) -> State:
        sides, step, turn, first, active, chain = position
        red, blue = (
            Side(key, hp, rp, 0, boosting)
            for key, (hp, rp, boosting) in zip(self.setup.brought, sides, strict=True)
        )
        return State(self.setup, (red, blue), step, turn, 1, number, number, first, active, chain)

    def _after(self, position: Position, move: Move, is_last_round: bool) -> dict[_Way, float]:
        """The chance of each way on. Earlier rounds all play alike."""
        before = self.state_at(position, LAST_ROUND if is_last_round else 1)

        def run(table: Table) -> tuple[_Way, float]:
            state = before.copy()
            weight = prod(map(weight_of, play.apply(state, move, Extremes(table))))
            if state.outcome:
                return (state.outcome.winners[0], None, 0), weight
            return (None, position_of(state), state.round - before.round), weight

        chances = defaultdict[_Way, float](float)
        for (way, weight), _ in outcomes(run):
            chances[way] += weight
        return chances

    def win_chance(self, seat: int, against: Policy, playing: Policy | None = None) -> float:
        """For `seat`, following the policy `playing`, or else the best response to `against`."""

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
                    for _, committed, _ in self.after(position, move, False)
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
            return sum(
                chosen * chance * (worth(after, number + passed) if after else winner == seat)
                for move, chosen in plan.items()
                if chosen
                for (winner, after, passed), chance in self.after(
                    position, move, number == LAST_ROUND
                ).items()
            )

        return worth(position_of(play.start(self.setup, ScriptedTable())), 1)


def bot(level: Level) -> Policy:
    return lambda view: policy(view, level)


def two_of_three(duel: float) -> float:
    return duel**2 * (3 - 2 * duel)


def best_match_chance(
    level: Level, strict_cap: bool, duel_chance: Callable[[str, str], float]
) -> float:
    """The best pick against the bot's secret one, given each pairing's chance in a duel."""
    options = {"strict_cap": "on" if strict_cap else "off"}
    setup = active_shelf("daggers").setup(Choices(("ai:hard", "ai:hard"), (), options), 1)
    picks = policy(play.view(play.start(setup, ScriptedTable()), 0), level)
    return max(
        sum(
            picks[Pick(theirs)] * two_of_three(duel_chance(ours, theirs))
            for theirs in ROSTER
            if picks[Pick(theirs)]
        )
        for ours in ROSTER
    )


def best_response(level: Level, strict_cap: bool) -> float:
    def duel_chance(ours: str, theirs: str) -> float:
        return Duel(theirs, ours, strict_cap).win_chance(1, bot(level))

    return best_match_chance(level, strict_cap, duel_chance)


if __name__ == "__main__":
    cases: list[tuple[Level, bool]] = [
        ("hard", False),
        ("hard", True),
        ("normal", False),
        ("easy", False),
    ]
    for level, strict_cap in cases:
        print(f"{level}, strict_cap {strict_cap}: {best_response(level, strict_cap):.6%}")
