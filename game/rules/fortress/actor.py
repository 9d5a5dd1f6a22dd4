"""A hero at the table: the dice, decks and agenda that every rule works through."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from game.rules.chance import Table
from game.rules.fortress.abilities import Trigger
from game.rules.fortress.cards import DeckCard, Stat
from game.rules.fortress.events import AnyEvent, Die, Purpose, Reshuffled, Rolled, Tested
from game.rules.fortress.sheet import Sheet, sheet_of
from game.rules.fortress.state import Chore, Modifier, Pile, Prompt, Score, State, Task

T = TypeVar("T")

FACES: dict[Die, tuple[int, ...]] = {  # SF-1
    "d2": (0, 1),
    "d3": (1, 2, 3),
    "d4": (1, 2, 3, 4),
    "d6": (1, 2, 3, 4, 5, 6),
    "ed6": (0, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7),
}
PASS = 8  # SF-1
RESHUFFLE_AT = 3  # SF-2
INTUITION, HORRORS, SIGNS, WALL_SIGNS = "intuition", "horrors", "signs", "wall signs"


def encounter_deck(theme: str) -> str:
    return f"{theme} encounters"


def loot_deck(theme: str) -> str:
    return f"{theme} loot"


def without(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    index = things.index(thing)
    return things[:index] + things[index + 1 :]


def skill(sheet: Sheet, stat: Stat) -> tuple[Modifier, ...]:
    """What a test of the stat adds to the ED6."""
    return (Modifier(stat.title(), sheet.stat(stat)), *sheet.modifiers("test"))


class Actor:
    """A hero in play, through whom a rule rolls, draws and queues what follows."""

    __slots__ = ("events", "hero", "seat", "setup", "state", "table", "tell")

    def __init__(self, state: State, seat: int, table: Table, events: list[AnyEvent]) -> None:
        self.state = state
        self.setup = state.setup
        self.seat = seat
        self.hero = state.heroes[seat]
        self.table = table
        self.events = events
        self.tell = events.append

    @property
    def sheet(self) -> Sheet:
        return sheet_of(self.setup, self.hero)

    def other(self, seat: int) -> "Actor":
        return Actor(self.state, seat, self.table, self.events)

    def then(self, step: Prompt | Chore, *later: Prompt | Chore) -> None:
        """Puts steps, in this order, ahead of all that is already on the agenda."""
        for each in later[::-1]:
            self.state.agenda.append(Task(each, self.seat))
        self.state.agenda.append(Task(step, self.seat))

    def then_meet(self, monster: str) -> None:
        """Once all else is done, such as a level that the last kill brought."""
        self.state.agenda.insert(0, Task("monster", self.seat, monster))

    def then_draw(self, deck: str) -> None:
        """An event card, unless a fight has begun by then."""
        self.state.agenda.append(Task("card", self.seat, deck))

    def then_trigger(self, trigger: Trigger) -> None:
        """It comes once the deed is done, unless a fight has begun."""
        if trigger in self.sheet.triggers:
            self.state.agenda.append(Task("trigger", self.seat, trigger))

    def cancel(self, *steps: Prompt | Chore) -> None:
        self.state.agenda = [task for task in self.state.agenda if task.step not in steps]

    def any_of(self, things: Sequence[T]) -> T:
        return things[self.table.pick(len(things))]

    def roll(self, die: Die, purpose: Purpose, *, by_foe: bool = False) -> int:
        faces = FACES[die]
        face = faces[self.table.pick(len(faces))]
        self.tell(Rolled(self.seat, die, face, purpose, by_foe))
        return face

    def test(self, stat: Stat, purpose: Purpose) -> bool:
        """SF-1."""
        score = Score(self.roll("ed6", purpose), skill(self.sheet, stat))
        passed = score.total >= PASS
        self.tell(Tested(self.seat, purpose, score, passed))
        return passed

    def draw(self, deck: str, fits: Callable[[DeckCard], bool] | None = None) -> DeckCard | None:
        """SF-2. SF-58: a sign asks for the first card that `fits`. None if there is no such."""
        if not (cards := self._fitting(deck, fits)):
            self._reshuffle(deck)
            if not (cards := self._fitting(deck, fits)):
                return None
        card, pile = self.any_of(cards), self.state.piles[deck]
        self.state.piles[deck] = Pile(without(pile.cards, card), pile.discards)
        if len(pile.cards) - 1 <= RESHUFFLE_AT:
            self._reshuffle(deck)
        return card

    def _fitting(self, deck: str, fits: Callable[[DeckCard], bool] | None) -> Sequence[DeckCard]:
        cards = self.state.piles[deck].cards
        return list(filter(fits, cards)) if fits else cards

    def _reshuffle(self, deck: str) -> None:
        pile = self.state.piles[deck]
        if pile.discards:
            self.state.piles[deck] = Pile(pile.cards + pile.discards)
            if deck == INTUITION:
                self.state.face_up = ()
            self.tell(Reshuffled(deck))

    def discard(self, deck: str | None, card: DeckCard) -> None:
        if deck:
            pile = self.state.piles[deck]
            self.state.piles[deck] = Pile(pile.cards, (*pile.discards, card))

    def shuffle_in(self, deck: str | None, card: DeckCard) -> None:
        if deck:
            pile = self.state.piles[deck]
            self.state.piles[deck] = Pile((*pile.cards, card), pile.discards)
