"""What the innkeeper counts in Shard Duel."""

from typing import Any

from game.campaign.advice import CHANCES, HURT, PLAYER, RIVAL, WASTED, Notes, Watcher, events_of
from game.match.match import Match
from game.rules.shards import events
from game.rules.shards.state import DUELISTS


def _notes(event: object, setup: Any) -> Notes:
    if isinstance(event, events.Damaged) and event.target == DUELISTS[PLAYER]:
        bare = "Poison" if event.cause == "poison" else setup.duelist(RIVAL).name
        yield HURT + (setup.name_of(event.card) if event.card else bare), event.lost
    elif isinstance(event, events.Played) and event.seat == PLAYER:
        yield from ((CHANCES, 1), (WASTED, event.health > 0))


def _feats(match: Match[Any, Any, Any, Any]) -> Notes:
    for event in events_of(match):
        match event:
            case events.Damaged(target=target, lost=lost) if target in DUELISTS:
                yield "wounds" if target == DUELISTS[PLAYER] else "harm", lost
            case events.Played(seat=seat, how=how, health=health) if seat == PLAYER:
                yield from (("blood", health), ("counters", how == "counter"))
            case events.Captured(seat=seat):
                yield "captures", seat == PLAYER
            case events.Healed(seat=seat, gained=gained) if seat == PLAYER:
                yield "heal", gained


WATCHER = Watcher(
    _notes,
    0.2,
    "You paid in blood for {wasted} of {chances} cards. Bring cheaper ones.",
    _feats,
    good_fight=15,
)
