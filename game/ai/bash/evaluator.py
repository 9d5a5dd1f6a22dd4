"""How good a position is for the seat that is about to end its turn, in points of health."""

from math import fsum, sqrt

from game.ai.search import WORK
from game.rules.bash.cards import Card, Effect
from game.rules.bash.state import LAST_TURN, MAX_HEALTH, State

WIN = 1000.0
DOOMED = 40.0
IN_HAND = 0.6
ADVANCE = 0.3
DANGER = 0.9
MENACE = 0.3
COUNTER_SOON = 0.6
COUNTER_LATER = 0.25
CLOSING_TURNS = 6

_LASTING: dict[Effect | None, float] = {
    "tax": 1.0,
    "rally": 1.2,
    "echo": 1.5,
    "silence": 1.5,
    "again": 1.0,
    "escape": 2.0,
}
# The last points of health matter most. A point near the top counts as 1.
_HEALTH = [2 * sqrt(MAX_HEALTH * health) for health in range(MAX_HEALTH + 1)]

_Fighter = tuple[int, Card]


def worth(card: Card) -> float:
    """Of a mercenary on the map."""
    reach = 1 + 0.25 * max(card.range - 1, 0) + 0.1 * (card.speed - 1) - 0.1 * (not card.range)
    lasting = _LASTING.get(card.effect, 0.3 * card.n * (card.trigger in ("death", "kill")))
    return 1.5 + 0.9 * card.atk * reach + 0.45 * card.defence + lasting


class Evaluator:
    """Prices positions for the seat that is planning a turn."""

    def __init__(self, state: State, *, wary: bool = True) -> None:
        """One that is not `wary` overlooks what the foe could do next."""
        setup = state.setup
        self._board, self._cards = setup.board, setup.cards
        self._danger = DANGER if wary else 0.0
        self._worth = {key: worth(card) for key, card in setup.cards.items()}
        self._held = [
            {key: self._in_hand(card, prey) for key, card in setup.cards.items()}
            for prey in (self._prey(state, 1), self._prey(state, 0))
        ]
        self._placed = [
            {key: self._by_grid(card, home) for key, card in setup.cards.items()}
            for home in reversed(setup.board.homes)
        ]
        self._zones: dict[tuple[int, int, int, int], int] = {}

    def _prey(self, state: State, seat: int) -> dict[Card, float]:
        """What it is worth to hold an answer to each of the seat's mercenaries."""
        side = state.sides[seat]
        near = {*side.hand, *side.deck[:1], *(u.card for u in state.units if u and u.seat == seat)}
        return {
            card: self._worth[card.id] * (COUNTER_SOON if card.id in near else COUNTER_LATER)
            for card in state.setup.decks[seat].cards
            if not card.is_spell
        }

    def _in_hand(self, card: Card, prey: dict[Card, float]) -> float:
        """A counter is worth a share of the best card that it answers, so it waits for that."""
        if card.effect == "bounce":
            return max(prey.values())
        if card.is_spell:
            return 0.5 if card.effect == "coins" else 0.6 * card.n
        answered = [value for foe, value in prey.items() if foe.defence <= card.atk]
        counter = max(answered, default=0) if card.effect == "charge" else 0
        return IN_HAND * self._worth[card.id] + counter

    def _by_grid(self, card: Card, home: int) -> list[float]:
        """Its worth on each grid, which grows as it nears the foe's character."""
        distances = self._board.distances[home]
        gaps = [max(0, distances[grid] - max(card.range, 1)) for grid in range(len(distances))]
        push = ADVANCE * (1 + card.atk / 2) * bool(card.speed)
        return [self._worth[card.id] + push * (3 - gap) for gap in gaps]

    def lead(self, state: State, seat: int) -> float:
        WORK.simulations += 1
        if state.outcome:
            return WIN if seat in state.outcome.winners else -WIN
        foe, cards, placed = 1 - seat, self._cards, self._placed
        own, other = state.sides[seat], state.sides[foe]
        armies: tuple[list[_Fighter], list[_Fighter]] = ([], [])
        forces, taken = [0.0, 0.0], 0
        for grid, unit in enumerate(state.units):
            if unit:
                armies[unit.seat].append((grid, cards[unit.card]))
                forces[unit.seat] += placed[unit.seat][unit.card][grid]
                taken |= 1 << grid
        material = forces[seat] - forces[foe]
        material += fsum(map(self._held[seat].__getitem__, own.hand))
        material -= fsum(map(self._held[foe].__getitem__, other.hand))
        lead = _HEALTH[own.health] - _HEALTH[other.health]
        if state.turn + 1 < LAST_TURN:
            lead += MENACE * self._pressure(armies, seat, other.health, taken)
        if state.turn < LAST_TURN:
            lead -= self._danger * self._pressure(armies, foe, own.health, taken)
        return lead + material * min(1, (LAST_TURN - state.turn) / CLOSING_TURNS)

    def _pressure(
        self, armies: tuple[list[_Fighter], list[_Fighter]], seat: int, health: int, taken: int
    ) -> float:
        """What the seat could gain by attacking next turn, each mercenary taking its best prize."""
        home, worths = self._board.homes[1 - seat], self._worth
        a_point = _HEALTH[health] - _HEALTH[health - 1]
        total, damage, claimed = 0.0, 0, 0
        for grid, card in armies[seat]:
            zone, best, victim = self.zone(grid, card, taken) & ~claimed, 0.0, 0
            if zone >> home & 1:
                damage += card.atk
                best = a_point * min(card.atk, health)
            for target, prey in armies[1 - seat]:
                if card.atk >= prey.defence and zone >> target & 1:
                    gain = worths[prey.id]
                    if prey.atk >= card.defence and prey.range >= card.range:
                        gain -= worths[card.id]
                    if gain > best:
                        best, victim = gain, 1 << target
            total += best
            claimed |= victim
        return total + DOOMED * (damage >= health)

    def zone(self, grid: int, card: Card, taken: int) -> int:
        """The grids that a ready mercenary could attack, as bits. `taken` are those occupied."""
        key = (grid, card.speed, card.range, taken if card.speed else 0)
        if (zone := self._zones.get(key)) is None:
            board, zone = self._board, 0
            occupants = [taken >> g & 1 or None for g in range(len(board.grids))]
            speed, reach = (card.speed, card.range) if card.range else (card.speed - 1, 1)
            for stand in board.walks(grid, speed, occupants) if speed >= 0 else ():
                zone |= sum(1 << g for g, far in board.distances[stand].items() if far <= reach)
            self._zones[key] = zone
        return zone
