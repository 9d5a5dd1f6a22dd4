"""What the innkeeper counts in Crystal Clash."""

from typing import Any

from game.campaign.advice import CHANCES, PLAYER, USED, WASTED, Notes, Watcher, events_of
from game.match.match import Match
from game.rules.crystal import events
from game.rules.dream.feats import of_match


def _notes(event: object, setup: Any) -> Notes:
    own = setup.decks[PLAYER]
    if isinstance(event, events.Revealed):
        placed = {placement.member: len(placement.dice) for placement in event.placed[PLAYER]}
        yield from ((USED + member.name, member.id in placed) for member in own.party)
        yield from ((CHANCES, 1), (WASTED, not placed))


def _feats(match: Match[Any, Any, Any, Any]) -> Notes:
    yield from of_match(step.events for step in match.steps).items()
    for event in events_of(match):
        match event:
            case events.Struck(seat=seat, stat="health", lost=lost):
                yield "harm" if seat == PLAYER else "wounds", lost
            case events.Tricked(seat=seat, old=old, new=new):
                yield "tricks", seat == PLAYER and old != new


WATCHER = Watcher(
    _notes,
    0.1,
    "You placed nothing in {wasted} of {chances} rounds. Cover more numbers.",
    _feats,
    good_fight=3,
)
