"""What a Shard Duel position is worth at a glance, in points of health."""

from math import fsum, sqrt
from operator import mul
from typing import NamedTuple

from game.ai.search import WORK
from game.rules.shards.cards import Card
from game.rules.shards.state import LAST_ROUND, Player, Setup, State

WIN = 200.0
_KNOCKED_OUT = -15.0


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
)


class _Rating(NamedTuple):
    """A card's text, boiled down."""

    force: float
    trap: float
    income: float
    might: int
    armour: int
    counters: bool


def _rate(card: Card) -> _Rating:
    def size(*triggers: str) -> int:
        return sum(effect.amount or 1 for effect in card.effects if effect.on in triggers)

    return _Rating(
        force=max(card.power + size("hit"), size("act", "cast")),
        trap=size("struck", "enters"),
        income=size("round_end"),
        might=card.total("might"),
        armour=card.total("armour"),
        counters=card.kind in ("weapon", "summon"),
    )


class Evaluator:
    """Prices positions from one round. A later round's hands are unknown, so they count as none."""

    def __init__(self, setup: Setup, round_number: int, prices: Traits = PRICES) -> None:
        self._cards = setup.cards
        self._ratings = {key: _rate(card) for key, card in setup.cards.items()}
        self._round = round_number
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
        future = min(1.0, (LAST_ROUND - state.round + 0.5) / 3)
        threat, ready_power, creature_health, traps, income = self._board(player)
        might = armour = 0.0
        if form := player.form:
            rating, life = self._ratings[form.card], sqrt(form.health)
            might, armour = rating.might * life, rating.armour * life
            income += rating.income * form.health / 10
        dealt = state.round == self._round
        counters, hand_power, hand_others = self._hand(player) if dealt else (0, 0.0, 0)
        cards = len(player.deck) + len(player.zones) - player.zones.count(None)
        poisoned = "poison" in player.statuses
        return Traits(
            player.health,
            sqrt(player.health),
            player.mana,
            sqrt(player.mana),
            sqrt(cards) * future,
            threat * future,
            ready_power,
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
        )

    def _board(self, player: Player) -> tuple[float, float, float, float, float]:
        threat = ready_power = health = traps = income = 0.0
        for creature in player.slots:
            if creature:
                rating, statuses = self._ratings[creature.card], creature.statuses
                life = creature.health + 2 * self._cards[creature.card].defence
                life = max(0, life - ("poison" in statuses))
                health += life
                threat += rating.force * sqrt(life)
                traps += rating.trap
                income += rating.income
                if creature.ready:
                    ready_power += rating.force / (2 if statuses else 1)
        return threat, ready_power, health, traps, income

    def _hand(self, player: Player) -> tuple[int, float, int]:
        counters, power, others = 0, 0.0, 0
        for zone, held in enumerate(player.zones):
            if held and zone not in player.cursed_zones:
                rating = self._ratings[held.card]
                if rating.counters:
                    counters += 1
                    power += (rating.force - self._cards[held.card].cost) * (held.uses or 1)
                else:
                    others += 1
        return counters, power, others
