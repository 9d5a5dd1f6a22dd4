"""A player's own decks, which may hold any card of the game and its mods."""

from collections.abc import Callable
from functools import partial

from game.campaign.campaign import renamed
from game.campaign.matchup import Matchup, Opponent
from game.campaign.progress import tidy_name
from game.content.decklists import DeckList
from game.content.players import Player
from game.content.registry import active_shelf
from game.content.shelf import ANY_DECK, CardShelf, Choices
from game.rules.contract import Refusal
from game.scenes.players.roster import OpenRoster

_SPARRING_BOT = "ai:normal"


class PlayerDecks:
    """The `DeckKeeper` of one player and one game. `chosen` is given the deck to be played."""

    def __init__(
        self,
        roster: OpenRoster,
        player: Player,
        game: str,
        brought: DeckList,
        chosen: Callable[[DeckList], None],
    ) -> None:
        """`brought` is the deck to begin on. If it is not the player's own, a copy is kept."""
        self._roster, self._player, self._game, self._chosen = roster, player.id, game, chosen
        taken = {deck.name: deck for deck in self.decks(game)}
        self._brought = taken.get(tidy_name(brought.name)) or self.save_deck(game, brought)

    def why_closed(self, game: str) -> str:
        return "" if game == self._game else "That is another table."

    def owned(self, game: str) -> list[str]:
        """Backwards, since the builder lists the last first."""
        return list(reversed(list(active_shelf(game).collectibles)))

    def decks(self, game: str) -> tuple[DeckList, ...]:
        return self._roster.now.decks_of(self._player, game)

    def chosen_name(self, game: str) -> str:
        return self._brought.name

    def deck(self, game: str) -> DeckList:
        shelf = active_shelf(game)
        decks = (self._brought, *self.decks(game))
        legal = (
            deck for deck in decks if deck in self.decks(game) and not self.why_not(game, deck)
        )
        return next(legal, shelf.deck_list(shelf.dealt_decks[0]))

    def why_not(self, game: str, deck: DeckList) -> list[Refusal]:
        return active_shelf(game).why_not_list(deck)

    def save_deck(self, game: str, deck: DeckList, replacing: str | None = None) -> DeckList:
        kept = renamed(deck, replacing, self.decks(game))
        name = replacing or kept.name
        self._roster.amend(lambda roster: roster.with_deck(self._player, game, name, kept))
        if replacing and replacing == self._brought.name:
            self._brought = kept
        return kept

    def delete_deck(self, game: str, name: str) -> None:
        self._roster.amend(lambda roster: roster.with_deck(self._player, game, name, None))

    def choose_deck(self, game: str, name: str) -> None:
        self._brought = next(deck for deck in self.decks(game) if deck.name == name)
        self._chosen(self._brought)

    def opponents(self, game: str) -> list[Opponent]:
        """The game's own decks."""
        shelf = active_shelf(game)
        assert isinstance(shelf, CardShelf)
        return [
            Opponent(name, portrait, shelf.plans[key], partial(_against, game, key))
            for key, name in shelf.deck_names.items()
            for portrait in [f"{game}/{shelf.deck_list(key).cards[0]}"]
        ]


def _against(game: str, key: str, deck: DeckList, seat: str) -> Matchup:
    return Matchup(game, Choices((seat, _SPARRING_BOT), (ANY_DECK, key), lists=(deck, None)))
