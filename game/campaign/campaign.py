"""One campaign in play: all that a screen may ask of it or do to it.

A card is named "game/id", such as "crystal/goose", and `story.cards` describes it. Inside a
`DeckList` it is the bare id. Each method that changes anything saves, as one write. A refusal
raises `CampaignError`, whose message is for the player, and changes nothing.

    sitting = campaign.begin("pip")     # or campaign.sitting, to resume
    ...                                 # after each decision: campaign.save()
    outcome = campaign.settle()         # once sitting.match.result is set
    while campaign.loot:
        card = campaign.take_loot(0)
    for beat in campaign.beats():
        campaign.mark_told(beat.id)
"""

from collections.abc import Callable
from functools import partial, reduce
from typing import Any

from msgspec.structs import replace

from game.campaign import swaps
from game.campaign.advice import PLAYER
from game.campaign.binder import PAGE_COINS, BinderSlot, slots, unstamped
from game.campaign.decks import borrowing, furnished, loan_of, playable, why_not
from game.campaign.errands import pinned, with_room
from game.campaign.ladder import Ladder, Offer, Step
from game.campaign.loot import Outcome, Payout, gain, stake
from game.campaign.matchup import Matchup, Opponent
from game.campaign.merchant import restocked, wares
from game.campaign.progress import (
    Bout,
    Difficulty,
    Loot,
    Progress,
    Ware,
    game_of,
    tidy_name,
    unused_name,
)
from game.content.campaign import FORTRESS, Story
from game.content.campaign.model import Beat, Challenge, Loan
from game.content.decklists import DeckList
from game.content.registry import active_shelf
from game.content.shelf import HUMAN, CardShelf, Choices
from game.errors import GameError
from game.rules.chance import derive_seed
from game.rules.contract import Refusal
from game.storage.sittings import Score, Sitting, parse_sitting

PACKED_LUNCH: dict[Difficulty, tuple[str, ...]] = {
    "easy": ("elixir", "elixir"),
    "normal": ("draught",),
    "hard": (),
}
"""CP-17: the fortress has no rival to go easy, so the innkeeper packs the hero's bag."""
ADVISED = "Marta's Advice"


class CampaignError(GameError):
    """Something that the campaign's rules do not allow just now."""


def renamed(deck: DeckList, replacing: str | None, kept: tuple[DeckList, ...]) -> DeckList:
    """The deck under the name that it can be kept by, in place of the one called `replacing`."""
    if deck.name != replacing:  # a name that is stored stays, even one that would be refused
        deck = replace(deck, name=tidy_name(deck.name))
    if not deck.name:
        raise CampaignError("Give the deck a name.")
    if deck.name != replacing and any(each.name == deck.name for each in kept):
        raise CampaignError(f"You already have a deck called {deck.name}.")
    return deck


class Campaign:
    """One campaign in play: its story, its progress and the match on its table."""

    def __init__(
        self, story: Story, progress: Progress, keep: Callable[[Progress], None] = lambda _: None
    ) -> None:
        """`keep` is handed each new state. `Saves` gives one that writes it to the file."""
        self.story = story
        self.progress = progress
        """Frozen. It has the `name`, `coins`, `difficulty` and `ante`."""
        self.sitting: Sitting | None = None
        """The match on the table, if there is one. `progress.bout` has its challenge and stake."""
        self.notice = ""
        """Anything that the player should be told on opening."""
        self._keep = keep
        if progress.bout:
            self._resume(progress.bout)
        if not self.sitting and (bout := next(filter(self._is_known, progress.put_by), None)):
            rest = tuple(other for other in self.progress.put_by if other is not bout)
            self.progress = replace(self.progress, bout=bout, put_by=rest)
            self._resume(bout)
        for card, holder in progress.forfeits.items():
            if holder not in story.challenges:  # CP-10: nobody is left to win it back from
                self.progress = gain(self.progress, card, "won_back")
        self.progress = pinned(story, self._furnished(self.progress))
        if not self.progress.matches and not self.progress.stock:
            self.progress = restocked(story, self.progress)
        if self.sitting and self.sitting.match.result:
            self.settle()

    # The inn

    @property
    def act(self) -> int:
        """1 to 3, then 4 after the ending. `story.acts[act - 1]` has its name."""
        return self._ladder.act

    @property
    def finished(self) -> bool:
        return self._ladder.finished

    @property
    def seals(self) -> list[Challenge]:
        """The beaten challenges that held a seal."""
        return self._ladder.standing.seals

    def why_closed(self, game: str) -> str:
        """What would open a game's table. Empty once it is open."""
        return self._ladder.why_closed(game)

    def to_ask_for(self) -> list[str]:
        """The closed tables, of which `ask_for` will open any one."""
        return self._ladder.to_ask_for()

    def ask_for(self, game: str) -> None:
        if game not in self.to_ask_for():
            raise CampaignError(self.why_closed(game) or "That table is open already.")
        self.commit(
            self._furnished(furnished(self.story, with_room(self.story, self.progress), [game]))
        )

    def loans(self, game: str) -> dict[str, Loan]:
        """The decks to choose from before the first match at a table. Empty once one is chosen."""
        return self.story.tables[game].loans if self._ladder.loan_due(game) else {}

    def loan(self, game: str) -> Loan:
        return loan_of(self.story, self.progress, game)

    def borrow(self, game: str, loan: str) -> None:
        if loan not in self.loans(game):
            raise CampaignError("Marta has no such deck to lend.")
        progress = self._furnished(borrowing(self.story, self.progress, game, loan))
        self.commit(restocked(self.story, progress))

    def offers(self, game: str | None = None) -> list[Offer]:
        """The challenges that the player knows of, locked ones too, at one table or at all."""
        return [offer for offer in self._ladder.offers() if game in (None, offer.challenge.game)]

    def offer(self, challenge: str) -> Offer:
        if challenge not in self.story.challenges:
            raise CampaignError(f"Nobody here answers to {challenge!r}.")
        return self._ladder.offer(challenge)

    def next_step(self) -> Step:
        """CP-1: there is always one."""
        return self._ladder.next_step()

    def beats(self, before: str = "") -> list[Beat]:
        """The story that is due and not yet told, in order: at the inn, or `before` a challenge."""
        return self._ladder.beats(before)

    @property
    def ending_due(self) -> Beat | None:
        """It is told before any loot is turned over, while the crystal is still ringing."""
        return next((beat for beat in self.beats() if beat.ends), None)

    def mark_told(self, beat: str) -> None:
        self._change(beats=tuple(dict.fromkeys((*self.progress.beats, beat))))

    def lessons_due(self) -> list[str]:
        """The open tables whose lesson has been neither played nor skipped."""
        return self._ladder.lessons_due()

    def mark_lesson_seen(self, game: str) -> None:
        self._change(lessons=tuple(dict.fromkeys((*self.progress.lessons, game))))

    def set_difficulty(self, difficulty: Difficulty) -> None:
        """A match that has begun keeps the difficulty and the stake that it began with."""
        self._change(difficulty=difficulty)

    def set_ante(self, ante: bool) -> None:
        self._change(ante=ante)

    # Matches

    def gear(self, challenge: str) -> tuple[str, ...]:
        """The extra items for a fortress hero: a packed lunch, and at the gate each seal's boon."""
        asked = self.offer(challenge).challenge
        if asked.game != FORTRESS:
            return ()
        seals = [each.seal for each in self.seals if each.seal and asked.kind == "run"]
        boons = (item for seal in seals for item in seal.gear)
        return (*PACKED_LUNCH[self.progress.difficulty], *boons)

    def stake(self, challenge: str) -> str | None:
        """The card that the ante would put at risk in this challenge's next match."""
        return self.would_stake(challenge) if self.progress.ante else None

    def would_stake(self, challenge: str) -> str | None:
        """The same, were the ante on."""
        asked = self.offer(challenge).challenge
        return stake(self.story, self.progress, asked, self.deck(asked.game).cards)

    def matchup(self, challenge: str, deck: DeckList | None = None, seat: str = HUMAN) -> Matchup:
        """The challenge against a deck (by default the chosen one), such as for a test of it."""
        offer = self.offer(challenge)
        asked = offer.challenge
        seats = (seat, offer.bot) if offer.bot else (seat,)
        lists = (deck or self.deck(asked.game), asked.deck)[: len(seats)]
        choices = Choices(seats, (), asked.options, lists)
        return Matchup(asked.game, choices, self.gear(challenge), asked.den_life)

    def begin(self, challenge: str, seat: str = HUMAN) -> Sitting:
        """Deals the challenge against `deck(game)`. The player, or a stand-in, has seat 0."""
        if locked := self.offer(challenge).locked:
            raise CampaignError(locked)
        if self.sitting:
            raise CampaignError("Finish or concede the game that you have begun.")
        self.refuse_while_choosing()
        matchup = self.matchup(challenge, seat=seat)
        match = matchup.deal(derive_seed("match", self.progress.seed, self.progress.matches))
        self.sitting = Sitting(matchup.choices, match, Score((0,) * len(match.seats)))
        mod = self.story.mod_of(challenge)
        bout = Bout(challenge, matchup.game, self.stake(challenge), self.sitting.frozen(), mod)
        deck = dict.fromkeys(self.deck(matchup.game).cards)
        bout = replace(bout, deck=tuple(f"{matchup.game}/{key}" for key in deck))
        self._change(bout=bout)
        return self.sitting

    def save(self) -> None:
        """Saves the match on the table. Call it after each decision."""
        if self.sitting and self.progress.bout:
            self._change(bout=replace(self.progress.bout, sitting=self.sitting.frozen()))

    def settle(self) -> Outcome:
        """Clears the finished match away and pays for it, in one write (CP-16)."""
        bout, sitting = self.progress.bout, self.sitting
        if not (bout and sitting and (result := sitting.match.result)):
            raise CampaignError("There is no finished game to settle.")
        payout = Payout(self.story, self.progress, bout, sitting.match, result)
        progress = self._furnished(payout.progress)
        if payout.outcome.coins:
            progress = restocked(self.story, progress, after_a_win=payout.outcome.verdict == "won")
        self.sitting = None
        self.commit(progress)
        return payout.outcome

    def concede(self) -> Outcome:
        """Gives up the match on the table, and settles it."""
        if self.sitting and not self.sitting.match.result:
            self.sitting.match.concede(PLAYER)
        return self.settle()

    # Cards

    @property
    def loot(self) -> Loot | None:
        """The next card to turn over, or the next choice to make."""
        return next(iter(self._ladder.loot().values()), None)

    @property
    def loot_count(self) -> int:
        """Less any that wait for their mod."""
        return len(self._ladder.loot())

    def take_loot(self, index: int = 0) -> str:
        """Puts away `loot`, and gives its card. For a choice, `index` says which."""
        if not self.loot or index not in range(len(self.loot.cards)):
            raise CampaignError("There is no such card to take.")
        card, place = self.loot.cards[index], min(self._ladder.loot())
        rest = self.progress.loot[:place] + self.progress.loot[place + 1 :]
        progress = gain(replace(self.progress, loot=rest), card)
        self.commit(self._with_plan(progress, card) if self.loot.source == "plan" else progress)
        return card

    def _with_plan(self, progress: Progress, leader: str) -> Progress:
        """CP-19: the leader brings the rest of the plan's deck."""
        game = game_of(leader)
        if not (plan := self.story.tables[game].plans.get(leader)):
            return progress
        progress, decks = (
            reduce(gain, plan.cards, with_room(self.story, progress)),
            self.decks(game),
        )
        if all(deck.name != plan.deck.name for deck in decks):
            decks += (plan.deck,)
        return replace(progress, plan=leader, decks=progress.decks | {game: decks})

    def wares(self) -> list[Ware]:
        """The merchant's stock. It changes with each match that pays."""
        return wares(self.story, self.progress)

    def hold(self, card: str) -> None:
        """The merchant keeps one card in stock until it is bought. "" lets it go."""
        if card and card not in self.progress.stock:
            raise CampaignError("The merchant does not have that card today.")
        self._change(held=card)

    def buy(self, card: str) -> None:
        """The card goes in the binder, and waits in `loot` to be turned over."""
        self.refuse_while_choosing()
        price = next((ware.price for ware in self.wares() if ware.card == card), None)
        if price is None:
            raise CampaignError("The merchant does not have that card today.")
        if (left := self.progress.coins - price) < 0:
            raise CampaignError(f"That costs {price} coins, and you have {self.progress.coins}.")
        self.commit(gain(replace(self.progress, coins=left), card, "bought"))

    def wake_with(self, card: str) -> None:
        """A card kept from the Dream. One that the binder has already is not turned over again."""
        if card not in self.progress.cards:
            self.commit(gain(self.progress, card, "dreamt"))

    def binder(self, game: str) -> list[BinderSlot]:
        """One game's pages. `binder.PAGES` has the games in the binder's order."""
        return slots(self.story, self.progress, game)

    def unstamped(self) -> list[str]:
        """The binder's finished pages that `stamp` would pay for."""
        return unstamped(self.story, self.progress)

    def stamp(self, page: str) -> None:
        if page not in self.unstamped():
            raise CampaignError("That page is not waiting for a stamp.")
        self._change(pages=(*self.progress.pages, page), coins=self.progress.coins + PAGE_COINS)

    def owned(self, game: str) -> list[str]:
        """The bare ids that a deck of this game may use, in the order won."""
        cards = (card for card in self.progress.cards if game_of(card) == game)
        return [self.story.cards[card].id for card in cards if card in self.story.cards]

    # Decks

    def decks(self, game: str) -> tuple[DeckList, ...]:
        """The player's named decks, legal or not."""
        return self.progress.decks.get(game, ())

    def chosen_name(self, game: str) -> str:
        """That of the deck last chosen, legal or not."""
        return self.progress.chosen.get(game, "")

    def opponents(self, game: str) -> list[Opponent]:
        """Those that can be played now, the unbeaten first."""
        offers = sorted(self.offers(game), key=lambda offer: offer.state != "open")
        return [
            Opponent(name, each.portrait, each.about, partial(self.matchup, each.id))
            for each in (offer.challenge for offer in offers if not offer.locked)
            for name in [each.name + " (master)" * (each.kind == "master")]
        ]

    def deck(self, game: str) -> DeckList:
        """What the player takes to the table: the chosen deck, else a legal one, else the lent."""
        return playable(self.story, self.progress, game)[0]

    def why_not(self, game: str, deck: DeckList) -> list[Refusal]:
        """Every reason why this player cannot play a deck."""
        return why_not(self.story, self.progress, game, deck)

    def save_deck(self, game: str, deck: DeckList, replacing: str | None = None) -> DeckList:
        """Keeps a deck, legal or not, and gives it back with its name tidied.

        To edit or rename a deck, pass its present name as `replacing`.
        """
        deck = renamed(deck, replacing, self.decks(game))
        kept = {each.name: each for each in self.decks(game)}
        chosen = self.progress.chosen
        if replacing and chosen.get(game) == replacing:
            chosen = chosen | {game: deck.name}
        kept[replacing or deck.name] = deck
        self._change(decks=self.progress.decks | {game: tuple(kept.values())}, chosen=chosen)
        return deck

    def delete_deck(self, game: str, name: str) -> None:
        kept = tuple(deck for deck in self.decks(game) if deck.name != name)
        self._change(decks=self.progress.decks | {game: kept})

    def choose_deck(self, game: str, name: str) -> None:
        deck = next((deck for deck in self.decks(game) if deck.name == name), None)
        if deck is None:
            raise CampaignError(f"You have no deck called {name}.")
        if refusals := self.why_not(game, deck):
            raise CampaignError(refusals[0].reason)
        self._change(chosen=self.progress.chosen | {game: name})

    def choose_leader(self, game: str, key: str) -> None:
        """Picks the gangster or the fortress hero, who is all the deck that those games have."""
        card = self.story.cards.get(f"{game}/{key}")
        deck = DeckList(card.name if card else key, (key,))
        if refusals := self.why_not(game, deck):
            raise CampaignError(refusals[0].reason)
        self._change(decks=self.progress.decks | {game: (deck,)})

    # Advice

    def advice(self, challenge: str) -> tuple[str, ...]:
        """CP-17: all that the innkeeper has to say, after three losses running."""
        offer = self.offer(challenge)
        return (*offer.advice, *swaps.in_words(self.story, self.progress, offer.challenge))

    def suggestion(self, challenge: str) -> swaps.Suggestion | None:
        """The change of deck that her advice ends with, if it does."""
        return swaps.suggestion(self.story, self.progress, self.offer(challenge).challenge)

    def heed(self, challenge: str) -> None:
        """Takes the suggested deck to the table. One that the player has named stays as it was."""
        if not (suggested := self.suggestion(challenge)):
            raise CampaignError("Marta would not change a thing.")
        deck, game = suggested.deck, self.offer(challenge).challenge.game
        if not isinstance(active_shelf(game), CardShelf):
            self.choose_leader(game, deck.cards[0])
            return
        kept = {each.name: each for each in self.decks(game)}
        if not deck.name.startswith(ADVISED):
            deck = replace(deck, name=unused_name(ADVISED, kept))
        self._change(
            decks=self.progress.decks | {game: tuple((kept | {deck.name: deck}).values())},
            chosen=self.progress.chosen | {game: deck.name},
        )

    @property
    def _ladder(self) -> Ladder:
        return Ladder(self.story, self.progress)

    def _furnished(self, progress: Progress) -> Progress:
        return furnished(self.story, progress, Ladder(self.story, progress).open_tables())

    def _is_known(self, bout: Bout) -> bool:
        challenge = self.story.challenges.get(bout.challenge)
        return bool(challenge and challenge.game == bout.game)

    def _resume(self, bout: Bout) -> None:
        """A match that cannot go on is dropped, so that it never takes the campaign with it."""
        if bout.mod and not self._is_known(bout):
            self.progress = replace(self.progress, bout=None, put_by=(*self.progress.put_by, bout))
            self.notice = f"The game that you left needs the mod {bout.mod}. It will wait for it."
            return
        try:
            if self._is_known(bout):
                self.sitting = parse_sitting(bout.game, bout.sitting)
                return
        except ValueError:
            pass
        self.progress = replace(self.progress, bout=None)
        self.notice = "The game that you left could not be resumed. It does not count as a loss."

    def refuse_while_choosing(self) -> None:
        """CP-10: or one of the three could be gained another way, and then be no use."""
        if any(each.is_choice for each in self._ladder.loot().values()):
            raise CampaignError("Choose your card first.")

    def _change(self, **fields: Any) -> None:
        self.commit(replace(self.progress, **fields))

    def commit(self, progress: Progress) -> None:
        """Makes it the present, with the board filled, and saves it."""
        self.progress = pinned(self.story, progress)
        self._keep(self.progress)
