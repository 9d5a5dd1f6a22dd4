"""Skeleton Fortress's bots. They weigh exact odds and sample nothing, so `effort` has no use."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from game.ai.fortress import event_choices, outfitting
from game.ai.fortress.fighting import Fighter, cheapest_card
from game.ai.fortress.gifts import talent_worth
from game.ai.fortress.play_style import DELVE_STYLES, STYLES, PlayStyle
from game.ai.fortress.roaming import arrive, take_turn
from game.ai.fortress.valuation import Valuation
from game.ai.search import waver
from game.match.seats import Level
from game.rules.fortress.actions import (
    Answer,
    AnyAction,
    Attack,
    Discard,
    Goods,
    Learn,
    Nudge,
    Raise,
    SwapClues,
)
from game.rules.fortress.state import View


def plan(view: View, level: Level, effort: float, rng: Random) -> list[AnyAction]:
    styles = DELVE_STYLES if view.setup.board.format == "delve" else STYLES
    return [decide(view, styles[level], rng)]


def decide(view: View, style: PlayStyle, rng: Random) -> AnyAction:
    return choose(Valuation(view, style, rng))


def choose(valuation: Valuation) -> AnyAction:
    return _CHOOSERS[valuation.seen.prompt](valuation)


def _train(valuation: Valuation) -> AnyAction:
    hero = valuation.hero
    options = [action for action in valuation.legal if isinstance(action, Raise)]
    if valuation.style.brawn:
        return max(options, key=lambda o: ("brutality" in o.stats, sum(map(hero.wheel, o.stats))))
    worths = [
        outfitting.kit_worth(
            valuation, replace(hero, **{s: hero.wheel(s) + 1 for s in option.stats})
        )
        for option in options
    ]
    if valuation.style.doubt:
        return waver(options, worths, valuation.style.doubt * valuation.life, valuation.rng)
    return options[worths.index(max(worths))]


def _overlooks_cards(valuation: Valuation) -> bool:
    return valuation.rng.random() < valuation.style.forgets


def _exchange(valuation: Valuation) -> AnyAction:
    if valuation.style.only_attacks:
        return Attack()
    answers = valuation.rng.random() >= valuation.style.misjudges
    return Fighter(valuation).exchange(answers=answers, with_cards=not _overlooks_cards(valuation))


def _nudge(valuation: Valuation) -> AnyAction:
    """Against a trap, fuel is always worth 1 LP."""
    cheapest = valuation.legal[1]
    if valuation.style.only_attacks and valuation.hero.fight:
        return Nudge()
    if _overlooks_cards(valuation) or not isinstance(cheapest, Nudge):
        return Nudge()
    return Fighter(valuation).nudge(cheapest) if valuation.hero.fight else cheapest


def _unless_handicapped(choose: Callable[[Fighter], AnyAction]) -> Callable[[Valuation], AnyAction]:
    """One who only attacks takes the first choice, which is the gold button's."""
    return lambda v: v.legal[0] if v.style.only_attacks else choose(Fighter(v))


def _study(valuation: Valuation) -> AnyAction:
    hero, options = valuation.hero, [x for x in valuation.legal if isinstance(x, Learn)]
    if valuation.style.brawn:
        return valuation.rng.choice(options)
    worths = [
        outfitting.kit_worth(valuation, replace(hero, talents=(*hero.talents, option.talent)))
        + talent_worth(valuation, valuation.setup.talents[option.talent])
        for option in options
    ]
    return options[worths.index(max(worths))]


def _consider_offer(valuation: Valuation) -> AnyAction:
    """It trusts an ally, and wants a rival's offer to pay."""
    seen, hero, offer = valuation.seen, valuation.hero, valuation.seen.offer
    if not seen.setup.rivals or offer is None or seen.turn is None:
        return Answer(accept=True)
    if isinstance(offer, SwapClues):
        return Answer(accept=not set(seen.heroes[seen.turn].knows) <= set(hero.knows))
    after = outfitting.less_item(hero, offer.take) if isinstance(offer.take, str) else hero
    after = outfitting.with_item(after, offer.give) if isinstance(offer.give, str) else after

    def cash(goods: Goods) -> float:
        return seen.setup.items[goods].sells_for / 2 if isinstance(goods, str) else goods or 0

    gain = outfitting.kit_worth(valuation, after) - outfitting.kit_worth(valuation, hero)
    return Answer(accept=gain + (cash(offer.give) - cash(offer.take)) * valuation.gold >= 0)


_CHOOSERS: dict[str | None, Callable[[Valuation], AnyAction]] = {
    "entrance": lambda valuation: valuation.rng.choice(valuation.legal),
    "turn": take_turn,
    "arrival": arrive,
    "shop": outfitting.at_the_shop,
    "offer": _consider_offer,
    "meeting": _unless_handicapped(Fighter.meeting),
    "fight": _exchange,
    "nudge": _nudge,
    "strike": lambda valuation: valuation.legal[0],
    "critical": _unless_handicapped(Fighter.critical),
    "flight": lambda valuation: valuation.legal[0],
    "level": _train,
    "talent": _study,
    "event": event_choices.choose,
    "blessing": _train,
    "hand_limit": lambda valuation: Discard(cheapest_card(valuation)),
    "offering": lambda valuation: Discard(cheapest_card(valuation)),
    "burden": outfitting.least_missed,
}
