"""The player's decks: which can be played, and what a Crystal Clash deck can do with dice."""

from itertools import product

import msgspec
from msgspec.structs import replace

from game.campaign.progress import Progress
from game.content.campaign import Story
from game.content.campaign.model import OWN_LOAN, Loan
from game.content.decklists import DeckList
from game.content.registry import active_shelf
from game.rules.contract import Refusal
from game.rules.crystal.cards import Deck
from game.rules.crystal.placing import placements
from game.rules.crystal.state import Side

_FACES = range(1, 7)


class Rolls(msgspec.Struct, frozen=True):
    """CP-13: which rolls a Crystal Clash party can use."""

    totals: dict[int, tuple[str, ...]]
    """The members that take each total from 1 to 12."""
    pairs: dict[tuple[int, int], tuple[str, ...]]
    """The members that each of the 36 rolls of two dice can go on, singly or together."""

    @property
    def share(self) -> float:
        """The chance that two dice find a place."""
        return sum(map(bool, self.pairs.values())) / len(self.pairs)


def rolls(listed: DeckList) -> Rolls:
    """The list may be unfinished: no hero, or any number of members."""
    shelf = active_shelf("crystal")
    party = tuple(shelf.members[key] for key in dict.fromkeys(listed.cards) if key in shelf.members)
    deck = Deck(listed.name, next(iter(shelf.heroes.values())), party)
    return Rolls(
        {total: tuple(m.id for m in party if total in m.numbers) for total in range(1, 13)},
        {
            roll: tuple(dict.fromkeys(move.member for move in placements(Side(roll=roll), deck)))
            for roll in product(_FACES, _FACES)
        },
    )


def loan_of(story: Story, progress: Progress, game: str) -> Loan:
    """What a table has lent this player."""
    loans = story.tables[game].loans
    return loans.get(progress.borrowed.get(game, OWN_LOAN), loans[OWN_LOAN])


def borrowing(story: Story, progress: Progress, game: str, key: str) -> Progress:
    """The table's own deck, which stood in until the choice was made, is handed back."""
    own = story.tables[game].loans[OWN_LOAN]
    cards = tuple(card for card in progress.cards if card not in own.cards)
    deck = story.tables[game].loans[key].deck
    made = (each for each in progress.decks[game] if each != own.deck and each.name != deck.name)
    decks = progress.decks | {game: (deck, *made)}
    return replace(progress, cards=cards, decks=decks, borrowed=progress.borrowed | {game: key})


def why_not(story: Story, progress: Progress, game: str, listed: DeckList) -> list[Refusal]:
    """The game's own reasons, then each card that the player lacks."""
    refusals = active_shelf(game).why_not_list(listed)
    for key in (f"{game}/{each}" for each in dict.fromkeys(listed.cards)):
        if key in story.cards and key not in progress.cards:
            name = story.cards[key].name
            if holder := story.challenges.get(progress.forfeits.get(key, "")):
                refusals.append(Refusal(f"{holder.name} has your {name}. Win it back.", "CP-11"))
            else:
                refusals.append(Refusal(f"{name} is not in your binder yet.", "CP-13"))
    return refusals


def playable(story: Story, progress: Progress, game: str) -> list[DeckList]:
    """CP-11: the legal decks, the chosen one first. With none, the borrowed deck stands in."""
    legal = [d for d in progress.decks.get(game, ()) if not why_not(story, progress, game, d)]
    legal.sort(key=lambda deck: deck.name != progress.chosen.get(game))
    return legal or [loan_of(story, progress, game).deck]


def for_free_play(story: Story, progress: Progress, game: str) -> list[DeckList]:
    """CP-15: the playable decks, then those of the player's cards that a house rule would allow."""
    shelf, decks = active_shelf(game), playable(story, progress, game)
    for deck in progress.decks.get(game, ()):
        owned = all(f"{game}/{key}" in progress.cards for key in deck.cards)
        if owned and deck not in decks and shelf.rules_allowing(deck):
            decks.append(deck)
    return decks


def furnished(story: Story, progress: Progress, games: list[str]) -> Progress:
    """With the open tables' lent cards in the binder, and a deck to begin on at each."""
    lent = (card for game in games for card in loan_of(story, progress, game).cards)
    starters = {game: (loan_of(story, progress, game).deck,) for game in games}
    cards = tuple(dict.fromkeys((*progress.cards, *lent)))
    return replace(progress, cards=cards, decks=starters | progress.decks)
