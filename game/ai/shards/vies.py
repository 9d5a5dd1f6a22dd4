"""How master throws, and the ways in which an open vie could fall."""

from random import Random

from game.rules.chance import Table
from game.rules.shards import play
from game.rules.shards.legality import legal
from game.rules.shards.moves import Move, Sign, Throw
from game.rules.shards.state import State, Vie, View
from game.rules.shards.tells import tell
from game.rules.shards.vying import DEFEATS, Ties


def masters_choice(view: View, rng: Random) -> Move:
    """SD-40: master shows no tell, and answers a lone rival's as a person would.

    The table shows no tell for a person, so to them that answer is as good as random. With a third
    seat in the vie they could see what master was answering, so there it throws blind.
    """
    vie = view.vie
    assert vie is not None
    if len(vie.seats) != 2:
        return rng.choice(legal(view))
    [rival] = (seat for seat in vie.seats if seat != view.seat)
    meant = tell(view, rival, len(view.own.signs)).meant
    return next(Throw(sign) for sign in vie.signs if meant in DEFEATS[sign])


def thrown_at_random(state: State, table: Table) -> State:
    state, vie = _unpicked(state)
    for _ in range(vie.throws * len(vie.seats)):
        play.apply(state, Throw(vie.signs[table.pick(len(vie.signs))]), table)
    return state


def challenged(state: State, answer: Sign) -> State:
    """After a vie in the midst of a round (SD-29), where Rock meets the answer."""
    state, _ = _unpicked(state)
    for sign in ("rock", answer):
        play.apply_within_round(state, Throw(sign), Ties())
    return state


def _unpicked(state: State) -> tuple[State, Vie]:
    """A copy, and its open vie, before any sign was picked."""
    state = state.copy()
    if state.phase == "rival":
        play.apply(state, legal(state)[0], Ties())
    assert state.vie is not None
    for player in state.players:
        player.signs = ()
    state.asked = state.vie.seats[0]
    return state, state.vie
