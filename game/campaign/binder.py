"""CP-8: every card, whether the player has it, and where to find it if not."""

import msgspec

from game.campaign.decks import loan_of
from game.campaign.errands import gifts_kept
from game.campaign.progress import Progress, game_of
from game.content.campaign import Story
from game.content.decklists import Collectible, DeckList
from game.content.registry import active_shelf
from game.content.shelf import CardShelf
from game.games import CAMPAIGN_GAMES
from game.rules.registry import GAMES

PAGES = tuple(CAMPAIGN_GAMES)
PAGE_COINS = 25


class BinderSlot(msgspec.Struct, frozen=True):
    """One place in the binder. Owning a card gives as many copies as a deck may hold."""

    key: str
    """Its "game/id"."""
    card: Collectible
    owned: bool
    where: str


def slots(story: Story, progress: Progress, game: str) -> list[BinderSlot]:
    owned, gifts = set(progress.cards), gifts_kept(story, progress)
    return [
        BinderSlot(key, card, key in owned, _where(story, progress, key, gifts))
        for key, card in story.cards.items()
        if game_of(key) == game
    ]


def pages(story: Story, game: str) -> dict[str, list[str]]:
    """Each page's cards, under an id such as "crystal/3"."""
    cards = [card for card in story.cards if game_of(card) == game]
    size = 2 * CAMPAIGN_GAMES[game].binder_columns
    firsts = enumerate(range(0, len(cards), size), 1)
    return {f"{game}/{number}": cards[first : first + size] for number, first in firsts}


def unstamped(story: Story, progress: Progress) -> list[str]:
    """CP-20: the finished pages that have not yet been paid for."""
    owned = set(progress.cards)
    return [
        page
        for game in PAGES
        for page, cards in pages(story, game).items()
        if owned.issuperset(cards) and page not in progress.pages
    ]


def collection(progress: Progress, game: str) -> DeckList:
    """Every copy of every card of a game that the player owns, in the binder's order."""
    owned = set(progress.cards)
    cards = (
        card for key, card in active_shelf(game).collectibles.items() if f"{game}/{key}" in owned
    )
    copies = tuple(card.id for card in cards for _ in range(card.copies))
    return DeckList(f"The collection of {progress.name}", copies)


def where_to_find(story: Story, progress: Progress, key: str) -> str:
    return _where(story, progress, key, gifts_kept(story, progress))


def _where(story: Story, progress: Progress, key: str, gifts: dict[str, str]) -> str:
    game = game_of(key)
    title = GAMES[game].title
    if holder := story.challenges.get(progress.forfeits.get(key, "")):
        deck = "'s master deck" if holder.kind == "master" else ""
        return f"Win it back from {holder.name}{deck}."
    if key in loan_of(story, progress, game).cards:
        return f"Marta lends it when you come to {title}."
    if holder := story.prizes.get(key):
        return (
            "Ask at the heart of the Keep."
            if holder.kind == "finale"
            else f"The prize for beating {holder.name}."
        )
    if giver := gifts.get(key):
        return f"Do a good turn for {story.challenges[giver].name}."
    chests = " or in a fortress chest" if isinstance(active_shelf(game), CardShelf) else ""
    return f"Win at {title}, or look at the merchant's{chests}."
