"""Crystal Clash's bots. Each plans a whole assignment at once.

Easy grabs the biggest numbers and never looks across the table. Normal plays the round out
against the foe's likeliest assignments. Hard plays its best few on for some rounds more.
"""

from random import Random

from game.ai.crystal.beginner import grab
from game.ai.crystal.evaluator import after
from game.ai.crystal.options import Assignment
from game.ai.crystal.playouts import Playouts
from game.ai.crystal.round import RoundAhead
from game.ai.crystal.tricks import choose_trick
from game.ai.search import race, scaled, waver
from game.match.seats import Level
from game.rules.crystal.house import MAX_DICE
from game.rules.crystal.play import READY, as_seen
from game.rules.crystal.state import Move, View

HARD_SHORTLIST = 4
HARD_WORK = 9_000
HARD_FOE_DOUBT = 3.0
_TRUST = 0.5
"""The weight of an assignment's estimate beside its playouts, which steadies a short race."""
_HOPELESS = 25.0
"""An assignment that trails the best by this much is not raced."""


def plan(view: View, level: Level, effort: float, rng: Random) -> list[Move]:
    if view.own.tricks:
        return [choose_trick(view, level)]
    if level == "easy":
        return [*grab(view, rng), READY]
    ahead = RoundAhead(as_seen(view), view.seat)
    ranked = ahead.ranked(ahead.party.every(view.own))
    # With more dice than that, a budget buys too few playouts to overrule the estimate.
    if level == "hard" and all(side.dice <= MAX_DICE for side in view.sides):
        chosen = _raced(ahead, ranked, scaled(HARD_WORK, effort), rng)
    else:
        chosen = ranked[0][1]
    return [*chosen.placed[len(view.own.placed) :], READY]


def _raced(
    ahead: RoundAhead, ranked: list[tuple[float, Assignment]], budget: int, rng: Random
) -> Assignment:
    state, seat, replies = ahead.state, ahead.seat, ahead.replies
    shortlist = [way for lead, way in ranked[:HARD_SHORTLIST] if lead > ranked[0][0] - _HOPELESS]
    foe_leads = [ahead.evaluator.mean_lead(state, 1 - seat, way, shortlist) for way in replies]
    playouts, estimates = Playouts(state), {way: lead for lead, way in ranked}

    def playout(option: Assignment, seed: int) -> float:
        chance = Random(seed)
        reply = waver(replies, foe_leads, HARD_FOE_DOUBT, chance)
        lead = playouts.lead(after(state, seat, option, reply), seat, chance)
        return lead + _TRUST * estimates[option]

    return race(shortlist, playout, lambda: playouts.work, budget, rng)
