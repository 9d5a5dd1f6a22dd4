"""What a round has in store, worked out before its first phase (CC-30)."""

import msgspec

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


class Due(msgspec.Struct, gc=False):
    """An effect whose condition has been met."""

    seat: int
    source: str
    """A card's id, or a house rule's."""
    effect: Effect
    times: int = 1
    """What its `per` counted. For `keep`, the face to keep."""
    amount: int = 0
    """Once it has been read, and before any growth."""

    def read(self, state: State) -> None:
        amount = self.effect.amount
        if not isinstance(amount, int):
            amount = read_amount(self.effect, state, self.seat)
        self.amount = amount * self.times

    def growth(self, state: State) -> int:
        """CC-34: what it has gained by growing so far."""
        return self.effect.grows * state.sides[self.seat].grown.count(self.source) * self.times


def party_effects(state: State, seat: int, acts: list[Act]) -> list[Due]:
    """Each member's effects, each followed by any that a house rule adds to them."""
    standing = state.standing(seat) if state.setup.house else ()
    found = standing_effects(state, seat, acts, ("round",)) if standing else []
    for act in acts:
        for effect in act.member.effects:
            if effect.do in PHASE_OF and (times := _times(effect, state, seat, acts, act.dice)):
                found.append(Due(seat, act.member.id, effect, times))
        for source, rule in standing:
            applies = rule.on == "wake" and rule.do in PHASE_OF and suits(rule, act)
            if applies and (times := _times(rule, state, seat, acts, act.dice)):
                found.append(Due(seat, source, rule, times))
    return found


def hero_effects(state: State, seat: int, acts: list[Act]) -> list[Due]:
    """What the seat's hero would do each time that it acts this round."""
    hero = state.setup.decks[seat].hero
    found = []
    for effect in hero.effects:
        if times := _times(effect, state, seat, acts):
            found.append(Due(seat, hero.id, effect, times))
    if state.setup.house:
        found += standing_effects(state, seat, acts, ("hero",))
    return found


def standing_effects(
    state: State, seat: int, acts: list[Act], triggers: tuple[str, ...]
) -> list[Due]:
    return [
        Due(seat, source, rule, times)
        for source, rule in state.standing(seat)
        if rule.on in triggers and (times := _times(rule, state, seat, acts))
    ]


def _times(effect: Effect, state: State, seat: int, acts: list[Act], dice: Dice = ()) -> int:
    """0 if the effect does not apply. `dice` are those on the member concerned."""
    if effect.when and not holds(effect.when, state, seat, dice):
        return 0
    if effect.do == "keep":
        return max(dice or state.sides[seat].free_dice(), default=0)
    return count(effect.per, state, seat, acts, dice) if effect.per else 1
