"""What the table says: the log, the ending, and whose turn it is."""

from typing import cast

from game.rules.bash import events as ev
from game.rules.bash.board import COLOURS
from game.rules.bash.state import KNOCKOUT, Setup, View
from game.rules.bash.wording import log_line
from game.rules.contract import Event, Result
from game.rules.phrases import count
from game.scenes.people import Person
from game.scenes.table.words import Words
from game.ui.markup import HEADING, ICON
from game.ui.tips import Tip, tip


def turn_of(person: Person) -> str:
    return "Your turn" if person.is_you else f"{person.name}'s turn"


def last_call(setup: Setup, turn: int) -> str:
    """The warning that each of the last five turns brings."""
    return _the_end(setup) * (turn > setup.last_turn - 5)


def _the_end(setup: Setup) -> str:
    what = "The healthier noble wins" if setup.clock else "It is a draw"
    return f"{what} after turn {setup.last_turn}."


def purse_tip(view: View) -> Tip:
    figures = view.figures(view.active)
    brings = f"{figures.coins} {ICON.gold} and {count(figures.draws, 'card')}"
    return tip(
        "Coins and turns",
        f"Each turn brings {brings}. Spare coins go back to the chest.",
        _the_end(view.setup) + " A tie goes to whoever went second." * view.setup.clock,
    )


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
        setup = self.match.view.setup
        return [self.line(ev.TurnBegan(setup.first, 1, setup.terms[setup.first, ()].figures.coins))]

    def ending(self, result: Result) -> str:
        view = self.match.view
        if not result.winners:
            return f"Both nobles are still standing after {view.turn} turns."
        seats = (result.winners[0], 1 - result.winners[0])
        victor, loser = (view.setup.characters[seat].name for seat in seats)
        more, less = (view.sides[seat].health for seat in seats)
        if result.cause == KNOCKOUT:
            return f"{loser} is knocked out on turn {view.turn}. {victor} has {more} health left."
        if more == less:
            return f"Turn {view.turn} ends with health level, so {victor} wins for going second."
        return f"Turn {view.turn} ends with {victor} the healthier, {more} to {less}."
