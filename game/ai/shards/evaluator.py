"""What a Shard Duel position is worth at a glance, in points of health."""

from math import fsum, sqrt
from operator import mul
from typing import NamedTuple

from game.ai.search import WORK
from game.ai.shards.ratings import promised, rate
from game.rules.shards.columns import cost_of, is_guarded, rally, squatter
from game.rules.shards.state import Setup, State

WIN = 200.0
_KNOCKED_OUT = -15.0
_GUARDED_LIFE = 4


class Traits(NamedTuple):
    """What counts towards one player's standing. A root makes the last few count for most."""

    health: float
    root_health: float
    mana: float
    root_mana: float
    root_cards: float
    threat: float
    ready_power: float
    creature_health: float
    traps: float
    income: float
    might: float
    armour: float
    poisoned: float
    hindered: float
    counters: float
    hand_power: float
    hand_others: float
    to_act: float
    faced_power: float
    knacks: float
    """What is already in points: forms' rules, and what creatures give by standing."""


PRICES = Traits(
    health=0.2,
    root_health=7.0,
    mana=0.45,
    root_mana=1.8,
    root_cards=3.6,
    threat=0.27,
    ready_power=0.42,
    creature_health=0.35,
    traps=0.55,
    income=1.2,
    might=0.75,
    armour=1.2,
    poisoned=-1.8,
    hindered=-1.8,
    counters=1.2,
    hand_power=0.22,
    hand_others=0.7,
    to_act=1.1,
    faced_power=-0.2,
    knacks=1.0,
)


class Evaluator:
    """Prices positions from one round. A later round's hands are unknown, so they count as none."""

    def __init__(self, setup: Setup, round_number: int, prices: Traits = PRICES) -> None:
        self._cards = setup.cards
        self._ratings = {key: rate(card) for key, card in setup.cards.items()}
        self._round, self._last_round = round_number, setup.last_round
        self._prices = prices

    def lead(self, state: State, seat: int) -> float:
        """The seat's worth, less the mean of its rivals'."""
        WORK.simulations += 1
        if state.outcome:
            winners = state.outcome.winners
            return WIN if seat in winners else -WIN if winners else 0.0
        if state.players[seat].out:
            return -WIN
        worths = [
            _KNOCKED_OUT if player.out else fsum(map(mul, self._prices, self.traits(state, other)))
            for other, player in enumerate(state.players)
        ]
        return worths[seat] - (fsum(worths) - worths[seat]) / (len(worths) - 1)

    def traits(self, state: State, seat: int) -> Traits:
        player = state.players[seat]
        # What lasts from round to round is worth less as the last round nears.
        future = min(1.0, (self._last_round - state.round + 0.5) / 3)
        dealt = state.round == self._round
        threat, ready, faced, creature_health, traps, income, knacks = self._board(state, seat)
        might = armour = 0.0
        if form := player.form:
            rating, life = self._ratings[form.card], sqrt(form.health)
            might, armour = rating.might * life, rating.armour * life
            income += rating.income * form.health / 10
            knacks += rating.knack * life
        counters, hand_power, hand_others = self._hand(state, seat) if dealt else (0, 0.0, 0)
        cards = len(player.deck) + len(player.zones) - player.zones.count(None)
        poisoned = "poison" in player.statuses
        health, mana, gifts = promised(state, seat) if state.setup.house else (0, 0, 0.0)
        health, mana = health + player.health, mana + player.mana
        return Traits(
            health,
            sqrt(health),
            mana,
            sqrt(mana),
            sqrt(cards) * future,
            threat * future,
            ready,
            creature_health * future,
            traps,
            income * future,
            might,
            armour,
            poisoned * future,
            ("paralyse" in player.statuses) + ("petrify" in player.statuses),
            counters,
            hand_power,
            hand_others,
            dealt and state.turn == seat,
            faced * dealt,
            knacks * future + gifts,
        )

    def _board(self, state: State, seat: int) -> tuple[float, ...]:
        threat = ready_power = faced_power = health = traps = income = knacks = 0.0
        for slot, creature in enumerate(state.players[seat].slots):
            if creature:
                card, statuses = self._cards[creature.card], creature.statuses
                rating = self._ratings[creature.card]
                life = max(0, creature.health + 2 * card.defence - ("poison" in statuses))
                health += life
                life += _GUARDED_LIFE * is_guarded(state, seat, slot)
                force = rating.force + (rally(state, seat, slot) if card.power else 0)
                threat += force * sqrt(life)
                knacks += rating.knack * sqrt(life)
                traps += rating.trap
                income += rating.income
                if creature.ready:
                    ready_power += force / (2 if statuses else 1)
                    answered, loot = self._faced(state, seat, slot)
                    faced_power += force * answered
                    ready_power += rating.pinch * loot
        return threat, ready_power, faced_power, health, traps, income, knacks

    def _faced(self, state: State, seat: int, slot: int) -> tuple[bool, bool]:
        """SD-19: whether every rival could counter this column, and whether one holds a card."""
        answered, loot = True, False
        for other, rival in enumerate(state.players):
            if other != seat and not rival.out:
                held = rival.zones[slot]
                counters = bool(held and self._ratings[held.card].counters)
                answered &= counters and slot not in rival.cursed_zones
                loot |= bool(held) and not counters
        return answered, loot

    def _hand(self, state: State, seat: int) -> tuple[int, float, int]:
        player, counters, power, others = state.players[seat], 0, 0.0, 0
        for zone, held in enumerate(player.zones):
            if held and zone not in player.cursed_zones and not squatter(state, seat, zone):
                rating = self._ratings[held.card]
                if rating.counters:
                    counters += 1
                    cost = cost_of(state, seat, zone, self._cards[held.card])
                    power += (rating.force - cost) * (held.uses or 1)
                else:
                    others += 1
        if counters and "rage" in state.setup.verbs:
            counters *= not any(state.worn(each, "rage") for each in state.living_from(seat))
        return counters, power, others
