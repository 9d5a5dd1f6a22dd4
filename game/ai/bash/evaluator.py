"""How good a position is for the seat that is about to end its turn, in points of health."""

from math import fsum, sqrt

from game.ai.bash.prices import by_grid, in_hand, worth
from game.ai.bash.reach import AURAS, PLAIN, Army, Ground, Reach, amount_on
from game.ai.search import WORK
from game.rules.bash.cards import Card
from game.rules.bash.house import MAX_HEALTH, MOST_HEALTH
from game.rules.bash.state import Side, State

WIN = 1000.0
DOOMED = 40.0
DANGER = 0.9
MENACE = 0.3
COUNTER_SOON = 0.6
COUNTER_LATER = 0.25
NEXT_DRAW = 0.5
"""The share of a card's worth in hand that it has on top of the deck."""
STUNNED = 0.8
CLOSING_TURNS = 6

# The last points of health matter most. A point near the usual top counts as 1.
_HEALTH = [2 * sqrt(MAX_HEALTH * health) for health in range(MOST_HEALTH + 1)]


class Evaluator:
    """Prices positions for the seat that is planning a turn."""

    def __init__(self, state: State, *, wary: bool = True) -> None:
        """One that is not `wary` overlooks what the foe could do next."""
        setup, rosters = state.setup, state.cards
        self._board, self._last_turn, self._clock = setup.board, setup.last_turn, setup.clock
        self._danger = DANGER if wary else 0.0
        self._has_auras = not AURAS.isdisjoint(setup.effects)
        self._orders_decks = not setup.effects.isdisjoint(("fetch", "recur", "rewind"))
        self.reach = Reach(setup.board)
        self._worth = [{key: worth(card) for key, card in cards.items()} for cards in rosters]
        self._held = [
            {key: in_hand(card, prey) for key, card in cards.items()}
            for cards, prey in zip(
                rosters, (self._prey(state, 1), self._prey(state, 0)), strict=True
            )
        ]
        self._placed = [
            {key: by_grid(card, setup.board, seat) for key, card in cards.items()}
            for seat, cards in enumerate(rosters)
        ]

    def _prey(self, state: State, seat: int) -> list[tuple[Card, float]]:
        """What it is worth to hold an answer to each of the seat's mercenaries."""
        side, cards, worths = state.sides[seat], state.cards[seat], self._worth[seat]
        near = {*side.hand, *side.deck[:1], *(u.card for u in state.units if u and u.seat == seat)}
        return [
            (cards[card.id], worths[card.id] * (COUNTER_SOON if card.id in near else COUNTER_LATER))
            for card in state.setup.decks[seat].cards
            if not card.is_spell
        ]

    def lead(self, state: State, seat: int) -> float:
        WORK.simulations += 1
        if state.outcome:
            winners = state.outcome.winners
            return WIN if seat in winners else -WIN * bool(winners)
        foe, cards, placed = 1 - seat, state.cards, self._placed
        own, other = state.sides[seat], state.sides[foe]
        armies: tuple[list[tuple[int, Card]], ...] = ([], [])
        forces, taken, stunned = [0.0, 0.0], 0, 0
        for grid, unit in enumerate(state.units):
            if unit:
                armies[unit.seat].append((grid, cards[unit.seat][unit.card]))
                forces[unit.seat] += placed[unit.seat][unit.card][grid]
                taken |= 1 << grid
                if not unit.can_attack and unit.seat != state.active:
                    stunned |= 1 << grid
                    forces[unit.seat] -= STUNNED
        material = forces[seat] - forces[foe] + self._cards(own, seat) - self._cards(other, foe)
        grounds = tuple(map(self.reach.ground, armies)) if self._has_auras else (PLAIN, PLAIN)
        lead, left = _HEALTH[own.health] - _HEALTH[other.health], self._last_turn - state.turn
        if left > 1:
            lead += MENACE * self._pressure(armies, grounds, seat, other.health, taken, stunned)
        if left > 0:
            lead -= self._danger * self._pressure(armies, grounds, foe, own.health, taken, stunned)
        return lead + material * (min(1, left / CLOSING_TURNS) if self._clock else 1)

    def _cards(self, side: Side, seat: int) -> float:
        """The hand and, where a card could change it, the next draw."""
        held = self._held[seat].__getitem__
        total = fsum(map(held, side.hand))
        if self._orders_decks and side.deck:
            top = side.deck[:1] if side.deck[0] else side.unseen
            total += NEXT_DRAW * fsum(map(held, filter(None, top))) / len(top)
        return total

    def _pressure(
        self,
        armies: tuple[Army, ...],
        grounds: tuple[Ground, ...],
        seat: int,
        health: int,
        taken: int,
        stunned: int,
    ) -> float:
        """What the seat could gain by attacking next turn, each mercenary taking its best prize."""
        home, ours, theirs = self._board.homes[1 - seat], grounds[seat], grounds[1 - seat]
        a_point = _HEALTH[health] - _HEALTH[health - 1]
        total, damage, claimed = 0.0, 0, 0
        for grid, card in armies[seat]:
            if stunned >> grid & 1:
                continue
            zone, best, victim = self.reach.zone(grid, card, taken, ours, theirs) & ~claimed, 0.0, 0
            atk = card.atk + amount_on(grid, ours.rallied)
            if zone >> home & 1:
                blow = atk + self._bonus(armies[seat], seat, grid, card, home)
                damage += blow
                best = a_point * min(blow, health)
            for target, prey in armies[1 - seat]:
                if not zone >> target & 1:
                    continue
                if atk + self._bonus(armies[seat], seat, grid, card, target) >= prey.defence:
                    gain = self._worth[1 - seat][prey.id]
                    blast = prey.powers.get("blast", 0)
                    answer = max(prey.atk * (prey.range >= card.range), blast * (card.range < 2))
                    if answer >= card.defence:
                        gain -= self._worth[seat][card.id]
                    if blast:
                        gain += self._caught(armies, seat, target, blast)
                    if gain > best:
                        best, victim = gain, 1 << target
            total += best
            claimed |= victim
        return total + DOOMED * (damage >= health)

    def _caught(self, armies: tuple[Army, ...], seat: int, target: int, atk: int) -> float:
        """What the seat gains by those of the other side who would die in a blast there."""
        near, worths = self.reach.adjacent[target], self._worth[1 - seat]
        return fsum(worths[c.id] for g, c in armies[1 - seat] if near >> g & 1 and c.defence <= atk)

    def _bonus(self, army: Army, seat: int, grid: int, card: Card, target: int) -> int:
        """Roughly what advancing and flanking would add to an attack on the target."""
        bonus, powers = 0, card.powers
        if "advance" in powers:
            roads = self._board.distances[self._board.homes[seat]][target] - card.range
            bonus += powers["advance"] * max(0, roads)
        if "flank" in powers:
            near = self.reach.adjacent[target]
            bonus += powers["flank"] * any(near >> g & 1 for g, _ in army if g != grid)
        return bonus
