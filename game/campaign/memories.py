"""CP-4: what the ending recalls of this player's own campaign."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.campaign.advice import PLAYER
from game.campaign.decks import loan_of, playable
from game.campaign.progress import CloseCall, Progress, game_of
from game.content.campaign import Story
from game.content.campaign.model import Challenge, Speech, Topic
from game.match.match import Match
from game.rules.blows import ONLOOKERS
from game.rules.phrases import count

_FIRST_TABLE = "crystal"


class Memory(NamedTuple):
    """What fills a line's {name} and {number}, and who or what is shown beside it."""

    name: str
    number: str
    portraits: tuple[str, ...] = ()
    card: str = ""


def closer(
    closest: CloseCall | None, challenge: Challenge, match: Match[Any, Any, Any, Any]
) -> CloseCall | None:
    """The win with the least share of health left, if half or less. The Dreamer saw its own."""
    onlooker, result = ONLOOKERS.get(match.rules.key), match.result
    if challenge.kind == "finale" or not (onlooker and result and result.winners == (PLAYER,)):
        return closest
    left, full = onlooker.health(match.view(PLAYER), PLAYER)
    if not full or 2 * left > full or (closest and closest.left * full <= left * closest.full):
        return closest
    return CloseCall(challenge.id, left, full)


def memories(story: Story, progress: Progress) -> dict[Topic, Memory]:
    """A topic is left out if there is nothing to tell."""
    return dict(_memories(story, progress))


def recalled(lines: Sequence[Speech], known: Mapping[Topic, Memory]) -> list[Speech]:
    """The lines with their blanks filled, less those that have nothing to recall."""
    told = []
    for line in lines:
        if not line.recalls:
            told.append(line)
        elif memory := known.get(line.recalls):
            says = line.says.replace("{number}", memory.number).replace("{name}", memory.name)
            told.append(replace(line, says=says))
    return told


def _memories(story: Story, progress: Progress) -> Iterator[tuple[Topic, Memory]]:
    rivals = [each for each in story.challenges.values() if each.kind == "rival"]
    if beaten := [each for each in rivals if progress.tally(each.id).wins]:
        portraits = tuple(each.portrait for each in beaten)
        yield "rivals", Memory(beaten[0].name, count(len(beaten), "rival"), portraits)
    nemesis = max(rivals, key=lambda each: progress.tally(each.id).losses)
    if losses := progress.tally(nemesis.id).losses:
        times = {1: "once", 2: "twice"}.get(losses, f"{losses} times")
        yield "nemesis", Memory(nemesis.name, times, (nemesis.portrait,))
    card, games = _favourite(story, progress)
    number = count(games, "game") if games > 1 else "thick and thin"
    yield "favourite", Memory(story.cards[card].name, number, card=card)
    if (closest := progress.closest) and (rival := story.challenges.get(closest.challenge)):
        health = f"{closest.left} of your {closest.full} health"
        yield "closest", Memory(rival.name, health, (rival.portrait,))


def _favourite(story: Story, progress: Progress) -> tuple[str, int]:
    """The card most played, a won one before a lent one. With no count, the first deck's hero."""
    played = Counter({card: n for card, n in progress.played.items() if card in story.cards})
    for card, games in played.most_common():
        if games > 1 and card not in loan_of(story, progress, game_of(card)).cards:
            return card, games
    if played.total() and played.most_common(1)[0][1] > 1:
        return played.most_common(1)[0]
    return f"{_FIRST_TABLE}/{playable(story, progress, _FIRST_TABLE)[0].cards[0]}", 0
