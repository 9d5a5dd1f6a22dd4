"""Lessons: a scripted match for each game, played through on the real rules as it loads."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import reduce
from operator import gt
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from game.content.decklists import DeckList
from game.content.faults import ContentError, Place
from game.content.files import Entries
from game.content.registry import LESSONS, unmodded
from game.content.shapes import word
from game.content.shelf import HUMAN, Choices, Shelf
from game.errors import UsageError, suggest
from game.paths import DATA
from game.rules.chance import SeededTable, Table
from game.rules.contract import Action, AnyRules
from game.rules.registry import GAMES

PUPIL = 0
SEED = 0

_RIVAL = "ai:easy"
_Rolls = tuple[Annotated[int, Meta(ge=1)], ...]


class Panel(msgspec.Struct, frozen=True):
    """The top left corner and the width of Marta's words, on the 1280 x 720 stage."""

    x: Annotated[int, Meta(ge=0, le=1000)]
    y: Annotated[int, Meta(ge=0, le=600)]
    width: Annotated[int, Meta(ge=440, le=900)]


class _StepEntry(msgspec.Struct, frozen=True):
    says: Annotated[str, Meta(max_length=220)] = ""
    points: tuple[str, ...] = ()
    panel: Panel | None = None
    you: str = ""
    rival: str = ""
    rolls: _Rolls = ()
    expect: dict[str, int | str] = {}


_PROMPT_NAMES = ("hint", "bar", "narration")
"""What a mod may call the prompt."""


class _LessonEntry(msgspec.Struct, frozen=True):
    decks: Annotated[tuple[str | tuple[str, ...], ...], Meta(min_length=1)]
    panel: Panel
    steps: Annotated[tuple[_StepEntry, ...], Meta(min_length=1)]
    options: dict[str, str] = {}
    rolls: _Rolls = ()
    before: tuple[_StepEntry, ...] = ()
    hint: str = ""
    """Unused. A mod may hold it."""
    free: tuple[str, ...] = ()


class Step(msgspec.Struct, frozen=True):
    """Words to read, words and the pupil's move, or the rival's move."""

    says: str
    points: tuple[str, ...]
    panel: Panel
    move: Action | None


class Lesson(msgspec.Struct, frozen=True):
    game: str
    choices: Choices
    setup: Any
    picks: tuple[int, ...]
    """All the chance in the match, in order."""
    before: tuple[Action, ...]
    """Moves made before the table is shown."""
    steps: tuple[Step, ...]
    free: tuple[str, ...]
    """What may be pressed at any step."""


def spelled(thing: object) -> str:
    """A move, a value or the key of something on a table, as a lesson names it.

    >>> from game.rules.crystal.state import Assign
    >>> spelled(Assign("carter", (2, 6))), spelled(("die", 0, 1)), spelled("end_turn")
    ('assign carter 2 6', 'die 0 1', 'end turn')
    """
    if isinstance(thing, msgspec.Struct):
        name = [type(thing).__name__] * isinstance(thing, Action)
        return spelled([*name, *msgspec.structs.astuple(thing)])
    if isinstance(thing, tuple | list):
        return " ".join(filter(None, map(spelled, thing)))
    return "" if thing is None else " ".join(str(thing).lower().replace("_", " ").split())


def load_lesson(game: str) -> Lesson:
    """With the game's own cards, since its every word and roll was written for them."""
    if lesson := load_lessons({game: unmodded(game)}).get(game):
        return lesson
    raise ContentError(f"{DATA / LESSONS}: no file has a [lesson.{game}]. Add one.")


def load_lessons(
    shelves: Mapping[str, Shelf[Any]], extra: Sequence[Path] = ()
) -> dict[str, Lesson]:
    """The lessons of these games, each played through with its shelf's cards."""
    entries, lessons = Entries(LESSONS, ("lesson",), extra), {}
    for game, entry, place in entries.each("lesson", _LessonEntry):
        if game not in GAMES:
            entries.faults.add(place, f"unknown game {game!r}. {suggest(game, GAMES)}")
        elif game in shelves:
            with entries.faults.noting():
                lessons[game] = _lesson(GAMES[game], shelves[game], entry, place)
    entries.faults.raise_any()
    return lessons


def _lesson(rules: AnyRules, shelf: Shelf[Any], entry: _LessonEntry, place: Place) -> Lesson:
    choices = _choices(entry)
    try:
        setup = shelf.setup(choices, SEED)
    except UsageError as error:
        raise ContentError(f"{place}: {error}") from error
    rehearsal = _DryRun(rules, setup, entry.rolls, place)
    before = [rehearsal.play(step, place / "before" / n) for n, step in enumerate(entry.before)]
    steps = []
    for n, step in enumerate(entry.steps):
        here = place / "steps" / n
        if bool(step.says) == bool(step.rival):
            raise ContentError(f"{here}: give either 'says' or 'rival'.")
        if step.you and not step.points:
            raise ContentError(f"{here}: 'points' is missing. List what to press, in order.")
        move, names = rehearsal.play(step, here), map(spelled, step.points)
        points = tuple("prompt" if name in _PROMPT_NAMES else name for name in names)
        steps.append(Step(step.says, points, step.panel or entry.panel, move))
    if steps[-1].move:
        raise ContentError(f"{place / 'steps'}: ends on a move. Add a step that only 'says'.")
    return Lesson(
        game=rules.key,
        choices=choices,
        setup=setup,
        picks=tuple(rehearsal.picks),
        before=tuple(filter(None, before)),
        steps=tuple(steps),
        free=tuple(map(spelled, entry.free)),
    )


def _choices(entry: _LessonEntry) -> Choices:
    seats = (HUMAN, *[_RIVAL] * (len(entry.decks) - 1))
    decks = tuple(deck if isinstance(deck, str) else "" for deck in entry.decks)
    lists = tuple(
        None if isinstance(deck, str) else DeckList("The lesson's deck", tuple(map(word, deck)))
        for deck in entry.decks
    )
    return Choices(seats, decks, entry.options, lists)


class _DryRun:
    """The lesson's match with no table. It stops at the first step that no longer holds."""

    def __init__(self, rules: AnyRules, setup: object, rolls: _Rolls, place: Place) -> None:
        self.picks: list[int] = []
        self._rules = rules
        with self._rolling(rolls, place) as table:
            self._state = rules.start(setup, table)

    def play(self, step: _StepEntry, place: Place) -> Action | None:
        if step.you and step.rival:
            raise ContentError(f"{place}: has two moves. Give 'you' and 'rival' a step each.")
        move = self._move(step, place) if step.you or step.rival else None
        with self._rolling(step.rolls, place) as table:
            if move:
                self._rules.apply(self._state, move, table)
        for path, wanted in step.expect.items():
            self._expect(path, wanted, place / "expect" / path)
        return move

    def _move(self, step: _StepEntry, place: Place) -> Action:
        rules, name = self._rules, spelled(step.you or step.rival)
        place /= "you" if step.you else "rival"
        if rules.result(self._state):
            raise ContentError(f"{place}: the game is already over. Take the move out.")
        legal: dict[str, Action] = {spelled(move): move for move in rules.legal(self._state)}
        mine = rules.to_move(self._state) == PUPIL
        if mine != bool(step.you) or name not in legal:
            who = "the player" if mine else "the rival"
            raise ContentError(
                f"{place}: {name!r} cannot be played here. "
                f"It is for {who} to choose from: {', '.join(legal)}."
            )
        return legal[name]

    @contextmanager
    def _rolling(self, rolls: _Rolls, place: Place) -> Iterator[Table]:
        table = _Rolled(rolls)
        yield table
        if len(rolls) != len(table.sides) or any(map(gt, rolls, table.sides)):
            wanted = ", ".join(f"1 to {sides}" for sides in table.sides) or "none"
            raise ContentError(
                f"{place / 'rolls'}: found {list(rolls)}. The rules ask for {wanted}."
            )
        self.picks += [roll - 1 for roll in rolls]

    def _expect(self, path: str, wanted: object, place: Place) -> None:
        try:
            found = reduce(_part, path.split("."), self._state)
        except (AttributeError, LookupError, TypeError) as error:
            raise ContentError(
                f"{place}: the position has no such field. Check its name."
            ) from error
        if spelled(found) != spelled(wanted):
            raise ContentError(
                f"{place}: is now {spelled(found)!r}, not {wanted!r}. Mend the step and its words."
            )


class _Rolled:
    """Gives a step's rolls, and notes what was asked for, so that a fault can list it all."""

    def __init__(self, rolls: _Rolls) -> None:
        self.sides: list[int] = []
        self._rolls = iter(rolls)
        self._spare = SeededTable(SEED)

    def pick(self, n: int) -> int:
        self.sides.append(n)
        roll = next(self._rolls, 0)
        return roll - 1 if 0 < roll <= n else self._spare.pick(n)


def _part(whole: Any, name: str) -> Any:
    if isinstance(whole, dict):
        return whole[name]
    return whole[int(name)] if name.isdecimal() else getattr(whole, name)
