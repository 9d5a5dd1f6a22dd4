"""The gate between those who decide and the true state."""

from collections import Counter
from collections.abc import Sequence
from typing import Generic, Self

from game.errors import GameError
from game.match.record import AnyRecord, AnyStep, Record, Snapshot, Step, restore, snapshot
from game.rules.chance import RiggedTable, ScriptedTable, SeededTable, derive_seed
from game.rules.contract import ActionT, Event, Refusal, Result, Rules, SetupT, StateT, ViewT


class IllegalActionError(GameError):
    """An action that the match refused. Nothing has changed."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(f"{refusal.reason} ({refusal.rule})" if refusal.rule else refusal.reason)
        self.refusal = refusal


def is_final(step: AnyStep) -> bool:
    """Whether a step rolled, drew, revealed or locked anything."""
    return bool(step.picks) or any(event.seals for event in step.events)


def seen_by(step: AnyStep, seat: int) -> list[Event]:
    return [event for event in step.events if event.seen_by(seat)]


def bot_seed(match_seed: int, seat: int, decisions: int) -> int:
    """Counts only the seat's own decisions, since how many a rival made may be a secret."""
    return derive_seed("bot", match_seed, seat, decisions)


class Match(Generic[SetupT, StateT, ViewT, ActionT]):
    """Owns a game's state. It hands out views, and a refused action changes nothing."""

    def __init__(
        self,
        rules: Rules[SetupT, StateT, ViewT, ActionT],
        setup: SetupT,
        seats: Sequence[str],
        seed: int,
        picks: Sequence[int] = (),
    ) -> None:
        """`picks` come before the seed's own. A record does not keep those still to come."""
        self.rules = rules
        self.setup = setup
        self.seats = tuple(seats)
        self.seed = seed
        self.steps: list[AnyStep] = []
        self._decisions: Counter[int] = Counter()
        self.conceded: int | None = None
        self._table = RiggedTable(seed, picks) if picks else SeededTable(seed)
        self._state = rules.start(setup, self._table)
        self._opening_picks = self._table.take_picks()
        self._rounds = [snapshot(self._state, 0)]
        # Undo replays from the anchor. It is None until a step might need taking back.
        self._anchor: StateT | None = None
        self._undoable = 0

    @classmethod
    def resume(cls, rules: Rules[SetupT, StateT, ViewT, ActionT], record: AnyRecord) -> Self:
        """The match exactly as it was recorded, down to the next roll and what undo can reach."""
        match = cls(rules, record.setup, record.seats, record.seed)
        match.steps = list(record.steps[: record.anchor.steps])
        match._decisions = Counter(step.seat for step in match.steps)
        match._table = SeededTable(record.seed, record.position)
        match._state = restore(rules, record.setup, record.anchor)
        match._opening_picks = record.opening_picks
        match._rounds = _up_to(record.rounds, record.anchor.steps)
        for step in record.steps[record.anchor.steps :]:
            match.act(step.seat, step.action)
        match.conceded = record.conceded
        return match

    def record(self) -> AnyRecord:
        anchor = self._anchor if self._anchor and self._undoable else self._state
        return Record(
            game=self.rules.key,
            seed=self.seed,
            seats=self.seats,
            setup=self.setup,
            opening_picks=self._opening_picks,
            steps=tuple(self.steps),
            rounds=tuple(self._rounds),
            anchor=snapshot(anchor, len(self.steps) - self._undoable),
            position=self._table.position,
            conceded=self.conceded,
        )

    @property
    def to_move(self) -> int:
        return self.rules.to_move(self._state)

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def result(self) -> Result | None:
        if self.conceded is not None:
            return self.rules.conceded(self._state, self.conceded, len(self.seats))
        return self.rules.result(self._state)

    def view(self, seat: int) -> ViewT:
        return self.rules.view(self._state, seat)

    def first_view(self, seat: int) -> ViewT:
        """What the seat saw before anyone had acted."""
        return self.rules.view(restore(self.rules, self.setup, self._rounds[0]), seat)

    def legal(self, seat: int) -> Sequence[ActionT]:
        """What the seat may do now: nothing out of turn, so that no one reads another's options."""
        if self.result or seat != self.to_move:
            return ()
        return self.rules.legal(self._state)

    def bot_seed(self, seat: int) -> int:
        return bot_seed(self.seed, seat, self._decisions[seat])

    def act(self, seat: int, action: ActionT) -> AnyStep:
        if action not in self.legal(seat):
            refusal = self.rules.why_not(self.view(seat), action)
            raise IllegalActionError(refusal or Refusal("That cannot be done now.", ""))
        if not self._undoable:
            self._anchor = self._state.copy()
        round_before = self._state.round
        events = self.rules.apply(self._state, action, self._table)
        step = Step(seat, action, self._table.take_picks(), tuple(events))
        self.steps.append(step)
        self._decisions[seat] += 1
        if self._state.round != round_before:
            self._rounds.append(snapshot(self._state, len(self.steps)))
        stays_open = not is_final(step) and not self.result and self.to_move == seat
        self._undoable = self._undoable + 1 if stays_open else 0
        return step

    def undoable(self, seat: int) -> list[ActionT]:
        """The seat's actions since the last roll, draw, reveal, lock or change of turn."""
        if not self._undoable or self.result or seat != self.to_move:
            return []
        return [step.action for step in self.steps[-self._undoable :]]

    def undo(self, seat: int, action: ActionT | None = None) -> None:
        """Takes back the last action, or an earlier one that the later ones do not rest on."""
        kept = self.undoable(seat)
        if not self._anchor or not kept or (action is not None and action not in kept):
            raise IllegalActionError(Refusal("That can no longer be taken back.", ""))
        del kept[-1 if action is None else kept.index(action)]
        self._check_stands_alone(self._anchor.copy(), kept)
        self._state = self._anchor
        self._decisions[seat] -= self._undoable
        del self.steps[-self._undoable :]
        self._rounds = _up_to(self._rounds, len(self.steps))
        self._undoable = 0
        for again in kept:
            self.act(seat, again)

    def _check_stands_alone(self, state: StateT, actions: list[ActionT]) -> None:
        refusal = Refusal("Take back the later moves first.", "")
        for action in actions:
            if action not in self.rules.legal(state):
                raise IllegalActionError(refusal)
            try:
                events = self.rules.apply(state, action, ScriptedTable())
            except LookupError as error:
                raise IllegalActionError(refusal) from error
            if any(event.seals for event in events):
                raise IllegalActionError(refusal)

    def concede(self, seat: int) -> None:
        if self.result:
            raise IllegalActionError(Refusal("The game is over.", ""))
        self.conceded = seat


def _up_to(rounds: Sequence[Snapshot], steps: int) -> list[Snapshot]:
    return [kept for kept in rounds if kept.steps <= steps]
