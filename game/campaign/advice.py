"""CP-17: what the innkeeper counts in the player's lost games, and what she makes of it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from game.campaign.progress import Tally
from game.content.campaign.model import Challenge
from game.match.match import Match
from game.rules.bash import events as bash
from game.rules.bash.state import TURN_COINS
from game.rules.crystal import events as crystal
from game.rules.daggers import events as daggers
from game.rules.fortress import events as fortress
from game.rules.shards import events as shards
from game.rules.shards.state import DUELISTS

SLUMP = 3
PLAYER, RIVAL = 0, 1

_HURT, _USED = "hurt/", "used/"
_CHANCES, _WASTED = "chances", "wasted"
_Notes = Iterator[tuple[str, int]]

# How much waste is worth a word, as a share of the chances, and the word.
_WASTE = {
    "crystal": (0.1, "You placed nothing in {wasted} of {chances} rounds. Cover more numbers."),
    "bash": (0.25, "You left {wasted} of {chances} coins unspent. Mix in some cheaper cards."),
    "shards": (0.2, "You paid in blood for {wasted} of {chances} cards. Bring cheaper ones."),
    "daggers": (0.5, "You took {wasted} of {chances} wounds with no boost up. Keep a point back."),
    "fortress": (0.5, "You met {chances} monsters and fought {wasted} to the end. You may run."),
}


def observe(match: Match[Any, Any, Any, Any]) -> Counter[str]:
    """Counts only what the player saw happen."""
    watch = _WATCHERS[match.rules.key]
    notes: Counter[str] = Counter()
    for step in match.steps:
        for event in step.events:
            for key, amount in watch(event, match.setup) if event.seen_by(PLAYER) else ():
                notes[key] += amount
    return notes


def advise(challenge: Challenge, tally: Tally) -> tuple[str, ...]:
    if tally.slump < SLUMP:
        return ()
    notes, lines = tally.notes, []
    if hurt := _under(_HURT, notes):
        worst = max(hurt, key=hurt.__getitem__)
        share = f"{hurt[worst]} of the {sum(hurt.values())}"
        lines.append(f"I've been counting, dearie. {worst} did {share} damage that you took.")
    limit, words = _WASTE[challenge.game]
    chances, wasted = notes.get(_CHANCES, 0), notes.get(_WASTED, 0)
    if wasted > limit * chances:
        lines.append(words.format(wasted=wasted, chances=chances))
    if used := _under(_USED, notes):
        idlest = min(used, key=used.__getitem__)
        times = {0: "no dice", 1: "dice once"}.get(used[idlest], f"dice {used[idlest]} times")
        lines.append(f"{idlest} had {times} in {tally.slump} games. Try someone else there.")
    return (*lines, challenge.tip) if challenge.tip else tuple(lines)


def _under(prefix: str, notes: Mapping[str, int]) -> dict[str, int]:
    return {key.removeprefix(prefix): n for key, n in notes.items() if key.startswith(prefix)}


def _crystal(event: object, setup: Any) -> _Notes:
    own = setup.decks[PLAYER]
    if isinstance(event, crystal.Revealed):
        placed = {placement.member: len(placement.dice) for placement in event.placed[PLAYER]}
        yield from ((_USED + member.name, member.id in placed) for member in own.party)
        yield from ((_CHANCES, 1), (_WASTED, not placed))


def _bash(event: object, setup: Any) -> _Notes:
    if isinstance(event, bash.Damaged) and event.seat == PLAYER:
        yield _HURT + setup.cards[event.card].name, event.lost
    elif isinstance(event, bash.TurnEnded) and event.seat == PLAYER:
        yield from ((_CHANCES, TURN_COINS), (_WASTED, event.spare))


def _shards(event: object, setup: Any) -> _Notes:
    if isinstance(event, shards.Damaged) and event.target == DUELISTS[PLAYER]:
        bare = "Poison" if event.cause == "poison" else setup.duelist(RIVAL).name
        yield _HURT + (setup.cards[event.card].name if event.card else bare), event.lost
    elif isinstance(event, shards.Played) and event.seat == PLAYER:
        yield from ((_CHANCES, 1), (_WASTED, event.health > 0))


def _daggers(event: object, setup: Any) -> _Notes:
    if isinstance(event, daggers.AttackRolled) and event.attacker == RIVAL and event.hit:
        yield from ((_CHANCES, 1), (_WASTED, not event.defence.boost))


def _fortress(event: object, setup: Any) -> _Notes:
    if isinstance(event, fortress.Changed) and event.gauge == "life" and event.amount < 0:
        monster = setup.monsters.get(event.cause)
        yield _HURT + (monster.name if monster else "The maze itself"), -event.amount
    elif isinstance(event, fortress.Met):
        yield from ((_CHANCES, 1), (_WASTED, 1))
    elif isinstance(event, fortress.FightEnded) and event.how != "slain":
        yield _WASTED, -1


_WATCHERS: dict[str, Callable[[object, Any], _Notes]] = {
    "crystal": _crystal,
    "fortress": _fortress,
    "bash": _bash,
    "shards": _shards,
    "daggers": _daggers,
}
