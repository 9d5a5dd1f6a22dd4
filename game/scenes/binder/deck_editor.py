"""The deck that is being worked on. Every change goes straight into the save."""

from msgspec.structs import replace

from game.campaign.progress import tidy_name, unused_name
from game.content.decklists import DeckList, as_text, from_text
from game.content.registry import active_shelf
from game.errors import GameError
from game.scenes.binder.deck_keeper import DeckKeeper

_LONGEST_PASTE = 100  # lines


class DeckEditor:
    """Changes the open deck, with undo, and saves each change."""

    def __init__(self, keeper: DeckKeeper, game: str) -> None:
        """It begins with the deck that would go to the table."""
        self.keeper, self.game = keeper, game
        self.cards = active_shelf(game).collectibles
        self._earlier: list[tuple[str, ...]] = []
        self.deck = keeper.deck(game)

    @property
    def names(self) -> list[str]:
        return list(self._kept())

    @property
    def is_chosen(self) -> bool:
        return self.deck == self.keeper.deck(self.game)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def faults(self, cards: tuple[str, ...] | None = None) -> list[str]:
        deck = self.deck if cards is None else replace(self.deck, cards=cards)
        return [refusal.reason for refusal in self.keeper.why_not(self.game, deck)]

    def leads(self, key: str) -> bool:
        return key in self.cards and self.cards[key].leads

    def has_room_for(self, key: str) -> bool:
        return self.deck.cards.count(key) < self.cards[key].copies

    def add(self, key: str) -> None:
        """A leader takes the place of any other."""
        if self.leads(key):
            self.edit((key, *(other for other in self.deck.cards if not self.leads(other))))
        else:
            self.edit((*self.deck.cards, key))

    def remove(self, key: str) -> None:
        """The last copy goes, so that the list keeps its order."""
        cards = list(reversed(self.deck.cards))
        cards.remove(key)
        self.edit(tuple(reversed(cards)))

    def move(self, key: str, to: str) -> None:
        """It takes the place of another card, and those between them shift along."""
        cards = list(self.deck.cards)
        place = cards.index(to)
        cards.insert(place, cards.pop(cards.index(key)))
        self.edit(tuple(cards))

    def swapped(self, old: str, new: str) -> tuple[str, ...]:
        """The cards with `new` in place of as many copies of `old` as it may have."""
        cards = list(self.deck.cards)
        room = self.cards[new].copies - cards.count(new)
        for place in [index for index, key in enumerate(cards) if key == old][:room]:
            cards[place] = new
        return tuple(cards)

    def must_replace(self, old: str, new: str) -> bool:
        """Whether `new` is better off in the place of `old` than added, as in a full deck."""
        if old == new or self.leads(old) or self.leads(new) or not self.has_room_for(new):
            return False
        return len(self.faults(self.swapped(old, new))) < len(self.faults((*self.deck.cards, new)))

    def edit(self, cards: tuple[str, ...]) -> None:
        self._earlier.append(self.deck.cards)
        self._save(replace(self.deck, cards=cards))

    def undo(self) -> None:
        self._save(replace(self.deck, cards=self._earlier.pop()))

    def open(self, name: str) -> None:
        self.deck, self._earlier = self._kept()[name], []

    def open_kept(self) -> None:
        """Opens the chosen deck even if it is illegal, and never a stand-in that is not kept."""
        if not self._kept():
            self._save(self.keeper.deck(self.game))
        wanted = (self.keeper.chosen_name(self.game), self.keeper.deck(self.game).name)
        self.open(next((name for name in wanted if name and name in self.names), self.names[0]))

    def start(self, name: str, cards: tuple[str, ...] = ()) -> None:
        self.open(self.keeper.save_deck(self.game, DeckList(name, cards)).name)

    def rename(self, name: str) -> None:
        self._save(replace(self.deck, name=name))

    def delete(self) -> None:
        self.keeper.delete_deck(self.game, self.deck.name)
        self.open_kept()

    def choose(self) -> None:
        self._save(self.deck)
        self.keeper.choose_deck(self.game, self.deck.name)

    def as_text(self) -> str:
        return as_text(self.deck, self.cards)

    def paste(self, text: str) -> list[str]:
        """Starts a new deck from a list, and gives the lines that could not be read."""
        if len(text.splitlines()) > _LONGEST_PASTE:
            raise GameError("The clipboard holds too much to be a deck. Copy one list.")
        deck, faults = from_text(text, self.cards)
        if not deck.cards:
            raise GameError(
                "The clipboard holds no cards of this game. Copy a list with one card a line."
            )
        self.start(self.unused(deck.name), deck.cards)
        return faults

    def unused(self, name: str) -> str:
        """The name, with a number after it if it is taken."""
        return unused_name(tidy_name(name) or "Deck", self._kept())

    def _kept(self) -> dict[str, DeckList]:
        return {deck.name: deck for deck in self.keeper.decks(self.game)}

    def _save(self, deck: DeckList) -> None:
        """The borrowed deck, when it is only standing in, must not replace one of its name."""
        if self.deck in self.keeper.decks(self.game):
            self.deck = self.keeper.save_deck(self.game, deck, self.deck.name)
        else:
            self.deck = self.keeper.save_deck(self.game, replace(deck, name=self.unused(deck.name)))
