"""Shard Duel, to an onlooker."""

from game.rules.blows import Blow, Health, Onlooker
from game.rules.contract import Event
from game.rules.shards.events import Captured, Chained, Damaged, Moved, RoundBegan
from game.rules.shards.state import View


def _blow(event: Event, view: View) -> Blow | None:
    match event:
        case Damaged(target=target, creature=None, card=card, lost=lost) if lost:
            return Blow("wound", target.seat, view.setup.name_of(card) if card else "", lost)
        case Moved(seat=seat, card=card, source="slot", why="died"):
            return Blow("loss", seat, view.setup.name_of(card))
        case Captured(target=target, creature=card):
            return Blow("loss", target.seat, view.setup.name_of(card))
        case Chained(link=link, cancelled=cancelled) if cancelled:
            return Blow("parry", link.seat)
    return None


def _health(view: View, seat: int) -> Health:
    return Health(view.players[seat].health, view.setup.max_health(seat))


def _is_lull(event: Event) -> bool:
    return isinstance(event, RoundBegan) and event.round > 1


ONLOOKER = Onlooker(_blow, _health, _is_lull, heavy=6)
