"""Moves a view on by one event."""

from game.rules.contract import Event
from game.rules.crystal import events as told
from game.rules.crystal.state import Side, View
from game.rules.house import MomentCame


def follow(view: View, event: Event) -> None:
    _follow_dice(view, event)
    _follow_counters(view, event)


def _follow_dice(view: View, event: Event) -> None:
    match event:
        case told.Tricked(seat, _, index, _, new, left):
            side = view.sides[seat]
            side.roll, side.tricks = (*side.roll[:index], new, *side.roll[index + 1 :]), left
        case told.Kept(seat):
            view.sides[seat].tricks = ()
        case told.Assigned(seat, placement):
            view.sides[seat].placed += (placement,)
        case told.Locked(seat):
            view.turn = 1 - seat
        case told.Revealed(placed):
            view.sides[0].placed, view.sides[1].placed = placed
        case told.DiceChanged(seat, _, "keep", face):
            view.sides[seat].kept += (face,)
        case told.DiceChanged(seat, _, kind, amount):
            view.sides[seat if kind == "lend" else 1 - seat].lent += (
                amount if kind == "lend" else -amount
            )
        case told.RoundBegan():
            view.round, view.turn = event.round, view.setup.opener(event.round)
            for side, roll, tricks in zip(view.sides, event.rolls, event.tricks, strict=True):
                side.roll, side.placed, side.tricks = roll, (), tricks
                side.kept, side.lent = (), 0


def _follow_counters(view: View, event: Event) -> None:
    match event:
        case told.Gained():
            _add(view.sides[event.seat], event.stat, event.gained)
        case told.Struck():
            _add(view.sides[1 - event.seat], event.stat, -event.lost)
        case told.Levelled(seat, paid):
            view.sides[seat].gold -= paid
            view.sides[seat].dice += 1
        case told.Charged(seat, paid):
            view.sides[seat].energy -= paid
        case told.Paid(seat, _, stat, price):
            _add(view.sides[seat], stat, -price)
        case told.Grew(seat, card):
            view.sides[seat].grown += (card,)
        case MomentCame(seat, moment):
            view.sides[seat].moments += (moment,)
        case told.Ended(result):
            view.outcome = result


def _add(side: Side, stat: told.Stat, amount: int) -> None:
    setattr(side, stat, getattr(side, stat) + amount)
