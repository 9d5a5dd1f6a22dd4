"""How strong a party is with its charms, from the flow of an average round. No match is played."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, fsum, prod

from msgspec.structs import replace

from game.ai.portable import log
from game.rules.crystal.cards import Deck, Effect, Member
from game.rules.crystal.house import USUAL, Figures, Standing
from game.rules.crystal.placing import sums
from game.rules.crystal.reactions import MOST_A_ROUND
from game.rules.dream.bouts import DICE
from game.rules.dream.land import DREAMER, Charm
from game.rules.house import House

_ROUNDS = 6
_PASSES = 3
"""Each lets a chain of charms run one link further."""
_MOST_DICE = 6
_HOLDS = {"doubles": 0.2, "trio": 0.15, "behind": 0.1, "alone": 0.2, "all_in": 0.5, "late": 0.35}
_USUALLY_HOLDS = 0.35
_TAKEN_UP = {"barrier": 1.8, "heal": 0.5, "attack": 1.4, "drain": 0.7, "tax": 0.3}
"""How much of each a round has room for."""
_FOE_DOES = {"attack": 0.4, "wound": 0.25, "energy": 1.0, "gold": 0.4, "barrier": 0.5, "buy": 0.1}
_POINT = {"energy": 1.0, "gold": 0.6, "barrier": 0.4, "attack": 0.3}


def strength(deck: Deck, charms: Sequence[Charm]) -> float:
    """The logarithm of harm done over harm taken, so that a difference is a ratio."""
    terms = House((charm.rule for charm in charms), replace(USUAL, dice=DICE))[DREAMER, ()]
    flow = _Flow(deck, terms.figures, [effect for _, effect in terms.effects], None)
    for _ in range(_PASSES):
        flow = _Flow(deck, terms.figures, flow.standing, flow)
    return log(0.3 + flow.harm_done()) - log(flow.harm_taken())


class _Flow:
    """The points of each kind that a round brings, and how often, given the last guess at them."""

    def __init__(
        self, deck: Deck, figures: Figures, standing: list[Standing], last: "_Flow | None"
    ) -> None:
        self.standing, self._deck, self._figures = standing, deck, figures
        self.points: dict[str, float] = defaultdict(float)
        self.times: dict[str, float] = defaultdict(float)
        self._last = last or self
        self._dice = figures.dice + min(3, self._last.points["buy"] * _ROUNDS / 2)
        self._acts = self._wake()
        for member in deck.party:
            for effect in member.effects:
                self._add(effect, self._acts[member.id])
        for effect in deck.hero.effects:
            self._add(effect, self._last.times["hero"])
        for rule in standing:
            self._add(rule, self._comes(rule))
        self._follow_on()

    def harm_done(self) -> float:
        cleared = self.points["attack"] + self.points["damage"] / 3
        lands = 0.9 if self._figures.spill else min(0.9, 0.3 + cleared / 4.5)
        return self.points["direct"] + self.points["damage"] * lands

    def harm_taken(self) -> float:
        points, wall = self.points, self._figures.barrier / _ROUNDS + self.points["barrier"]
        hindrance = 1 + 0.55 * wall + 0.4 * points["drain"] + 0.5 * min(1, points["jinx"])
        return max(0.15, 1 / hindrance - 0.4 * points["heal"]) + 0.4 * points["health"]

    def _wake(self) -> dict[str, float]:
        """The best members get the dice first."""
        party, last = self._deck.party, self._last.points
        tricks = len(self._deck.tricks) + len([e for e in self.standing if e.on == "roll"])
        left, acts = self._dice + last["lend"] + 0.8 * min(2, last["keep"]), {}
        for member in sorted(party, key=_appeal, reverse=True):
            chance, used = _reach(member.numbers, left, self._figures.faces)
            acts[member.id] = chance + (1 - chance) * min(1, left) * tricks / (tricks + 3)
            left = max(0, left - acts[member.id] * used)
        self.points["spare_die"], placed = left, dict(acts)
        for place, member in enumerate(party):
            rules = [e for e in self.standing if e.on == "wake" and e.kin in (None, member.kin)]
            for effect in (*member.effects, *rules):
                step = {"wake_left": -1, "wake_right": 1, "again": 0}.get(effect.do)
                if step is not None and 0 <= place + step < len(party):
                    acts[party[place + step].id] += placed[member.id] * self._holds(effect)
        return acts

    def _comes(self, rule: Standing) -> float:
        if rule.by_foe:
            return _FOE_DOES.get(rule.on, 0.1)
        if rule.on == "wake":
            return self._acting(rule.kin)
        if rule.per == "point":
            return self._last.points[rule.on]
        return 1 if rule.on == "round" else min(MOST_A_ROUND, self._last.times[rule.on])

    def _acting(self, kin: str | None) -> float:
        return fsum(self._acts[m.id] for m in self._deck.party if kin in (None, "member", m.kin))

    def _holds(self, effect: Effect) -> float:
        wall = min(1, self._last.points["barrier"] / _TAKEN_UP["barrier"])
        known = _HOLDS | {"walled": 0.6 * wall, "bare": 0.6 - 0.5 * wall}
        return known.get(effect.when, _USUALLY_HOLDS) if effect.when else 1

    def _add(self, effect: Effect, times: float) -> None:
        times *= self._holds(effect)
        if effect.pay:
            if effect.pay != "health":
                times = min(times, (0.3 + self._last.points[effect.pay]) / effect.price)
            self.times["pay"] += times
            self.points[effect.pay] += (
                times * effect.price * (1 if effect.pay == "health" else -0.5)
            )
        self.times[effect.do] += times
        grown = effect.grows * times * _ROUNDS / 2.5
        self.points[effect.do] += times * (self._amount(effect) + grown) * self._count(effect)

    def _amount(self, effect: Effect) -> float:
        if isinstance(effect.amount, int):
            return effect.amount
        wall = 1 + 1.6 * self._last.points["barrier"]
        return {"own_barrier": wall, "own_dice": self._dice}.get(effect.amount, 2.5)

    def _count(self, effect: Effect) -> float:
        fixed = {None: 1, "point": 1, "die_here": 1.8, "foe_member": 1.8}
        if effect.per == "spare_die":
            return 0.4 + self.points["spare_die"]
        return fixed.get(effect.per) or 0.3 + self._acting(effect.per)

    def _follow_on(self) -> None:
        """What the round's points lead to."""
        points, times, figures = self.points, self.times, self._figures
        for kind, room in _TAKEN_UP.items():
            room *= figures.most_barrier / USUAL.most_barrier if kind == "barrier" else 1
            offered = max(0, points[kind])
            points[kind] = room * offered / (room + offered / 2) if offered < 2 * room else room
            share = points[kind] / offered if offered else 0
            times["waste"] += times[kind] * (1 - share) * (kind in ("barrier", "heal"))
            times[kind] *= share
        price = max(1, figures.dice + figures.die_surcharge + 0.5)
        bought = min(max(0, points["gold"]) / price, (figures.most_dice - figures.dice) / _ROUNDS)
        points["buy"] = times["buy"] = bought
        cost = max(1, self._deck.hero.cost + figures.hero_surcharge)
        times["hero"] = (points["energy"] + figures.energy / _ROUNDS) / cost
        times["breach"] = 0.4 * points["attack"]
        times["wound"] = times["direct"] + 0.6 * times["damage"]


def _appeal(member: Member) -> float:
    amounts = ((e.do, e.amount if isinstance(e.amount, int) else 2) for e in member.effects)
    return fsum(_POINT.get(kind, 0.5) * amount for kind, amount in amounts)


def _reach(numbers: tuple[int, ...], dice: float, faces: range) -> tuple[float, float]:
    """The chance that so many dice meet a number, and how many of them that takes."""
    whole, part = divmod(min(dice, _MOST_DICE - 0.01), 1)
    low, high = (_exact_reach(numbers, int(whole) + more, faces) for more in (0, 1))
    return low[0] + (high[0] - low[0]) * part, high[1]


@cache
def _exact_reach(numbers: tuple[int, ...], dice: int, faces: range) -> tuple[float, float]:
    rolls = hits = used = 0
    for roll in combinations_with_replacement(faces, dice):
        ways = factorial(dice) // prod(factorial(roll.count(face)) for face in faces)
        fewest = min(map(len, sums(roll, numbers)), default=0)
        rolls, hits, used = rolls + ways, hits + ways * bool(fewest), used + ways * fewest
    return hits / rolls, used / hits if hits else 1
