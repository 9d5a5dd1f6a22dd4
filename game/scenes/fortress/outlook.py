"""The odds against a guard, before the hero goes in."""

from statistics import mean

from game.rules.fortress import odds
from game.rules.fortress.cards import Monster
from game.rules.fortress.odds import FightOdds
from game.rules.fortress.state import View

_PLAIN = ((0.9, "Fine odds"), (0.7, "Good odds"), (0.45, "Even odds"), (0, "Grim odds"))
_WITH_ANSWERS = ((0.3, "Good odds"), (0.08, "Fair odds"), (0.02, "Long odds"), (0, "Grim odds"))
"""By the odds of Fight alone, which answers and cards better a long way."""


def verdict(foe: Monster, whole: FightOdds) -> str:
    return next(
        name for least, name in (_WITH_ANSWERS if foe.moves else _PLAIN) if whole.win >= least
    )


class GuardOdds:
    """Counts one fight a frame, since an unknown boss may be any of eight."""

    def __init__(self) -> None:
        self._counted: dict[tuple[int, int, str], FightOdds] = {}
        self._waiting: list[tuple[View, int, str]] = []

    def forget(self) -> None:
        self._counted, self._waiting = {}, []

    def of(self, view: View, cell: int) -> FightOdds | None:
        """None until every guard that may be there has been counted."""
        keys = [(view.round, cell, guard) for guard in odds.possible_guards(view, cell)]
        if missing := [key for key in keys if key not in self._counted]:
            self._waiting.append((view.copy(), cell, missing[0][2]))
            return None
        wins, deaths = zip(*(self._counted[key] for key in keys), strict=True)
        return FightOdds(mean(wins), mean(deaths))

    def count_one(self) -> bool:
        """Gives whether there was one to count."""
        if not self._waiting:
            return False
        (view, cell, guard), self._waiting = self._waiting[0], []
        self._counted[view.round, cell, guard] = odds.guard_odds(view, cell, guard)
        return True
