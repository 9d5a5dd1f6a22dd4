"""What the innkeeper counts in Skeleton Fortress."""

from typing import Any

from game.campaign.advice import CHANCES, HURT, WASTED, Notes, Watcher
from game.rules.fortress import events


def _notes(event: object, setup: Any) -> Notes:
    if isinstance(event, events.Changed) and event.gauge == "life" and event.amount < 0:
        monster = setup.monsters.get(event.cause)
        yield HURT + (monster.name if monster else "The maze itself"), -event.amount
    elif isinstance(event, events.Met):
        yield from ((CHANCES, 1), (WASTED, 1))
    elif isinstance(event, events.FightEnded) and event.how != "slain":
        yield WASTED, -1


WATCHER = Watcher(
    _notes, 0.5, "You met {chances} monsters and fought {wasted} to the end. You may run."
)
