"""What every game offers to matches, bots and scenes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, Literal, Protocol, Self, TypeVar, get_args

import msgspec

from game.rules.chance import Table

Rarity = Literal["common", "uncommon", "rare", "legendary"]
RARITIES: tuple[Rarity, ...] = get_args(Rarity)


class Action(msgspec.Struct, frozen=True, gc=False, tag=True, tag_field="action"):
    """One move, as a player would name it. Saves hold the class name, so a rename migrates."""


class Event(msgspec.Struct, frozen=True, gc=False, tag=True, tag_field="event"):
    """Something that happened. Saves hold the class name, so a rename migrates."""

    seals: ClassVar[bool] = False
    """True for a reveal or a lock: undo never crosses it, and a bot's plan stops at it."""

    def seen_by(self, seat: int) -> bool:
        return True


class Result(msgspec.Struct, frozen=True):
    """How a game ended. With no winners it is a draw, or a loss for all."""

    winners: tuple[int, ...]
    cause: str


class Refusal(msgspec.Struct, frozen=True):
    """Why an action is not legal, in a sentence for the player, with the rule that says so."""

    reason: str
    rule: str


class GameState(Protocol):
    """A mutable msgspec Struct.

    All that is frozen (cards, boards, options) lives in `setup`, and the rest points into it by
    id or index. A record can then hold the content once, and a small snapshot a round.
    """

    @property
    def setup(self) -> Any: ...

    @property
    def round(self) -> int: ...

    def copy(self) -> Self:
        """A state that shares nothing mutable with this one."""


SetupT = TypeVar("SetupT")
StateT = TypeVar("StateT", bound=GameState)
ViewT = TypeVar("ViewT")
ActionT = TypeVar("ActionT", bound=Action)

CONCEDED = "conceded"


def _the_others_win(state: GameState, seat: int, seats: int) -> Result:
    return Result(tuple(other for other in range(seats) if other != seat), CONCEDED)


def _stay_put(view: Any, event: Event) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[SetupT, StateT, ViewT, ActionT]):
    """One game's rules. Seats count from 0."""

    key: str
    title: str
    longest_game: int
    """No game takes more decisions than this."""

    setup_type: type[SetupT]
    state_type: type[StateT]
    view_type: type[ViewT]
    action_type: Any
    """The union of the game's actions, for decoding."""
    event_type: Any
    """The union of the game's events, for decoding."""

    start: Callable[[SetupT, Table], StateT]
    """The first state, already at the first decision."""
    to_move: Callable[[StateT], int]
    """The seat that must decide."""
    legal: Callable[[StateT], Sequence[ActionT]]
    """That seat's actions, in a repeatable order. Empty only once the game is over."""
    apply: Callable[[StateT, ActionT, Table], Sequence[Event]]
    """Changes the state by a legal action and runs on to the next decision."""
    result: Callable[[StateT], Result | None]
    view: Callable[[StateT, int], ViewT]
    """What a seat may know. It shares nothing mutable with the state."""
    why_not: Callable[[ViewT, ActionT], Refusal | None]
    """None exactly when the viewer may take the action now."""
    sample: Callable[[ViewT, Random], StateT]
    """A whole state that fits the view, with the secrets guessed."""
    follow: Callable[[ViewT, Event], None] = _stay_put
    """Moves a view on by one event that its seat sees, so that a table changes as each is shown."""
    moments: Callable[[ViewT, int], tuple[str, ...]] = lambda view, seat: ()
    """Those that a seat has reached, of the moments at which its house rules begin."""
    can_draw: bool = True
    """False where a game with no winner is a defeat for all."""
    conceded: Callable[[StateT, int, int], Result] = _the_others_win
    """The result when a seat gives up, given the state, that seat and the number of seats."""
    round_word: str = "round"
    """What the game's rules call the thing that `round` counts."""


AnyRules = Rules[Any, Any, Any, Any]
