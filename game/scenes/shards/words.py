"""What the table says: the log, the narration, the rivals' remarks and the ending."""

from collections.abc import Iterator
from typing import Any, cast

from game.rules.contract import Event, Result
from game.rules.house import MomentCame
from game.rules.shards import events as e
from game.rules.shards.narration import Narrator
from game.rules.shards.state import View
from game.rules.shards.unasked import unasked
from game.scenes.table import house
from game.scenes.table.match import ShownMatch
from game.scenes.table.words import Words
from game.ui.markup import HEADING

_LONGEST_CAPTURES = 130


def _is_logged(event: Event) -> bool:
    match event:
        case e.SignPicked() | e.SignsLocked() | e.TurnBegan() | e.Tired() | e.Idled():
            return False
    return not (isinstance(event, e.Moved) and event.why == "shuffled")


def _is_narrated(event: Event) -> bool:
    """Not what the table makes plain by itself."""
    match event:
        case e.Dealt() | e.Unanswered() | e.ShardSpawned() | e.VyingBegan() | e.Vied():
            return False
        case e.Moved(why="spent") | e.Moved(to="slot", why="cast") | e.Recovered(why="round_end"):
            return False
        case e.Played(how="counter") | e.Healed(gained=0, form_gained=0):
            return False
        case e.Chained(cancelled=None):
            return event.link.manner == "creature"
    return _is_logged(event)


def _joined(*sentences: str | None) -> str:
    return " ".join(filter(None, sentences))


class ShardsWords(Words[View]):
    """Calls each seat by its Duelist."""

    def __init__(self, match: ShownMatch[View, Any]) -> None:
        super().__init__(match)
        self._narrator = Narrator(match.view.setup)
        self.names = self._narrator.names

    def line(self, event: Event) -> str | None:
        if isinstance(event, e.RoundBegan):
            return f"{HEADING}{self._narrator.brief(event)}"
        if isinstance(event, MomentCame):
            return house.in_words(self.match, event)
        captures = self._narrator.captures(self.match.view) if isinstance(event, e.Ended) else []
        return "\n".join([self._narrator.sentence(event), *captures]) if _is_logged(event) else None

    def log(self) -> list[str]:
        lines = (_joined(self.line(event), why) for event, why in self.story())
        return [*self.opening(), *filter(None, lines)]

    def story(self) -> Iterator[tuple[Event, str]]:
        """Each event so far, with its `why_unasked`."""
        view = self.match.first_view()
        for event in self.match.events():
            yield event, self.why_unasked(view, event)
            self.match.rules.follow(view, event)

    def why_unasked(self, view: View, event: Event) -> str:
        """The rule that gave a person no say in an event, if one did."""
        found = unasked(view, event)
        return found.words if found and self.match.is_human(found.seat) else ""

    def narration(self, event: Event, why: str) -> str:
        told = _is_narrated(event) or (why and not isinstance(event, e.Vied))
        return _joined(self._narrator.brief(cast(e.AnyEvent, event)) if told else None, why)

    def verdict(self, event: e.Vied) -> str:
        if event.purpose == "paralysis":
            steady = event.winner in (None, event.seats[0])
            return f"{self.names[event.seats[0]]} {'goes ahead' if steady else 'fumbles'}."
        if event.taken and event.winner is not None:
            return f"{self.names[event.winner]} takes the shard."
        return "Nobody takes that shard."

    def opening(self) -> list[str]:
        hands = (
            e.Dealt(seat, tuple(held.card for held in player.zones if held))
            for seat, player in enumerate(self.match.first_view().players)
        )
        return [f"{HEADING}Round 1", *map(self._narrator.sentence, hands)]

    def ending(self, result: Result) -> str:
        captures = " ".join(self._narrator.captures(self.match.view))
        if len(captures) > _LONGEST_CAPTURES:
            counts = zip(self.names, self.match.view.players, strict=True)
            tally = ", ".join(f"{name} {len(p.captives)}" for name, p in counts if p.captives)
            captures = f"Captures, which the log lists: {tally}."
        return _joined(self._narrator.sentence(e.Ended(result)), captures)
