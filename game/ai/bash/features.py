"""A position as numbers, taken as the active seat ends its turn. The foe is the next to move."""

from collections.abc import Sequence
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from game.ai.bash.forces import SUMS, TALLIES, Army, Forces, Hand
from game.ai.bash.reach import Reach
from game.ai.bash.tally import Tally
from game.rules.bash.state import Setup, State

_PROSPECTS = (
    *("root of health", "health", "cards", "hires", "answer", "swap", "burst", "unkillable"),
    *("blows", "safe blows", "spare blows", "share of the foe's health", "safe share"),
    *("deadly", "nearly deadly", "prey", "safe prey", "best prey", "kills", "trades"),
    *("prey that is avenged", "prey a move further", "prey anywhere", "charge's prey"),
)
_CLOCK = ("opening", "closing", "lead at the close", "ahead at the close", "guessing")
FEATURES = (
    *(f"{whose}{name}" for whose in ("", "foe's ") for name in SUMS),
    *(f"{whose}{name}" for whose in ("", "foe's ") for name in _PROSPECTS),
    *_CLOCK,
)
_OPENING_TURNS, _CLOSING_TURNS, _NEARLY = 8, 10, 3


class Features:
    """For one set-up."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.reach = setup, Reach(setup.board)
        self._board = setup.board
        self._forces: dict[object, list[Forces]] = {}

    def rows(self, states: Sequence[State], *, blind: bool = False) -> NDArray[np.float64]:
        """If `blind`, they owe nothing to which of its unseen cards the foe holds."""
        tallies, rest = list[Tally](), list[float]()
        for state in states:
            own, foe, others = self._row(state, blind)
            tallies += (own, foe)
            rest += others
        parts = (TALLIES.rows(tallies), np.array(rest, float))
        return np.concatenate([part.reshape(len(states), -1) for part in parts], axis=1)

    def _row(self, state: State, blind: bool) -> tuple[Tally, Tally, list[float]]:
        seat, foe = state.active, 1 - state.active
        forces = self._forces.get(state.moments) or self._mustered(state)
        posts: tuple[list[tuple[int, str]], ...] = ([], [])
        stunned = 0
        for grid, unit in enumerate(state.units):
            if unit:
                posts[unit.seat].append((grid, unit.card))
                if unit.seat == foe and not unit.can_attack:
                    stunned |= 1 << grid
        ours, theirs = forces[seat].army((*posts[seat],)), forces[foe].army((*posts[foe],))
        own, other = state.sides[seat], state.sides[foe]
        hidden = other.secrets if blind and other.unseen else 0
        hand, held = forces[seat].hand(own, theirs, 0), forces[foe].hand(other, ours, hidden)
        reply, doomed = self._prospects(state, foe, theirs, ours, held, hand, stunned, 0)
        ahead, _ = self._prospects(state, seat, ours, theirs, hand, held, 0, doomed)
        closing = max(0, 1 - (self.setup.last_turn - state.turn) / _CLOSING_TURNS)
        lead = own.health - other.health + (-0.5 if seat == self.setup.first else 0.5)
        decides = closing * self.setup.clock
        clock = (
            max(0, 1 - state.turn / _OPENING_TURNS),
            closing,
            decides * lead / 10,
            decides * decides * (1 if lead > 0 else -1),
            hidden,
        )
        return ours.tally + hand.tally, theirs.tally + held.tally, [*ahead, *reply, *clock]

    def _mustered(self, state: State) -> list[Forces]:
        self._forces[state.moments] = [
            Forces(cards, self.reach, self._board, seat, state.figures(seat).coins)
            for seat, cards in enumerate(state.cards)
        ]
        return self._forces[state.moments]

    def _prospects(
        self,
        state: State,
        seat: int,
        army: Army,
        foes: Army,
        hand: Hand,
        foes_hand: Hand,
        stunned: int,
        doomed: int,
    ) -> tuple[tuple[float, ...], int]:
        """What the seat could do in its next turn, and the grids on which it could kill.

        A mercenary is safe unless it is `doomed`: the foe could kill it first.
        """
        board, zone_of, taken = self._board, self.reach.zone, army.grids | foes.grids
        home, side, life = board.homes[1 - seat], state.sides[seat], state.sides[1 - seat].health
        blows = safe_blows = spare_blows = kills = trades = unkillable = claimed = reached = 0
        prey = safe_prey = best_prey = avenged = further = anywhere = 0.0
        for grid, card, atk, value, _ in army.pieces:
            if card.defence > foes.strongest and card.defence > foes_hand.strongest:
                unkillable += atk
            if stunned >> grid & 1:
                continue
            zone, away = zone_of(grid, card, taken, army.ground, foes.ground), board.distances[grid]
            best, victim, is_trade = 0.0, 0, False
            for target, other, answer, gain, _ in foes.pieces:
                if atk < other.defence:
                    continue
                dies = answer >= card.defence and other.range >= card.range
                if not zone >> target & 1:
                    if not dies:
                        anywhere += gain
                        further += gain * (away[target] <= card.speed + card.range + 1)
                    continue
                reached |= 1 << target
                if dies:
                    gain, is_trade = gain - value, True
                if gain > best and not claimed >> target & 1:
                    best, victim = gain, target
            is_safe = not doomed >> grid & 1
            trades += is_trade
            if best:
                claimed |= 1 << victim
                kills, prey, safe_prey = kills + 1, prey + best, safe_prey + best * is_safe
                best_prey = max(best, best_prey)
                avenged += value * self._is_covered(foes, victim, card.defence)
            if zone >> home & 1:
                blows, safe_blows = blows + atk, safe_blows + atk * is_safe
                spare_blows += atk * (not best)
        burst, charged = self._surprises(seat, army, foes, hand)
        most = blows + burst
        return (
            *(sqrt(side.health), side.health, len(side.hand), hand.hires),
            *(hand.answers * foes.dearest, hand.swaps * (army.dearest + foes.dearest)),
            *(burst, unkillable, blows, safe_blows, spare_blows),
            *(min(1.5, most / life), min(1.5, (safe_blows + burst) / life)),
            *(most >= life, most + _NEARLY >= life, prey, safe_prey, best_prey, kills, trades),
            *(avenged, further, anywhere, charged),
        ), reached

    def _surprises(self, seat: int, army: Army, foes: Army, hand: Hand) -> tuple[float, float]:
        """From the hand alone: the damage to the noble, and the best prey for a charge."""
        burst, charged = hand.damage * (1 + army.echoes), 0.0
        for card, chance in hand.chargers:
            zone, taken = 0, army.grids | foes.grids
            for grid in self._board.deploys[seat]:
                if not taken >> grid & 1:
                    zone |= self.reach.zone(grid, card, taken, army.ground, foes.ground)
            burst += chance * card.atk * (zone >> self._board.homes[1 - seat] & 1)
            for target, other, _, gain, _ in foes.pieces:
                if zone >> target & 1 and card.atk >= other.defence:
                    charged = max(charged, chance * gain)
        return burst, charged

    def _is_covered(self, army: Army, victim: int, defence: int) -> bool:
        """Whether a friend of the victim stands near enough to kill its killer, roughly."""
        away = self._board.distances[victim]
        for grid, card, atk, _, _ in army.pieces:
            if atk >= defence and 0 < away[grid] <= card.speed + card.range:
                return True
        return False
