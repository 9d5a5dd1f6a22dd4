"""What the innkeeper counts in Skeleton Fortress."""

from typing import Any

from game.campaign.advice import CHANCES, HURT, PLAYER, WASTED, Notes, Watcher, events_of
from game.match.match import Match
from game.rules.fortress import events


def _notes(event: object, setup: Any) -> Notes:
    if isinstance(event, events.Changed) and event.gauge == "life" and event.amount < 0:
        monster = setup.monsters.get(event.cause)
        yield HURT + (monster.name if monster else "The maze itself"), -event.amount
    elif isinstance(event, events.Met):
        yield from ((CHANCES, 1), (WASTED, 1))
    elif isinstance(event, events.FightEnded) and event.how != "slain":
        yield WASTED, -1


def _feats(match: Match[Any, Any, Any, Any]) -> Notes:
    yield "carried", match.view(PLAYER).own.gold
    for event in events_of(match):
        match event:
            case events.Changed(gauge="life", amount=amount):
                yield "wounds", max(0, -amount)
            case events.FoeWounded(wounds=wounds):
                yield "harm", wounds
            case events.FightEnded(how=how):
                yield from (("slain", how == "slain"), ("escapes", how in ("fled", "sneaked")))
            case events.ChestOpened():
                yield "chests", 1
            case events.Searched():
                yield "searches", 1


WATCHER = Watcher(
    _notes,
    0.5,
    "You met {chances} monsters and fought {wasted} to the end. You may run.",
    _feats,
    good_fight=5,
)
