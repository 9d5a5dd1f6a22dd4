"""Crystal Clash, to an onlooker."""

from game.rules.blows import Blow, Health, Onlooker
from game.rules.contract import Event
from game.rules.crystal.events import RoundBegan, Struck
from game.rules.crystal.state import View


def _blow(event: Event, view: View) -> Blow | None:
    if not (isinstance(event, Struck) and event.lost):
        return None
    victim = 1 - event.seat
    if event.stat == "health":
        return Blow("wound", victim, view.setup.name_of(event.seat, event.card), event.lost)
    if event.stat == "barrier" and event.kind == "damage":
        return Blow("parry", victim)
    if event.stat == "barrier" and not view.sides[victim].barrier:
        return Blow("loss", victim)
    return None


def _health(view: View, seat: int) -> Health:
    return Health(view.sides[seat].health, view.figures(seat).full_health)


ONLOOKER = Onlooker(_blow, _health, lambda event: isinstance(event, RoundBegan), heavy=3)
