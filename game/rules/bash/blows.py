"""Clash, Slash & Bash, to an onlooker."""

from game.rules.bash.events import Attacked, Damaged, Died, TurnBegan
from game.rules.bash.state import View
from game.rules.blows import Blow, Health, Onlooker
from game.rules.contract import Event


def _blow(event: Event, view: View) -> Blow | None:
    match event:
        case Damaged(seat, card, _, lost) if lost:
            return Blow("wound", seat, view.setup.name_of(card), lost)
        case Died(seat, card):
            return Blow("loss", seat, view.setup.name_of(card))
        case Attacked(seat=seat, defender=str(), blow=blow) if not blow.kills:
            return Blow("parry", 1 - seat)
    return None


def _health(view: View, seat: int) -> Health:
    return Health(view.sides[seat].health, view.figures(seat).health)


def _is_lull(event: Event) -> bool:
    return isinstance(event, TurnBegan) and event.turn > 2


ONLOOKER = Onlooker(_blow, _health, _is_lull, heavy=6)
