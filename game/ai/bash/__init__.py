"""The bots of Clash, Slash & Bash. Each plans a whole turn, after looking for a lethal attack.

Easy goes for the noble, hoards its spells and forgets the foe's answer. Normal checks its best few
turns against one reply. Hard races many turns over guessed hands, through the reply and its own
next turn.
"""

from math import fsum, sqrt
from random import Random

from game.ai.bash.evaluator import WIN, Evaluator
from game.ai.bash.lethal import find_lethal
from game.ai.bash.turns import Line, Searcher
from game.ai.search import race, scaled
from game.match.seats import Level
from game.rules.bash.actions import END_TURN, AnyAction
from game.rules.bash.knowledge import sample
from game.rules.bash.play import apply
from game.rules.bash.state import State, View
from game.rules.chance import RandomTable

EASY_GREED = 0.5
"""What easy adds to the worth of each point that it takes off the noble."""
EASY_HOARDING = 3.0
"""And to the worth of each spell in its hand."""
LETHAL_WIDTH: dict[Level, int] = {"easy": 1, "normal": 12, "hard": 60}
NORMAL_WIDTH = 3
NORMAL_SHORTLIST = 4
HARD_WIDTH = 16
HARD_SHORTLIST = 16
HARD_POSITIONS = 14_000


def plan(view: View, level: Level, effort: float, rng: Random) -> list[AnyAction]:
    thinker = _Thinker(view, rng, wary=level != "easy")
    # A missed win looks foolish at any effort, and the search is seldom needed.
    reach = thinker.evaluator.reach
    if kill := find_lethal(thinker.searcher, thinker.root, reach, LETHAL_WIDTH[level]):
        return list(kill)
    if level == "easy":
        line = thinker.by_eye()
    elif level == "normal":
        line = thinker.by_reply(scaled(NORMAL_WIDTH, effort), scaled(NORMAL_SHORTLIST, effort))
    else:
        line = thinker.by_race(effort)
    return [*line.actions] if line.state.outcome else [*line.actions, END_TURN]


class _Thinker:
    """Chooses one turn, in the way of each level."""

    def __init__(self, view: View, rng: Random, *, wary: bool) -> None:
        self._view, self._seat, self._rng = view, view.seat, rng
        self.searcher = Searcher()
        self.root = sample(view, rng)
        self.evaluator = Evaluator(self.root, wary=wary)

    def by_eye(self) -> Line:
        cards = self.root.setup.cards

        def appeal(state: State) -> float:
            spells = sum(cards[key].is_spell for key in state.sides[self._seat].hand)
            left = state.sides[1 - self._seat].health
            return self._score(state) + EASY_HOARDING * spells - EASY_GREED * left

        return self.searcher.lines(self.root, appeal, 1, patience=2)[0]

    def by_reply(self, width: int, count: int) -> Line:
        lines, seed = self._shortlist(width, count), self._rng.getrandbits(48)
        if len(lines) == 1:
            return lines[0]
        return max(lines, key=lambda line: self._play_on(line, seed, turns=1))

    def by_race(self, effort: float) -> Line:
        breadth = sqrt(min(effort, 4))
        lines = self._shortlist(scaled(HARD_WIDTH, breadth), scaled(HARD_SHORTLIST, breadth))
        return race(
            lines,
            lambda line, seed: self._play_on(line, seed, turns=2),
            lambda: self.searcher.positions,
            scaled(HARD_POSITIONS, effort) - self.searcher.positions,
            self._rng,
        )

    def _score(self, state: State) -> float:
        return self.evaluator.lead(state, state.active)

    def _shortlist(self, width: int, count: int) -> list[Line]:
        """The best turns that differ in more than unused actions."""
        distinct: dict[object, Line] = {}
        for line in self.searcher.lines(self.root, self._score, width, patience=2):
            state = line.state
            army = tuple(unit and (unit.card, unit.seat) for unit in state.units)
            own = state.sides[self._seat]
            distinct.setdefault((army, frozenset(own.hand), own.deck[:1]), line)
            if len(distinct) == count:
                break
        return list(distinct.values())

    def _play_on(self, line: Line, seed: int, turns: int) -> float:
        """The lead after the line and some greedy turns, with the secrets guessed by `seed`."""
        rng = Random(seed)
        state, table = sample(self._view, rng), RandomTable(rng)
        for action in line.actions:
            apply(state, action, table)
        leads = [line.score]
        for _ in range(turns):
            if not state.outcome:
                apply(state, END_TURN, table)
            if not state.outcome:
                state = self.searcher.lines(state, self._score, 1)[0].state
            lead = self._score(state)
            leads.append(lead if state.active == self._seat else -lead)
        # Each lead favours whoever moved last, so they are blended. A sure end counts for most.
        return fsum(max(-WIN / 10, min(WIN / 10, lead)) for lead in leads) + leads[-1] / WIN
