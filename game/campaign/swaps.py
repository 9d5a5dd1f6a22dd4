"""CP-17: the change of deck that the innkeeper suggests to a player who keeps losing."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.campaign.advice import SLUMP, USED
from game.campaign.binder import where_to_find
from game.campaign.decks import playable, why_not
from game.campaign.progress import Progress
from game.content.campaign import Story
from game.content.campaign.model import Challenge
from game.content.decklists import DeckList
from game.content.registry import active_shelf
from game.rules.phrases import listed

AT_A_TIME = 2
"""So that the deck stays the player's own, and they can see what made the difference."""


class Suggestion(NamedTuple):
    """A legal deck of the player's own cards, and how it differs from the one that lost."""

    deck: DeckList
    swaps: dict[str, str]
    """Each card that comes in, and the one that makes way."""


def suggestion(story: Story, progress: Progress, challenge: Challenge) -> Suggestion | None:
    """The first of the challenge's answers that the player has, in place of the idlest cards."""
    tally, game = progress.tally(challenge.id), challenge.game
    if tally.slump < SLUMP:
        return None
    cards, deck = active_shelf(game).collectibles, playable(story, progress, game)[0]
    owned = [key for key in challenge.answers if f"{game}/{key}" in progress.cards]
    wanted = list(_as_many_as_fit(game, deck, owned))
    spare = [key for key in dict.fromkeys(deck.cards) if key not in wanted]
    spare.sort(key=lambda key: tally.notes.get(USED + cards[key].name, 0))
    swaps: dict[str, str] = {}
    for new in (key for key in wanted if key not in deck.cards):
        for old in spare:
            if len(swaps) < AT_A_TIME and not why_not(
                story, progress, game, changed := swapped(deck, old, new)
            ):
                deck, swaps[new] = changed, old
                spare.remove(old)
                break
    return Suggestion(deck, swaps) if swaps else None


def swapped(deck: DeckList, old: str, new: str) -> DeckList:
    return replace(deck, cards=tuple(new if key == old else key for key in deck.cards))


def _as_many_as_fit(game: str, deck: DeckList, keys: list[str]) -> Iterator[str]:
    """One leader, and as many different others as the deck has now."""
    cards = active_shelf(game).collectibles
    room = [cards[key].leads for key in set(deck.cards)]
    for key in keys:
        if cards[key].leads in room:
            room.remove(cards[key].leads)
            yield key


def in_words(story: Story, progress: Progress, challenge: Challenge) -> tuple[str, ...]:
    """The swaps, or when there are none to make, where to find a card that would help."""
    game = challenge.game
    cards = active_shelf(game).collectibles
    if suggested := suggestion(story, progress, challenge):
        swaps = (f"{cards[new].name} for {cards[old].name}" for new, old in suggested.swaps.items())
        return (f"I've had a look through your binder. I'd bring in {listed(swaps)}.",)
    no_news = {*progress.cards, *challenge.prize}
    lacking = (card for key in challenge.answers if (card := f"{game}/{key}") not in no_news)
    if progress.tally(challenge.id).slump >= SLUMP and (wanted := next(lacking, None)):
        where = where_to_find(story, progress, wanted)
        return (f"There's a card that would help: {story.cards[wanted].name}. {where}",)
    return ()
