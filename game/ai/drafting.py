"""Bots at a draft. Each game says what some picks are worth together, from what the cards do."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from game.content import drafts
from game.content.shelf import ANY_DECK, Choices
from game.errors import UsageError
from game.match.draft import Draft
from game.match.seats import MASTER, RANDOM
from game.rules.registry import Registry, registry_of

Appraiser = Callable[[Any, Sequence[str]], float]
"""From the game's shelf and a seat's picks so far, its leader first."""

APPRAISERS: Registry[Appraiser] = registry_of(lambda spec: spec.appraiser)
_EASY_AMONG = 3
_SPITE = 0.5
"""What the hard bot gives for keeping a card from the next rival, of its worth to them."""


def pick(draft: Draft, bot: str, rng: Random) -> str:
    cards, (seat, *later) = draft.legal(), draft.turns
    if bot == RANDOM:
        return rng.choice(cards)
    rival = next((other for other in later if other != seat), None)
    is_spiteful = bot in ("ai:hard", MASTER)

    def worth(to: int, card: str) -> float:
        return APPRAISERS[draft.game](draft.shelf, [*draft.picked[to], card])

    def score(card: str) -> float:
        spite = _SPITE * worth(rival, card) if is_spiteful and rival is not None else 0
        return round(worth(seat, card) + spite, 6)

    cards.sort(key=score, reverse=True)
    return rng.choice(cards[:_EASY_AMONG]) if bot == "ai:easy" else cards[0]


def drafted_by(bots: Sequence[str], draft: Draft, seed: int) -> Choices:
    rng = Random(seed)
    while not draft.is_over:
        draft.take(pick(draft, bots[draft.turns[0]], rng))
    return draft.drafted()


def with_decks(game: str, choices: Choices, seed: int) -> Choices:
    """Holds any draft that is asked for and still to come. Normal picks for a person."""
    if not drafts.is_asked(choices.options) or drafts.DRAFTED in choices.decks:
        return choices
    if any(choices.lists) or {*choices.decks} - {ANY_DECK}:
        raise UsageError("A draft makes the decks. Name none, or leave out draft=on.")
    return drafted_by(choices.seats, Draft(game, choices, seed), seed)
