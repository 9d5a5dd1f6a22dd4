"""What the innkeeper counts in Crystal Clash."""

from typing import Any

from game.campaign.advice import CHANCES, PLAYER, USED, WASTED, Notes, Watcher
from game.rules.crystal import events


def _notes(event: object, setup: Any) -> Notes:
    own = setup.decks[PLAYER]
    if isinstance(event, events.Revealed):
        placed = {placement.member: len(placement.dice) for placement in event.placed[PLAYER]}
        yield from ((USED + member.name, member.id in placed) for member in own.party)
        yield from ((CHANCES, 1), (WASTED, not placed))


WATCHER = Watcher(
    _notes, 0.1, "You placed nothing in {wasted} of {chances} rounds. Cover more numbers."
)
