from collections import Counter
from copy import deepcopy

from game.content.shelf import Choices
from game.rules.crystal.placing import placements
from game.rules.crystal.state import MAX_BARRIER, MAX_DICE, MAX_HEALTH

RULEBOOK, PREFIX = "crystal-clash.md", "CC"
STRIDE = 1
DEALS = [
    Choices(("random", "random"), decks, {"mode": mode})
    for decks in [
        (),
        ("gatehouse", "muster"),
        ("wake", "brimstone"),
        ("grudge", "audit"),
        ("volley", "sleight"),
    ]
    for mode in ["duel", "npc"]
]


def check_pieces(state, first):
    for side in state.sides:
        assert not Counter(f for p in side.placed for f in p.dice) - Counter(side.roll)
        assert len({p.member for p in side.placed}) == len(side.placed)
        assert state.outcome or len(side.roll) == side.dice
        assert 0 <= side.health <= MAX_HEALTH
        assert 0 <= side.barrier <= MAX_BARRIER
        assert side.energy >= 0
        assert side.dice == MAX_DICE or 0 <= side.gold < side.dice < MAX_DICE


def with_other_secrets(state, seat, rng):
    twin = state.copy()
    foe = 1 - seat
    if foe <= twin.turn and not twin.outcome and not any(side.tricks for side in twin.sides):
        side = twin.sides[foe]
        side.placed = ()
        while (options := placements(side, twin.setup.decks[foe])) and rng.random() < 0.7:
            side.placed += (rng.choice(options),)
    return twin


def followed(view):
    return deepcopy(view.sides), view.round, view.turn, view.outcome
