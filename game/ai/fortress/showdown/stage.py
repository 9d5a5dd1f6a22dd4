"""One exchange for many positions at once: from the chances after it to the chances before.

Arrays of chances run over the answers spent (one, or more), the red, green and blue fuel in hand,
and then the positions. They are only added and multiplied place by place, which every machine
rounds alike.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.ai.fortress.showdown.bout import Bout
from game.ai.fortress.showdown.dice import MOST_PIPS
from game.rules.fortress.cards import COLOURS, Colour
from game.rules.fortress.combat import FUEL
from game.rules.fortress.situation import Situation

Array = NDArray[np.float32]
Whole = NDArray[np.int64]

LOST, WON = -2, -1
"""The last two places of an array of chances."""


def lives_of(bout: Bout) -> list[tuple[int, int]]:
    """Every pair of the foe's LP and the hero's, in the order of their places."""
    foe, own = bout.base.foe_full_life, bout.base.sheet.hero.life
    return [(f + 1, n + 1) for f in range(foe) for n in range(own)]


def place_of(bout: Bout, move: int, answer: Any, marks: Any, foe_life: Any, life: Any) -> Any:
    """Before a move, by the places of the last answer and of the marks. It takes arrays too."""
    foe, own = bout.base.foe_full_life, bout.base.sheet.hero.life
    node = answer * len(bout.likely[move]) + marks
    return (node * foe + np.minimum(foe_life, foe) - 1) * own + np.minimum(life, own) - 1


def less(colour: Colour, cards: int) -> tuple[Any, Any]:
    """Indexes for the hands that could pay so many cards, and for what they would have left."""
    others = (slice(None),) * (1 + COLOURS.index(colour))
    return (*others, slice(cards, None)), (*others, slice(None, -cards))


class _Mix:
    """Each target is a weighted sum of a few sources."""

    def __init__(self, targets: Whole, sources: Whole, weights: Array, size: int) -> None:
        order = np.argsort(targets, kind="stable")
        targets, sources, weights = targets[order], sources[order], weights[order]
        ranks = np.arange(len(targets)) - np.searchsorted(targets, targets)
        self._sources, self._weights = np.zeros(size, np.int64), np.zeros(size, np.float32)
        first = ranks == 0
        self._sources[targets[first]], self._weights[targets[first]] = (
            sources[first],
            weights[first],
        )
        later = (ranks == rank for rank in range(1, ranks.max() + 1))
        self._rest = [(targets[each], sources[each], weights[each]) for each in later]

    def __call__(self, chances: Array) -> Array:
        mixed: Array = chances.take(self._sources, axis=-1)
        mixed *= self._weights
        for targets, sources, weights in self._rest:
            mixed[..., targets] += chances.take(sources, axis=-1) * weights
        return mixed


class Stage:
    """For each answer, in each of some situations of one move, at each of some pairs of LP."""

    def __init__(
        self, bout: Bout, nodes: Sequence[Situation], lives: Sequence[tuple[int, int]]
    ) -> None:
        self._answers, move = bout.answers, (nodes[0].move + 1) % bout.moves
        bands = [bout.band(*pair) for pair in lives]
        covers = {band: [band == each for each in bands] for band in bands}
        rows = [
            (beat, a, a * len(nodes) + n, covered)
            for a, answer in enumerate(bout.answers)
            for n, now in enumerate(nodes)
            for band, covered in covers.items()
            for beat in bout.beats(now, band, answer)
        ]
        beats, answers, groups, applies = zip(*rows, strict=True)
        covered, (foe_lives, own_lives) = np.array(applies), np.array(lives).T
        row, pair = np.nonzero(covered)
        cases = np.cumsum(covered).reshape(covered.shape) - 1
        rolls = np.array([beat.rolls for beat in beats], np.float32)
        self._rolls = np.ascontiguousarray(rolls[row].transpose(1, 2, 0))
        chances = np.array([beat.chance for beat in beats], np.float32)[row]
        targets, size = np.array(groups)[row] * len(lives) + pair, len(nodes) * len(lives)
        self._summed = _Mix(targets, np.arange(len(row)), chances, size * len(bout.answers))

        def mix(kind: int) -> _Mix:
            ends = [(r, end) for r, beat in enumerate(beats) for end in beat.ends[kind]]
            figures = np.array(
                [
                    (r, answers[r], bout.nearest(move, x.marks), *x[2:6], x.risen_life, risen)
                    for r, x in ends
                    for risen in [x.risen_life and bout.nearest(move, x.risen_marks)]
                ]
            )
            end, pair = np.nonzero(covered[figures[:, 0]])
            r, answer, marks, wounds, harm, fells, kills, rise, risen = figures[end].T
            foe, own = foe_lives[pair], own_lives[pair]
            down = foe <= fells
            foe, marks = np.where(down, rise, foe - wounds), np.where(down, risen, marks)
            places = place_of(bout, move, answer, marks, foe, own - harm)
            dead, slain = own <= kills, foe <= 0
            places = np.where(slain & (~dead | (kind > 1)), WON, np.where(dead, LOST, places))
            weights = np.array([x.chance for _, x in ends], np.float32)[end]
            return _Mix(cases[r, pair], places, weights, len(row))

        self._ends = [mix(kind) for kind in range(len(beats[0].ends))]

    def blows(self, later: Array) -> tuple[Array, list[Array]]:
        """The chances once the combat roll is lost, and once it is won, for each strike."""
        hurt, parried, glanced, *landed = (mix(later) for mix in self._ends)
        landed *= 3 // len(landed)
        won = [
            _rolled(glanced, hit, roll, FUEL["damage"])
            for hit, roll in zip(landed, self._rolls[2:], strict=True)
        ]
        return _rolled(hurt, parried, self._rolls[1], FUEL["resistance"]), won

    def answered(self, lost: Array, won: Array) -> list[Array]:
        """For each answer, once it is paid for. It is 0 where it cannot be given."""
        summed = self._summed(_rolled(lost, won, self._rolls[0], FUEL["combat"]))
        each = np.split(summed, len(self._answers), axis=-1)
        for place, answer in enumerate(self._answers):
            for colour in answer.cost if answer else ():
                paying, left = less(colour, 1)
                paid = np.zeros_like(each[place])
                paid[paying] = each[place][left]
                each[place] = paid
        return each


def unaimed(won: list[Array]) -> Array:
    total = won[0] + won[1] + won[2]
    total /= 3
    return total


def aimed_if_it_pays(won: list[Array]) -> Array:
    """SF-23. An aim keeps until it is used, so it is as if paid for once the roll is won."""
    chances, best = unaimed(won), np.maximum(np.maximum(won[0], won[1]), won[2])
    for paying, left in (less(colour, 1) for colour in COLOURS):
        np.maximum(chances[paying], best[left], out=chances[paying])
    return chances


def _rolled(bad: Array, good: Array, roll: Array, fuel: Colour) -> Array:
    chances: Array = good - bad
    chances *= roll[0]
    chances += bad
    for pips in range(1, min(MOST_PIPS + 1, bad.shape[1 + COLOURS.index(fuel)])):
        paying, left = less(fuel, pips)
        gain = np.maximum(good[left], bad[paying])
        gain -= bad[paying]
        gain *= roll[pips]
        chances[paying] += gain
    return chances
