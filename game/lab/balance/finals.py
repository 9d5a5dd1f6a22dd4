"""Finds the best deck, then two unlike decks that can match it, and plays the three afresh."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations, islice
from math import ceil, log, prod, sqrt
from random import Random
from statistics import NormalDist

import msgspec

from game.lab.balance.beliefs import Worths
from game.lab.balance.estimates import MARGIN
from game.lab.balance.league import League, play_league
from game.lab.balance.pool import Build, Pool
from game.lab.balance.runner import GameRunner, share_of
from game.lab.balance.search import family

FINALISTS = 5
TOP_DECKS = 3
_GAMES_A_CHALLENGER = 70
_SHORT_OF = 0.15
_SHORTLIST = 8
_TRIOS = 16
_MOST_FINALS = 3
_KEPT = 0.6
_MEETINGS_VARY = 0.15
"""The standard deviation supposed of a meeting between strong decks, before any game."""
_NEARLY_EVEN = 0.03
"""Narrower than the aim, to leave room for the final's own luck."""

_Group = tuple[Build, ...]


class TopDecks(msgspec.Struct, frozen=True):
    """The playoff's winner, then its closest unlike rivals, and how they did on fresh seeds."""

    builds: Sequence[Build]
    league: League

    @property
    def widest_gap(self) -> float:
        """How far from even the most lopsided meeting was."""
        return max(abs(self.league.between(*pair).value - 0.5) for pair in self.league.meetings)

    @property
    def is_even(self) -> bool:
        return len(self.builds) == TOP_DECKS and round(self.widest_gap, 9) <= MARGIN

    @property
    def best(self) -> Build:
        return self.builds[self.league.ranking()[0]]

    def staples(self) -> list[str]:
        """The cards held by the best deck and by every deck here that kept up with it."""
        top = self.builds.index(self.best)
        strong = [
            build
            for place, build in enumerate(self.builds)
            if place == top or self.league.between(place, top).value >= 0.5 - MARGIN
        ]
        return [key for key in self.best if all(key in build for build in strong)]


def hold_finals(
    runner: GameRunner, pool: Pool, worths: Worths, *, playoff: int, heats: int, final: int
) -> TopDecks | None:
    """Takes the games for each stage. Gives None if the cards make no two unlike decks."""
    rng = runner.rng("finalists")
    finalists = family(pool, worths, rng, FINALISTS)
    if len(finalists) < 2:
        return None
    ranking = play_league(runner, "Playoff", [*map(pool.listed, finalists)], playoff).ranking()
    best, *rivals = (finalists[place] for place in ranking)
    more = _challengers(pool, worths, best, rng, heats // _GAMES_A_CHALLENGER)
    field = _Heats(runner, pool)
    pairs: list[_Group] = [(best, rival) for rival in dict.fromkeys(rivals + more)]
    shortlist = field.narrow(pairs, _SHORTLIST, heats / 2)
    trios = _trios(pool, best, [rival for _, rival in field.ranked(pairs)])
    hopefuls = trios or shortlist
    tops: list[TopDecks] = []
    while hopefuls and len(tops) < _MOST_FINALS and not any(p.is_even for p in tops):
        (builds,) = field.narrow(hopefuls, 1, heats / (4 if tops else 2))
        league = play_league(runner, "Final", [*map(pool.listed, builds)], final)
        tops.append(TopDecks(builds, league))
        field.note(tops[-1])
        hopefuls.remove(builds)
    return min(tops, key=lambda top: top.widest_gap)


def _challengers(pool: Pool, worths: Worths, best: Build, rng: Random, count: int) -> list[Build]:
    """Strong decks unlike the best. For variety, each two are built while some cards are short."""
    found = []
    for _ in range(count // 2):
        short = rng.sample(list(pool.cards), round(_SHORT_OF * len(pool.cards)))
        found += family(pool, worths, rng, TOP_DECKS, unlike=[best], without=short, restarts=1)[1:]
    return found


def _trios(pool: Pool, best: Build, rivals: Sequence[Build]) -> list[_Group]:
    """Takes in rivals until there are enough trios, since the first few tend to be alike."""
    twos = ((earlier, rival) for place, rival in enumerate(rivals) for earlier in rivals[:place])
    return [*islice(((best, *two) for two in twos if pool.are_unlike(*two)), _TRIOS)]


class _Heats:
    """Looks for groups of decks that are even, and spends few games on those that are not."""

    def __init__(self, runner: GameRunner, pool: Pool) -> None:
        self._runner, self._pool = runner, pool
        self._leads: dict[frozenset[Build], list[float]] = defaultdict(list)

    def narrow(self, groups: list[_Group], keep: int, games: float) -> list[_Group]:
        """After each heat, the groups least likely to be even drop out."""
        heats = ceil(log(keep / len(groups), _KEPT))
        for _ in range(heats):
            self._play(groups, round(games / heats))
            groups = self.ranked(groups)[: max(keep, int(len(groups) * _KEPT))]
            if len(groups) == keep:
                break
        return groups

    def note(self, top: TopDecks) -> None:
        for places, outcomes in top.league.meetings.items():
            one, other = (top.builds[place] for place in places)
            way = 1 if one < other else -1  # leads are kept for the build that sorts first
            self._leads[frozenset((one, other))] += [
                way * (outcome.score - 0.5) for outcome in outcomes
            ]

    def ranked(self, groups: Sequence[_Group]) -> list[_Group]:
        return sorted(groups, key=self._chance_of_even, reverse=True)

    def _play(self, groups: Sequence[_Group], games: int) -> None:
        meetings = sorted({pair for group in groups for pair in combinations(sorted(group), 2)})
        each, listed = share_of(games, len(meetings)), self._pool.listed
        series = [[(listed(one), listed(other))] * each for one, other in meetings]
        for meeting, outcomes in zip(meetings, self._runner.series("Heats", series), strict=True):
            self._leads[frozenset(meeting)] += [outcome.score - 0.5 for outcome in outcomes]

    def _chance_of_even(self, group: _Group) -> float:
        beliefs = (_belief(self._leads[frozenset(pair)]) for pair in combinations(group, 2))
        return prod(lead.cdf(_NEARLY_EVEN) - lead.cdf(-_NEARLY_EVEN) for lead in beliefs)


def _belief(leads: Sequence[float]) -> NormalDist:
    """Of a meeting's true distance from even. The supposition counts as so many drawn games."""
    games = len(leads) + (0.5 / _MEETINGS_VARY) ** 2
    return NormalDist(sum(leads) / games, 0.5 / sqrt(games))
