"""Marks come and go (SF-47)."""

from game.rules.fortress.abilities import Effect
from game.rules.fortress.actor import Actor
from game.rules.fortress.events import Marked
from game.rules.fortress.situation import marks_after, marks_outlasting, situation_of


def change(actor: Actor, effect: Effect) -> bool:
    """Gives whether anything changed."""
    return _become(actor, marks_after(situation_of(actor.state, actor.hero), effect), lapsed=False)


def lapse(actor: Actor, *spans: str) -> None:
    """Ends those that last so long."""
    if actor.hero.marks:
        _become(actor, marks_outlasting(situation_of(actor.state, actor.hero), *spans), lapsed=True)


def _become(actor: Actor, marks: tuple[str, ...], *, lapsed: bool) -> bool:
    before, actor.hero.marks = actor.hero.marks, marks
    for mark in dict.fromkeys(before + marks):
        if amount := marks.count(mark) - before.count(mark):
            actor.tell(Marked(actor.seat, mark, amount, lapsed))
    return marks != before
