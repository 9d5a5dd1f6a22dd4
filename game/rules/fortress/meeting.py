"""How a fight begins, and how a hero gets out of one (SF-21, SF-27, SF-36)."""

from typing import Literal

from msgspec.structs import replace

from game.rules.fortress import company, effects, foes, goals, guards
from game.rules.fortress.actions import Ambush, AnyAction, Flee, Sneak
from game.rules.fortress.actor import Actor
from game.rules.fortress.board import Side
from game.rules.fortress.cards import CUBE
from game.rules.fortress.events import Ambushed, Ending, Met
from game.rules.fortress.guards import fight_of
from game.rules.fortress.maze import ground, open_sides
from game.rules.fortress.situation import due, situation_of
from game.rules.fortress.state import Fight, Hero, State


def _begin(actor: Actor, fight: Fight) -> None:
    """SF-48: a champion begins anywhere in its round of moves."""
    moves = actor.setup.monsters[fight.monster].moves
    actor.hero.fight = replace(fight, move=actor.table.pick(len(moves))) if moves else fight
    actor.state.free_actions = 0
    actor.tell(Met(actor.seat, fight.monster, fight.guard, actor.hero.fight.move))


def _engage(actor: Actor) -> None:
    actor.then("fight")
    company.call_for_help(actor)
    effects.trigger(actor, "meet")


def meet(actor: Actor, monster: str, deck: str | None = None, *, asleep: bool = False) -> None:
    """SF-21. SF-58: a sleeper is met as on a 6."""
    _begin(actor, Fight(monster, deck))
    roll = 6 if asleep else actor.roll("d6", "meeting")
    if roll == 1 and "coward" not in actor.setup.monsters[monster].traits:
        _ambush(actor, "monster")
    elif roll == 6:
        actor.then("meeting")
    else:
        _engage(actor)


def be_ambushed(actor: Actor, monster: str) -> None:
    """SF-13: the corpse gets up."""
    _begin(actor, Fight(monster))
    _ambush(actor, "monster")


def face_guard(actor: Actor) -> None:
    """SF-36: a guard fights at once. SF-41: entering the lair reveals the boss to all."""
    state, cell = actor.state, actor.hero.cell
    if ground(state, cell) == "lair":
        goals.show(actor, tuple(range(len(state.heroes))), CUBE)
    if guard := guards.guard_of(state, cell):
        _begin(actor, Fight(guard, guard=True))
        _engage(actor)


def _ambush(actor: Actor, by: Literal["hero", "monster"]) -> None:
    if by == "hero" or not actor.sheet.totals["alert"]:
        actor.hero.fight = replace(fight_of(actor.hero), ambush=by)
        actor.tell(Ambushed(actor.seat, by))
    _engage(actor)


def ambush(actor: Actor, _: Ambush) -> None:
    _ambush(actor, "hero")


def sneak(actor: Actor, _: Sneak) -> None:
    _get_away(actor, "sneaked")


def flights(state: State, hero: Hero) -> list[AnyAction]:
    return [Flee(side) for side in open_sides(state, hero.cell)]


def flee(actor: Actor, action: Flee) -> None:
    """SF-27: the way is named as the turn begins, and taken in it."""
    if fight_of(actor.hero).may_flee:
        actor.then("turn")
    actor.hero.escape = action.side
    _get_away(actor, "fled", action.side)


def _get_away(actor: Actor, how: Ending, side: Side | None = None) -> None:
    earned = due(situation_of(actor.state, actor.hero), "flee")
    foes.end_fight(actor, how, side)
    effects.carry_out(actor, earned)


def break_off(actor: Actor) -> None:
    """SF-50: a monster gives up, and a guard drives the hero out."""
    hero = actor.hero
    if fight_of(hero).guard:
        hero.escape = next(iter(open_sides(actor.state, hero.cell)), None)
        foes.end_fight(actor, "repelled", hero.escape)
    else:
        foes.bolt(actor)
