"""What the innkeeper counts in Shard Duel."""

from typing import Any

from game.campaign.advice import CHANCES, HURT, PLAYER, RIVAL, WASTED, Notes, Watcher
from game.rules.shards import events
from game.rules.shards.state import DUELISTS


def _notes(event: object, setup: Any) -> Notes:
    if isinstance(event, events.Damaged) and event.target == DUELISTS[PLAYER]:
        bare = "Poison" if event.cause == "poison" else setup.duelist(RIVAL).name
        yield HURT + (setup.name_of(event.card) if event.card else bare), event.lost
    elif isinstance(event, events.Played) and event.seat == PLAYER:
        yield from ((CHANCES, 1), (WASTED, event.health > 0))


WATCHER = Watcher(
    _notes, 0.2, "You paid in blood for {wasted} of {chances} cards. Bring cheaper ones."
)
