"""What an event card's conditions, costs and tests mean for a hero (SF-60)."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import cast

from game.rules.event_cards import EventOption
from game.rules.fortress.abilities import Condition, Effect, Stat
from game.rules.fortress.ability_text import ability_lines, condition_text, effects_phrase
from game.rules.fortress.cards import Item
from game.rules.fortress.exchanges import pass_chance
from game.rules.fortress.situation import holds, situation_of
from game.rules.fortress.state import Hero, State
from game.rules.phrases import count

Option = EventOption[Condition, Effect]
COSTS = ("gold", "lose", "discard", "hurt")


def cost_lacking(hero: Hero, cost: Effect, items: Mapping[str, Item]) -> str:
    """What the hero would need to pay it, or nothing. Nobody can pay their last LP."""
    match cost.do:
        case "gold" if hero.gold < -cost.amount:
            return f"{-cost.amount} gold"
        case "lose" if cost.item and not hero.count(cost.item):
            return f"the {items[cost.item].name}"
        case "discard" if len(hero.hand) < cost.amount:
            return count(cost.amount, "intuition card")
        case "hurt" if hero.life <= cost.amount:
            return f"{cost.amount + 1} LP"
    return ""


class HeroReading:
    """The fortress's `Reading` of event cards."""

    def __init__(self, state: State, hero: Hero) -> None:
        self._hero, self._items, self._now = hero, state.setup.items, situation_of(state, hero)

    def allows(self, asked: Condition | None) -> bool:
        return asked is None or holds(asked, self._now)

    def why_closed(self, option: Option) -> str:
        if option.when and not self.allows(option.when):
            return f"Only {condition_text(option.when)}."
        lacking = (cost_lacking(self._hero, cost, self._items) for cost in option.cost)
        return next((f"You need {what}." for what in lacking if what), "")

    def pass_chance(self, test: str) -> Fraction:
        return pass_chance(self._now.sheet, cast(Stat, test))

    def test_name(self, test: str) -> str:
        return test.title()

    def phrase(self, effects: Sequence[Effect]) -> str:
        """A mark has no card in sight, so what it does is said too."""
        said = effects_phrase(effects, self._items)
        for ref in (x.mark for x in effects if x.do == "mark" and x.mark):
            mark = self._now.sheet.marks[ref.id]
            gist = " ".join(ability_lines(mark)).removesuffix(".")
            said = said.replace(ref.name, f"{ref.name} ({gist[:1].lower()}{gist[1:]})", bool(gist))
        return said
