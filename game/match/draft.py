"""A draft: the seats take turns at cards that lie face up, and end with a legal deck each."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from game.content.decklists import DeckList
from game.content.drafts import DRAFTED, DraftFormat
from game.content.registry import active_shelf
from game.content.shelf import Choices
from game.errors import UsageError
from game.match.match import IllegalActionError
from game.rules.chance import derive_seed
from game.rules.contract import Refusal

SPREAD = 7
_SPARE_LEADERS = 2


def _orders(seats: int, picks: int, first: int) -> Iterator[list[int]]:
    """The turns at each spread. Two seats go there and back, and the first pick moves on.

    >>> list(_orders(2, 3, 0))
    [[0, 1, 1, 0], [1, 0]]
    """
    while picks:
        there = [(first + turn) % seats for turn in range(seats)]
        order = there + there[::-1] if seats == 2 and picks > 1 else there
        yield order
        picks, first = picks - len(order) // seats, first + 1


class Draft:
    """Nothing is secret but the spreads to come. What a spread has left is swept away."""

    def __init__(self, game: str, choices: Choices, seed: int) -> None:
        self.game, self.choices, self.shelf = game, choices, active_shelf(game)
        self.shelf.check_seats(choices)
        if not (form := self.shelf.draft_format(choices)):
            raise UsageError("This game has no cards to draft.")
        self.format: DraftFormat = form
        self.picked: list[list[str]] = [[] for _ in choices.seats]
        self.spread: list[str] = []
        self.laid: tuple[str, ...] = ()
        """The spread as it was before any pick."""
        self.turns: list[int] = []
        """The seats that are still to pick from this spread, in order."""
        self._rng, seats = Random(derive_seed("draft", seed)), len(choices.seats)
        cards = self._rng.sample(
            list(self.shelf.collectibles.values()), len(self.shelf.collectibles)
        )
        self._pile = [card.id for card in cards if not card.leads]
        self._leaders = [card.id for card in cards if card.leads][: seats + _SPARE_LEADERS]
        first = self._rng.randrange(seats)
        self._orders = [*_orders(seats, bool(self._leaders), first)]
        self._orders += _orders(seats, form.picks, first + len(self._orders))
        self.size = form.picks + bool(self._leaders)
        """The picks that each seat makes."""
        self._lay_out()

    @property
    def is_over(self) -> bool:
        return not self.turns

    def why_not(self, card: str) -> str:
        form = self.format
        if card not in self.spread:
            return "That card is not on the table."
        held = len(form.limited.intersection(self.picked[self.turns[0]]))
        if card in form.limited and held >= form.most:
            return f"You have all the {form.limited_word} that a deck may hold."
        return ""

    def legal(self) -> list[str]:
        return [card for card in self.spread if not self.why_not(card)]

    def take(self, card: str) -> None:
        if why := self.why_not(card):
            raise IllegalActionError(Refusal(why, ""))
        self.spread.remove(card)
        self.picked[self.turns.pop(0)].append(card)
        if not self.turns:
            self._lay_out()

    def drafted(self) -> Choices:
        """The choices, with each seat's picks for its deck."""
        cards, copies = self.shelf.collectibles, self.format.copies
        lists = (
            tuple(key for key in picks for _ in range(1 if cards[key].leads else copies))
            for picks in self.picked
        )
        decks = tuple(DeckList("Drafted deck", each) for each in lists)
        return replace(self.choices, decks=(DRAFTED,) * len(decks), lists=decks)

    def _lay_out(self) -> None:
        """So few limited cards are laid that a seat at its limit always has another to take."""
        self._pile += [key for key in self.spread if not self.shelf.collectibles[key].leads]
        self.spread, self.turns = [], self._orders.pop(0) if self._orders else []
        if self._leaders:
            self.spread, self._leaders = self._leaders, []
        elif self.turns:
            limited = [key for key in self._pile if key in self.format.limited]
            held_back = set(limited[SPREAD - len(self.turns) :])
            self.spread = [key for key in self._pile if key not in held_back][:SPREAD]
            self._pile = [key for key in self._pile if key not in self.spread]
        self.laid = tuple(self.spread)
