"""Who acts in a round: the members with dice, and all that they wake in turn (CC-32)."""

import msgspec

from game.rules.crystal.cards import Count, Effect, Member
from game.rules.crystal.conditions import holds
from game.rules.crystal.events import AnyEvent, Woke
from game.rules.crystal.house import Standing
from game.rules.crystal.state import Dice, State

_STEPS = {"wake_left": -1, "wake_right": 1}


class Act(msgspec.Struct, gc=False):
    """One time that a member acts. A member woken by another has no dice."""

    member: Member
    dice: Dice


def wake(state: State, seat: int, log: list[AnyEvent]) -> list[Act]:
    """A member's own waking works once a round, so that two neighbours cannot go on for ever."""
    deck, placed = state.setup.decks[seat], state.sides[seat].placed
    acts = []
    for move in placed:
        acts.append(Act(deck.members[move.member], move.dice))
    if not (acts and (deck.wakers or state.setup.house)):
        return acts
    on_wake, done = [each for each in state.standing(seat) if each[1].on == "wake"], set()
    for act in acts:  # which grows as members are woken
        if act.member.id in done:
            continue
        done.add(act.member.id)
        rules = [(source, e) for source, e in on_wake if suits(e, act)]
        for source, effect in [(act.member.id, e) for e in act.member.effects] + rules:
            woken = _woken_by(effect, act.member, deck.party)
            if woken and (not effect.when or holds(effect.when, state, seat, act.dice)):
                acts.append(Act(woken, act.dice if woken is act.member else ()))
                log.append(Woke(seat, source, woken.id))
    return acts


def suits(effect: Standing, act: Act) -> bool:
    return effect.kin in (None, act.member.kin)


def _woken_by(effect: Effect, member: Member, party: tuple[Member, ...]) -> Member | None:
    if effect.do in _STEPS:
        place = party.index(member) + _STEPS[effect.do]
        return party[place] if 0 <= place < len(party) else None
    return member if effect.do == "again" else None


def count(per: Count, state: State, seat: int, acts: list[Act], dice: Dice) -> int:
    """CC-31, CC-33: what an amount is multiplied by. A member that acts twice counts once."""
    match per:
        case "spare_die":
            return len(state.sides[seat].free_dice())
        case "die_here":
            return len(dice)
        case "foe_member":
            return len(state.sides[1 - seat].placed)
        case "point":  # of whatever set a reaction off, which the reaction supplies
            return 1
    return len({act.member.id for act in acts if per in ("member", act.member.kin)})
