"""Skeleton Fortress's bots. They weigh exact odds and sample nothing, so `effort` has no use."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from game.ai.fortress import outfitting
from game.ai.fortress.fighting import Fighter, cheapest_card
from game.ai.fortress.outlook import Outlook
from game.ai.fortress.roaming import take_turn
from game.ai.fortress.temper import DELVE_TEMPERS, TEMPERS, Temper
from game.ai.search import waver
from game.match.seats import Level
from game.rules.fortress.actions import (
    Answer,
    AnyAction,
    Discard,
    Goods,
    Nudge,
    Raise,
    Strike,
    SwapClues,
)
from game.rules.fortress.state import View


def plan(view: View, level: Level, effort: float, rng: Random) -> list[AnyAction]:
    tempers = DELVE_TEMPERS if view.setup.board.format == "delve" else TEMPERS
    return [decide(view, tempers[level], rng)]


def decide(view: View, temper: Temper, rng: Random) -> AnyAction:
    return _CHOOSERS[view.prompt](Outlook(view, temper, rng))


def _train(outlook: Outlook) -> AnyAction:
    hero = outlook.hero
    options = [action for action in outlook.legal if isinstance(action, Raise)]
    if outlook.temper.brawn:
        return max(options, key=lambda o: ("brutality" in o.stats, sum(map(hero.wheel, o.stats))))
    worths = [
        outfitting.kit_worth(outlook, replace(hero, **{s: hero.wheel(s) + 1 for s in option.stats}))
        for option in options
    ]
    if outlook.temper.doubt:
        return waver(options, worths, outlook.temper.doubt * outlook.life, outlook.rng)
    return options[worths.index(max(worths))]


def _overlooks_cards(outlook: Outlook) -> bool:
    return outlook.rng.random() < outlook.temper.forgets


def _nudge(outlook: Outlook) -> AnyAction:
    """Fuel is always worth 1 LP."""
    cheapest, contest = outlook.legal[1], outlook.seen.contest
    if _overlooks_cards(outlook) or not isinstance(cheapest, Nudge):
        return Nudge()
    return (
        cheapest if contest and contest.kind == "resistance" else Fighter(outlook).nudge(cheapest)
    )


def _strike(outlook: Outlook) -> AnyAction:
    return Strike() if _overlooks_cards(outlook) else Fighter(outlook).strike()


def _consider_offer(outlook: Outlook) -> AnyAction:
    """It trusts an ally, and wants a rival's offer to pay."""
    seen, hero, offer = outlook.seen, outlook.hero, outlook.seen.offer
    if not seen.setup.rivals or offer is None or seen.turn is None:
        return Answer(accept=True)
    if isinstance(offer, SwapClues):
        return Answer(accept=not set(seen.heroes[seen.turn].knows) <= set(hero.knows))
    after = outfitting.less_item(hero, offer.take) if isinstance(offer.take, str) else hero
    after = outfitting.with_item(after, offer.give) if isinstance(offer.give, str) else after

    def cash(goods: Goods) -> float:
        return seen.setup.items[goods].sells_for / 2 if isinstance(goods, str) else goods or 0

    gain = outfitting.kit_worth(outlook, after) - outfitting.kit_worth(outlook, hero)
    return Answer(accept=gain + (cash(offer.give) - cash(offer.take)) * outlook.gold >= 0)


_CHOOSERS: dict[str | None, Callable[[Outlook], AnyAction]] = {
    "entrance": lambda outlook: outlook.rng.choice(outlook.legal),
    "turn": take_turn,
    "shop": outfitting.at_the_shop,
    "offer": _consider_offer,
    "meeting": lambda outlook: Fighter(outlook).meeting(),
    "fight": lambda outlook: Fighter(outlook).exchange(),
    "nudge": _nudge,
    "strike": _strike,
    "critical": lambda outlook: Fighter(outlook).critical(),
    "flight": lambda outlook: Fighter(outlook).flight(),
    "level": _train,
    "blessing": _train,
    "hand_limit": lambda outlook: Discard(cheapest_card(outlook)),
    "offering": lambda outlook: Discard(cheapest_card(outlook)),
    "burden": outfitting.least_missed,
}
