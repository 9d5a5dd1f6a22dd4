"""A bot that plays a campaign as a keen player would: it wins cards, buys them and tries them."""

from collections.abc import Collection, Iterator
from functools import cache, lru_cache, partial
from itertools import product
from math import fsum
from random import Random
from statistics import fmean

from game.ai.crystal.options import Party
from game.campaign.campaign import Campaign
from game.campaign.ladder import urgency
from game.campaign.loot import Outcome
from game.campaign.progress import game_of
from game.campaign.swaps import swapped
from game.campaign.taproom import Taproom
from game.content.bash import BashShelf
from game.content.crystal import CrystalShelf
from game.content.decklists import DeckList
from game.content.registry import active_shelf
from game.content.shelf import CardShelf
from game.lab.simulate import play_out
from game.rules.contract import RARITIES
from game.rules.crystal.cards import Deck
from game.rules.crystal.house import FACES
from game.rules.crystal.state import Dice, Setup, Side, State
from game.rules.crystal.tally import Measure, Tally, tally_with

_IMPATIENCE = 0.25
_IN_ENERGY: dict[Measure, float] = {
    "gold": 0.5,
    "barrier": 0.35,
    "health": 0.6,
    "energy": 1.0,
    "next dice": 0.5,
    "growth": 1.0,
}


class CampaignBot:
    """Makes a player's choices between a campaign's matches.

    It uses only what a screen can, so whatever it reaches a player can reach.
    """

    def __init__(
        self, campaign: Campaign, seat: str, effort: float, games: Collection[str] = ()
    ) -> None:
        """With `games`, it keeps to their tables for as long as the story allows."""
        self.campaign = campaign
        self.decisions = 0
        self._seat, self._effort, self._games = seat, effort, games
        self._rng = Random(campaign.progress.seed)
        self._untried: list[str] = []
        self._set_aside: dict[str, DeckList] = {}
        """Its usual deck, while it plays another for an errand."""

    def prepare(self) -> str:
        """Does all that comes between matches, and gives the challenge to play next."""
        campaign = self.campaign
        while not (challenge := self._next_challenge()):
            step = campaign.next_step()
            if campaign.loot:
                self.take_loot()
            elif step.kind == "table" and step.game:
                campaign.ask_for(step.game)
            elif step.game:
                campaign.mark_lesson_seen(step.game)
            else:
                campaign.mark_told(campaign.beats()[0].id)
        if campaign.sitting:
            return challenge
        while self._set_aside:
            game, usual = self._set_aside.popitem()
            if not campaign.why_not(game, usual):  # the ante may have taken one of its cards
                self._take_to_the_table(game, usual)
        self._shop(campaign.offer(challenge).challenge.game)
        self.build(challenge)
        if campaign.suggestion(challenge):
            campaign.heed(challenge)
        if campaign.finished and campaign.progress.matches % 2:
            return self._run_an_errand() or challenge
        return challenge

    def play(self, challenge: str) -> Outcome:
        match = (self.campaign.sitting or self.campaign.begin(challenge, self._seat)).match
        play_out(match, self._effort)
        self.decisions += len(match.steps)
        return self.campaign.settle()

    def _next_challenge(self) -> str | None:
        """None while something else comes first."""
        self._tidy_up()
        step = self.campaign.next_step()
        if step.kind in ("challenge", "table"):
            return self._on_route() or step.challenge
        return step.challenge

    def _tidy_up(self) -> None:
        """Borrows any deck, asks for the next game on its route, and collects what it is owed."""
        campaign = self.campaign
        for game in campaign.story.tables:
            if loans := campaign.loans(game):
                campaign.borrow(game, self._rng.choice(list(loans)))
        if tables := [game for game in campaign.to_ask_for() if game in (self._games or [game])]:
            campaign.ask_for(self._rng.choice(tables))
        for page in campaign.unstamped():
            campaign.stamp(page)
        if not campaign.loot:
            self._do_the_rounds()

    def _do_the_rounds(self) -> None:
        taproom = Taproom(self.campaign)
        for bounty in taproom.board():
            if taproom.is_met(bounty.errand):
                taproom.claim(bounty)
        for errand in taproom.favours_to_do():
            if errand.visit:
                taproom.search(errand.visit)
        for rival in self.campaign.story.inn.regulars:
            taproom.hear_out(rival)

    def _run_an_errand(self) -> str | None:
        """Brings the cards for a favour or a bounty to the gentlest challenge that suits it.

        It plays no differently for it, so now and then it swaps a notice that it keeps missing.
        """
        campaign, taproom = self.campaign, Taproom(self.campaign)
        if taproom.board() and self._rng.random() < _IMPATIENCE:
            taproom.tear_down(taproom.board()[0])
        tasks = [errand.task for errand in taproom.to_do() if errand.task]
        if not tasks or campaign.why_closed((task := self._rng.choice(tasks)).table):
            return None
        game = task.table
        for key in (card.partition("/")[2] for card in task.using):
            deck = campaign.deck(game)
            fitted = max(self._swaps(game, deck, key), key=partial(appeal, game), default=deck)
            self._set_aside.setdefault(game, deck)
            self._take_to_the_table(game, fitted)
        suited = (o for o in campaign.offers(game) if task.suits(game, o.challenge.id))
        return next((offer.challenge.id for offer in suited if not offer.locked), None)

    def _on_route(self) -> str | None:
        """Once the last hand is open, its table is on every route, for the cards that it takes."""
        offers = [offer for offer in self.campaign.offers() if offer.state == "open"]
        games = {*self._games, *(o.challenge.game for o in offers if o.challenge.kind == "finale")}
        unbeaten = [o for o in offers if o.challenge.game in games or o.challenge.kind == "run"]
        return min(unbeaten, key=urgency).challenge.id if self._games and unbeaten else None

    def take_loot(self) -> None:
        while loot := self.campaign.loot:
            best = max(loot.cards, key=self._worth)
            self._untried.append(self.campaign.take_loot(loot.cards.index(best)))
            if loot.source == "plan":
                self._untried += self.campaign.story.tables[game_of(best)].plans[best].cards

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
            self.take_loot()

    def _worth(self, card: str) -> int:
        return RARITIES.index(self.campaign.story.cards[card].rarity)

    def build(self, challenge: str) -> None:
        """Tries each new card in the deck. After a loss it tries another leader, if as good."""
        campaign = self.campaign
        offer = campaign.offer(challenge)
        game = offer.challenge.game
        cards, owned = active_shelf(game).collectibles, campaign.owned(game)
        deck = before = campaign.deck(game)
        for key in owned:
            if f"{game}/{key}" in self._untried:
                swaps = list(self._swaps(game, deck, key))
                self._rng.shuffle(swaps)
                deck = max([deck, *swaps], key=partial(appeal, game))
        self._untried = [card for card in self._untried if game_of(card) != game]
        if offer.tally.slump and (leaders := [key for key in owned if cards[key].leads]):
            swaps = list(self._swaps(game, deck, self._rng.choice(leaders)))
            deck = max([*swaps, deck], key=partial(appeal, game))
        if deck != before:
            self._take_to_the_table(game, deck)

    def _take_to_the_table(self, game: str, deck: DeckList) -> None:
        campaign = self.campaign
        if isinstance(active_shelf(game), CardShelf):
            campaign.save_deck(game, deck, replacing=deck.name)
        else:
            campaign.choose_leader(game, deck.cards[0])

    def _swaps(self, game: str, deck: DeckList, key: str) -> Iterator[DeckList]:
        """Each legal deck that has the card in place of every copy of another."""
        for old in dict.fromkeys(deck.cards):
            changed = swapped(deck, old, key)
            if key not in deck.cards and not self.campaign.why_not(game, changed):
                yield changed


def appeal(game: str, deck: DeckList) -> float:
    """How good a deck looks to a player who has not tried it."""
    shelf = active_shelf(game)
    if isinstance(shelf, CrystalShelf):
        built = shelf.assemble(deck)
        return RARITIES.index(built.hero.rarity) + _mean_yield(built)
    if isinstance(shelf, BashShelf):  # with one draw a turn, cheap cards leave coins unspent
        return sum(card.atk + card.defence + card.cost for card in shelf.assemble(deck).cards)
    return sum(RARITIES.index(shelf.collectibles[key].rarity) for key in deck.cards)


@lru_cache(maxsize=256)
def _mean_yield(deck: Deck) -> float:
    """What the party makes of a roll of two dice and of three, against a foe who does nothing."""
    party, state = Party(deck), State(Setup((deck, deck)), (Side(), Side()))

    @cache
    def best(roll: Dice) -> float:
        state.sides[0].roll = roll
        return max(_yield(tally_with(state, 0, way.placed)) for way in party.worthwhile(roll))

    return fsum(
        fmean(best(tuple(sorted(roll))) for roll in product(FACES, repeat=dice)) for dice in (2, 3)
    )


def _yield(changes: Tally) -> float:
    own, foe = changes
    return fsum(worth * (own[measure] - foe[measure]) for measure, worth in _IN_ENERGY.items())
