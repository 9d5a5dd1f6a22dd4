"""Shard Duel: a counter chain is played out, and the model rates the table that it leaves."""

from collections.abc import Iterator, Sequence
from math import sqrt

from game.ai.engine.chances import Chances
from game.lab.review.model import Contender, Features, FittedJudge
from game.match.timeline import ReplayTimeline
from game.rules.chance import SeededTable
from game.rules.shards import moves as m
from game.rules.shards.state import State, View

_AT_REST = ("act", "throw")
_ANSWERS_WEIGHED = 2


class ShardsJudge(FittedJudge[State, View, m.Move]):
    """The review's judge of Shard Duel."""

    ways = 16

    def contenders(self, state: State) -> Sequence[Contender]:
        return [((seat,), _features(state, seat)) for seat in state.living_from(0)]

    def examples(self, timeline: ReplayTimeline) -> Iterator[State]:
        return (state for state in map(timeline.state, timeline.places) if state.phase in _AT_REST)

    def estimate(self, state: State, depth: int = _ANSWERS_WEIGHED) -> Chances:
        if state.outcome or state.phase in _AT_REST:
            return self.modelled(state)
        legal = self.rules.legal(state)
        answers = legal if depth > 0 else legal[-1:]
        ends = (self.estimate(self.after(state, a, SeededTable(0)), depth - 1) for a in answers)
        return max(ends, key=lambda chances: chances[state.asked])

    def is_guess(self, action: m.Move) -> bool:
        return isinstance(action, m.Throw)


def _features(state: State, seat: int) -> Features:
    setup, player = state.setup, state.players[seat]
    late, acting = state.round / setup.last_round, state.phase == "act"
    hand = [setup.cards[held.card] for held in player.zones if held]
    playable = [card for card in hand if card.cost <= player.mana]
    creatures = [(each, setup.cards[each.card]) for each in player.slots if each]
    blows = [card.power for card in playable if card.attacks_when_cast]
    blows += [card.power for each, card in creatures if each.ready]
    weakest = min(state.players[rival].health for rival in state.rivals(seat))
    share = player.health / setup.max_health(seat)
    return {
        "health": sqrt(player.health),
        "share of health": share,
        "share of health, late": share * late**4,
        "mana": sqrt(player.mana),
        "mana, late": sqrt(player.mana) * late,
        "attack": setup.duelist(seat).attack,
        "defence": setup.duelist(seat).defence + state.worn(seat, "armour"),
        "creatures": len(creatures),
        "creatures' power": sum([card.power for _, card in creatures]) / 10,
        "creatures' health": sum([each.health for each, _ in creatures]) / 10,
        "form": player.form.health / 10 if player.form else 0,
        "statuses": len(player.statuses),
        "cards": len(hand) * acting,
        "blows": sum(blows) / 10 * acting,
        "threat": min(1, sum(blows) / weakest) * acting,
        "lethal": acting and state.asked == seat and max(blows, default=0) >= weakest,
        "to play": acting and state.asked == seat,
        "idle": player.idle * acting,
    }
