"""The whole assignments that a roll allows, less those that differ in nothing that counts."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from game.rules.crystal.cards import Deck, Effect
from game.rules.crystal.conditions import dice_meet
from game.rules.crystal.house import Standing
from game.rules.crystal.placing import sums, without
from game.rules.crystal.state import Assign, Dice, Side, State

_MOST_FOLLOWED = 60
"""Part-made assignments. Only a roll of many dice has more, and most of those are alike."""


class Assignment(NamedTuple):
    placed: tuple[Assign, ...]
    uses: int
    """A bit for each of its members, and for each bonus that their dice earn."""
    spare: Dice


class Party:
    """A party's assignments by roll, worked out once, since playouts meet the same rolls often."""

    def __init__(self, deck: Deck, standing: Sequence[Standing] = ()) -> None:
        self._members = deck.members
        self._on_wake = [effect for effect in standing if effect.on == "wake"]
        effects = [*standing, *(e for card in (deck.hero, *deck.party) for e in card.effects)]
        self._all_in = any(effect.when == "all_in" for effect in effects)
        self._holds_back = any(map(_may_reward_restraint, effects))
        self._bits: dict[object, int] = {}
        self._worthwhile: dict[Dice, list[Assignment]] = {}
        self._steps = cache(self._find_steps)

    def every(self, side: Side) -> list[Assignment]:
        """One way to use each set of members that the side can still reach, largest first."""
        return self._ways(side.free_dice(), side.placed)

    def worthwhile(self, roll: Dice) -> list[Assignment]:
        """Those that cannot be enlarged, and the rest too if the party can gain by doing less."""
        dice = tuple(sorted(roll))
        if (found := self._worthwhile.get(dice)) is None:
            found = self._worthwhile[dice] = self.sifted(self._ways(dice, ()))
        return found

    def sifted(self, ways: list[Assignment]) -> list[Assignment]:
        found: list[Assignment] = []
        for way in ways:
            if self._holds_back or not any(is_within(way, other) for other in found):
                found.append(way)
        return found

    def _ways(self, dice: Dice, already: tuple[Assign, ...]) -> list[Assignment]:
        """Of those that earn the same, the one that leaves the most dice, and the highest."""
        reached = {(sum(map(self._marks, already)), dice): already}
        busy = {move.member for move in already}
        for member in self._members:
            for (uses, free), placed in [] if member in busy else list(reached.items()):
                for move, marks, left in self._steps(member, free):
                    reached.setdefault((uses | marks, left), (*placed, move))
            if len(reached) > _MOST_FOLLOWED:
                reached = {key: reached[key] for key in _varied(list(reached))}
        best: dict[int, Assignment] = {}
        for uses, free in sorted(reached, key=lambda key: (len(key[1]), key[1][::-1])):
            earned = uses | self._bit("all_in") * (self._all_in and not free)
            best[earned] = Assignment(reached[uses, free], earned, free)
        return sorted(best.values(), key=lambda way: -way.uses.bit_count())

    def _find_steps(self, member: str, free: Dice) -> list[tuple[Assign, int, Dice]]:
        """Each way to put dice on the member, with its marks and the dice that it leaves."""
        moves = [Assign(member, handful) for handful in sums(free, self._members[member].numbers)]
        return [(move, self._marks(move), without(free, move.dice)) for move in moves]

    def _marks(self, move: Assign) -> int:
        earned: list[object] = [None]
        for effect in (*self._members[move.member].effects, *self._on_wake):
            earned += [effect.when] * dice_meet(effect.when, move.dice)
            if effect.per == "die_here":
                earned += range(1, len(move.dice))
            if effect.do == "keep":
                earned.append(("keep", max(move.dice)))
        return sum({self._bit((move.member, mark)) for mark in earned})

    def _bit(self, mark: object) -> int:
        return self._bits.setdefault(mark, 1 << len(self._bits))


def _may_reward_restraint(effect: Effect) -> bool:
    keeps_a_spare = effect.do == "keep" and isinstance(effect, Standing)
    return bool(effect.per == "spare_die" or effect.when == "alone" or effect.pay or keeps_a_spare)


def _varied(reached: list[tuple[int, Dice]]) -> list[tuple[int, Dice]]:
    """For each set of members: the two that leave the most dice, and the one that leaves fewest.

    Of very many sets, only those that earn the most and those that cost the fewest dice.
    """
    by_uses: dict[int, list[tuple[int, Dice]]] = {}
    for key in sorted(reached, key=lambda key: len(key[1])):
        by_uses.setdefault(key[0], []).append(key)
    richest = sorted(by_uses, key=int.bit_count)[-_MOST_FOLLOWED:]
    cheapest = sorted(by_uses, key=lambda uses: len(by_uses[uses][-1][1]))[-_MOST_FOLLOWED // 2 :]
    return [key for uses in richest + cheapest for key in (by_uses[uses][0], *by_uses[uses][-2:])]


def is_within(way: Assignment, other: Assignment) -> bool:
    """Whether `other` wakes all that `way` does, and earns all its bonuses."""
    return way.uses & other.uses == way.uses


def party_of(state: State, seat: int) -> Party:
    return _party(state.setup.decks[seat], state.standing(seat))


@lru_cache(maxsize=32)
def _party(deck: Deck, standing: tuple[tuple[str, Standing], ...]) -> Party:
    return Party(deck, [effect for _, effect in standing])
