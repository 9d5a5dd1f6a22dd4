"""Brings the shown view on by one event, so that the table changes as each thing is seen."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from game.rules.contract import Event
from game.rules.fortress import events as e
from game.rules.fortress.actions import Intuition
from game.rules.fortress.actor import without
from game.rules.fortress.board import GUARDED
from game.rules.fortress.combat import fight_of
from game.rules.fortress.state import Fight, Held, Hero, View


def follow(view: View, event: Event) -> None:
    if fields := _HERO_FIELDS.get(type(event)):
        hero = view.heroes[event.seat]  # type: ignore[attr-defined]
        for name, value in fields(event, hero).items():
            setattr(hero, name, value)
    _follow_board(view, event)
    _follow_guards(view, event)


def _follow_board(view: View, event: Event) -> None:
    match event:
        case e.RoundBegan():
            view.round = event.round
        case e.TileLaid():
            view.tiles[event.cell] = event.laid
        case e.Searched():
            view.tiles[event.cell] = replace(view.tiles[event.cell], searched=True)
        case e.Tested(purpose="door", passed=True):
            cell = view.heroes[event.seat].cell
            view.tiles[cell] = replace(view.tiles[cell], opened=True)
        case e.Dug() if border := view.setup.board.border(event.cell, event.side):
            view.walls[border.wall] = event.progress
        case e.Learnt():
            view.clues, view.boss = event.clues, event.boss


def _follow_guards(view: View, event: Event) -> None:
    match event:
        case e.FoeWounded():
            hero = view.heroes[event.seat]
            if (fight := fight_of(hero)).guard:
                view.guard_wounds[hero.cell] = view.guard_wounds.get(hero.cell, 0) + event.wounds
            else:
                hero.fight = replace(fight, wounds=fight.wounds + event.wounds)
        case e.FightEnded(how="slain"):
            cell = view.heroes[event.seat].cell
            if (site := view.site(cell)) and site.kind in GUARDED and cell not in view.cleared:
                view.cleared += (cell,)
        case e.GuardHealed():
            view.guard_wounds.pop(event.cell, None)


def _flipped(event: e.Flipped, hero: Hero) -> dict[str, object]:
    index = hero.hand.index(Intuition(event.card.colour))
    return {"hand": (*hero.hand[:index], event.card, *hero.hand[index + 1 :])}


def _judged(_: e.Judged, hero: Hero) -> dict[str, object]:
    fight = fight_of(hero)
    return {"fight": replace(fight, exchanges=fight.exchanges + 1)}


def _lost(event: e.ItemLost, hero: Hero) -> dict[str, object]:
    return {"items": without(hero.items, next(h for h in hero.items if h.item == event.item))}


_BEREFT = {"items": (), "hand": (), "gold": 0} | dict.fromkeys(
    ("weapon", "offhand", "armour", "fight")
)
_HERO_FIELDS: dict[type, Callable[[Any, Hero], dict[str, Any]]] = {
    e.Arrived: lambda x, _: {"cell": x.cell},
    e.Walked: lambda x, _: {"cell": x.path[-1]},
    e.Met: lambda x, _: {"fight": Fight(x.monster, guard=x.guard)},
    e.Ambushed: lambda x, hero: {"fight": replace(fight_of(hero), ambush=x.by)},
    e.StanceTaken: lambda x, hero: {"fight": replace(fight_of(hero), stance=x.stance)},
    e.Judged: _judged,
    e.FightEnded: lambda *_: {"fight": None},
    e.Changed: lambda x, _: {x.gauge: x.now},
    e.ItemGained: lambda x, hero: {"items": (*hero.items, Held(x.item))},
    e.ItemLost: _lost,
    e.Equipped: lambda x, _: {"weapon": x.weapon, "offhand": x.offhand, "armour": x.armour},
    e.IntuitionDrawn: lambda x, hero: {"hand": (*hero.hand, Intuition(x.colour))},
    e.IntuitionSpent: lambda x, hero: {"hand": without(hero.hand, x.card)},
    e.Flipped: _flipped,
    e.Cursed: lambda x, _: {"curse": x.curse},
    e.CurseLifted: lambda *_: {"curse": None},
    e.PetJoined: lambda x, _: {"pet": x.pet},
    e.QuestDone: lambda x, _: {"quest": x.quest, "quest_done": True},
    e.Died: lambda *_: _BEREFT,
}
