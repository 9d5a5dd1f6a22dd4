"""What can befall a hero: jail, a curse, a pet, a teleport or the oracle (SF-37, SF-38)."""

from typing import Literal

from game.rules.fortress import fortunes, goals, rumours
from game.rules.fortress.actions import Struggle
from game.rules.fortress.actor import Actor
from game.rules.fortress.cards import CUBE
from game.rules.fortress.events import Arrived, Cursed, CurseLifted, Freed, PetJoined

ORACLE_EXP, ORACLE_TOLL = 2, 2
JAIL_TRIES = 3


def carry_off(actor: Actor, cell: int, cause: Literal["portal", "teleport", "jail"]) -> None:
    """Nothing triggers where the hero lands."""
    left, actor.hero.cell, actor.hero.escape = actor.hero.cell, cell, None
    actor.cancel("explored")
    actor.tell(Arrived(actor.seat, cell, cause))
    fortunes.rest_guard(actor, left)
    rumours.come_near(actor)
    if site := actor.state.site(cell):
        fortunes.note(actor, "enter", site.kind)


def jail(actor: Actor) -> None:
    hero, jails = actor.hero, actor.setup.board.cells_of("jail")
    if jails:
        hero.jail_tries = 0
        carry_off(actor, actor.any_of(jails), "jail")
        hero.vaulted += tuple([fortunes.lose_item(actor, held.item, "jail") for held in hero.items])


def struggle(actor: Actor, _: Struggle) -> None:
    """SF-37: the third try always works."""
    hero, sheet = actor.hero, actor.sheet
    hero.jail_tries = (hero.jail_tries or 0) + 1
    stat: Literal["brutality", "grace"] = "grace" if sheet.grace > sheet.brutality else "brutality"
    if hero.jail_tries == JAIL_TRIES or actor.test(stat, "jail"):
        hero.jail_tries = None
        actor.tell(Freed(actor.seat))


def curse(actor: Actor) -> None:
    """SF-38: curses do not stack."""
    if not actor.hero.curse:
        actor.hero.curse = actor.any_of(sorted(actor.setup.curses))
        actor.tell(Cursed(actor.seat, actor.hero.curse))
        fortunes.check_limits(actor)


def lift_curse(actor: Actor) -> None:
    if lifted := actor.hero.curse:
        actor.hero.curse = None
        actor.tell(CurseLifted(actor.seat, lifted))
        fortunes.check_limits(actor)


def adopt(actor: Actor) -> None:
    if not actor.hero.pet:
        actor.hero.pet = actor.any_of(sorted(actor.setup.pets))
        actor.tell(PetJoined(actor.seat, actor.hero.pet))
        fortunes.check_limits(actor)


def teleport(actor: Actor) -> None:
    if actor.state.tiles:
        carry_off(actor, actor.any_of(sorted(actor.state.tiles)), "teleport")


def consult(actor: Actor) -> None:
    if actor.test("persistence", "oracle"):
        goals.learn(actor, CUBE)
        fortunes.add_exp(actor, ORACLE_EXP, "oracle")
    else:
        fortunes.lose_intuition_at_random(actor, ORACLE_TOLL, "oracle")
