"""The signs at doorways and on walls, and what they promise (SF-58)."""

from game.rules.fortress import event_decks
from game.rules.fortress.actor import SIGNS, WALL_SIGNS, Actor
from game.rules.fortress.board import Border
from game.rules.fortress.cards import RARE, SECRET, Sign
from game.rules.fortress.events import SignSeen, SignsFaded
from game.rules.fortress.maze import bag_of, exits_of, ways_from
from game.rules.fortress.state import BRIDGE, State

THIN = BRIDGE - 1
"""The digging that a wall with a sign is spared."""


def sign_at(state: State, cell: int) -> Sign | None:
    """It stays with the cell once that is explored, but is then no longer a promise."""
    return state.setup.signs.get(state.signs.get(cell, ""))


def promise_of(state: State, cell: int) -> Sign | None:
    return None if exits_of(state, cell) else sign_at(state, cell)


def tiles_for(state: State, cell: int, sign: Sign | None) -> list[int]:
    """Those in the bag that fit the sign, as indexes into `setup.tiles`."""
    bag, tiles = bag_of(state, state.theme(cell).id), state.setup.tiles
    return [index for index in bag if sign.fits(tiles[index])] if sign else bag


def rares_left(state: State) -> list[str]:
    return [key for key in state.setup.format.rares if key not in state.met]


def look_round(actor: Actor, *, at_walls: bool = False) -> None:
    """Each empty cell gets one draw from a doorway. Walls are tapped only as their tile is laid."""
    state = actor.state
    if not actor.setup.signs:
        return
    ways = ways_from(state, actor.hero.cell)
    for border in ways.unexplored:
        if border.beyond not in state.signs:
            _put(actor, border, _drawn(actor, SIGNS, border.beyond))
    for border in ways.walled if at_walls else ():
        if sign := _drawn(actor, WALL_SIGNS, border.beyond):
            _put(actor, border, sign)


def fade(actor: Actor) -> None:
    """As a round begins. So to take one doorway is to give up the others."""
    state, faded = actor.state, []
    for cell, key in state.signs.items():
        sign = promise_of(state, cell) if key and cell not in state.tiles else None
        if sign and sign.fades and not _has_a_hero_by(state, cell):
            faded.append(cell)
    if faded:
        state.signs |= dict.fromkeys(faded, "")
        actor.tell(SignsFaded(tuple(sorted(faded))))


def _has_a_hero_by(state: State, cell: int) -> bool:
    return not state.setup.board.near(cell, 1).isdisjoint([h.cell for h in state.heroes if h.life])


def uncover_secret(actor: Actor, border: Border) -> None:
    """SF-14: a hidden path into an empty cell leads to a secret room."""
    secret = next((sign for sign in actor.setup.signs.values() if sign.deck == SECRET), None)
    if secret and _can_be_true(actor, secret, border.beyond):
        _put(actor, border, secret)


def _drawn(actor: Actor, deck: str, cell: int) -> Sign | None:
    if (card := actor.draw(deck)) is None:
        return None
    actor.discard(deck, card)
    sign = actor.setup.signs.get(str(card))
    return sign if sign and _can_be_true(actor, sign, cell) else None


def _can_be_true(actor: Actor, sign: Sign, cell: int) -> bool:
    state, is_spoken_for = actor.state, exits_of(actor.state, cell) or sign_at(actor.state, cell)
    if is_spoken_for and sign.tells_of_the_cell:
        return False
    if (sign.tiles or sign.exits) and not tiles_for(state, cell, sign):
        return False
    if not sign.deck:
        return True
    left = (
        rares_left(state) if sign.deck == RARE else event_decks.left(state, actor.hero, sign.deck)
    )
    others = (promise_of(state, other) for other in state.signs)
    return len(left) > sum(other is not None and other.deck == sign.deck for other in others)


def _put(actor: Actor, border: Border, sign: Sign | None) -> None:
    seen = SignSeen(actor.seat, border.beyond, sign.id if sign else "", border.wall)
    place(actor.state, seen)
    actor.tell(seen)


def place(state: State, seen: SignSeen) -> None:
    state.signs[seen.cell] = state.signs.get(seen.cell) or seen.sign
    if seen.sign and state.setup.signs[seen.sign].wall:
        state.walls[seen.wall] = max(THIN, state.walls.get(seen.wall, 0))
