"""What a finished match pays (CP-9 to CP-11)."""

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random
from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from game.campaign.advice import PLAYER, observe
from game.campaign.decks import loan_of
from game.campaign.errands import attempts, gifts_kept
from game.campaign.feats import feats_of, was_a_fight
from game.campaign.ladder import Ladder
from game.campaign.memories import closer
from game.campaign.progress import Bout, Loot, Progress, Source, Tally, game_of
from game.content.campaign import Story
from game.content.campaign.model import Challenge, Seal
from game.content.registry import active_shelf
from game.content.shelf import CardShelf
from game.match.match import Match
from game.rules.chance import derive_seed
from game.rules.contract import CONCEDED, Rarity, Result
from game.rules.fortress.events import ChestOpened

Verdict = Literal["won", "lost", "drawn", "conceded"]

PRICES: dict[Rarity, int] = {"common": 15, "uncommon": 30, "rare": 60, "legendary": 120}
COINS: dict[Verdict, int] = {"won": 6, "drawn": 3, "lost": 2, "conceded": 0}
"""For each tier of the challenge."""
SPARE_CARD_COINS = 10
"""Paid in place of a card when there is none left to give."""
CHOICE = 3
GOLD_TO_A_COIN = 50
PLAN_AFTER = 1
"""CP-19: the different challenges won before the win that offers a new plan."""

_WEIGHTS: dict[Rarity, tuple[int, int, int]] = {
    "common": (12, 6, 3),
    "uncommon": (6, 8, 6),
    "rare": (2, 5, 8),
    "legendary": (0, 1, 3),
}
"""By tier. A weight of 0 comes up only when nothing else is left."""


class Outcome(msgspec.Struct, frozen=True):
    """What a match came to. Its cards wait in `Campaign.loot`."""

    challenge: Challenge
    verdict: Verdict
    coins: int
    says: str
    """The rival's last word. Empty in the fortress."""
    seal: Seal | None
    """A seal that was won just now."""
    forfeit: str | None
    """The card that was lost to the ante."""
    carried: int = 0
    """How many of the coins were gold carried out of the fortress."""
    errands: tuple[str, ...] = ()
    """The names of the bounties and favours that it met."""


def obtainable(story: Story, progress: Progress, games: Collection[str]) -> list[str]:
    """CP-10: the games' cards that the player lacks, less those that a rival is keeping."""
    out = {*progress.cards, *story.prizes, *progress.forfeits, *gifts_kept(story, progress)}
    return [card for card in story.cards if game_of(card) in games and card not in out]


def draw(story: Story, pool: Sequence[str], count: int, tier: int, rng: Random) -> list[str]:
    left, drawn = list(pool), list[str]()
    while left and len(drawn) < count:
        weights = [_WEIGHTS[story.cards[card].rarity][tier - 1] for card in left]
        drawn += rng.choices(left, weights if any(weights) else None)
        left.remove(drawn[-1])
    return drawn


def gain(progress: Progress, card: str, source: Source | None = None) -> Progress:
    """The card goes in the binder at once. With a source, it also waits to be turned over."""
    return replace(
        progress,
        cards=tuple(dict.fromkeys((*progress.cards, card))),
        forfeits={lost: holder for lost, holder in progress.forfeits.items() if lost != card},
        stock=tuple(ware for ware in progress.stock if ware != card),
        loot=(*progress.loot, Loot(source, (card,))) if source else progress.loot,
    )


def stake(
    story: Story, progress: Progress, challenge: Challenge, deck: Sequence[str]
) -> str | None:
    """CP-11: a card from the deck being played. What was lent is not the player's to bet."""
    cards = dict.fromkeys(f"{challenge.game}/{key}" for key in deck)
    own = [card for card in cards if card not in loan_of(story, progress, challenge.game).cards]
    if not (challenge.deck and own):
        return None
    return Random(derive_seed("stake", progress.seed, progress.matches)).choice(own)


class Payout:
    """One finished match's whole effect, as a new `progress` and an `outcome` to show."""

    def __init__(
        self,
        story: Story,
        before: Progress,
        bout: Bout,
        match: Match[Any, Any, Any, Any],
        result: Result,
    ) -> None:
        self._story = story
        self._rng = Random(derive_seed("loot", before.seed, before.matches))
        self._ladder = Ladder(story, before)
        offer = self._ladder.offer(bout.challenge)
        self._challenge = challenge = offer.challenge
        verdict = _verdict(match, result)
        feats = feats_of(match)
        earned = verdict == "won" or (verdict != "conceded" and was_a_fight(bout.game, feats))
        carried = feats["carried"] // GOLD_TO_A_COIN * (verdict == "won")
        played = Counter(before.played)
        played.update(dict.fromkeys(bout.deck, 1) if verdict != "conceded" else {})
        self.progress = replace(
            before,
            bout=None,
            matches=before.matches + 1,
            coins=before.coins + COINS[verdict] * challenge.tier * earned + carried,
            played=dict(played),
            closest=closer(before.closest, challenge, match),
            tallies=before.tallies | {challenge.id: _tallied(offer.tally, verdict, match)},
        )
        if verdict != "conceded":
            self._open_chests(match)
        at_risk = bout.stake in story.cards and bout.stake in before.cards  # its mod may be off
        forfeit = bout.stake if at_risk and verdict in ("lost", "conceded") else None
        if forfeit:
            self._forfeit(forfeit)
        tried = attempts(story, before, bout, feats) if verdict == "won" else []
        errands = [each for each in tried if each.state == "met"]
        self.progress = replace(self.progress, met=(*before.met, *(each.id for each in errands)))
        if verdict == "won":
            self._pay_win(offer.prize, offer.holds, staked=bool(bout.stake))
        voice = challenge.voice
        says = "" if not voice else voice.lose if verdict == "won" else voice.win
        self.outcome = Outcome(
            challenge,
            verdict,
            coins=self.progress.coins - before.coins,
            says="" if verdict == "drawn" else says,
            seal=challenge.seal if verdict == "won" and not offer.tally.wins else None,
            forfeit=forfeit,
            carried=carried,
            errands=tuple(errand.name for errand in errands),
        )

    def _open_chests(self, match: Match[Any, Any, Any, Any]) -> None:
        """SF-45: kept whether the hero wins or falls."""
        games = [
            game for game in self._ladder.open_tables() if isinstance(active_shelf(game), CardShelf)
        ]
        for step in match.steps:
            for event in step.events:
                if isinstance(event, ChestOpened):
                    self._give_one(self._pool(games), "chest")

    def _forfeit(self, card: str) -> None:
        self.progress = replace(
            self.progress,
            cards=tuple(other for other in self.progress.cards if other != card),
            forfeits=self.progress.forfeits | {card: self._challenge.id},
        )

    def _pay_win(self, prize: Sequence[str], held: Sequence[str], *, staked: bool) -> None:
        for card in held:
            self.progress = gain(self.progress, card, "won_back")
        for card in prize:
            self.progress = gain(self.progress, card, "prize")
        if staked:
            self._give_one(self._from_rivals_deck() or self._pool([self._challenge.game]), "ante")
        if leaders := self._new_plans():  # last, so that nothing above can be among the three
            self._offer(Loot("plan", leaders))
        else:
            self._offer_choice()

    def _offer(self, choice: Loot) -> None:
        self.progress = replace(self.progress, loot=(*self.progress.loot, choice))

    def _new_plans(self) -> tuple[str, ...]:
        """CP-19: the leaders of three plans, once in a campaign."""
        game = self._challenge.game
        if self.progress.plan or len(self._ladder.standing.beaten) < PLAN_AFTER:
            return ()
        leaders = [card for card in self._pool([game]) if card in self._story.tables[game].plans]
        return tuple(self._rng.sample(leaders, CHOICE)) if len(leaders) >= CHOICE else ()

    def _offer_choice(self) -> None:
        """One of the three is from the rival's own deck, while any of it is missing."""
        cards = self._draw(self._from_rivals_deck(), 1)
        for games in ([self._challenge.game], self._ladder.open_tables()):
            pool = [card for card in self._pool(games) if card not in cards]
            cards += self._draw(pool, CHOICE - len(cards))
        if cards:
            self._offer(Loot("choice", tuple(cards)))
        else:
            self._pay_spare()

    def _give_one(self, pool: Sequence[str], source: Source) -> None:
        if pool:
            self.progress = gain(self.progress, self._draw(pool, 1)[0], source)
        else:
            self._pay_spare()

    def _pay_spare(self) -> None:
        self.progress = replace(self.progress, coins=self.progress.coins + SPARE_CARD_COINS)

    def _from_rivals_deck(self) -> list[str]:
        game, deck = self._challenge.game, self._challenge.deck
        theirs = {f"{game}/{key}" for key in deck.cards} if deck else set()
        return [card for card in self._pool([game]) if card in theirs]

    def _pool(self, games: Collection[str]) -> list[str]:
        return obtainable(self._story, self.progress, games)

    def _draw(self, pool: Sequence[str], count: int) -> list[str]:
        return draw(self._story, pool, count, self._challenge.tier, self._rng)


def _verdict(match: Match[Any, Any, Any, Any], result: Result) -> Verdict:
    if PLAYER in result.winners:
        return "won"
    if result.cause == CONCEDED:
        return "conceded"
    return "drawn" if match.rules.can_draw and not result.winners else "lost"


def _tallied(tally: Tally, verdict: Verdict, match: Match[Any, Any, Any, Any]) -> Tally:
    if verdict == "won":
        return replace(tally, wins=tally.wins + 1, slump=0, notes={})
    if verdict == "drawn":
        return replace(tally, draws=tally.draws + 1)
    if verdict == "conceded":
        return replace(tally, losses=tally.losses + 1)
    notes = Counter(tally.notes)
    notes.update(observe(match))
    return replace(tally, losses=tally.losses + 1, slump=tally.slump + 1, notes=dict(notes))
