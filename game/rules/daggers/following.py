"""Moves a view on by one event."""

from game.rules.contract import Event
from game.rules.daggers import events as told
from game.rules.daggers.state import View
from game.rules.house import MomentCame


def follow(view: View, event: Event) -> None:
    _follow_sides(view, event)
    _follow_course(view, event)
    if isinstance(event, told.Fired):
        _follow_effect(view, event)


def _follow_sides(view: View, event: Event) -> None:
    sides = view.sides
    match event:
        case told.GangstersRevealed(gangsters):
            sides[0].gangster, sides[1].gangster = gangsters
        case told.Picked(seat, gangster):
            sides[seat].gangster = gangster
        case told.Committed(seat, boosting):
            sides[seat].boosting = boosting
        case told.BoostsRevealed(boosts):
            for side, boosted in zip(sides, boosts, strict=True):
                side.rp, side.boosting = side.rp - boosted, False
        case told.Activated(seat, _, rp):
            sides[seat].rp = rp
        case told.Attacked(seat) | told.Interrupted(seat):
            sides[seat].rp -= 1
        case told.Wounded(seat, _, hp):
            sides[seat].hp = hp
        case told.ToppedUp():
            for side, hp, rp in zip(sides, event.hp, event.rp, strict=True):
                side.hp, side.rp = side.hp + hp, side.rp + rp
        case MomentCame(seat, moment):
            sides[seat].moments += (moment,)


def _follow_effect(view: View, event: told.Fired) -> None:
    own, rival = view.sides[event.seat], view.sides[1 - event.seat]
    if event.do in ("rp", "steal"):
        own.rp = min(own.rp + event.amount, view.terms(event.seat).most_rp)
        rival.rp -= event.amount * (event.do == "steal")
    elif event.do == "heal":
        own.hp += event.amount
    elif event.do == "persist":
        view.standing += (len(view.chain) - 2,)


def _follow_course(view: View, event: Event) -> None:
    match event:
        case told.DuelBegan(duel):
            view.duel, view.duel_round, view.step = duel, 1, "initiative"
            view.first = view.active = None
            for seat, side in enumerate(view.sides):
                side.moments = ()
                side.hp, side.rp = view.terms(seat).figures.hp, view.terms(seat).starting_rp
        case told.RoundBegan(number):
            view.duel_round, view.step = number, "initiative"
        case told.InitiativeRolled(first=first):
            view.first = view.active = first
        case told.Activated(seat):
            view.active = seat
        case told.Attacked(seat) | told.Interrupted(seat):
            view.chain += (seat,)
        case told.AttackRolled():
            view.drop_attack()
        case told.ToppedUp():
            view.first = view.active = None
        case told.DuelEnded(winner, _, score):
            view.sides[winner].wins = score[winner]
            view.chain = view.standing = ()
        case told.Ended(result):
            view.outcome = result
