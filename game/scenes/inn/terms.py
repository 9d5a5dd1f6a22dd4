"""CP-6: all that a match would involve, so that nothing about it is a surprise."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.campaign.campaign import Campaign
from game.campaign.ladder import Offer
from game.campaign.taproom import Taproom
from game.content.registry import active_shelf
from game.rules.phrases import count
from game.ui import tips
from game.ui.markup import ICON
from game.ui.tips import Tip


class Term(NamedTuple):
    """A few words to show, and all of it for whoever points at them."""

    words: str
    tip: Tip


def terms(campaign: Campaign, offer: Offer) -> Iterator[Term]:
    challenge, cards = offer.challenge, campaign.story.cards
    if seal := challenge.seal:
        yield Term(f"{ICON.key} {seal.name}", tips.tip(seal.name, seal.promise))
    if rules := challenge.house_rules:
        words = "House rule" if len(rules) == 1 else f"{len(rules)} house rules"
        yield Term(f"{ICON.bell} {words}", tips.tip(words, *rules))
    if challenge.deck:
        listed = Counter(cards[f"{challenge.game}/{key}"].name for key in challenge.deck.cards)
        names = ", ".join(f"{n} " * (n > 1) + name for name, n in listed.items())
        yield Term(f"{ICON.deck} Their cards", tips.tip(challenge.name, f"Plays {names}."))
    if gear := campaign.gear(challenge.id):
        names = ", ".join(active_shelf("fortress").cards.items[key].name for key in gear)
        yield Term(f"{ICON.parcel} Your pack", tips.tip("Your hero also takes", f"{names}."))
    if held := [cards[card].name for card in offer.holds if card in cards]:
        tip = tips.tip("A win brings back", f"{', '.join(held)}.")
        yield Term(f"{ICON.hero} Holds {len(held)} of yours", tip)
    errands = [
        f"{errand.name}: {errand.words}"
        for errand in Taproom(campaign).to_do()
        if errand.task and errand.task.suits(challenge.game, challenge.id)
    ]
    if errands:
        words = count(len(errands), "errand")
        yield Term(f"{ICON.log} {words}", tips.tip("While you are here", *errands))
