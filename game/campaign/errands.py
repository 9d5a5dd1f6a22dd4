"""The notice board (CP-21) and the regulars' favours (CP-22), as they stand for a player."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from msgspec.structs import replace

from game.campaign.ladder import Ladder
from game.campaign.progress import Bout, Progress, game_of
from game.content.campaign import Story
from game.content.campaign.inn import Bounty, Errand
from game.content.campaign.tasks import Term
from game.rules.chance import derive_seed

NOTICES = 3


def pinned(story: Story, progress: Progress) -> Progress:
    """With a full board. A notice that can no longer be done comes down."""
    ladder, bounties = Ladder(story, progress), story.inn.bounties

    def can_hang(key: str) -> bool:
        return key in bounties and (
            key in progress.met or _is_open(bounties[key], ladder, progress)
        )

    board = list(filter(can_hang, progress.board))
    if len(board) < NOTICES:
        taken = {*board, *progress.claimed}
        pile = [key for key in bounties if key not in taken and can_hang(key)]
        while pile and len(board) < NOTICES:
            hung = [bounties[key] for key in board]
            board.append(min(pile, key=lambda key: _turn(bounties[key], hung, progress)))
            pile.remove(board[-1])
    return replace(progress, board=tuple(board))


def with_room(story: Story, progress: Progress) -> Progress:
    """A notice makes way for something new, unless it is met or a deck may be built for it."""
    unmet = (key for key in progress.board if key not in progress.met)
    oldest = next((key for key in unmet if not story.inn.bounties[key].task.using), None)
    return torn_down(progress, oldest) if oldest and len(progress.board) == NOTICES else progress


def torn_down(progress: Progress, key: str) -> Progress:
    """It goes to the bottom of the pile."""
    return replace(
        progress,
        board=tuple(other for other in progress.board if other != key),
        torn=(*(other for other in progress.torn if other != key), key),
    )


def _is_open(bounty: Bounty, ladder: Ladder, progress: Progress) -> bool:
    task = bounty.task
    return (
        all(card in progress.cards for card in task.using)
        and ladder.standing.meets(bounty.needs)
        and not ladder.why_closed(task.table)
        and not (task.against and ladder.offer(task.against).locked)
    )


def _turn(bounty: Bounty, hung: list[Bounty], progress: Progress) -> tuple[int, ...]:
    """Whatever was torn down comes last. Untried things come first, and then another table."""
    key, task = bounty.errand.id, bounty.task
    untried = any(card not in progress.played for card in task.using)
    untried |= task.table not in map(game_of, progress.played)
    return (
        progress.torn.index(key) if key in progress.torn else -1,
        not untried,
        sum(other.task.table == task.table for other in hung),
        derive_seed("bounty", progress.seed, key),
    )


def favours(story: Story, progress: Progress) -> dict[str, Errand]:
    """What each regular last asked for, done or not."""
    asked = {}
    for rival, regular in story.inn.regulars.items():
        told = regular.chapters[: progress.talks.get(rival, 0)]
        if told and (favour := told[-1].favour):
            asked[rival] = favour
    return asked


def gifts_kept(story: Story, progress: Progress) -> dict[str, str]:
    """The cards that end a story, and who has each. After the ending they can be won as well."""
    if Ladder(story, progress).finished:
        return {}
    return {each.card: rival for rival, each in story.inn.regulars.items() if each.card}


def to_do(story: Story, progress: Progress) -> list[Errand]:
    notices = (story.inn.bounties[key].errand for key in progress.board)
    errands = (*favours(story, progress).values(), *notices)
    return [errand for errand in errands if errand.id not in progress.met]


class Attempt(NamedTuple):
    """An errand that a win in this match might meet."""

    id: str
    name: str
    terms: list[Term]

    @property
    def state(self) -> Literal["met", "unmet", "missed"]:
        """As it would stand on a win just now. It is missed once a limit is passed."""
        failing = [term for term in self.terms if not term.holds]
        if all(term.is_a_goal for term in failing):
            return "unmet" if failing else "met"
        return "missed"


def attempts(
    story: Story, progress: Progress, bout: Bout, feats: Mapping[str, int]
) -> list[Attempt]:
    return [
        Attempt(errand.id, errand.name, task.terms(feats))
        for errand in to_do(story, progress)
        if (task := errand.task)
        and task.suits(bout.game, bout.challenge)
        and task.is_equipped(bout.deck)
    ]
