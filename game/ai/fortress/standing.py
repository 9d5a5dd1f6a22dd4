"""Each seat's chance: by the table in the last fight, and by the network until then."""

from math import fsum, prod
from random import Random

from msgspec.structs import replace

from game.ai.engine.chances import Chances
from game.ai.engine.network import UNIT, Network, chance_of
from game.ai.fortress.features import Change, row, team_row
from game.ai.fortress.insight import Insight
from game.ai.fortress.showdown.choices import Showdown, is_showdown
from game.ai.fortress.upshot import upshot
from game.ai.fortress.valuation import CARD, EXP
from game.rules.fortress.situation import marks_outlasting, situation_of
from game.rules.fortress.state import HUNTED, State

_CHANGES = (Change(), Change(life=-1, exp=-1, cards=-1, rounds=1))
"""None, and a setback."""
_LEAST_RATE = 0.0003
_SECURE = 0.85
"""With this chance nobody thinks of flight."""
_TURNS_A_CELL, _LAST_FIGHT = 1.5, 8
_NO_DICE = Random(0)
"""Nothing here draws on it."""


class Standing:
    """A team's chance is reckoned as if it were alone, and rivals are then set to race."""

    def __init__(self, network: Network, state: State) -> None:
        if not any(hero.fight and hero.fight.guard for hero in state.heroes):
            state = replace(state, guard_wounds={})  # SF-36: it heals as the last hero leaves
        self._network, self._state = network, state
        self._flights: dict[int, float] = {}
        living = [Insight(state, hero.seat, _NO_DICE) for hero in state.heroes if hero.life]
        self._teams = [[each] for each in living] if state.setup.rivals else [living]
        self._alone = [self._chance(team) for team in self._teams]

    def chances(self, seat: int = 0, gain: float = 0) -> Chances:
        """With so much added to what the seat's team could do alone."""
        teams = [self._state.setup.team(team[0].hero.seat) for team in self._teams]
        alone = [
            min(1, max(0, chance + gain * (seat in team)))
            for team, chance in zip(teams, self._alone, strict=True)
        ]
        won = _raced(alone, [_turns_to_win(x) for x, *_ in self._teams]) if teams[1:] else alone
        found = {each: p for team, p in zip(teams, won, strict=True) for each in team}
        return tuple(found.get(hero.seat, 0.0) for hero in self._state.heroes)

    def alone(self, seat: int) -> float:
        return self._alone[self._teams.index(self._team_of(seat))]

    def at_the_door(self, seat: int) -> float:
        """The team's chance if the seat walked in on the quarry now."""
        team = self._team_of(seat)
        return self._rated(team, [Change(enters=each.hero.seat == seat) for each in team])

    def in_flight(self, seat: int) -> float:
        """For one who has no ally, and gets away from the present fight."""
        if seat not in self._flights:
            state = replace(self._state, heroes=self._state.heroes[:], guard_wounds={})
            marks = marks_outlasting(situation_of(state, state.heroes[seat]), "exchange", "fight")
            state.heroes[seat] = replace(state.heroes[seat], fight=None, marks=marks)
            fled = Insight(state, seat, _NO_DICE)
            self._flights[seat] = self._rated([fled], [Change(rounds=1)])
        return self._flights[seat]

    def fighting_on(self, seat: int, chance: float) -> float:
        """The table's chance, and what it leaves out: that a lone hero may live to flee."""
        if chance >= _SECURE:
            return chance
        life = self._state.heroes[seat].life
        return chance + max(0, self.in_flight(seat) - chance) * life / (life + 1)

    def rate(self, seat: int) -> float:
        """The chance that one turn is worth, going by a setback that the bots can price."""
        team = self._team_of(seat)
        changes = ([x if each.hero.seat == seat else Change() for each in team] for x in _CHANGES)
        now, worse = (self._rated(team, each) for each in changes)
        return max(_LEAST_RATE, (now - worse) / (team[0].life + EXP + CARD + 1))

    def _team_of(self, seat: int) -> list[Insight]:
        return next(team for team in self._teams if any(x.hero.seat == seat for x in team))

    def _rated(self, team: list[Insight], changes: list[Change]) -> float:
        return self._network.chances([team_row([*map(row, team, changes)])])[0]

    def _chance(self, team: list[Insight]) -> float:
        hero = team[0].hero
        if len(team) == 1 and is_showdown(self._state, hero):
            chance = self.fighting_on(hero.seat, Showdown(self._state, hero).chance())
        else:
            deaths, changes = zip(*map(upshot, team), strict=True)
            chance = self._rated(team, [*changes]) * (1 - fsum(deaths) / len(team) / len(team))
        can_flee = len(team) == 1 and hero.fight and hero.fight.may_flee and chance < _SECURE
        return max(chance, self.in_flight(hero.seat)) if can_flee else chance


def _turns_to_win(insight: Insight) -> float:
    seen, hero, cell = insight.seen, insight.hero, insight.quarry_cell
    if is_showdown(seen, hero):
        now = situation_of(seen, hero)
        return _LAST_FIGHT * now.foe_life / now.foe_full_life
    walk = _TURNS_A_CELL * insight.setup.board.apart(max(0, hero.cell), cell)
    ready = insight.style.patience * insight.setup.board.escalation[HUNTED - 1]
    return max(walk, ready - seen.round) + _LAST_FIGHT


def _raced(alone: list[float], turns: list[float]) -> list[float]:
    """One who could win alone does so unless another gets there first.

    >>> _raced([0.5, 0.5], [10, 10])
    [0.375, 0.375]
    """
    ahead = [
        chance
        * prod(
            1 - theirs * chance_of(round(UNIT * (own - other) / (1 + (own + other) / 4)))
            for rival, (theirs, other) in enumerate(zip(alone, turns, strict=True))
            if rival != place
        )
        for place, (chance, own) in enumerate(zip(alone, turns, strict=True))
    ]
    anyone = 1 - prod(1 - chance for chance in alone)
    return [each * anyone / (fsum(ahead) or 1) for each in ahead]
