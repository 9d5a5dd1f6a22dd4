"""The choices within a fight."""

from statistics import fmean

from msgspec.structs import replace

from game.ai.fortress.appraisal import Rates, rates, win_chance
from game.ai.fortress.outfitting import best_changes
from game.ai.fortress.valuation import CARD, DEATH, Valuation
from game.ai.portable import log
from game.rules.fortress import combat, odds
from game.rules.fortress.actions import (
    Ambush,
    AnyAction,
    Attack,
    Flee,
    Intuition,
    Nudge,
    Play,
    Press,
    Sneak,
    Stay,
    Strike,
    Throw,
)
from game.rules.fortress.maze import exits_of, ground, is_guarded
from game.rules.fortress.sheet import sheet_of
from game.rules.fortress.state import Fight, Hero

GRAVE_RISK = 0.12
HOPELESS = 0.06


class Fighter:
    """Makes a hero's choices within a fight."""

    def __init__(self, valuation: Valuation) -> None:
        self._valuation, self._hero, seen = valuation, valuation.hero, valuation.seen
        self._fight = combat.fight_of(valuation.hero)
        self._foe = valuation.setup.monsters[self._fight.monster]
        self._foe_life = combat.foe_life(seen, valuation.hero)
        self._ground = ground(seen, valuation.hero.cell)
        self._decisive = self._fight.guard and combat.is_quarry(seen, valuation.hero.cell)
        self._rates = self._rates_if(valuation.hero, self._fight)
        self._chance = win_chance(self._rates, self._hero.life, self._foe_life)

    def _rates_if(self, hero: Hero, fight: Fight) -> Rates:
        return rates(sheet_of(self._valuation.setup, hero), self._foe, fight, self._ground)

    def _worth(self, each: Rates, life_lost: int = 0, wounds: int = 0) -> float:
        """Of the rest of the fight. In the last one, only winning counts."""
        life, foe_life = self._hero.life - life_lost, self._foe_life - wounds
        wins = float(life > 0) if foe_life <= 0 else win_chance(each, life, foe_life)
        if self._decisive:
            return DEATH * wins
        cost = (life_lost + each.price * max(0, foe_life)) * self._valuation.life
        hope = each.wound if "rich" in self._foe.traits and foe_life > 0 else 1
        delay = min(8.0, max(0, foe_life) / each.wound) / 2
        return wins * (DEATH + hope * self._valuation.kill_worth(self._foe)) - cost - delay

    @property
    def _wound_worth(self) -> float:
        return self._worth(self._rates, wounds=1) - self._worth(self._rates)

    @property
    def _hurt_cost(self) -> float:
        return self._worth(self._rates) - self._worth(self._rates, life_lost=1)

    @property
    def _card_cost(self) -> float:
        """In the last fight, cards are saved only for the exchanges still to come."""
        if self._decisive:
            return 0.3 * min(self._wound_worth, self._hurt_cost) * (self._foe_life > 1)
        return CARD

    def meeting(self) -> AnyAction:
        pouncing = self._rates_if(self._hero, replace(self._fight, ambush="hero"))
        blend = Rates(*(fmean(pair) for pair in zip(pouncing, self._rates, strict=True)))
        worth = self._valuation.fight_worth(self._foe, blend, self._foe_life)
        return Sneak() if worth < 0 and self._valuation.style.flees else Ambush()

    def exchange(self) -> AnyAction:
        valuation, legal = self._valuation, self._valuation.legal
        if not self._fight.exchanges:
            changes, _ = best_changes(valuation.setup, self._hero, self._armed_worth)
            if changes and changes[0] in legal:
                return changes[0]
        throws = [action for action in legal if isinstance(action, Throw)]
        if throws and (self._decisive or self._chance < 1 - GRAVE_RISK):
            return throws[0]
        plays = {action: self._gain_from(action) for action in legal if isinstance(action, Play)}
        best = max(plays, key=plays.__getitem__, default=None)
        return best if best and plays[best] > 0 else Attack()

    def _armed_worth(self, hero: Hero) -> float:
        later = replace(self._fight, exchanges=int(self._foe_life > 1))
        return -log(self._rates_if(hero, later).price)

    def _gain_from(self, play: Play) -> float:
        face = self._valuation.setup.faces[play.card.face or ""]
        if face.do == "heal":
            return self._valuation.life
        if play.stance:
            each = self._rates_if(self._hero, replace(self._fight, stance=play.stance))
            gain = self._worth(each) - self._worth(self._rates)
            return gain - (0 if self._decisive else 6 * CARD)
        each = self._rates_if(replace(self._hero, boons=(*self._hero.boons, face.id)), self._fight)
        gain = (each.wound - self._rates.wound) * self._wound_worth
        gain += (self._rates.hurt - each.hurt) * self._hurt_cost
        return gain - (0 if self._decisive else CARD)

    def nudge(self, cheapest: Nudge) -> AnyAction:
        contest = self._valuation.seen.contest
        if contest and contest.kind == "damage":
            gain = self._wound_worth * contest.wounds
        else:
            chances = odds.exchange_odds(self._valuation.seen)
            gain = float(chances.wound / chances.win) * self._wound_worth
            gain += float(chances.hurt / chances.lose) * self._hurt_cost
        return cheapest if gain > (cheapest.up + cheapest.down) * self._card_cost else Nudge()

    def strike(self) -> AnyAction:
        chances = [float(chance) for chance in odds.strike_odds(self._valuation.seen)]
        gain = (max(chances) - fmean(chances)) * self._wound_worth * self._fight.stake
        if gain <= self._card_cost:
            return Strike()
        return Strike(chances.index(max(chances)), cheapest_card(self._valuation))

    def critical(self) -> AnyAction:
        chances = odds.strike_odds(self._valuation.seen)
        lands = float(max(chances) if self._hero.hand else sum(chances) / len(chances))
        double = self._worth(self._rates, wounds=2) - self._worth(self._rates)
        return Press(sure=lands * double <= self._wound_worth)

    def flight(self) -> AnyAction:
        valuation = self._valuation
        if self._decisive:
            leave = self._chance < HOPELESS and valuation.quarry_chance > self._chance
        else:
            prize = valuation.loot * 2 * self._fight.guard
            leave = valuation.fight_worth(self._foe, self._rates, self._foe_life) + prize < -1
        if not leave or not valuation.style.flees:
            return Stay()
        return min((a for a in valuation.legal if isinstance(a, Flee)), key=self._peril)

    def _peril(self, way: Flee) -> tuple[bool, ...]:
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
