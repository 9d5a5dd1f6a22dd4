"""What the innkeeper counts in Dagger Lords."""

from typing import Any

from game.campaign.advice import CHANCES, RIVAL, WASTED, Notes, Watcher
from game.rules.daggers import events


def _notes(event: object, setup: Any) -> Notes:
    if isinstance(event, events.AttackRolled) and event.attacker == RIVAL and event.hit:
        yield from ((CHANCES, 1), (WASTED, not event.defence.boost))


WATCHER = Watcher(
    _notes, 0.5, "You took {wasted} of {chances} wounds with no boost up. Keep a point back."
)
