from msgspec.structs import replace

from game.content.shelf import Choices

RULEBOOK, PREFIX = "dagger-lords.md", "DL"
STRIDE = 1
DEALS = [
    Choices(("random", "random"), decks, options)
    for decks, options in [
        (("anvil", "eddie"), {"strict_cap": "on"}),
        (("any", "tuesday"), {"best_of": "1"}),
        (("sal", "any"), {"strict_cap": "on", "best_of": "1"}),
        (("agnes", "mack"), {"house_rules": "cornered_rat@2,wet_slates,sore_loser"}),
        (("sal", "standard"), {"house_rules": "designer"}),
        ((), {}),
    ]
]


def check_pieces(state, first):
    assert sum(side.wins for side in state.sides) == state.duel - (not state.outcome)
    for seat, side in enumerate(state.sides):
        assert first.sides[seat].gangster in (None, side.gangster)
        if state.step != "pick":
            assert (0 if state.outcome else 1) <= side.hp <= state.gangster(seat).hp
            assert side.boosting <= side.rp <= state.terms(seat).most_rp


def with_other_secrets(state, seat, rng):
    twin = state.copy()
    rival = twin.sides[1 - seat]
    if twin.step == "pick" and rival.gangster:
        rival.gangster = rng.choice(list(twin.setup.roster))
        if twin.setup.brought[1 - seat]:
            brought = list(twin.setup.brought)
            brought[1 - seat] = rival.gangster
            twin.setup = replace(twin.setup, brought=tuple(brought))
    elif twin.step in ("initiative", "boost") and seat == twin.turn == 1 and not twin.outcome:
        rival.boosting = rival.rp > 0 and not rival.boosting
    return twin


def followed(view):
    sides = [side.copy() for side in view.sides]
    attacks = (view.chain, view.standing)
    return sides, view.duel, view.duel_round, view.first, view.active, attacks, view.outcome
