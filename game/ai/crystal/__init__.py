"""Crystal Clash's bots. Each plans a whole assignment at once.

Easy grabs the biggest numbers and never looks across the table. Normal plays the round out
against every full assignment open to the foe. Hard plays its best few on to the end of the game.
"""

from random import Random
from statistics import fmean

from game.ai.crystal.beginner import grab
from game.ai.crystal.evaluator import Evaluator
from game.ai.crystal.options import Assignment, is_within, party_of
from game.ai.crystal.playouts import Playouts
from game.ai.crystal.tricks import choose_trick
from game.ai.search import race, scaled, waver
from game.match.seats import Level
from game.rules.crystal.play import READY, as_seen
from game.rules.crystal.resolution import resolve
from game.rules.crystal.state import Move, State, View

HARD_SHORTLIST = 6
HARD_WORK = 90_000
HARD_FOE_DOUBT = 3.0


def plan(view: View, level: Level, effort: float, rng: Random) -> list[Move]:
    if view.own.tricks:
        return [choose_trick(view, level)]
    if level == "easy":
        return [*grab(view, rng), READY]
    thinker = _Thinker(view, rng)
    chosen = thinker.ranked()[0] if level == "normal" else thinker.raced(scaled(HARD_WORK, effort))
    return [*chosen.placed[len(view.own.placed) :], READY]


class _Thinker:
    """Ranks one roll's assignments, by estimate or by playouts."""

    def __init__(self, view: View, rng: Random) -> None:
        self._seat, self._foe = view.seat, 1 - view.seat
        self._rng = rng
        self._state = as_seen(view)
        self._evaluator = Evaluator(view.setup)
        self._options = party_of(view.deck.party).every(view.own)
        self._replies = party_of(view.setup.decks[self._foe].party).full(view.sides[self._foe].roll)

    def ranked(self) -> list[Assignment]:
        """Best first, by the mean lead after this round. Ties go to more members."""
        return sorted(self._options, key=self._mean_lead, reverse=True)

    def raced(self, budget: int) -> Assignment:
        # Holding a member back earns a place only where it does better in this very round.
        ranked = self.ranked()
        shortlist = [
            option
            for place, option in enumerate(ranked)
            if not any(is_within(option, better) for better in ranked[:place])
        ][:HARD_SHORTLIST]
        playouts = Playouts(self._state.setup, self._evaluator)
        foe_leads = [
            -fmean(self._lead(option, reply) for option in shortlist) for reply in self._replies
        ]

        def playout(option: Assignment, seed: int) -> float:
            rng = Random(seed)
            reply = waver(self._replies, foe_leads, HARD_FOE_DOUBT, rng)
            state = self._after(option, reply)
            playouts.finish(state, rng)
            return self._evaluator.lead(state, self._seat)

        return race(shortlist, playout, lambda: playouts.work, budget, self._rng)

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
