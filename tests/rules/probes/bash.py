from collections import Counter

from game.content.shelf import Choices
from game.rules.bash.state import CHEST, HAND_LIMIT

RULEBOOK, PREFIX = "clash-slash-bash.md", "CSB"
STRIDE = 7
DEALS = [
    Choices(("random", "random"), decks, {"map": board})
    for decks, board in [
        (("food_fight", "siege"), "two_bridges"),
        (("hex", "stampede"), "back_door"),
        (("encore", "minefield"), "high_street"),
        (("shove_off", "special_delivery"), "high_street"),
        (("a", "a"), "crossroads"),
        (("a", "b"), "crossroads"),
    ]
]


def check_pieces(state, first):
    cards = Counter(unit.card for unit in state.units if unit)
    if state.pending and (card := state.setup.cards.get(state.pending.card)) and card.is_spell:
        cards[card.id] += 1
    for side, began in zip(state.sides, first.sides, strict=True):
        cards.update([*side.hand, *side.unseen, *filter(None, side.deck)])
        assert side.deck.count(None) == len(side.unseen)
        assert 0 <= side.secrets <= len(side.hand) <= HAND_LIMIT
        assert 0 <= side.health <= began.health
    assert cards == Counter(card.id for deck in first.setup.decks for card in deck.cards)
    assert 0 <= state.coins <= CHEST
    assert not any(state.units[home] for home in state.setup.board.homes)


def with_other_secrets(state, seat, rng):
    twin = state.copy()
    foe = twin.sides[1 - seat]
    hidden = [*foe.hand[: foe.secrets], *foe.unseen]
    rng.shuffle(hidden)
    foe.hand = (*hidden[: foe.secrets], *foe.hand[foe.secrets :])
    foe.unseen = tuple(sorted(hidden[foe.secrets :]))
    return twin


def followed(view):
    return view.sides, view.units[:], view.turn, view.active, view.coins, view.outcome, view.moments
