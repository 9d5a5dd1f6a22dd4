"""Allies help in each other's fights (SF-63)."""

from game.rules.fortress import marks
from game.rules.fortress.abilities import Effect, Ref
from game.rules.fortress.actor import Actor
from game.rules.fortress.events import Helped
from game.rules.fortress.maze import ways_from
from game.rules.fortress.state import Hero, State

HELPED = "helped"
"""The mark that an ally gives."""


def needs_help(state: State, hero: Hero, ally: Hero) -> bool:
    """A guard is shared anyway: each who walks in fights it."""
    is_ally = ally is not hero and ally.seat in state.setup.team(hero.seat)
    wanted = bool(ally.fight and not ally.fight.guard) and HELPED not in ally.marks
    return is_ally and wanted and HELPED in state.setup.marks


def lend_a_hand(helper: Actor, seat: int) -> None:
    helper.tell(Helped(helper.seat, seat))
    marks.change(helper.other(seat), Effect("mark", mark=Ref(HELPED, "")))


def call_for_help(actor: Actor) -> None:
    """As a fight begins, an ally in the cell or one step away helps at once."""
    state, hero = actor.state, actor.hero
    for other in state.heroes:
        is_free = other.life and not other.fight and other.jail_tries is None
        if is_free and needs_help(state, other, hero):
            near = [hero.cell, *(border.beyond for border in ways_from(state, hero.cell).known)]
            if other.cell in near:
                lend_a_hand(actor.other(other.seat), hero.seat)


def join_in(actor: Actor) -> None:
    """So does one who arrives later."""
    for ally in actor.state.heroes:
        if (
            ally.fight
            and ally.cell == actor.hero.cell
            and needs_help(actor.state, actor.hero, ally)
        ):
            lend_a_hand(actor, ally.seat)
