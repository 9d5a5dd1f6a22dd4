"""What stays the same through a fight, and the sets of marks that it is likeliest to see."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from math import fsum

from msgspec.structs import replace

from game.ai.fortress.appraisal import first_seen
from game.ai.fortress.showdown.beats import Beat, End, Marks, beats
from game.rules.fortress import exchanges
from game.rules.fortress.abilities import FIGHT_TRIGGERS, Effect, Perk, every
from game.rules.fortress.cards import Card, Monster, Power
from game.rules.fortress.sheet import Sheet
from game.rules.fortress.situation import Situation

_PLENTY = 50
"""More LP than one exchange can take."""
_WITHIN = (None, *FIGHT_TRIGGERS)
_ROAMING = ("move", "search", "dig", "meditate", "hand_limit", "encounter", "flee", "alert")
_SHARES = (0.15, 0.15, 0.2, 0.5)
"""Roughly how often an exchange has each kind of end."""
_ATTACKS, _HEADWAY, _SETBACK = 2, 2, 0.5
"""The fights that matter are those that may be won, and so their ways count for more."""
_GOES_ON, _FALLS, _TOO_RARE = 0.9, 0.3, 0.002


class Bout:
    """Marks combine in too many ways to count, so the rarer sets pass for the nearest likely one.

    LP that no card tells apart form a band, for which each exchange is counted once.
    """

    def __init__(self, base: Situation, common: tuple[Power, ...], room: int) -> None:
        """`room` is how many sets of marks to tell apart, over all the foe's moves."""
        self.base, sheet, foe = base, base.sheet, base.monster
        common *= bool(foe.moves or sheet.figures.always_answer)
        self.answers: tuple[Power | None, ...] = (None, *common, *sheet.powers)
        effects = _effects(sheet, foe)
        abilities: list[Perk | Effect | Power] = [*effects, *sheet.powers]
        abilities += [perk for card in _cards(sheet, foe) for perk in card.perks]
        asked = [c for x in abilities for c in (x.when, getattr(x, "unless", None)) if c]
        self.by_strike = any(each.strike for each in asked)
        heals = any(x.do == "heal" for x in effects)
        top = sheet.hero.life - 1 if heals else _PLENTY
        self._lives = sorted({each.life_at_most or top for each in asked} | {top})
        self._foe_lives = sorted({each.foe_life_at_most or _PLENTY for each in asked} | {_PLENTY})
        self._rises = {x.mark.id for x in effects if x.do == "rise" and x.mark}
        self.moves = max(1, len(foe.moves))
        self.likely: list[list[Marks]] = [[] for _ in range(self.moves)]
        """For each of the foe's moves."""
        self._nearest: dict[tuple[int, Marks], int] = {}
        self._explore(room)

    def band(self, foe_life: int, life: int) -> tuple[int, int]:
        """The LP that stand for these."""
        own = self._lives[min(len(self._lives) - 1, bisect_left(self._lives, life))]
        return self._foe_lives[bisect_left(self._foe_lives, min(foe_life, _PLENTY))], own

    def beats(self, now: Situation, band: tuple[int, int], answer: Power | None) -> list[Beat]:
        now = replace(now, foe_life=band[0], life=band[1], foe_full_life=2 * _PLENTY, aim=None)
        return beats(now, answer, self.by_strike)

    def at(self, move: int, marks: Marks) -> Situation:
        return replace(self.base, move=move, marks=marks, first=False)

    def nearest(self, move: int, marks: Marks) -> int:
        """Its place among the likely."""
        if (place := self._nearest.get((move, marks))) is None:
            gaps = [self._gap(marks, other) for other in self.likely[move]]
            place = self._nearest[move, marks] = gaps.index(min(gaps))
        return place

    def _gap(self, first: Marks, second: Marks) -> int:
        known = self.base.sheet.marks
        return sum(
            100 if x in self._rises else 1 if known[x].lasts == "exchange" else 2 + known[x].on_foe
            for x in _apart(first, second)
        )

    def _explore(self, room: int) -> None:
        """Best first, by the chance of coming there."""
        ways = exchanges.triggered([(self.base, exchanges.SURE)], "meet")
        chances = {(m, x.marks): float(p) for m in range(self.moves) for x, p in ways}
        onward: dict[tuple[int, Marks], dict[Marks, float]] = {}
        while chances and len(onward) < max(room, self.moves * len(ways)):
            move, marks = node = max(chances, key=chances.__getitem__)
            if (chance := chances.pop(node)) < _TOO_RARE:
                break
            if node not in onward:
                onward[node] = self._onward(move, marks)
                self.likely[move].append(marks)
            for after, share in onward[node].items():
                then = (move + 1) % self.moves, after
                chances[then] = chances.get(then, 0) + chance * share * _GOES_ON

    def _onward(self, move: int, marks: Marks) -> dict[Marks, float]:
        now, found = self.at(move, marks), dict[Marks, float]()
        for band in dict.fromkeys(self.band(life, _PLENTY) for life in self._foe_lives):
            for answer in self.answers:
                for end, chance in _ends(self.beats(now, band, answer)):
                    weight = chance * (1 if answer else _ATTACKS)
                    weight *= _HEADWAY if end.wounds > 0 else _SETBACK if end.harm > 0 else 1
                    found[end.marks] = found.get(end.marks, 0) + weight
                    if end.risen_life and end.fells > 0:
                        found[end.risen_marks] = found.get(end.risen_marks, 0) + weight * _FALLS
        total = fsum(found.values())
        return {marks: weight / total for marks, weight in found.items()}


def _ends(each: list[Beat]) -> Iterator[tuple[End, float]]:
    for beat in each:
        for share, ends in zip(_SHARES, beat.ends, strict=False):
            yield from ((end, beat.chance * share * end.chance) for end in ends)


@cache
def _apart(first: Marks, second: Marks) -> Marks:
    counts = Counter(first)
    counts.subtract(second)
    return tuple(mark for mark, count in counts.items() for _ in range(abs(count)))


def opening(sheet: Sheet, foe: Monster, foe_life: int, marks: Marks) -> Situation:
    """With only the marks that must have been brought in, so that it is the same all through."""
    sheet = _for_a_fight(sheet)
    given = {x.mark.id for x in _effects(sheet, foe) if x.mark} if marks else ()
    lasting = tuple(x for x in marks if sheet.marks[x].lasts != "exchange" and x not in given)
    hero = Situation(sheet=sheet, life=sheet.hero.life, marks=lasting)
    return replace(hero, foe=foe, foe_life=foe_life, foe_full_life=foe_life, guard=True)


def _cards(sheet: Sheet, foe: Monster) -> list[Card]:
    return [foe, *foe.kinds, *foe.moves, *sheet.sources, *sheet.powers]


def _effects(sheet: Sheet, foe: Monster) -> list[Effect]:
    return [*every(x for card in _cards(sheet, foe) for x in card.effects if x.on in _WITHIN)]


@lru_cache(maxsize=1 << 10)
def _for_a_fight(sheet: Sheet) -> Sheet:
    """So that a new Gem or Draught costs no fresh sums."""
    kept = tuple(
        card
        for card in sheet.sources
        if any(perk.do not in _ROAMING for perk in card.perks)
        or any(x.on in FIGHT_TRIGGERS for x in card.effects)
    )
    stats = sheet.persistence, sheet.brutality, sheet.grace, sheet.hero, sheet.figures
    gear = sheet.weapon, sheet.striker, sheet.protection, sheet.gear
    powers = tuple(power for power in sheet.powers if not (power.roaming or power.uses_up))
    plain = replace(sheet, sources=kept, powers=powers, carried=())
    return first_seen((stats, gear, kept, powers, *sheet.marks.values()), plain)


bout_of = lru_cache(maxsize=16)(Bout)
