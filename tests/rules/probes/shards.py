from collections import Counter

from game.content.shelf import Choices

RULEBOOK, PREFIX = "shard-duel.md", "SD"
STRIDE = 7
DEALS = [
    Choices(("random",) * 2),
    Choices(("random",) * 2, ("aurel", "zeb"), {"level": "high", "vying": "die"}),
    Choices(("random",) * 3, ("band", "poacher", "temper"), {"level": "low"}),
    Choices(("random",) * 4, (), {"level": "low"}),
    Choices(("random",) * 3, ("pim", "flit", "becalmed"), {"level": "low", "vying": "all"}),
]


def check_pieces(state, first):
    setup = state.setup
    captives = [captive for player in state.players for captive in player.captives]
    for seat, player in enumerate(state.players):
        placed = [piece.card for piece in [*player.zones, *player.slots, player.form] if piece]
        taken = [captive.card for captive in captives if captive.owner == seat]
        cards = Counter([*player.deck, *player.discards, *placed, *taken])
        own, tamed = Counter(setup.decks[seat].cards), Counter(c.card for c in player.captives)
        assert own <= cards <= own + (tamed if "tame" in setup.verbs else Counter())
        assert 0 <= player.health <= setup.max_health(seat)
        assert 0 <= player.mana <= setup.max_mana(seat)
        assert bool(player.cursed_zones) == ("curse" in player.statuses)
        for piece in filter(None, [*player.slots, player.form]):
            assert 0 <= piece.health <= setup.cards[piece.card].health


def with_other_secrets(state, seat, rng):
    twin = state.copy()
    for other, player in enumerate(twin.players):
        if other != seat:
            player.signs = tuple(rng.choice(twin.vie.signs) for _ in player.signs)
    return twin


def followed(view):
    players = [player.copy() for player in view.players]
    return players, view.pool[:], view.round, view.turn, view.chain, view.outcome
