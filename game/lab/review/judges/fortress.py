"""Skeleton Fortress: the model rates a team by its strength, its fight and the time left."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import log, sqrt

from game.ai.engine.chances import Chances
from game.lab.review.model import Contender, Features, FittedJudge
from game.match.timeline import ReplayTimeline
from game.rules.fortress import actions as a
from game.rules.fortress.cards import Monster
from game.rules.fortress.exchanges import falls, matchup
from game.rules.fortress.guards import foe_life, full_life, guard_of, is_quarry
from game.rules.fortress.sheet import Sheet, sheet_of
from game.rules.fortress.situation import Situation, perks_of
from game.rules.fortress.state import Hero, State, View

_FLOOR = 0.02  # keeps the logarithm of a hopeless exchange finite


class FortressJudge(FittedJudge[State, View, a.AnyAction]):
    """The review's judge of Skeleton Fortress."""

    ways = 48

    def contenders(self, state: State) -> Sequence[Contender]:
        teams = dict.fromkeys(state.setup.team(hero.seat) for hero in state.heroes if hero.life)
        return [((), {}), *((team, _features(state, team)) for team in teams)]

    def examples(self, timeline: ReplayTimeline) -> Iterator[State]:
        return (state for state in map(timeline.state, timeline.places) if not state.outcome)

    def estimate(self, state: State) -> Chances:
        return self.modelled(state)


def _features(state: State, team: tuple[int, ...]) -> Features:
    """The mean over the living heroes. A delve and a full run have weights of their own."""
    heroes = [state.heroes[seat] for seat in team if state.heroes[seat].life]
    board = state.setup.board
    quarry = next(cell for cell in board.sites if is_quarry(state, cell))
    total: Features = {}
    for hero in heroes:
        for name, x in _standing(state, hero, quarry).items():
            key = f"{board.format}: {name}"
            total[key] = total.get(key, 0) + x / len(heroes)
        for name, x in _fight(state, hero).items():
            total[name] = total.get(name, 0) + x / len(heroes)
    return total | {"allies": log(len(heroes)), "fallen": 1 - len(heroes) / len(team)}


def _standing(state: State, hero: Hero, quarry: int) -> Features:
    setup, board = state.setup, state.setup.board
    sheet, guard = sheet_of(setup, hero), setup.monsters[guard_of(state, quarry) or ""]
    left = 1 - state.guard_wounds.get(quarry, 0) / full_life(state, guard.id, quarry)
    (x, y), (u, v) = board.position(max(0, hero.cell)), board.position(quarry)
    far = (abs(x - u) + abs(y - v)) / (board.columns + board.rows) if hero.cell >= 0 else 0.5
    late = min(1.5, state.round / board.escalation[-1])
    return {
        "base": 1,
        "life": log(hero.life),
        "edge over the quarry": _edge(sheet, guard),
        "quarry's life": left,
        "experience": sqrt(min(hero.exp, 12)),
        "cards": sqrt(len(hero.hand)),
        "trinkets": sum([setup.items[held.item].use is not None for held in hero.items]),
        "late": late,
        "far, late": far * late,
    }


def _fight(state: State, hero: Hero) -> Features:
    if not hero.fight:
        return {}
    setup, asked = state.setup, state.agenda[-1]
    edge = _edge(sheet_of(setup, hero), setup.monsters[hero.fight.monster])
    life = max(1, foe_life(state, hero))
    prompt = asked.step if asked.seat == hero.seat else None
    hit = prompt == "nudge" and state.contest and state.contest.kind == "resistance"
    return {
        "fight: danger": min(1.5, life / hero.life * 2**-edge),
        "fight: about to be hurt": bool(hit) / hero.life,
        "fight: about to strike": (prompt in ("strike", "critical")) / life,
    }


@lru_cache(maxsize=1 << 12)
def _edge(sheet: Sheet, foe: Monster) -> float:
    """How many times likelier a plain exchange is to wound the foe than the hero, in doublings."""
    now = Situation(sheet=sheet, life=sheet.hero.life, foe=foe, first=False, move=len(foe.moves))
    ways = falls(matchup(now, perks_of(now))).items()
    wound, hurt = (sum(p for fall, p in ways if fall[:2] == (won, True)) for won in (True, False))
    return log((wound + _FLOOR) / (hurt + _FLOOR), 2)
