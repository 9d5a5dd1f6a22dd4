"""All that happened in a match, in enough detail to show it again without the rules."""

from typing import Any, Generic, TypeVar

import msgspec

from game.rules.contract import ActionT, AnyRules, GameState, SetupT

EventT = TypeVar("EventT")


class Step(msgspec.Struct, Generic[ActionT, EventT], frozen=True):
    """One decision, the chance that it drew on, and what came of it."""

    seat: int
    action: ActionT
    picks: tuple[int, ...]
    events: tuple[EventT, ...]


class Snapshot(msgspec.Struct, frozen=True):
    """The state after so many steps, less its set-up, which the record holds once."""

    steps: int
    state: dict[str, Any]


class Record(msgspec.Struct, Generic[SetupT, ActionT, EventT], frozen=True):
    game: str
    seed: int
    seats: tuple[str, ...]
    setup: SetupT
    opening_picks: tuple[int, ...]
    steps: tuple[Step[ActionT, EventT], ...]
    rounds: tuple[Snapshot, ...]
    """A snapshot for the start of each round."""
    anchor: Snapshot
    """The last state that undo can reach. The steps after it drew on no chance."""
    position: int
    """How many picks the match's table has made."""
    conceded: int | None = None


AnyStep = Step[Any, Any]
AnyRecord = Record[Any, Any, Any]


def record_type(rules: AnyRules) -> type[AnyRecord]:
    """The type that decodes one game's records."""
    return Record[rules.setup_type, rules.action_type, rules.event_type]  # type: ignore[name-defined]


def snapshot(state: GameState, steps: int) -> Snapshot:
    fields = msgspec.structs.asdict(state)  # type: ignore[arg-type]
    del fields["setup"]
    return Snapshot(steps, msgspec.json.decode(msgspec.json.encode(fields)))


def restore(rules: AnyRules, setup: object, saved: Snapshot) -> Any:
    return msgspec.convert({**saved.state, "setup": setup}, rules.state_type, str_keys=True)
