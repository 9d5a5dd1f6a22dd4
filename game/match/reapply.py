"""Applies a record's actions again, and finds where today's rules disagree with it."""

from collections.abc import Iterator, Mapping
from itertools import zip_longest
from typing import Any, NamedTuple

import msgspec

from game.match.patches import changes
from game.match.record import AnyRecord, AnyStep, Snapshot, restore, snapshot
from game.rules.chance import SeededTable
from game.rules.contract import AnyRules

Frame = dict[str, Any]
"""A state as a snapshot holds it."""


class Reapplied(NamedTuple):
    frame: Frame | None
    """None where the rules have lost the thread, until the next known position."""
    difference: str | None


def reapply(rules: AnyRules, record: AnyRecord, known: Mapping[int, Frame]) -> Iterator[Reapplied]:
    """One for the deal, then one for each step. `known` is by steps taken, and always prevails."""
    state, position = None, 0
    for taken, step in enumerate((None, *record.steps)):
        table, frame, difference = SeededTable(record.seed, position), None, None
        position += len(step.picks if step else record.opening_picks)
        try:
            if step is None:
                state = rules.start(record.setup, table)
                difference = _in_picks(table.take_picks(), record.opening_picks)
            elif state is not None:
                difference = _in_step(rules, state, step, table)
        except Exception as error:  # changed rules may do anything with an old position
            difference = f"the rules now fail here ({error!r})"
        if state is not None and not difference:
            frame = snapshot(state, taken).state
        if taken in known and frame != known[taken]:
            state = restore(rules, record.setup, Snapshot(taken, known[taken]))
            if frame is not None:
                difference = _in_state(frame, snapshot(state, taken).state)
            frame = known[taken]
        elif frame is None:
            state = None
        yield Reapplied(frame, difference)


def _in_step(rules: AnyRules, state: Any, step: AnyStep, table: SeededTable) -> str | None:
    if rules.result(state):
        return "the game would already be over"
    if (mover := rules.to_move(state)) != step.seat:
        return f"seat {mover + 1} would move, not seat {step.seat + 1}"
    if step.action not in rules.legal(state):
        refusal = rules.why_not(rules.view(state, mover), step.action)
        return "it is no longer legal" + (f": {refusal.reason} ({refusal.rule})" if refusal else "")
    events = rules.apply(state, step.action, table)
    for now, then in zip_longest(events, step.events):
        if msgspec.json.encode(now) != msgspec.json.encode(then):
            return f"the rules now give {now or 'nothing'} where the record has {then or 'nothing'}"
    return _in_picks(table.take_picks(), step.picks)


def _in_picks(now: tuple[int, ...], then: tuple[int, ...]) -> str | None:
    return None if now == then else f"chance now falls {[*now]} where the record has {[*then]}"


def _in_state(now: Frame, then: Frame) -> str | None:
    for path, value in changes(then, now):
        was: Any = then
        for key in path:
            was = was.get(key) if isinstance(was, dict) else was[key]
        return f"{'.'.join(map(str, path))} is now {value!r} where the record has {was!r}"
    return None
