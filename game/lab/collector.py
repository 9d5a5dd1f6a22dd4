"""A bot that plays a campaign as a keen player would: it wins cards, buys them and tries them."""

from collections.abc import Collection, Iterator
from random import Random
from typing import get_args

from msgspec.structs import replace

from game.campaign.campaign import Campaign
from game.campaign.ladder import urgency
from game.campaign.loot import Outcome
from game.campaign.progress import game_of
from game.content.decklists import DeckList
from game.content.registry import shipped
from game.content.shelf import CardShelf
from game.lab.proving import STAND_IN, wins_game
from game.lab.simulate import play_out
from game.rules.contract import Rarity

QUICK_TO_TEST = ("crystal", "daggers")
"""The games in which a change is tested before it is kept. Elsewhere rarity decides."""
_FIRST_ROUND = 8
_RARITIES: tuple[Rarity, ...] = get_args(Rarity)


class Collector:
    """It uses only what a screen can, so whatever it reaches a player can reach."""

    def __init__(
        self, campaign: Campaign, seat: str, effort: float, games: Collection[str] = ()
    ) -> None:
        """With `games`, it keeps to their tables for as long as the story allows."""
        self.campaign = campaign
        self.decisions = 0
        self._seat, self._effort, self._games = seat, effort, games
        self._rng = Random(campaign.progress.seed)
        self._untried: list[str] = []

    def prepare(self) -> str:
        """Does all that comes between matches, and gives the challenge to play next."""
        campaign = self.campaign
        while not (step := campaign.next_step()).challenge:
            if campaign.loot:
                self._take_loot()
            elif step.game:
                campaign.mark_lesson_seen(step.game)
            else:
                campaign.mark_told(campaign.beats()[0].id)
        if campaign.sitting:
            return step.challenge
        challenge = self._on_route() or step.challenge
        self._shop(campaign.offer(challenge).challenge.game)
        self._build(challenge)
        return challenge

    def play(self, challenge: str) -> Outcome:
        match = (self.campaign.sitting or self.campaign.begin(challenge, self._seat)).match
        play_out(match, self._effort)
        self.decisions += len(match.steps)
        return self.campaign.settle()

    def _on_route(self) -> str | None:
        unbeaten = [
            offer
            for offer in self.campaign.offers()
            if offer.state == "open"
            and (offer.challenge.game in self._games or offer.challenge.kind in ("run", "finale"))
        ]
        return min(unbeaten, key=urgency).challenge.id if self._games and unbeaten else None

    def _take_loot(self) -> None:
        while loot := self.campaign.loot:
            best = max(loot.cards, key=self._worth)
            self._untried.append(self.campaign.take_loot(loot.cards.index(best)))

    def _shop(self, game: str) -> None:
        """One card for the coming game, or after the ending any card at all."""
        campaign = self.campaign
        wanted = [
            ware.card
            for ware in campaign.wares()
            if ware.price <= campaign.progress.coins
            and (campaign.finished or game_of(ware.card) == game)
        ]
        if wanted:
            campaign.buy(max(wanted, key=self._worth))
            self._take_loot()

    def _worth(self, card: str) -> int:
        return _RARITIES.index(self.campaign.story.cards[card].rarity)

    def _build(self, challenge: str) -> None:
        """Tries each new card in the deck, and after a loss an old one too."""
        campaign = self.campaign
        offer = campaign.offer(challenge)
        game = offer.challenge.game
        fresh = [card for card in self._untried if game_of(card) == game]
        self._untried = [card for card in self._untried if card not in fresh]
        keys = [campaign.story.cards[card].id for card in fresh]
        deck = before = campaign.deck(game)
        spare = [key for key in campaign.owned(game) if key not in deck.cards]
        if offer.tally.slump and spare:
            keys.append(self._rng.choice(spare))
        for key in keys:
            deck = self._best([deck, *self._swaps(game, deck, key)], challenge)
        if deck == before:
            return
        if isinstance(shipped(game), CardShelf):
            campaign.save_deck(game, deck, replacing=deck.name)
        else:
            campaign.choose_leader(game, deck.cards[0])

    def _swaps(self, game: str, deck: DeckList, key: str) -> Iterator[DeckList]:
        for old in dict.fromkeys(deck.cards):
            swapped = replace(
                deck, cards=tuple(key if each == old else each for each in deck.cards)
            )
            if key not in deck.cards and not self.campaign.why_not(game, swapped):
                yield swapped

    def _best(self, decks: list[DeckList], challenge: str) -> DeckList:
        campaign = self.campaign
        game = campaign.offer(challenge).challenge.game
        if game in QUICK_TO_TEST and not campaign.finished:
            return self._race(decks, challenge)
        self._rng.shuffle(decks)
        return max(decks, key=lambda deck: sum(self._worth(f"{game}/{key}") for key in deck.cards))

    def _race(self, decks: list[DeckList], challenge: str) -> DeckList:
        """Tests each deck, dropping the worse half after every round of games."""
        wins = dict.fromkeys(decks, 0)
        games = _FIRST_ROUND
        while len(decks) > 1:
            first = self._rng.randrange(1 << 30)
            for deck in decks:
                matchup = self.campaign.matchup(challenge, deck, STAND_IN)
                wins[deck] += sum(wins_game(matchup, first + n, self._effort) for n in range(games))
            decks = sorted(decks, key=wins.__getitem__, reverse=True)[: (len(decks) + 1) // 2]
            games *= 2
        return decks[0]
