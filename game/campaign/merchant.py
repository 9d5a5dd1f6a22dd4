"""CP-18: what the merchant stocks, holds and marks down."""

from random import Random

from msgspec.structs import replace

from game.campaign.ladder import Ladder
from game.campaign.loot import PRICES, draw, obtainable
from game.campaign.progress import Progress, Ware
from game.content.campaign import Story
from game.rules.chance import derive_seed

STOCK = 6


def wares(story: Story, progress: Progress) -> list[Ware]:
    bargain = progress.bargain
    return [
        bargain if bargain and bargain.card == card else Ware(card, usual_price(story, card))
        for card in progress.stock
        if card in story.cards
    ]


def usual_price(story: Story, card: str) -> int:
    return PRICES[story.cards[card].rarity]


def restocked(story: Story, progress: Progress, *, after_a_win: bool = False) -> Progress:
    """The held card, then a card for each open table in turn, so that none crowds out another."""
    ladder = Ladder(story, progress)
    rng = Random(derive_seed("stock", progress.seed, progress.matches))
    pools = [obtainable(story, progress, [game]) for game in ladder.open_tables()]
    drawn = [draw(story, pool, STOCK, min(ladder.act, 3), rng) for pool in pools]
    in_turn = [cards[index] for index in range(STOCK) for cards in drawn if index < len(cards)]
    held = [card for card in progress.stock if card == progress.held]
    stock = tuple(dict.fromkeys(held + in_turn))[:STOCK]
    progress = replace(progress, stock=stock, bargain=None)
    return _within_reach(story, progress) if after_a_win else progress


def _within_reach(story: Story, progress: Progress) -> Progress:
    """If all is too dear, the cheapest card goes for what is in the purse. Holding is no haggle."""
    stock = wares(story, progress)
    cheapest = min(stock, key=lambda ware: (ware.card == progress.held, ware.price), default=None)
    if cheapest and all(ware.price > progress.coins for ware in stock):
        return replace(progress, bargain=Ware(cheapest.card, progress.coins))
    return progress
