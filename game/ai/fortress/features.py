"""A hero's lot between fights, as numbers. They say what the cards do, and never which they are."""

from math import fsum, sqrt
from typing import NamedTuple

from game.ai.fortress.appraisal import prowess
from game.ai.fortress.insight import Insight
from game.ai.fortress.showdown.choices import is_showdown
from game.ai.fortress.showdown.forecast import FUEL_COUNTED
from game.ai.portable import log, power
from game.rules.fortress import goals, hunter
from game.rules.fortress.cards import COLOURS, CUBE
from game.rules.fortress.state import HUNTED, LEVELS_AT, NOWHERE

_WHEN = ("at the door", "nearly", "early")
_BY_WHEN = {
    "odds": (1.6, 0.6, 0.15),
    "odds when fresh": (0.1, 0.5, 0.3),
    "odds of half": (0.1, 0.2, 0.15),
    "life": (0.01, 0.15, 0.25),
    "last life": (-0.01, -0.8, -1),
    "cards": (0.01, 0.1, 0.1),
    "fuel left over": (0.2, 0.1, 0.05),
    "healing": (0.05, 0.15, 0.25),
    "one-off weapons": (0.4, 0.3, 0.2),
}
"""These count one way at the quarry's door, and another while there is time to change them."""
INKLING = {
    **{f"{name}, {when}": x[n] for n, when in enumerate(_WHEN) for name, x in _BY_WHEN.items()},
    **{"at the door": 0, "nearly": 0, "full run": 0, "late": -0.6, "overdue": -1},
    **{"overdue and far": -1, "far": -0.1, "warnings": -0.2, "last warning": -0.5},
    **{"hunter near": -0.3, "closing": -1.5, "levels due": 0.9, "experience to come": -1.2},
    **{"levels to come in time": 0.6, "prowess": 0.1, "gold": 0.15, "cursed": -0.1},
    **{"jailed": -0.5, "clues to find": -0.1, "objective": 0.7, "allies": 0, "fallen": -0.5},
}
"""Each feature, with a first guess at what it adds to the log of the odds."""
FEATURES = tuple(INKLING)
_DUE = {"level": 0.8, "talent": 0.2}
"""Each part's share in the worth of a new level."""
_DOUBT = 0.015
"""Keeps the log of the odds finite."""
_FULL_HAND = (FUEL_COUNTED,) * len(COLOURS)


class Change(NamedTuple):
    """What is supposed to have happened to the hero, such as the usual end of a fight."""

    life: float = 0
    exp: float = 0
    cards: int = 0
    rounds: float = 0
    enters: bool = False


NO_CHANGE = Change()


def row(insight: Insight, change: Change = NO_CHANGE) -> list[float]:
    seen, hero, board = insight.seen, insight.hero, insight.setup.board
    is_full, now = board.format == "full", seen.round + change.rounds
    cell = hero.cell if hero.cell != NOWHERE else board.cells_of("entrance")[0]
    at_door = change.enters or is_showdown(seen, hero)
    apart = 0 if at_door else board.apart(cell, insight.quarry_cell)
    late = now / board.escalation[HUNTED - 1]
    far, overdue = apart / 6, max(0, late - 1)
    nearly = 0 if at_door else min(1, late * late) / (1 + far / 2)
    early = 0 if at_door else 1 - nearly
    exp = hero.exp + change.exp
    to_come = max(0, LEVELS_AT[-1] - exp) / LEVELS_AT[-1]
    due = fsum(_DUE.get(task.step, 0) for task in seen.agenda if task.seat == hero.seat)
    hunted = seen.hunter != NOWHERE and not at_door
    progress = goals.objective_progress(seen, hero.seat) or (0, 1)
    either, away = _either(insight, change), not at_door
    return [
        *(x * weight for weight in (at_door, nearly, early) for x in either),
        at_door,
        nearly,
        is_full * away,
        late * away,
        overdue * away,
        max(0, late - 0.7) * far,
        far,
        hero.warnings * away,
        (hero.warnings == hunter.WARNINGS - 1) * away,
        (1 + hero.warnings) / (1 + board.apart(cell, seen.hunter)) if hunted else 0,
        max(0, 1 - (hunter.closing_time(board) - now - 2 * apart) / 15),
        due + sum(hero.exp < level <= round(exp) for level in LEVELS_AT),
        to_come * away,
        sum(round(exp) < level for level in LEVELS_AT) * max(0, 1 - late / 1.5) * away,
        prowess(insight.at_rest(insight.dressed), insight.rank_and_file) * away,
        sqrt(min(hero.gold, 600) / 300) * is_full * early,
        bool(hero.curse) * early,
        hero.jail_tries is not None,
        (len(CUBE) - len(hero.knows)) * is_full * early / len(CUBE),
        power(min(1, progress[0] / progress[1]), 2) * away,
        sqrt(len(insight.team) - 1),
        1 - len(insight.team) / len(insight.setup.team(hero.seat)),
    ]


def team_row(rows: list[list[float]]) -> list[float]:
    return [fsum(each) / len(rows) for each in zip(*rows, strict=True)]


def _either(insight: Insight, change: Change) -> list[float]:
    hero, items, whole = insight.hero, insight.setup.items, insight.sheet.hero.life
    life, fuel = max(1, hero.life + change.life), [*insight.fuel]
    for _ in range(min(-change.cards, sum(fuel))):
        fuel[fuel.index(max(fuel))] -= 1
    low, high = (insight.odds(int(life) + more, tuple(fuel)) for more in (0, 1))
    uses = [use for held in hero.items if (use := items[held.item].use)]
    healing = sum(use.amount for use in uses if use.do == "heal")
    once = sum(use.amount for use in uses if use.do == "wound")
    return [
        _log_odds(low + (high - low) * (life % 1)),
        _log_odds(insight.odds(whole, _FULL_HAND)),
        _log_odds(insight.odds(whole, _FULL_HAND, 0.5)),
        min(life, 5) / 2,
        1 / life,
        sqrt(sum(fuel)),
        sum(max(0, cards - FUEL_COUNTED) for cards in fuel) / 2,
        sqrt(healing),
        sqrt(once + sum(each.uses_up for each in insight.sheet.powers)),
    ]


def _log_odds(chance: float) -> float:
    chance = round(min(1, chance), 3)
    return log((chance + _DOUBT) / (1 - chance + _DOUBT)) / 2
