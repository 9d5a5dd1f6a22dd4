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
    found, fight = [], hero.fight
    if fight and (sheet.figures.always_answer or state.setup.monsters[fight.monster].moves):
        found += [power for power in state.setup.answers if _suits(power, state, hero)]
    for power in sheet.powers:
        if power.roaming == (fight is None) and _suits(power, state, hero):
            found.append(power)
    return found


def _suits(power: Power, state: State, hero: Hero) -> bool:
    return not power.when or holds(power.when, situation_of(state, hero))


def can_pay(hero: Hero, power: Power) -> bool:
    for colour in power.cost:
        if hero.hand.count(FACE_DOWN[colour]) < power.cost.count(colour):
            return False
    return True


def actions(state: State, hero: Hero, sheet: Sheet) -> list[AnyAction]:
    found: list[AnyAction] = []
    spent = hero.fight.spent if hero.fight else hero.invoked
    for power in known(state, hero, sheet):
        if power.id not in spent and can_pay(hero, power):
            found.append(Respond(power.id) if hero.fight else Invoke(power.id))
    return found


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
