"""What a round has in store, worked out before its first phase (CC-30)."""

from typing import NamedTuple

from game.rules.crystal.cards import Effect, Kind
from game.rules.crystal.conditions import holds
from game.rules.crystal.effects import read_amount
from game.rules.crystal.events import Phase
from game.rules.crystal.state import Dice, State
from game.rules.crystal.waking import Act, count, suits

PHASE_OF: dict[Kind, Phase] = {
    "gold": "gold",
    "barrier": "barrier",
    "heal": "barrier",
    "attack": "attack",
    "drain": "attack",
    "tax": "attack",
    "jinx": "attack",
    "damage": "attack",  # which only a house rule deals outside the Hero phase
    "direct": "attack",
    "energy": "energy",
    "keep": "energy",
    "lend": "energy",
}


class Due(NamedTuple):
    """An effect whose condition has been met."""

    seat: int
    source: str
    """A card's id, or a house rule's."""
    effect: Effect
    times: int = 1
    """What its `per` counted. For `keep`, the face to keep."""

    def amount(self, state: State) -> int:
        if self.effect.do == "keep":
            return self.times
        amount = read_amount(self.effect, state, self.seat)
        if self.effect.grows:
            amount += state.sides[self.seat].grown.count(self.source)
        return amount * self.times


def party_effects(state: State, seat: int, acts: list[Act]) -> list[Due]:
    """Each member's effects, each followed by any that a house rule adds to them."""
    standing, found = state.standing(seat), []
    for source, rule in standing:
        if rule.on == "round":
            found.append(_due(state, seat, source, rule, acts))
    for act in acts:
        for effect in act.member.effects:
            found.append(_due(state, seat, act.member.id, effect, acts, act.dice))
        for source, rule in standing:
            if rule.on == "wake" and suits(rule, act):
                found.append(_due(state, seat, source, rule, acts, act.dice))
    return [due for due in found if due and due.effect.do in PHASE_OF]


def hero_effects(state: State, seat: int, acts: list[Act]) -> list[Due]:
    """What the seat's hero would do each time that it acts this round."""
    hero = state.setup.decks[seat].hero
    found = [_due(state, seat, hero.id, effect, acts) for effect in hero.effects]
    return [*filter(None, found), *standing_effects(state, seat, acts, ("hero",))]


def standing_effects(
    state: State, seat: int, acts: list[Act], triggers: tuple[str, ...]
) -> list[Due]:
    rules = (each for each in state.standing(seat) if each[1].on in triggers)
    return [due for source, rule in rules if (due := _due(state, seat, source, rule, acts))]


def _due(
    state: State, seat: int, source: str, effect: Effect, acts: list[Act], dice: Dice | None = None
) -> Due | None:
    """`dice` are those on the member concerned, if one is."""
    if effect.when and not holds(effect.when, state, seat, dice or ()):
        return None
    if effect.do == "keep":
        times = max(state.sides[seat].free_dice() if dice is None else dice, default=0)
    else:
        times = count(effect.per, state, seat, acts, dice or ()) if effect.per else 1
    return Due(seat, source, effect, times) if times else None
