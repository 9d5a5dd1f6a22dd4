"""One-off effects: the Happening tables, and the trinkets that are used up (SF-37, SF-38)."""

from collections.abc import Callable
from typing import Literal

from game.rules.fortress import fight, fortunes, goals
from game.rules.fortress.actions import Struggle
from game.rules.fortress.actor import Actor
from game.rules.fortress.cards import CUBE, HAPPENING, Effect, EffectKind
from game.rules.fortress.events import Arrived, Cursed, CurseLifted, Freed, Happened, PetJoined
from game.rules.fortress.state import Held

ORACLE_EXP, ORACLE_TOLL = 2, 2
JAIL_TRIES = 3


def happen(actor: Actor) -> None:
    """SF-37."""
    if table := actor.setup.happenings:
        effect = table.rolls[actor.roll("d6", "happening") - 1]
        actor.tell(Happened(actor.seat, effect))
        bring_about(actor, effect, HAPPENING)


def bring_about(actor: Actor, effect: Effect, cause: str) -> None:
    _EFFECTS[effect.do](actor, effect, cause)


def carry_off(actor: Actor, cell: int, cause: Literal["portal", "teleport", "jail"]) -> None:
    """Nothing triggers where the hero lands."""
    actor.hero.cell = cell
    actor.cancel("lingered")
    actor.tell(Arrived(actor.seat, cell, cause))
    if site := actor.state.site(cell):
        fortunes.note(actor, "enter", site.kind)


def _jail(actor: Actor) -> None:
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


def _adopt(actor: Actor) -> None:
    if not actor.hero.pet:
        actor.hero.pet = actor.any_of(sorted(actor.setup.pets))
        actor.tell(PetJoined(actor.seat, actor.hero.pet))
        fortunes.check_limits(actor)


def _teleport(actor: Actor) -> None:
    carry_off(actor, actor.any_of(sorted(actor.state.tiles)), "teleport")


def _consult(actor: Actor) -> None:
    if actor.test("persistence", "oracle"):
        goals.learn(actor, CUBE)
        fortunes.add_exp(actor, ORACLE_EXP, "oracle")
    else:
        fortunes.lose_intuition_at_random(actor, ORACLE_TOLL, "oracle")


_EFFECTS: dict[EffectKind, Callable[[Actor, Effect, str], None]] = {
    "heal": lambda actor, effect, cause: fortunes.heal(actor, effect.amount, cause),
    "gold": lambda actor, effect, cause: fortunes.add_gold(actor, effect.amount, cause),
    "item": lambda actor, effect, cause: fortunes.gain_item(actor, Held(effect.item or ""), cause),
    "draw": lambda actor, effect, _: fortunes.draw_intuition(actor, effect.amount),
    "loot": lambda actor, effect, _: fortunes.draw_loot(actor, effect.amount),
    "cure": lambda actor, *_: lift_curse(actor),
    "curse": lambda actor, *_: curse(actor),
    "jail": lambda actor, *_: _jail(actor),
    "teleport": lambda actor, *_: _teleport(actor),
    "oracle": lambda actor, *_: _consult(actor),
    "pet": lambda actor, *_: _adopt(actor),
    "trap": lambda actor, *_: fight.spring_trap(actor),
}
