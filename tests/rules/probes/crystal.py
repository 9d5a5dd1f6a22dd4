from collections import Counter
from copy import deepcopy

from game.content.shelf import Choices
from game.rules.crystal.house import TABLE_DICE
from game.rules.crystal.placing import placements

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
    for seat, side in enumerate(state.sides):
        figures, price = state.figures(seat), state.die_price(seat)
        assert not Counter(f for p in side.placed for f in p.dice) - Counter(side.roll)
        assert len({p.member for p in side.placed}) == len(side.placed)
        assert 1 <= len(side.roll) <= TABLE_DICE
        assert state.outcome or not (side.kept or side.lent)
        assert 0 <= side.health <= figures.full_health
        assert 0 <= side.barrier <= figures.most_barrier
        assert side.energy >= 0
        assert side.gold >= 0
        assert not price or side.gold < price or state.round == 1 or side.moments
        if not (state.outcome or state.setup.house or changes_dice(state)):
            assert len(side.roll) == side.dice


def changes_dice(state):
    cards = (card for deck in state.setup.decks for card in (deck.hero, *deck.party))
    return any(e.do in ("keep", "lend", "jinx") for card in cards for e in card.effects)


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
