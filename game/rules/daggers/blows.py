"""Dagger Lords, to an onlooker."""

from game.rules.blows import Blow, Health, Onlooker
from game.rules.contract import Event
from game.rules.daggers.events import AttackRolled, InitiativeRolled, Wounded
from game.rules.daggers.state import View


def _blow(event: Event, view: View) -> Blow | None:
    match event:
        case Wounded(seat, lost):
            return Blow("wound", seat, view.gangster(1 - seat).name, lost)
        case AttackRolled(attacker, hit=False):
            return Blow("parry", 1 - attacker)
    return None


def _health(view: View, seat: int) -> Health:
    side = view.sides[seat]
    return Health(side.hp, view.terms(seat).figures.hp if side.gangster else 0)


ONLOOKER = Onlooker(_blow, _health, lambda event: isinstance(event, InitiativeRolled), heavy=3)
