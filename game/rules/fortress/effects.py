"""Brings effects about: one function for each word of the vocabulary (SF-46)."""

from collections.abc import Callable, Iterable

from game.rules.fortress import foes, fortunes, goals, happenings, hunter, marks, talents
from game.rules.fortress.abilities import Effect, EffectKind, Trigger
from game.rules.fortress.actor import Actor
from game.rules.fortress.cards import CUBE, Card
from game.rules.fortress.events import Triggered
from game.rules.fortress.maze import hazard_at
from game.rules.fortress.situation import Due, due, due_of, marks_after, situation_of
from game.rules.fortress.state import Held


def trigger(actor: Actor, moment: Trigger) -> None:
    if actor.hero.life and _awaits(actor, moment):
        carry_out(actor, due(situation_of(actor.state, actor.hero), moment))


def _awaits(actor: Actor, moment: Trigger) -> bool:
    """Most triggers find nothing, and this says so quickly."""
    fight = actor.hero.fight
    if fight and (fight.answer or moment in actor.setup.foe_triggers[fight.monster]):
        return True
    return moment in actor.sheet.triggers or hazard_at(actor.state, actor.hero.cell) is not None


def use(actor: Actor, card: Card, effects: tuple[Effect, ...]) -> None:
    """Those of the effects whose conditions hold, in order."""
    carry_out(actor, due_of(situation_of(actor.state, actor.hero), card, effects))


def carry_out(actor: Actor, effects: Iterable[Due]) -> None:
    """Death stops the rest, and so does the end of the fight in which they came."""
    hero, fighting = actor.hero, bool(actor.hero.fight)
    for card, effect in effects:
        if not hero.life or (fighting and not hero.fight):
            return
        if effect.on and not _is_idle(actor, effect):
            actor.tell(Triggered(actor.seat, card.id, card.name, effect))
        _EFFECTS[effect.do](actor, effect, card)


def _is_idle(actor: Actor, effect: Effect) -> bool:
    """Whether it would plainly do nothing, and so is not worth telling."""
    state, hero = actor.state, actor.hero
    match effect.do:
        case "mark" | "unmark" | "rise":
            return marks_after(situation_of(state, hero), effect) == hero.marks
        case "heal":
            return not fortunes.healable(state, hero)
        case "mend":
            return not foes.mendable(actor)
        case "bolt":
            return bool(hero.fight and hero.fight.guard)
        case "gold":
            return effect.amount < 0 and not hero.gold
        case "discard":
            return not hero.hand
    return effect.do == "steal" and not actor.sheet.uses


def wound_foe(actor: Actor, wounds: int) -> None:
    """SF-31. It may get up again, and is otherwise slain."""
    if foes.wound(actor, wounds):
        return
    trigger(actor, "fall")
    if actor.hero.fight and not (now := situation_of(actor.state, actor.hero)).foe_life:
        spoils = due(now, "slay")
        foes.slay(actor)
        carry_out(actor, () if actor.state.outcome else spoils)


def _try(actor: Actor, effect: Effect, card: Card) -> None:
    passed = actor.test(effect.stat or "grace", "ability")
    use(actor, card, effect.passed if passed else effect.failed)


def _rise(actor: Actor, effect: Effect, _: Card) -> None:
    if marks.change(actor, effect):
        foes.mend(actor, effect.amount)


def _steal(actor: Actor, _: Effect, card: Card) -> None:
    """Only what is used up can be stolen, so a hero's figures stay as the odds had them."""
    if uses := actor.sheet.uses:
        fortunes.spend_item(actor, actor.any_of(uses)[0], card.id)


def _lose(actor: Actor, effect: Effect, card: Card) -> None:
    if effect.item and actor.hero.count(effect.item):
        fortunes.spend_item(actor, effect.item, card.id)


def _turn_wheel(actor: Actor, effect: Effect, card: Card) -> None:
    for _ in range(abs(effect.amount)):
        fortunes.turn_wheel(actor, effect.stat or "grace", 1 if effect.amount > 0 else -1, card.id)


def _find_clues(actor: Actor, effect: Effect, _: Card) -> None:
    goals.learn(actor, [axis for axis in CUBE if axis not in actor.hero.knows][: effect.amount])


_EFFECTS: dict[EffectKind, Callable[[Actor, Effect, Card], object]] = {
    "wound": lambda actor, x, _: wound_foe(actor, x.amount),
    "mend": lambda actor, x, _: foes.mend(actor, x.amount),
    "rise": _rise,
    "bolt": lambda actor, *_: foes.bolt(actor),
    "heal": lambda actor, x, card: fortunes.heal(actor, x.amount, card.id),
    "hurt": lambda actor, x, card: fortunes.hurt(actor, x.amount, card.id),
    "mark": lambda actor, x, _: marks.change(actor, x),
    "unmark": lambda actor, x, _: marks.change(actor, x),
    "try": _try,
    "draw": lambda actor, x, _: fortunes.draw_intuition(actor, x.amount),
    "discard": lambda actor, x, card: fortunes.lose_intuition_at_random(actor, x.amount, card.id),
    "gold": lambda actor, x, card: fortunes.add_gold(actor, x.amount, card.id),
    "steal": _steal,
    "cure": lambda actor, *_: happenings.lift_curse(actor),
    "curse": lambda actor, *_: happenings.curse(actor),
    "jail": lambda actor, *_: happenings.jail(actor),
    "teleport": lambda actor, *_: happenings.teleport(actor),
    "oracle": lambda actor, *_: happenings.consult(actor),
    "pet": lambda actor, *_: happenings.adopt(actor),
    "item": lambda actor, x, card: fortunes.gain_item(actor, Held(x.item or ""), card.id),
    "lose": _lose,
    "loot": lambda actor, x, _: fortunes.draw_loot(actor, x.amount),
    "trap": lambda actor, *_: actor.then("trap"),
    "exp": lambda actor, x, card: fortunes.add_exp(actor, x.amount, card.id),
    "stat": _turn_wheel,
    "talent": lambda actor, *_: talents.promise(actor),
    "clue": _find_clues,
    "stall": lambda actor, x, _: hunter.stall(actor, x.amount),
    "monster": lambda actor, x, _: actor.then_meet(x.monster.id) if x.monster else None,
}
