"""What the innkeeper counts in Clash, Slash & Bash."""

from typing import Any

from game.campaign.advice import CHANCES, HURT, PLAYER, WASTED, Notes, Watcher, events_of
from game.match.match import Match
from game.rules.bash import events


def _notes(event: object, setup: Any) -> Notes:
    if isinstance(event, events.Damaged) and event.seat == PLAYER:
        yield HURT + setup.name_of(event.card), event.lost
    elif isinstance(event, events.TurnEnded) and event.seat == PLAYER:
        yield from ((CHANCES, setup.terms[PLAYER, ()].figures.coins), (WASTED, event.spare))


def _feats(match: Match[Any, Any, Any, Any]) -> Notes:
    for event in events_of(match):
        match event:
            case events.Damaged(seat=seat, lost=lost):
                yield "wounds" if seat == PLAYER else "harm", lost
            case events.Died(seat=seat):
                yield "fallen" if seat == PLAYER else "slain", 1
            case events.Played(seat=seat, grid=grid):
                yield "spells" if grid is None else "hired", seat == PLAYER


WATCHER = Watcher(
    _notes,
    0.25,
    "You left {wasted} of {chances} coins unspent. Mix in some cheaper cards.",
    _feats,
    good_fight=10,
)
