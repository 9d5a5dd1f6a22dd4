"""What a hero can call on: answers in a fight, and other powers outside one (SF-49, SF-51)."""

from game.rules.fortress import effects, fortunes
from game.rules.fortress.actions import FACE_DOWN, AnyAction, Invoke, Respond
from game.rules.fortress.actor import Actor
from game.rules.fortress.cards import Power
from game.rules.fortress.events import PowerUsed
from game.rules.fortress.sheet import Sheet
from game.rules.fortress.situation import holds, situation_of
from game.rules.fortress.state import Hero, State


def known(state: State, hero: Hero, sheet: Sheet) -> list[Power]:
    """Those that suit the moment, whether or not they can be paid for."""
    found = [power for power in sheet.powers if power.roaming == (hero.fight is None)]
    if hero.fight and (
        sheet.figures.always_answer or state.setup.monsters[hero.fight.monster].moves
    ):
        found[:0] = state.setup.answers
    return [p for p in found if not p.when or holds(p.when, situation_of(state, hero))]


def can_pay(hero: Hero, power: Power) -> bool:
    return all(hero.hand.count(FACE_DOWN[c]) >= power.cost.count(c) for c in power.cost)


def actions(state: State, hero: Hero, sheet: Sheet) -> list[AnyAction]:
    usable = [power.id for power in known(state, hero, sheet) if can_pay(hero, power)]
    if hero.fight is None:
        return [Invoke(key) for key in usable if key not in hero.invoked]
    return [Respond(key) for key in usable if key not in hero.fight.spent]


def call_on(actor: Actor, key: str) -> None:
    power, items = actor.setup.powers[key], actor.setup.items
    actor.tell(PowerUsed(actor.seat, key))
    for colour in power.cost:
        fortunes.spend_intuition(actor, FACE_DOWN[colour], key)
    for item in actor.sheet.carried if power.uses_up else ():
        if power in items[item].powers:
            fortunes.spend_item(actor, item, "used")
            break
    effects.use(actor, power, power.effects)


def invoke(actor: Actor, action: Invoke) -> None:
    """SF-51: once at each level."""
    actor.hero.invoked += (action.power,)
    call_on(actor, action.power)
