"""The games that weigh one card against its peers among the game's own."""

from random import Random
from typing import Any

from game.content.decklists import DeckList
from game.content.shelf import Shelf
from game.errors import GameError
from game.games import SPECS
from game.lab.balance.pool import Pool
from game.lab.balance.runner import StudySettings, deal, score_of
from game.lab.simulate import play_out
from game.rules.chance import derive_seed

GAMES_A_DEAL = 2
_MOST_DRAWS = 1000


class Trial:
    """Two random decks play one deal twice: each holds the card once, and a peer once.

    Much of the luck of decks and dice then cancels. The decks are of the game's own cards, so a
    card meets the same deals whatever else is in its mod.
    """

    def __init__(self, settings: StudySettings, shelf: Shelf[Any], own: Pool, key: str) -> None:
        """`shelf` has the card, and `own` is the game's without any mod."""
        self._settings, self._shelf, self._own, self._key = settings, shelf, own, key
        card = shelf.collectibles[key]
        self._kind = own.leaders if card.leads else own.others
        others = [other for other in self._kind if other != key]
        alike = [other for other in others if own.cards[other].rarity == card.rarity]
        self._peers = (SPECS[settings.game].balance.rarity_is_strength and alike) or others

    def score(self, number: int) -> float:
        """The card's mean score over the two games of that deal."""
        seed = derive_seed("trial", self._settings.seed, number)
        rng, effort = Random(seed), SPECS[self._settings.game].balance.effort
        peer = rng.choice(self._peers)
        (one, one_usual), (other, other_usual) = self._decks(rng, peer), self._decks(rng, peer)
        total = 0.0
        for seat, pairing in enumerate(((one, other_usual), (one_usual, other))):
            match = deal(self._settings, pairing, seed, self._shelf)
            total += score_of(play_out(match, self._settings.effort * effort), seat)
        return total / GAMES_A_DEAL

    def _decks(self, rng: Random, peer: str) -> tuple[DeckList, DeckList]:
        """One deck with the card, and the same with the peer in its place."""
        for _ in range(_MOST_DRAWS):
            build = list(self._own.draw(rng, avoiding=(self._key, peer)))
            rng.shuffle(build)  # a member's place can matter
            place = next(key for key in build if key in self._kind)
            mine, usual = (self._listed(build, place, key) for key in (self._key, peer))
            if not (self._shelf.why_not_list(mine) or self._shelf.why_not_list(usual)):
                return mine, usual
        raise GameError(f"No random deck may hold {self._key}, so it cannot be tried.")

    def _listed(self, build: list[str], old: str, new: str) -> DeckList:
        cards, keys = self._shelf.collectibles, (new if key == old else key for key in build)
        copies = (key for key in keys for _ in range(cards[key].copies))
        return DeckList("Trial deck", tuple(copies))
