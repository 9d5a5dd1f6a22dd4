"""What the innkeeper counts in Dagger Lords."""

from typing import Any

from game.campaign.advice import CHANCES, PLAYER, RIVAL, WASTED, Notes, Watcher, events_of
from game.match.match import Match
from game.rules.daggers import events


def _notes(event: object, setup: Any) -> Notes:
    if isinstance(event, events.AttackRolled) and event.attacker == RIVAL and event.hit:
        yield from ((CHANCES, 1), (WASTED, not event.defence.boost))


def _feats(match: Match[Any, Any, Any, Any]) -> Notes:
    for event in events_of(match):
        match event:
            case events.Wounded(seat=seat, lost=lost):
                yield "wounds" if seat == PLAYER else "harm", lost
            case events.AttackRolled(attacker=seat, hit=False):
                yield "misses" if seat == PLAYER else "dodges", 1
            case events.BoostsRevealed(boosts=boosts):
                yield "boosts", boosts[PLAYER]
            case events.Interrupted(seat=seat):
                yield "interrupts", seat == PLAYER


WATCHER = Watcher(
    _notes,
    0.5,
    "You took {wasted} of {chances} wounds with no boost up. Keep a point back.",
    _feats,
    good_fight=2,
)
