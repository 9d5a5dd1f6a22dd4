"""What speaks for a change to a hero's gear, cards or stats."""

from collections.abc import Iterator

from game.rules.chance import ScriptedTable
from game.rules.fortress import actions as a
from game.rules.fortress import belongings, intuition, odds, prospects, wording
from game.rules.fortress.ability_text import card_lines, power_text
from game.rules.fortress.actor import Actor
from game.rules.fortress.advice.orders import goods
from game.rules.fortress.combat import FUEL
from game.rules.fortress.sheet import sheet_of
from game.rules.fortress.state import View
from game.rules.phrases import count, listed, percent, sentence

_ROLLS = {colour: roll for roll, colour in FUEL.items()}


def reason(seen: View, action: a.AnyAction) -> str:
    setup, hero = seen.setup, seen.own
    match action:
        case a.Flip():
            return (
                f"{percent(prospects.of_a_good_flip(seen, action))} to turn up a card that helps."
            )
        case a.Discard(card):
            if card.face:
                return f"{setup.faces[card.face].name} is face up, so it is no use as fuel."
            left = hero.hand.count(card) - 1
            return f"Leaves you {count(left, 'card')} of fuel for {_ROLLS[card.colour]}."
        case a.Buy(item) | a.Consume(item):
            ware = setup.items[item]
            facts = " ".join(wording.item_lines(ware, sheet_of(setup, hero))[:2])
            if isinstance(action, a.Consume):
                return f"You are on {hero.life} LP. {facts}"
            return f"Costs {ware.price} of your {hero.gold} gold. {facts}"
        case a.Sell(item):
            return (
                f"Takes your purse from {hero.gold} to {hero.gold + setup.items[item].sells_for}."
            )
        case a.Learn(talent):
            return card_lines(setup.talents[talent])[0]
        case a.Invoke(power):
            return power_text(setup.powers[power])
        case a.Leave():
            return f"Keeps your {hero.gold} gold, and ends the turn."
        case a.Offer() | a.SwapClues() | a.Answer():
            return _for_deal(seen, action)
    return _for_change(seen, action)


def _for_change(seen: View, action: a.AnyAction) -> str:
    """Makes the change on a copy, and tells which of the hero's figures it moves."""
    setup, hero, after = seen.setup, seen.own, seen.copy()
    actor = Actor(after, seen.seat, ScriptedTable(), [])
    match action:
        case a.Play(card):
            intuition.play(actor, action)
            otherwise = wording.face_text(setup.faces[card.face or ""])
        case a.Equip():
            belongings.equip(actor, action)
            held = action.item and " ".join(wording.item_lines(setup.items[action.item])[:2])
            otherwise = held or f"Leaves your combat at {sheet_of(setup, after.own).combat}."
        case a.Dump(item):
            belongings.dump(actor, action)
            otherwise = f"Sheds {setup.items[item].burden} burden."
        case _:
            assert isinstance(action, a.Raise)
            for stat in action.stats:
                setattr(after.own, stat, hero.wheel(stat) + 1)
            otherwise = sentence(listed(f"{s.title()} {after.own.wheel(s)}" for s in action.stats))
    changes = list(_changes(seen, after))[:3]
    return sentence(f"takes {listed(changes)}") if changes else otherwise


def _changes(before: View, after: View) -> Iterator[str]:
    was, now = _figures(before), _figures(after)
    return (f"{name} from {was[name]} to {now[name]}" for name in was if was[name] != now[name])


def _figures(seen: View) -> dict[str, object]:
    sheet = sheet_of(seen.setup, seen.own)
    if seen.own.fight:
        once = odds.exchange_odds(seen)
        return {
            "LP": seen.own.life,
            "your chance to wound": percent(once.wound),
            "the risk of a hurt": percent(once.hurt),
        }
    guard = sum(item.protection.slash for item in sheet.protection if item.protection)
    return {
        "LP": seen.own.life,
        "combat": sheet.combat,
        "your best strike": max(map(sheet.damage, range(3))),
        "resistance to a slash": sheet.persistence + guard,
        "Grace": sheet.grace,
    }


def _for_deal(seen: View, action: a.Offer | a.SwapClues | a.Answer) -> str:
    deal = seen.offer if isinstance(action, a.Answer) else action
    if not isinstance(deal, a.Offer):
        return f"You know {len(seen.own.knows)} of the 3 clues, and a swap shares them both ways."
    give, get = (deal.take, deal.give) if isinstance(action, a.Answer) else (deal.give, deal.take)
    return f"The deal gives you {goods(seen, get)}, and costs you {goods(seen, give)}."
