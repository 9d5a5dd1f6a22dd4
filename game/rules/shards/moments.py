"""SD-39: the moments at which house rules begin, and the effects that they stand for."""

from game.rules.house import START, MomentCame
from game.rules.shards.cards import AIMED, Effect, Trigger
from game.rules.shards.events import Log
from game.rules.shards.house import HOUSE
from game.rules.shards.moves import Target
from game.rules.shards.state import DUELISTS, State
from game.rules.shards.steps import Resolve, Step


def house_effects(
    state: State, seat: int, trigger: Trigger, subject: Target | None = None
) -> list[Step]:
    return [
        step
        for source, effect in state.terms(seat).effects
        if effect.on == trigger
        for step in _aimed(state, seat, source, effect, subject)
    ]


def _aimed(
    state: State, seat: int, source: str, effect: Effect, subject: Target | None
) -> list[Step]:
    """With no subject, harm goes to every rival Duelist."""
    if subject is None and effect.do in AIMED:
        return [Resolve(DUELISTS[seat], source, effect, DUELISTS[r]) for r in state.rivals(seat)]
    return [Resolve(DUELISTS[seat], source, effect, subject)]


def opening_effects(state: State, seat: int, moment: str = START) -> list[Step]:
    """What the seat's rules that begin at a moment do there and then."""
    return [
        step
        for rule in state.setup.house
        if rule.moment == moment and rule.binds(seat, state.players[seat].moments)
        for effect in rule.effects
        if effect.on == "begin"
        for step in _aimed(state, seat, HOUSE + rule.id, effect, None)
    ]


def reach_moments(state: State, log: Log) -> list[Step]:
    """Notes each moment that has come, and gives the effects of the rules that it begins."""
    steps: list[Step] = []
    for seat in state.living_from(state.lead):
        player = state.players[seat]
        for moment in state.setup.terms.awaited(seat, player.moments):
            if _has_come(state, seat, moment):
                player.moments += (moment,)
                log.append(MomentCame(seat, moment))
                steps += opening_effects(state, seat, moment)
    return steps


def _has_come(state: State, seat: int, moment: str) -> bool:
    player = state.players[seat]
    match moment:
        case "half_health":
            return 2 * player.health <= state.setup.max_health(seat)
        case "foe_half_health":
            return any(_has_come(state, rival, "half_health") for rival in state.rivals(seat))
        case "felled":
            return not player.health
        case "no_mana":
            return not player.mana
    return state.round >= state.figures(seat).late
