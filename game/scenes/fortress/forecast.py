"""What a move would lead to, in the words that the table shows."""

from collections.abc import Iterable, Sequence
from math import ceil
from statistics import mean
from typing import NamedTuple, get_args

from msgspec.structs import replace

from game.rules.fortress import actions as a
from game.rules.fortress import (
    belongings,
    chances,
    combat,
    exchanges,
    hunter,
    odds,
    places,
    signs,
    travel,
    wording,
)
from game.rules.fortress.ability_text import mark_text
from game.rules.fortress.actor import FACES
from game.rules.fortress.cards import STATS, STRIKE_NAMES, Harm, Item, Power
from game.rules.fortress.company import HELPED, needs_help
from game.rules.fortress.exchanges import added
from game.rules.fortress.guards import fight_of
from game.rules.fortress.maze import exits_of, is_guarded, ways_from
from game.rules.fortress.routes import route
from game.rules.fortress.sheet import Sheet, arms, sheet_of
from game.rules.fortress.situation import perks_of, situation_of
from game.rules.fortress.state import BRIDGE, Held, Hero, View
from game.rules.phrases import capitalised, count, percent

_DIGGING = ("One turn of digging opens", "Two turns of digging open", "Three turns of digging open")


class Stretch(NamedTuple):
    """One turn of a walk."""

    action: a.Move | a.Explore
    path: tuple[int, ...]
    needs_luck: bool = False


def way_to(view: View, legal: Sequence[a.AnyAction], cell: int) -> list[Stretch]:
    """An empty cell is reached by walking to an exit that faces it, and exploring."""
    if a.Move(cell) in legal:
        path = travel.moves_of(view, view.own)[cell].path
        return [Stretch(a.Move(cell), path, travel.needs_luck(view, view.own, path))]
    if exits_of(view, cell):
        return [Stretch(*leg) for leg in route(view, cell)]
    ways = []
    for border in view.setup.board.borders[cell] if view.setup.board.themes[cell] else ():
        last = border.beyond
        if any(way.beyond == cell for way in ways_from(view, last).unexplored):
            walk = way_to(view, legal, last)
            if walk or last == view.own.cell:
                ways.append([*walk, Stretch(a.Explore(border.back), (last, cell))])
    return min(ways, key=len, default=[])


def on_arrival(view: View, way: Sequence[Stretch]) -> View:
    """The view as the last turn of a walk would find it: later, and with this turn's boons gone."""
    if len(way) > 1:
        view = view.copy()
        view.round, view.own.boons = view.round + len(way) - 1, ()
    return view


def walk(view: View, way: Sequence[Stretch]) -> str:
    several = f"{len(way)} turns. A fight or a click stops the walk"
    turns = several if len(way) > 1 else "One turn to get there"
    if way[0].needs_luck and isinstance(first := way[0].action, a.Move):
        arrives = percent(chances.of_arriving(view, first))
        return f"{turns}. The gold ring needs a 1 on the D2: {arrives}."
    if any(x.cell == way[0].path[-1] and needs_help(view, view.own, x) for x in view.heroes):
        return f"{turns}, and help: {mark_text(view.setup.marks[HELPED])}"
    if way[0].path[-1] in hunter.in_reach(view):
        return f"{turns}. The {hunter.NAME} can catch you there."
    return f"{turns}." + " A gold ring needs a 1 on the D2." * any(s.needs_luck for s in way)


def exploring(view: View, action: a.Explore) -> str:
    tiles, border = (
        chances.of_tiles(view, action),
        view.setup.board.border(view.own.cell, action.side),
    )
    assert border
    room, company = tiles["room"] + tiles["special"], chances.of_encounter(view, border.beyond)
    if not (sign := signs.promise_of(view, border.beyond)):
        return f"Room {percent(room)}\nEncounter {percent(company)}"
    what = wording.promise_text(sign).partition(" ")[2].partition(",")[0] or "encounter"
    if sign.exits:
        return f"{sign.exits} exits\nEncounter {percent(company)}"
    ground = f"{sign.tiles[0].title()} tile" if sign.tiles else f"Room {percent(room)}"
    return f"{ground}\n{capitalised(what)} {percent(company)}"


def encounter_at(view: View, cell: int) -> str:
    if is_guarded(view, cell):
        return "A guard waits here"
    return f"Encounter here: {percent(chances.of_encounter(view, cell))}"


def encounters_in_region(view: View, seat: int, cell: int) -> str:
    """The roll that brings one, when a hero explores a cell of the same region."""
    alertness = sum(each.amount for each in travel.alertness(view, view.heroes[seat]))
    least = max(1, view.theme(cell).encounter_on - alertness)
    return f"Encounters on {least}+" if least <= max(FACES["d6"]) else "No encounters"


def lingering(view: View) -> str:
    """SF-59."""
    return f"\nThe {hunter.NAME} can catch you here." * (view.own.cell in hunter.in_reach(view))


def digging(view: View) -> str:
    """A card's help lasts only the first turn."""
    heroes = (view.own, replace(view.own, boons=()))
    first, later = (travel.digging_of(sheet_of(view.setup, hero)) for hero in heroes)
    return f"{_DIGGING[ceil(max(0, BRIDGE - first) / later)]} a whole wall, and you step through."


def meditating(view: View) -> str:
    cards = travel.cards_of_meditating(sheet_of(view.setup, view.own))
    return f"Spend the turn to draw {count(max(0, cards), 'intuition card')}."


def praying(view: View) -> str:
    if places.deck_at(view, view.own, view.own.cell):
        return "Draw a shrine card"
    fates = chances.of_prayer(view)
    gain, harm, change = percent(fates["gain"]), percent(fates["harm"]), percent(fates["change"])
    return f"Gift {gain}, item changed {change},\nharm {harm}, nothing {percent(fates['nothing'])}"


def poised(view: View, legal: Sequence[a.AnyAction]) -> View:
    """The view as the next exchange would find it: a hero who may ambush will have done so."""
    if a.Ambush() in legal:
        view = view.copy()
        view.own.fight = replace(fight_of(view.own), ambush="hero")
    return view


def fleeing(view: View, seat: int) -> str:
    """What the loser of an exchange must roll."""
    perks = perks_of(situation_of(view, view.heroes[seat]))
    least, most = max(1, combat.flees_on(perks)), max(FACES["d6"])
    return f"A {least}{'+' * (least < most)} lets you flee" if least <= most else "You cannot flee"


def exchanging(view: View, answer: Power | None = None, seat: int | None = None) -> str:
    """The odds of the next exchange, and the LP at stake where that may be more than 1."""
    once, now = odds.exchange_odds(view, seat, answer=answer), odds.facing(view, seat)
    ends = [] if now.is_over else [end for end, _ in exchanges.exchange(now, answer)]
    wound = _stake(now.foe_life - end.foe_life for end in ends)
    hurt = _stake(now.life - end.life for end in ends)
    return f"Wound {percent(once.wound)}{wound}\nHurt {percent(once.hurt)}{hurt}"


def _stake(losses: Iterable[int]) -> str:
    """
    >>> _stake([0, 1]), _stake([0, 2]), _stake([1, 3])
    ('', ' ×2', ' up to 3')
    """
    sizes = {loss for loss in losses if loss > 0}
    most = max(sizes, default=0)
    return f" up to {most}" if len(sizes) > 1 else f" ×{most}" * (most > 1)


def striking(view: View) -> str:
    """The chance that the strike wounds, once the exchange is won."""
    each, aim = odds.strike_odds(view), fight_of(view.own).aim
    return percent(mean(each) if aim is None else each[aim])


def strike_in_full(view: View, index: int) -> str:
    now = odds.facing(view)
    blow = arms(now.sheet.striker).strikes[index]
    damage, resistance = combat.strike_against(now, perks_of(now), index, exposed=False)
    fed = wording.formula_text(blow.damage)
    return f"{added(damage)} {blow.type} ({fed}) against {added(resistance)}."


def full_hand(view: View) -> str:
    """SF-32: a warning, if meditating would only mean discarding."""
    limit = sheet_of(view.setup, view.own).hand_limit
    return f"Your hand is full: {limit} of {limit}" if len(view.own.hand) >= limit else ""


def remedy_for(view: View, key: str) -> list[str]:
    """SF-54: a line for each known clue that an item or a talent answers."""
    kinds = (view.setup.kinds.get(word) for word in view.clues.values())
    return [f"For your clue: {kind.name}" for kind in kinds if kind and key in kind.remedies]


def _figures(sheet: Sheet) -> dict[str, str]:
    worn = [item.protection for item in sheet.protection if item.protection]
    resists = (sheet.persistence + sum(each.to(harm) for each in worn) for harm in get_args(Harm))
    return {
        "Combat": str(sheet.combat),
        "Damage": "/".join(str(sheet.damage(index)) for index in range(3)),
        "Resists": "/".join(map(str, resists)),
        "Carries": str(sheet.capacity),
        **{
            f"{stat[0].upper()} tests": percent(exchanges.pass_chance(sheet, stat))
            for stat in STATS
        },
    }


def _changes(view: View, after: Hero) -> list[str]:
    was, now = (_figures(sheet_of(view.setup, hero)) for hero in (view.own, after))
    return [f"{name} {was[name]} to {now[name]}" for name in was if was[name] != now[name]]


def legend(changes: str) -> str:
    """What the figures that come in threes stand for."""
    threes = {"Damage": STRIKE_NAMES, "Resists": get_args(Harm)}
    return "\n".join(f"{name}: {'/'.join(of)}" for name, of in threes.items() if name in changes)


def raising(view: View, action: a.Raise) -> str:
    """Each figure that would change."""
    raised = {stat: view.own.wheel(stat) + 1 for stat in action.stats}
    return "\n".join(_changes(view, replace(view.own, **raised)))


def buying(view: View, item: Item) -> tuple[list[str], str]:
    """Each figure that would change with the ware in use, and a warning if it is too heavy."""
    setup, hero = view.setup, replace(view.own, items=(*view.own.items, Held(item.id)))
    slot = {"weapon": "weapon", "armour": "armour", "shield": "offhand"}.get(item.kind)
    fitting = [x for x in belongings.equips(setup, hero) if (x.slot, x.item) == (slot, item.id)]
    for change in fitting:
        belongings.put_on(setup, hero, change)
    lost = sheet_of(setup, view.own).grace - sheet_of(setup, hero).grace
    if lost > 0:
        return _changes(view, hero), f"Too heavy: −{lost} Grace"
    return _changes(view, hero), "No hand free" * (
        slot == "offhand" and not (fitting or hero.offhand)
    )
