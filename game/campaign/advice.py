"""CP-17: what the innkeeper counts in the player's lost games, and what she makes of it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from game.campaign.progress import Tally
from game.content.campaign.model import Challenge
from game.games import CAMPAIGN_GAMES
from game.match.match import Match
from game.rules.registry import Registry

SLUMP = 3
PLAYER, RIVAL = 0, 1

HURT, USED = "hurt/", "used/"
CHANCES, WASTED = "chances", "wasted"
Notes = Iterator[tuple[str, int]]


class Watcher(NamedTuple):
    """What is counted in one game, and what is said of it."""

    notes: Callable[[object, Any], Notes]
    """From an event and the set-up, what to add to which count."""
    waste_limit: float
    """How much waste is worth a word, as a share of the chances."""
    waste_words: str
    feats: Callable[[Match[Any, Any, Any, Any]], Notes]
    """What the player did, to be added up."""
    good_fight: int
    """The harm that a player must do for a loss to pay."""


WATCHERS: Registry[Watcher] = Registry(
    **{game: part.watcher for game, part in CAMPAIGN_GAMES.items()}
)


def events_of(match: Match[Any, Any, Any, Any]) -> Iterator[object]:
    return (event for step in match.steps for event in step.events)


def observe(match: Match[Any, Any, Any, Any]) -> Counter[str]:
    """Counts only what the player saw happen."""
    watch = WATCHERS[match.rules.key].notes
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
    if hurt := _under(HURT, notes):
        worst = max(hurt, key=hurt.__getitem__)
        share = f"{hurt[worst]} of the {sum(hurt.values())}"
        lines.append(f"I've been counting, dearie. {worst} did {share} damage that you took.")
    watcher = WATCHERS[challenge.game]
    chances, wasted = notes.get(CHANCES, 0), notes.get(WASTED, 0)
    if wasted > watcher.waste_limit * chances:
        lines.append(watcher.waste_words.format(wasted=wasted, chances=chances))
    if used := _under(USED, notes):
        idlest = min(used, key=used.__getitem__)
        times = {0: "no dice", 1: "dice once"}.get(used[idlest], f"dice {used[idlest]} times")
        lines.append(f"{idlest} had {times} in {tally.slump} games. Try someone else there.")
    return (*lines, challenge.tip) if challenge.tip else tuple(lines)


def _under(prefix: str, notes: Mapping[str, int]) -> dict[str, int]:
    return {key.removeprefix(prefix): n for key, n in notes.items() if key.startswith(prefix)}
