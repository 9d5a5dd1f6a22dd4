"""Crystal Clash's bots. Each plans a whole assignment at once.

Easy counts what its own dice give and never looks across the table. Normal plays the round out
against every full assignment open to the foe. Hard plays its best few on to the end of the game.
"""

from random import Random
from statistics import fmean

from game.ai.crystal.evaluator import Evaluator
from game.ai.crystal.options import Assignment, fullest, party_of
from game.ai.crystal.tricks import choose_trick
from game.ai.search import race, scaled, waver
from game.match.seats import Level
from game.rules.chance import RandomTable
from game.rules.crystal.play import READY, as_seen, roll
from game.rules.crystal.resolution import resolve
from game.rules.crystal.state import Move, State, View

EASY_DOUBT = 0.6
EASY_LONGEST_SUM = 2
HARD_SHORTLIST = 6
HARD_PLAYOUTS = 1500
HARD_FOE_DOUBT = 3.0


def plan(view: View, level: Level, effort: float, rng: Random) -> list[Move]:
    if view.own.tricks:
        return [choose_trick(view, level)]
    thinker = _Thinker(view, rng)
    if level == "easy":
        chosen = thinker.by_size()
    elif level == "normal":
        chosen = thinker.ranked()[0]
    else:
        chosen = thinker.by_playouts(scaled(HARD_PLAYOUTS, effort))
    return [*chosen.placed[len(view.own.placed) :], READY]


class _Thinker:
    def __init__(self, view: View, rng: Random) -> None:
        self._seat, self._foe = view.seat, 1 - view.seat
        self._rng = rng
        self._state = as_seen(view)
        self._evaluator = Evaluator(view.setup)
        self._parties = [party_of(deck.party) for deck in view.setup.decks]
        self._options = self._parties[self._seat].every(view.own)
        self._replies = self._parties[self._foe].full(view.sides[self._foe].roll)

    def by_size(self) -> Assignment:
        """A beginner's eye: big numbers look good whatever they do, and long sums go unseen."""
        already = self._state.sides[self._seat].placed
        noticed = [
            option
            for option in self._options
            if all(len(p.dice) <= EASY_LONGEST_SUM or p in already for p in option.placed)
        ]
        sizes = [len(option.placed) + sum(option.yields) / 2 for option in noticed]
        return waver(noticed, sizes, EASY_DOUBT, self._rng)

    def ranked(self) -> list[Assignment]:
        """Best first, by the mean lead after this round. Ties go to more members."""
        return sorted(self._options, key=self._mean_lead, reverse=True)

    def by_playouts(self, budget: int) -> Assignment:
        # Using fewer members is almost never better, so only full assignments are raced.
        shortlist = fullest(self.ranked())[:HARD_SHORTLIST]
        foe_leads = [
            -fmean(self._lead(option, reply) for option in shortlist) for reply in self._replies
        ]

        def playout(option: Assignment, seed: int) -> float:
            rng = Random(seed)
            reply = waver(self._replies, foe_leads, HARD_FOE_DOUBT, rng)
            return self._play_on(self._after(option, reply), RandomTable(rng))

        return race(shortlist, playout, budget, self._rng)

    def _after(self, option: Assignment, reply: Assignment) -> State:
        state = self._state.copy()
        state.sides[self._seat].placed = option.placed
        state.sides[self._foe].placed = reply.placed
        resolve(state)
        return state

    def _lead(self, option: Assignment, reply: Assignment) -> float:
        return self._evaluator.lead(self._after(option, reply), self._seat)

    def _mean_lead(self, option: Assignment) -> float:
        return fmean(self._lead(option, reply) for reply in self._replies)

    def _play_on(self, state: State, table: RandomTable) -> float:
        while not state.outcome:
            state.round += 1
            roll(state, table)
            for seat, side in enumerate(state.sides):
                side.tricks = ()  # too slow to weigh here, and alike for every option
                side.placed = self._quick_choice(state, seat).placed
            resolve(state)
        return self._evaluator.lead(state, self._seat)

    def _quick_choice(self, state: State, seat: int) -> Assignment:
        options = self._parties[seat].full(state.sides[seat].roll)
        if len(options) == 1:
            return options[0]
        return max(options, key=lambda option: self._evaluator.appeal(state, seat, option))
