"""What a Crystal Clash position, and an assignment in it, are worth at a glance."""

from collections.abc import Sequence

from game.ai.crystal.options import Assignment
from game.ai.search import WORK
from game.rules.crystal.cards import MEMBER_KINDS, Hero, Kind
from game.rules.crystal.conditions import holds
from game.rules.crystal.state import LAST_ORDERS, MAX_BARRIER, MAX_DICE, MAX_HEALTH, Setup, State

WIN = 100.0
HEALTH = 10.0
BARRIER = 4.0
FELLED = 60.0
_TYPICAL_VARIABLE = 3
_ATTACK, _ENERGY = MEMBER_KINDS.index("attack"), MEMBER_KINDS.index("energy")
_GOLD_FOR_DICE = {dice: sum(range(2, dice)) for dice in range(MAX_DICE + 1)}


def _total(hero: Hero, kind: Kind) -> int:
    amounts = (effect.amount for effect in hero.effects if effect.do == kind and not effect.when)
    return sum(amount if isinstance(amount, int) else _TYPICAL_VARIABLE for amount in amounts)


def _yields(state: State, seat: int, option: Assignment) -> Sequence[int]:
    if not option.iffy:
        return option.yields
    totals = list(option.yields)
    for effect in option.iffy:
        if effect.when and holds(effect.when, state, seat):
            totals[MEMBER_KINDS.index(effect.do)] += int(effect.amount)
    return totals


class Evaluator:
    """Prices for one pairing of heroes, by seat."""

    def __init__(self, setup: Setup) -> None:
        heroes = [deck.hero for deck in setup.decks]
        self._costs = [hero.cost for hero in heroes]
        self._damage = [_total(hero, "damage") for hero in heroes]
        self._direct = [_total(hero, "direct") for hero in heroes]
        self._breach = [_total(hero, "attack") for hero in heroes]
        self._energy = [
            (6 * damage + 15 * direct) / cost
            for damage, direct, cost in zip(self._damage, self._direct, self._costs, strict=True)
        ]
        # Barrier is worth nothing against a hero who only goes through it.
        self._barrier = [BARRIER * bool(self._damage[1 - seat]) for seat in (0, 1)]

    def _gold(self, seat: int, round_number: int) -> float:
        """Dice pay off over the rounds that are left, and a direct hero's games run long."""
        patience = 2 if self._direct[seat] else 1
        return self._energy[seat] * patience * max(0.0, 1.8 - 0.2 * round_number)

    def lead(self, state: State, seat: int) -> float:
        WORK.simulations += 1
        if state.outcome:
            winners = state.outcome.winners
            return 0.0 if not winners else WIN if seat in winners else -WIN
        return self._worth(state, seat) - self._worth(state, 1 - seat)

    def _worth(self, state: State, seat: int) -> float:
        side = state.sides[seat]
        earned = min(_GOLD_FOR_DICE[side.dice] + side.gold, _GOLD_FOR_DICE[MAX_DICE])
        return (
            HEALTH * side.health
            + self._barrier[seat] * side.barrier
            + self._energy[seat] * side.energy
            + self._gold(seat, state.round) * earned
        )

    def threat(self, state: State, seat: int, replies: list[Assignment]) -> int:
        """The barrier that the seat needs to stop whatever blow the foe's replies could land."""
        foe = 1 - seat
        short = self._costs[foe] - state.sides[foe].energy - (state.round >= LAST_ORDERS)
        attacks = [reply.yields[_ATTACK] for reply in replies if reply.yields[_ENERGY] >= short]
        return max(attacks) + self._breach[foe] + 1 if attacks and self._damage[foe] else 0

    def appeal(self, state: State, seat: int, option: Assignment, threat: int = 0) -> float:
        """A quick price for an assignment, which knows of the foe's dice only their `threat`."""
        side, foe = state.sides[seat], state.sides[1 - seat]
        gold, barrier, heal, attack, drain, tax, energy = _yields(state, seat, option)
        value = self._energy[seat] * energy
        if tax:
            value += self._gold(1 - seat, state.round) * min(tax, foe.gold)
        if gold and side.dice < MAX_DICE:
            value += self._gold(seat, state.round) * gold
        if drain:
            value += self._energy[1 - seat] * min(drain, foe.energy)
        if attack:
            value += self._barrier[1 - seat] * min(attack, foe.barrier)
        if state.round >= LAST_ORDERS:
            energy, barrier = energy + 1, 0
        elif barrier or heal:
            value += self._barrier[seat] * min(barrier, MAX_BARRIER - side.barrier)
            value += HEALTH * min(heal, MAX_HEALTH - side.health)
        if side.barrier + barrier < threat:
            blow = self._damage[1 - seat]
            value -= FELLED if blow + self._direct[1 - seat] >= side.health else BARRIER * blow
        if side.energy + energy >= self._costs[seat]:
            breached = attack + self._breach[seat] >= foe.barrier
            wound = self._direct[seat] + self._damage[seat] * breached
            value += WIN if wound >= foe.health else BARRIER * self._damage[seat] * breached
        return value
