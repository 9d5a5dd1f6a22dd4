"""What the table says: the log and the ending."""

from typing import cast

from game.rules.contract import Event, Result
from game.rules.daggers import events as told
from game.rules.daggers import wording
from game.rules.daggers.state import View
from game.scenes.table.words import Words
from game.ui.markup import HEADING

_UNLOGGED = told.Picked | told.Committed | told.Locked | told.Ended
"""Secrets stay out of the log, since the reveal tells them to both."""


def names(view: View) -> list[str]:
    """The two gangsters, told apart by their scarves if they are the same one."""
    red, blue = (view.gangster(seat).name for seat in (0, 1))
    return ["Red", "Blue"] if red == blue else [red, blue]


def effect_line(view: View, event: told.Fired) -> str:
    told_so = wording.sentence(event, view.setup, names(view))
    return f"{view.name_of(event.seat, event.source)}: {told_so}"


class DaggersWords(Words[View]):
    """Calls each side by its gangster."""

    def line(self, event: Event) -> str | None:
        if isinstance(event, _UNLOGGED):
            return None
        view = self.match.view
        if isinstance(event, told.Fired):
            return effect_line(view, event)
        heading = HEADING * isinstance(event, told.DuelBegan | told.RoundBegan)
        line = wording.sentence(cast(told.AnyEvent, event), view.setup, names(view))
        return heading + line.removesuffix("." * bool(heading))

    def opening(self) -> list[str]:
        if self.match.first_view().step == "pick":
            return []
        return [self.line(event) or "" for event in (told.DuelBegan(1), told.RoundBegan(1))]

    def ending(self, result: Result) -> str:
        view = self.match.view
        time_up = f"Round {view.setup.last_round} ends with both standing"
        if not result.winners:
            return f"{time_up}, and the match is called a draw."
        winner = result.winners[0]
        victor, loser = names(view)[winner], names(view)[1 - winner]
        how = f"{loser} falls" if result.cause == "fall" else time_up
        score = f"{view.sides[winner].wins} to {view.sides[1 - winner].wins}"
        return f"{how}, and {victor} takes the match {score}."
