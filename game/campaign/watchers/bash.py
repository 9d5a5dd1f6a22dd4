"""What the innkeeper counts in Clash, Slash & Bash."""

from typing import Any

from game.campaign.advice import CHANCES, HURT, PLAYER, WASTED, Notes, Watcher
from game.rules.bash import events


def _notes(event: object, setup: Any) -> Notes:
    if isinstance(event, events.Damaged) and event.seat == PLAYER:
        yield HURT + setup.name_of(event.card), event.lost
    elif isinstance(event, events.TurnEnded) and event.seat == PLAYER:
        yield from ((CHANCES, setup.terms[PLAYER, ()].figures.coins), (WASTED, event.spare))


WATCHER = Watcher(
    _notes, 0.25, "You left {wasted} of {chances} coins unspent. Mix in some cheaper cards."
)
