"""Moves a view on by one event."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from game.rules.contract import Event
from game.rules.fortress import event_decks, rumours, signs
from game.rules.fortress import events as e
from game.rules.fortress.actions import Intuition
from game.rules.fortress.actor import without
from game.rules.fortress.cards import RARE
from game.rules.fortress.foes import add_wounds
from game.rules.fortress.goals import deed
from game.rules.fortress.guards import fight_of
from game.rules.fortress.maze import ground
from game.rules.fortress.shops import take_ware
from game.rules.fortress.state import BRIDGE, Fight, Held, Hero, View
from game.rules.house import MomentCame


def follow(view: View, event: Event) -> None:
    _follow_course(view, event)
    _follow_board(view, event)
    _follow_surprises(view, event)
    if (seat := getattr(event, "seat", None)) is None:
        return
    hero = view.heroes[seat]
    for done in _deeds(view, hero, event):
        hero.deeds[done] = hero.deeds.get(done, 0) + 1
    _follow_fight(view, hero, event)
    _follow_gifts(view, hero, event)
    if fields := _HERO_FIELDS.get(type(event)):
        for name, value in fields(event, hero).items():
            setattr(hero, name, value)


def _follow_course(view: View, event: Event) -> None:
    match event:
        case e.RoundBegan():
            view.round = event.round
        case e.TurnBegan():
            view.turn = event.seat
        case e.Learnt():
            view.clues, view.boss = event.clues, event.boss
        case e.Ended():
            view.outcome = event.result
    if isinstance(event, e.RoundBegan | e.TurnBegan):
        for hero in view.heroes:
            hero.boons = ()


def _follow_board(view: View, event: Event) -> None:
    match event:
        case e.TileLaid():
            view.tiles[event.cell] = event.laid
        case e.Searched():
            view.tiles[event.cell] = replace(view.tiles[event.cell], searched=True)
        case e.Tested(purpose="door", passed=True):
            cell = view.heroes[event.seat].cell
            view.tiles[cell] = replace(view.tiles[cell], opened=True)
        case e.Dug() if border := view.setup.board.border(event.cell, event.side):
            view.walls[border.wall] = event.progress
        case e.GuardHealed():
            view.guard_wounds.pop(event.cell, None)


def _follow_surprises(view: View, event: Event) -> None:
    match event:
        case e.SignSeen():
            signs.place(view, event)
        case e.SignsFaded():
            view.signs |= dict.fromkeys(event.cells, "")
        case e.RumourSettled():
            rumours.settle(view, event)
        case e.EventMet():
            event_decks.lay_before(view, event)
        case e.EventEnded():
            event_decks.put_away(view, event)
        case e.Drew(card=str(monster)) if event.deck == RARE:
            view.met += (monster,)
        case e.Used(cell=cell) if ground(view, cell) == "pool" and cell not in view.stirred:
            view.stirred += (cell,)
        case e.HunterMoved():
            view.hunter, view.hunter_due = event.path[-1], event.due
        case e.HunterStalled():
            view.hunter_due = event.due
        case e.Caught():
            view.hunter, view.hunter_due = view.heroes[event.seat].cell, event.due
            view.heroes[event.seat].warnings = event.warnings


def _follow_fight(view: View, hero: Hero, event: Event) -> None:
    match event:
        case e.FoeWounded():
            add_wounds(view, hero, event.wounds)
        case e.FoeHealed():
            add_wounds(view, hero, -event.amount)
        case e.PowerUsed() if hero.fight:
            hero.fight = replace(hero.fight, answer=event.power)
        case e.FightEnded(how="slain") if fight_of(hero).guard:
            view.cleared += (hero.cell,)
            view.guard_wounds.pop(hero.cell, None)


def _follow_gifts(view: View, hero: Hero, event: Event) -> None:
    """What a card gives for the turn, and what a pool, a shrine or a shop gives only once."""
    match event:
        case e.IntuitionSpent(card=Intuition(face=str(face)), cause="played"):
            hero.boons += (face,) * (view.setup.faces[face].do == "boon")
        case e.Used(cell=cell) if ground(view, cell) == "shrine":
            hero.used += (cell,)
        case e.Changed(cause="pool"):
            hero.used += (hero.cell,)
        case e.ItemGained(cause="shop"):
            take_ware(view, hero.cell, event.item)


def _deeds(view: View, hero: Hero, event: Event) -> list[str]:
    """SF-39: what an event counts for in quests and objectives."""
    done: list[str] = []
    match event:
        case e.FightEnded(how="slain"):
            foe = view.setup.monsters[event.monster]
            done = [deed("slay", trait) for trait in (None, *foe.traits)]
            done += ["avenge"] * foe.exp + ["rout"] * fight_of(hero).guard
        case e.Walked(path=path):
            done = [deed("enter", site.kind) for site in map(view.site, path[1:]) if site]
        case e.Arrived() if event.cause != "entrance" and (site := view.site(event.cell)):
            done = [deed("enter", site.kind)]
        case e.TileLaid():
            done = ["place"]
        case e.Searched():
            done = ["search"]
        case e.Dug(hidden=False) if event.progress == BRIDGE:
            done = ["dig"]
        case e.Paused(to="meditate"):
            done = ["meditate"]
    return done


def _flipped(event: e.Flipped, hero: Hero) -> dict[str, object]:
    index = hero.hand.index(Intuition(event.card.colour))
    return {"hand": (*hero.hand[:index], event.card, *hero.hand[index + 1 :])}


def _lost(event: e.ItemLost, hero: Hero) -> dict[str, object]:
    return {"items": without(hero.items, next(h for h in hero.items if h.item == event.item))}


def _marked(event: e.Marked, hero: Hero) -> dict[str, object]:
    had, others = hero.marks.count(event.mark), [m for m in hero.marks if m != event.mark]
    return {"marks": tuple(sorted(others + [event.mark] * (had + event.amount)))}


_BEREFT = {"items": (), "hand": (), "marks": (), "gold": 0} | dict.fromkeys(
    ("weapon", "offhand", "armour", "fight")
)
_HERO_FIELDS: dict[type, Callable[[Any, Hero], dict[str, Any]]] = {
    e.Arrived: lambda x, _: {"cell": x.cell},
    e.Walked: lambda x, _: {"cell": x.path[-1]},
    e.Met: lambda x, _: {"fight": Fight(x.monster, guard=x.guard, move=x.move)},
    e.ExchangeEnded: lambda x, hero: {"fight": fight_of(hero).next_exchange(x.move)},
    e.StrikeChosen: lambda x, hero: {"fight": replace(fight_of(hero), aim=x.strike)},
    e.Swung: lambda _, hero: {"fight": replace(fight_of(hero), aim=None)},
    e.Marked: _marked,
    e.TalentLearnt: lambda x, hero: {"talents": (*hero.talents, x.talent)},
    MomentCame: lambda x, hero: {"moments": (*hero.moments, x.moment)},
    e.Ambushed: lambda x, hero: {"fight": replace(fight_of(hero), ambush=x.by)},
    e.StanceTaken: lambda x, hero: {"fight": replace(fight_of(hero), stance=x.stance)},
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
