"""CSB-16: what each seat knows, and what it can work out."""

from random import Random

import msgspec

from game.rules.bash.state import SeenSide, Side, State, View


def view(state: State, seat: int) -> View:
    own, foe = state.sides[seat], _as_the_foe_sees(state.sides[1 - seat])
    known = SeenSide(own.health, own.hand, own.secrets, own.deck, own.unseen)
    return View(
        state.setup,
        state.units[:],
        state.turn,
        state.active,
        state.coins,
        state.pending,
        state.outcome,
        (foe, known) if seat else (known, foe),
        seat,
        moments=state.moments,
    )


def _as_the_foe_sees(side: Side | SeenSide) -> SeenSide:
    hand = (None,) * side.secrets + side.hand[side.secrets :]
    unseen = tuple(sorted([*side.unseen, *filter(None, side.hand[: side.secrets])]))
    return SeenSide(side.health, hand, side.secrets, side.deck, unseen)


def sample(seen: View, rng: Random) -> State:
    """The foe's secret cards are any of those that have not shown themselves."""
    return State(
        seen.setup,
        seen.units[:],
        seen.turn,
        seen.active,
        seen.coins,
        seen.pending,
        seen.outcome,
        (_guess(seen.sides[0], rng), _guess(seen.sides[1], rng)),
        moments=seen.moments,
    )


def _guess(side: SeenSide, rng: Random) -> Side:
    unseen = list(side.unseen)
    hand = tuple([card or unseen.pop(rng.randrange(len(unseen))) for card in side.hand])
    return Side(side.health, hand, side.secrets, side.deck, tuple(unseen))


class Tracker(msgspec.Struct, frozen=True):
    """All that can be deduced of one seat's cards. None is a card that cannot be named."""

    hand: tuple[str | None, ...]
    deck: tuple[str | None, ...]
    """Top first."""
    unplaced: tuple[str, ...]
    """The cards behind the Nones, which may lie in any order."""


def track(seen: View, seat: int, *, public: bool = False) -> Tracker:
    """What the viewer can deduce of a seat's cards or, if `public`, what both players can."""
    side = _as_the_foe_sees(seen.sides[seat]) if public else seen.sides[seat]
    # The order of a hand means nothing, so its cards are known once the deck hides none.
    if len(side.unseen) > 1 and None in side.deck:
        return Tracker(side.hand, side.deck, side.unseen)
    left = iter(side.unseen)
    hand, deck = (tuple(card or next(left) for card in pile) for pile in (side.hand, side.deck))
    return Tracker(hand, deck, ())
