"""A match against a bot with the card in hand. It is not saved, and counts in no record."""

from collections.abc import Callable
from random import Random
from typing import cast

from pygame import FRect

from game.content.crystal import CrystalShelf
from game.content.registry import unmodded
from game.content.shelf import HUMAN, Choices
from game.match.match import Match
from game.rules.contract import Result
from game.rules.crystal.cards import Deck, Hero, Member
from game.rules.crystal.state import Setup
from game.rules.registry import GAMES
from game.scenes import routes
from game.scenes.table.host import Host
from game.scenes.table.result import ResultPanel
from game.storage.sittings import Score, Sitting
from game.ui.app import App

_SEATS = (HUMAN, "ai:normal")
_NO_SCORE = Score((0, 0))


def holding(deck: Deck, card: Hero | Member) -> Deck:
    """With the card in place of the one most like it, in its effects and then its numbers."""
    if isinstance(card, Hero):
        return Deck(deck.name, card, deck.party)
    kinds, numbers = {effect.do for effect in card.effects}, set(card.numbers)

    def preview(member: Member) -> tuple[int, int]:
        return sum(e.do in kinds for e in member.effects), len(numbers & set(member.numbers))

    out = max(deck.party, key=preview)
    return Deck(deck.name, deck.hero, tuple(card if each is out else each for each in deck.party))


class Tryout(Host):
    """Hosts a match in which the new card is tried.

    Both sides have one starter deck, so the card is all that sets them apart.
    """

    def __init__(
        self, app: App, card: Hero | Member, back: Callable[[], None], score: Score = _NO_SCORE
    ) -> None:
        seed, shelf = routes.fresh_seed(), cast(CrystalShelf, unmodded("crystal"))
        deck = shelf.decks[Random(seed).choice(shelf.dealt_decks)]
        match = Match(GAMES["crystal"], Setup((holding(deck, card), deck), human=0), _SEATS, seed)
        super().__init__(app, Sitting(Choices(_SEATS), match, score))
        self._card, self._back = card, back

    @property
    def saves(self) -> bool:
        return False

    def save(self) -> None:
        """The player's own unfinished game keeps its place."""

    def finish(self, result: Result, why: str, open_log: Callable[[], None]) -> None:
        self.app.open(_Outcome(self, result, why, open_log))

    def leave(self) -> None:
        self._back()

    def again(self) -> None:
        routes.to_hosted_table(Tryout(self.app, self._card, self._back, self.sitting.score))


class _Outcome(ResultPanel):
    """The result of a try-out, with its own buttons."""

    def __init__(self, host: Tryout, result: Result, why: str, log: Callable[[], None]) -> None:
        super().__init__(host.app, host.sitting, result, why, log)
        self._host = host

    def show_buttons(self, area: FRect, y: float) -> None:
        x, host = area.centerx, self._host
        self.button(
            "back_to_the_workshop",
            "Back to the workshop",
            (x - 190, y),
            host.leave,
            size=(360, 60),
            main=True,
        )
        self.button("play_again", "Play again", (x + 120, y), host.again, size=(220, 52))
        self.button("log", "Log", (x + 310, y), self._open_log, size=(120, 52))
