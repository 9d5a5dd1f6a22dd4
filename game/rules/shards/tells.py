"""SD-40: the tell that a bot shows before each throw, and the habit that gives it a meaning."""

from typing import NamedTuple

from game.rules.chance import derive_seed
from game.rules.shards.moves import Sign
from game.rules.shards.state import State
from game.rules.shards.vying import DEFEATS

_RICH = 3


class Tell(NamedTuple):
    """The sign that a bot lets slip, and whether its habit is to bluff with it."""

    shown: Sign
    bluff: bool
    meant: Sign
    """A bluff means a sign that loses to the one shown, and so beats the obvious answer."""


def tell(state: State, seat: int, throw: int) -> Tell:
    """For one throw of the open vie. It comes from what all can see, so it gives no pick away."""
    assert state.vie is not None
    signs = state.vie.signs
    table = [n for player in state.players for n in (player.health, player.mana, player.idle)]
    shown = signs[derive_seed("tell", seat, throw, state.round, state.turn, *table) % len(signs)]
    bluff = _bluffs(state, seat, throw)
    beaten = next(sign for sign in DEFEATS[shown] if sign in signs)
    return Tell(shown, bluff, beaten if bluff else shown)


def _bluffs(state: State, seat: int, throw: int) -> bool:
    assert state.vie is not None
    own, rivals = state.players[seat], [state.players[other] for other in state.rivals(seat)]
    match state.setup.duelist(seat).bluffs:
        case "behind":
            return any(own.health < rival.health for rival in rivals)
        case "poorer":
            return any(own.mana < rival.mana for rival in rivals)
        case "greedy":
            return state.vie.purpose != "paralysis" and state.pool[throw].mana >= _RICH
        case "first":
            return throw == 0
        case habit:
            return habit == "always"
