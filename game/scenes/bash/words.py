"""What the table says: the log, the ending, and whose turn it is."""

from typing import cast

from game.rules.bash import events as ev
from game.rules.bash.board import COLOURS
from game.rules.bash.state import KNOCKOUT, LAST_TURN, TURN_COINS, View
from game.rules.bash.wording import log_line
from game.rules.contract import Event, Result
from game.scenes.people import Person
from game.scenes.table.words import Words
from game.ui.markup import HEADING


def turn_of(person: Person) -> str:
    return "Your turn" if person.is_you else f"{person.name}'s turn"


def last_call(turn: int) -> str:
    """The warning that each of the last five turns brings."""
    return f"The healthier noble wins after turn {LAST_TURN}." * (turn > LAST_TURN - 5)


class BashWords(Words[View]):
    """Names the people in the log, and their nobles in the ending."""

    def line(self, event: Event) -> str:
        names, you = [p.name for p in self.match.people], [p.is_you for p in self.match.people]
        if isinstance(event, ev.TurnBegan):
            return (
                f"{HEADING}Turn {event.turn}: {COLOURS[event.seat].title()} ({names[event.seat]})"
            )
        return log_line(self.match.view.setup, cast(ev.AnyEvent, event), names, you=you)

    def opening(self) -> list[str]:
        return [self.line(ev.TurnBegan(self.match.view.setup.first, 1, TURN_COINS))]

    def ending(self, result: Result) -> str:
        view, seats = self.match.view, (result.winners[0], 1 - result.winners[0])
        victor, loser = (view.setup.characters[seat].name for seat in seats)
        more, less = (view.sides[seat].health for seat in seats)
        if result.cause == KNOCKOUT:
            return f"{loser} is knocked out on turn {view.turn}. {victor} has {more} health left."
        if more == less:
            return f"Turn {LAST_TURN} ends with health level, so {victor} wins for going second."
        return f"Turn {LAST_TURN} ends with {victor} the healthier, {more} to {less}."
