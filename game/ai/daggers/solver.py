"""One duel, solved backwards from round 12: the chance of winning from every position.

This restates the course of a round in bare numbers, because the real rules are far too slow to
search through. The tests hold it to them, by playing a best response under the real rules.
"""

from collections.abc import Callable
from functools import cache, partial

from game.ai.daggers.mixing import Grid, settle
from game.rules.daggers.dice import first_chance, hit_chance
from game.rules.daggers.flow import rp_on_activation
from game.rules.daggers.state import LAST_ROUND, STARTING_RP, TOP_UP_HP, WOUND, Gangster

Worth = Callable[[int, int, int, int], float]
"""A gangster's chance of winning, from its HP and RP and then its foe's."""

_BOOSTS = (False, True)


class Activation:
    """One gangster's activation. Positions and chances are all from that gangster's side."""

    def __init__(self, hits: Grid, is_hit: Grid, stop: Worth) -> None:
        """`hits` and `is_hit` are chances, by this gangster's boost and then the foe's."""
        self._hits, self._is_hit = hits, is_hit
        self.stop = stop
        self.attack = cache(self._attack)
        self.interrupted = cache(self._interrupted)
        self._rolled = cache(self._attack_or_stop)

    def boosts(self, attacking: bool, hp: int, rp: int, foe_hp: int, foe_rp: int) -> Grid:
        """The chance of winning by each boost that the two can pay for."""
        rolled = self._rolled
        chances = self._hits if attacking else self._is_hit
        hurt, foe_hurt = (hp, foe_hp - WOUND) if attacking else (hp - WOUND, foe_hp)
        table = []
        for own in (0, 1) if rp else (0,):
            row = []
            for foe in (0, 1) if foe_rp else (0,):
                miss = rolled(hp, rp - own, foe_hp, foe_rp - foe)
                if hurt > 0 and foe_hurt > 0:
                    hit = rolled(hurt, rp - own, foe_hurt, foe_rp - foe)
                else:
                    hit = attacking
                row.append(miss + chances[own][foe] * (hit - miss))
            table.append(row)
        return table

    def roll(self, attacking: bool, hp: int, rp: int, foe_hp: int, foe_rp: int) -> float:
        return settle(self.boosts(attacking, hp, rp, foe_hp, foe_rp))[0]

    def _attack(self, hp: int, rp: int, foe_hp: int, foe_rp: int) -> float:
        """This gangster pays to attack or interrupt, and the foe answers as best it can."""
        allowed = self.roll(True, hp, rp - 1, foe_hp, foe_rp)
        return min(allowed, self.interrupted(hp, rp - 1, foe_hp, foe_rp)) if foe_rp else allowed

    def _interrupted(self, hp: int, rp: int, foe_hp: int, foe_rp: int) -> float:
        """The foe pays to interrupt, and this gangster answers as best it can."""
        allowed = self.roll(False, hp, rp, foe_hp, foe_rp - 1)
        return max(allowed, self.attack(hp, rp, foe_hp, foe_rp - 1)) if rp else allowed

    def _attack_or_stop(self, hp: int, rp: int, foe_hp: int, foe_rp: int) -> float:
        stopped = self.stop(hp, rp, foe_hp, foe_rp)
        return max(stopped, self.attack(hp, rp, foe_hp, foe_rp)) if rp else stopped


class Solution:
    """A pairing's duel, worked out as it is asked for. `who` is 0 for `own` and 1 for `rival`."""

    def __init__(self, own: Gangster, rival: Gangster, strict_cap: bool) -> None:
        self._pair = (own, rival)
        self._activated = [rp_on_activation(rp, strict_cap) for rp in range(STARTING_RP + 1)]
        self._first = [[float(first_chance(a, b)) for b in _BOOSTS] for a in _BOOSTS]
        self.activation = cache(self._activation)
        self._round = cache(self._round_worth)

    def win_chance(self) -> float:
        return self._round(1, self._pair[0].hp, self._pair[1].hp)

    def initiative(self, number: int, hp: int, rival_hp: int) -> Grid:
        """Own chance of winning as a round begins, by own boost and then the rival's."""

        def worth(boosts: bool, rival_boosts: bool) -> float:
            rp, rival_rp = STARTING_RP - boosts, STARTING_RP - rival_boosts
            first = self.activation(number, 0, False).attack
            second = self.activation(number, 1, False).attack
            leading = first(hp, self._activated[rp], rival_hp, rival_rp)
            trailing = 1 - second(rival_hp, self._activated[rival_rp], hp, rp)
            return trailing + self._first[boosts][rival_boosts] * (leading - trailing)

        return [[worth(a, b) for b in _BOOSTS] for a in _BOOSTS]

    def _round_worth(self, number: int, hp: int, rival_hp: int) -> float:
        return settle(self.initiative(number, hp, rival_hp))[0]

    def _activation(self, number: int, who: int, is_second: bool) -> Activation:
        own, foe = self._pair[who], self._pair[1 - who]
        hits = [[float(hit_chance(own.brawl, foe.reflex, a, b)) for b in _BOOSTS] for a in _BOOSTS]
        hit = [[float(hit_chance(foe.brawl, own.reflex, b, a)) for b in _BOOSTS] for a in _BOOSTS]
        if is_second:
            return Activation(hits, hit, partial(self._end_round, number, who))
        reply, activated = self.activation(number, 1 - who, True).attack, self._activated

        def hand_over(hp: int, rp: int, foe_hp: int, foe_rp: int) -> float:
            return 1 - reply(foe_hp, activated[foe_rp], hp, rp)

        return Activation(hits, hit, hand_over)

    def _end_round(
        self, number: int, who: int, hp: int, rp: int, foe_hp: int, foe_rp: int
    ) -> float:
        """For `who`, which activated second and so wins a tie on time (DL-13)."""
        full, foe_full = self._pair[who].hp, self._pair[1 - who].hp
        if number == LAST_ROUND:
            return float(full - hp <= foe_full - foe_hp)
        hp, foe_hp = min(full, hp + TOP_UP_HP), min(foe_full, foe_hp + TOP_UP_HP)
        return (
            1 - self._round(number + 1, foe_hp, hp) if who else self._round(number + 1, hp, foe_hp)
        )
