"""The choices within a fight. Each is tried for one exchange, and judged by the fight's rest."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from math import fsum

from msgspec.structs import replace

from game.ai.fortress.appraisal import usual_rates
from game.ai.fortress.foresight import prospect
from game.ai.fortress.gifts import takings
from game.ai.fortress.outfitting import best_changes
from game.ai.fortress.valuation import CARD, DEATH, Valuation
from game.ai.portable import log
from game.rules.fortress import actions as a
from game.rules.fortress import combat, exchanges, guards, odds
from game.rules.fortress.actions import AnyAction, Flee, Intuition
from game.rules.fortress.cards import Card, Perk
from game.rules.fortress.exchanges import Ways
from game.rules.fortress.maze import exits_of, ground, is_guarded
from game.rules.fortress.sheet import Sheet, sheet_of
from game.rules.fortress.situation import Situation, situation_of
from game.rules.fortress.state import Hero

HOPELESS = 0.04
BREATH = 0.06
"""What spending an answer costs, as a share of a wound."""
_WITS = Card(id="wits", name="Wits", perks=(Perk("combat"), Perk("damage"), Perk("resistance")))
"""Stands for the fuel and the answers of the exchanges to come."""


@lru_cache(maxsize=64)
def with_wits(sheet: Sheet) -> Sheet:
    return replace(sheet, sources=(*sheet.sources, _WITS))


class Fighter:
    """Makes a hero's choices within a fight."""

    def __init__(self, valuation: Valuation) -> None:
        self._valuation, self._hero, seen = valuation, valuation.hero, valuation.seen
        self._fight, self._now = guards.fight_of(self._hero), situation_of(seen, self._hero)
        self._foe = self._now.monster
        self._decisive = self._fight.guard and guards.is_quarry(seen, self._hero.cell)
        self._left = combat.LONGEST_FIGHT - self._fight.exchanges - 1
        later = sheet_of(valuation.setup, replace(self._hero, boons=(), marks=()))
        self._later = with_wits(later) if self._foe.moves else later
        allies = (seen.heroes[seat] for seat in seen.setup.team(seen.seat))
        self._fighters = sum(ally.life > 0 for ally in allies) if self._decisive else 1

    def _worth(self, now: Situation) -> float:
        """Of the rest of the fight. In the last one, only winning counts. Allies take a share."""
        share = -(-now.foe_life // self._fighters)
        ahead = prospect(replace(now, sheet=self._later, foe_life=share), self._left)
        if self._decisive:
            return DEATH * (ahead.win + 0.1 * (1 - ahead.win - ahead.death))
        valuation, lost = self._valuation, ahead.lost + self._hero.life - now.life
        prize = valuation.kill_worth(self._foe) + valuation.loot * 2 * self._fight.guard
        return ahead.win * prize - lost * valuation.life - ahead.death * DEATH - ahead.exchanges / 2

    def _mean(self, ends: Ways) -> float:
        total = fsum(float(chance) for _, chance in ends)
        worths = (float(chance) * self._worth(exchanges.afresh(end)) for end, chance in ends)
        return fsum(worths) / total if total else 0

    @cached_property
    def _stake(self) -> float:
        """What 1 LP means, on average over the two sides."""
        now = exchanges.afresh(self._now)
        wound = self._worth(replace(now, foe_life=max(0, now.foe_life - self._fighters)))
        return (wound - self._worth(replace(now, life=now.life - 1))) / 2

    @cached_property
    def _card_cost(self) -> float:
        """In the last fight, cards are saved only for the exchanges still to come."""
        if not self._decisive:
            return CARD * self._valuation.style.thrift
        scarcity = min(1.2, 1.5 * self._now.foe_life / max(1, len(self._hero.hand)))
        return 0.22 * self._stake * scarcity

    def meeting(self) -> AnyAction:
        starts = exchanges.triggered([(replace(self._now, ambush="hero"), exchanges.SURE)], "meet")
        ends = [
            (end, reached * chance)
            for start, reached in starts
            for end, chance in ([(start, 1)] if start.is_over else exchanges.exchange(start))
        ]
        return a.Sneak() if self._mean(ends) < 0 and self._valuation.style.flees else a.Ambush()

    def exchange(self, *, answers: bool, with_cards: bool) -> AnyAction:
        valuation, legal = self._valuation, self._valuation.legal
        if change := self.rearming():
            return change
        worths = dict(self.options(answers=answers, with_cards=with_cards))
        best = max(worths, key=worths.__getitem__)
        ways_out = [action for action in legal if isinstance(action, Flee)]
        if ways_out and valuation.style.flees and self._is_hopeless(worths[best]):
            return min(ways_out, key=self.peril)
        return self._preparation(best) or best if with_cards else best

    def rearming(self) -> AnyAction | None:
        """SF-20: a change of weapon for this foe, before the first exchange."""
        if self._fight.exchanges:
            return None
        changes, _ = best_changes(self._valuation.setup, self._hero, self._armed_worth)
        return changes[0] if changes and changes[0] in self._valuation.legal else None

    def _armed_worth(self, hero: Hero) -> float:
        return -log(usual_rates(sheet_of(self._valuation.setup, hero), self._foe).price)

    def _is_hopeless(self, worth: float) -> bool:
        if not self._decisive:
            return worth < -1
        chance = prospect(replace(self._now, sheet=self._later), self._left + 1).win
        return self._fighters == 1 and chance < HOPELESS < self._valuation.quarry_chance / 3

    def options(self, *, answers: bool, with_cards: bool) -> Iterator[tuple[AnyAction, float]]:
        """Each way to take the exchange, less what it costs."""
        valuation, now, breath = self._valuation, self._now, BREATH * self._stake
        kept = 0 if self._decisive else valuation.life
        for action in valuation.legal:
            if isinstance(action, a.Attack):
                back = min(2, len(self._fight.spent)) * breath
                yield action, self._mean(exchanges.exchange(now)) + back
            elif isinstance(action, a.Respond) and answers:
                power = valuation.setup.powers[action.power]
                if with_cards or not power.cost:
                    ends = exchanges.exchange(now, power)
                    wins = fsum(float(chance) for end, chance in ends if end.won)
                    gain = takings(valuation, power, wins) * self._card_cost / CARD
                    cost = len(power.cost) * self._card_cost + power.uses_up * (kept + breath)
                    yield action, self._mean(ends) + gain - cost - breath
            elif isinstance(action, a.Throw):
                item = valuation.setup.items[action.item]
                if item.use:
                    worth = self._mean(exchanges.thrown(now, item, item.use))
                    yield action, worth - kept * item.use.amount

    def _preparation(self, chosen: AnyAction) -> AnyAction | None:
        """A card that would pay if played first, or spent to choose the strike."""
        valuation, now = self._valuation, self._now
        if isinstance(chosen, a.Throw):
            return None
        power = valuation.setup.powers[chosen.power] if isinstance(chosen, a.Respond) else None

        def gain(changed: Situation) -> float:
            with_it, without = (self._mean(exchanges.exchange(x, power)) for x in (changed, now))
            return with_it - without

        gains: dict[AnyAction, float] = {}
        for action in valuation.legal:
            if isinstance(action, a.ChooseStrike) and action.card == self._spare_card:
                if not (power and action.card.face is None and action.card.colour in power.cost):
                    gains[action] = gain(replace(now, aim=action.strike)) - self._card_cost
            elif isinstance(action, a.Play):
                face = valuation.setup.faces[action.card.face or ""]
                if face.do == "heal":
                    return action
                if action.stance:
                    cost = 0 if self._decisive else 6 * CARD
                    gains[action] = gain(replace(now, stance=action.stance)) - cost
                else:
                    boosted = replace(self._hero, boons=(*self._hero.boons, face.id))
                    cost = 0 if self._decisive else CARD
                    gains[action] = gain(situation_of(valuation.seen, boosted)) - cost
        best = max(gains, key=gains.__getitem__, default=None)
        return best if best and gains[best] > 0 else None

    @cached_property
    def _spare_card(self) -> Intuition:
        return cheapest_card(self._valuation)

    def nudge(self, cheapest: a.Nudge) -> AnyAction:
        contest, now = self._valuation.seen.contest, self._now
        assert contest
        if contest.kind == "combat":
            ends = exchanges.clash(now)
            turned, left = ([way for way in ends if way[0].won is won] for won in (True, False))
        else:
            won = contest.kind == "damage"
            wounds = (contest.wounds, 0) if won else (0, contest.wounds)
            turned, left = (exchanges.concluded(now, won, each) for each in wounds)
        gain = self._mean(turned) - self._mean(left)
        return cheapest if gain > (cheapest.up + cheapest.down) * self._card_cost else a.Nudge()

    def critical(self) -> AnyAction:
        chances, aim = odds.strike_odds(self._valuation.seen), self._fight.aim
        lands = float(sum(chances) / len(chances) if aim is None else chances[aim])
        none, one, two = (self._mean(exchanges.concluded(self._now, True, n)) for n in range(3))
        return a.Press(sure=lands * two + (1 - lands) * none <= one)

    def peril(self, way: Flee) -> tuple[bool, ...]:
        seen = self._valuation.seen
        border = seen.setup.board.border(self._hero.cell, way.side)
        cell = border.beyond if border else self._hero.cell
        return is_guarded(seen, cell), ground(seen, cell) == "hazard", not exits_of(seen, cell)


def cheapest_card(valuation: Valuation) -> Intuition:
    """A flipped card with no use in a fight, then the commonest fuel, then the rest."""
    hand = valuation.hero.hand

    def worth(card: Intuition) -> float:
        if card.face is None:
            return 2 + 0.4 * (card.colour == "blue") - hand.count(card) / 4
        face = valuation.setup.faces[card.face]
        spare = sum(other.face == card.face for other in hand) > 1
        if face.do == "heal" or (face.do == "stance" and not spare):
            return (
                0
                if valuation.hero.fight and valuation.hero.fight.stance and face.do != "heal"
                else 5
            )
        return float(face.is_for_fights and not spare) * 1.5

    return min(hand, key=worth)
