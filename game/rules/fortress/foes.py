"""What becomes of a foe: its wounds, its death, and the other ends of a fight."""

from msgspec.structs import replace

from game.rules.contract import Result
from game.rules.fortress import fortunes, goals, guards, marks
from game.rules.fortress.actor import Actor
from game.rules.fortress.board import KEEP, Side
from game.rules.fortress.events import Ending, FightEnded, FoeHealed, FoeWounded
from game.rules.fortress.guards import fight_of
from game.rules.fortress.maze import ground
from game.rules.fortress.state import Hero, State

NEST_LOOT = 2  # SF-36


def add_wounds(state: State, hero: Hero, wounds: int) -> None:
    """Heroes share a guard's wounds."""
    fight, total = fight_of(hero), guards.foe_wounds(state, hero) + wounds
    if not fight.guard:
        hero.fight = replace(fight, wounds=total)
    elif total:
        state.guard_wounds[hero.cell] = total
    else:
        state.guard_wounds.pop(hero.cell, None)


def wound(actor: Actor, wounds: int) -> int:
    """Gives the life that it has left."""
    hero, life = actor.hero, guards.foe_life(actor.state, actor.hero)
    wounds = min(wounds, life)
    hero.fight = replace(fight_of(hero), wounded=True)
    add_wounds(actor.state, hero, wounds)
    actor.tell(FoeWounded(actor.seat, hero.fight.monster, wounds, life - wounds))
    return life - wounds


def mendable(actor: Actor) -> int:
    return guards.foe_wounds(actor.state, actor.hero)


def mend(actor: Actor, amount: int) -> None:
    if healed := min(amount, mendable(actor)):
        add_wounds(actor.state, actor.hero, -healed)
        life = guards.foe_life(actor.state, actor.hero)
        actor.tell(FoeHealed(actor.seat, fight_of(actor.hero).monster, healed, life))


def bolt(actor: Actor) -> None:
    """SF-36: a guard never leaves its cell."""
    if not fight_of(actor.hero).guard:
        end_fight(actor, "bolted")


def slay(actor: Actor) -> None:
    """SF-31: the killer gets it all."""
    fight = fight_of(actor.hero)
    foe = actor.setup.monsters[fight.monster]
    end_fight(actor, "slain")
    fortunes.add_exp(actor, foe.exp, foe.id)
    fortunes.note(actor, "avenge", amount=foe.exp)
    for trait in (None, *foe.traits):
        fortunes.note(actor, "slay", trait)
    if fight.guard:
        _rout(actor)


def _rout(actor: Actor) -> None:
    """SF-36: what the guard was guarding. SF-40 and SF-44: the kill that wins."""
    state, cell = actor.state, actor.hero.cell
    state.cleared += (cell,)
    state.guard_wounds.pop(cell, None)
    for hero in state.heroes:
        if hero.fight and hero.fight.guard and hero.cell == cell:
            end_fight(actor.other(hero.seat), "relieved")
    fortunes.note(actor, "rout")
    if ground(state, cell) == "nest":
        fortunes.draw_loot(actor, NEST_LOOT)
    elif ground(state, cell) == "den":
        fortunes.draw_loot(actor, theme=KEEP)
        fortunes.open_chest(actor)
    if guards.is_quarry(state, cell):
        state.outcome = Result(actor.setup.team(actor.seat), goals.SLAIN)


def end_fight(actor: Actor, how: Ending, side: Side | None = None) -> None:
    fight, actor.hero.fight = fight_of(actor.hero), None
    actor.discard(fight.deck, fight.monster)
    actor.cancel("fight", "exchange", "aftermath")
    actor.tell(FightEnded(actor.seat, fight.monster, how, side))
    if how != "sneaked":
        marks.lapse(actor, "exchange", "fight")
