"""What a move would lead to, in the words that the table shows."""

from collections.abc import Sequence
from math import ceil
from statistics import mean
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.fortress import actions as a
from game.rules.fortress import chances, combat, odds, travel
from game.rules.fortress.actor import FACES
from game.rules.fortress.cards import STRIKE_NAMES
from game.rules.fortress.combat import fight_of
from game.rules.fortress.maze import exits_of, is_guarded, ways_from
from game.rules.fortress.routes import route
from game.rules.fortress.sheet import arms, sheet_of
from game.rules.fortress.state import BRIDGE, HUNTED, View
from game.rules.phrases import count, percent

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
    return f"{turns}." + " A gold ring needs a 1 on the D2." * any(s.needs_luck for s in way)


def exploring(view: View, action: a.Explore) -> str:
    tiles, border = (
        chances.of_tiles(view, action),
        view.setup.board.border(view.own.cell, action.side),
    )
    assert border
    room, company = tiles["room"] + tiles["special"], chances.of_encounter(view, border.beyond)
    return f"Room {percent(room)}\nEncounter {percent(company)}"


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
    """SF-42."""
    if view.stage < HUNTED:
        return ""
    return f"\nThen {percent(chances.of_encounter(view, view.own.cell))} for an encounter."


def digging(view: View) -> str:
    """A card's help lasts only the first turn."""
    heroes = (view.own, replace(view.own, boons=()))
    first, later = (travel.digging_of(sheet_of(view.setup, hero)) for hero in heroes)
    return f"{_DIGGING[ceil(max(0, BRIDGE - first) / later)]} a whole wall."


def meditating(view: View) -> str:
    cards = travel.cards_of_meditating(sheet_of(view.setup, view.own))
    return f"Spend the turn to draw {count(max(0, cards), 'intuition card')}."


def praying(view: View) -> str:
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
    hero = view.heroes[seat]
    foe = view.setup.monsters[fight_of(hero).monster]
    least, most = max(1, combat.flees_on(sheet_of(view.setup, hero), foe)), max(FACES["d6"])
    return f"A {least}{'+' * (least < most)} lets you flee" if least <= most else "You cannot flee"


def striking(view: View, index: int | None = None) -> str:
    """The chance that a strike wounds, or that the one picked by the D3 does."""
    each = odds.strike_odds(view)
    return percent(mean(each) if index is None else each[index])


def strike_in_full(view: View, index: int) -> str:
    sheet, chance = sheet_of(view.setup, view.own), odds.strike_odds(view)[index]
    harm = arms(sheet.striker).strikes[index].type
    fight = fight_of(view.own)
    foe = view.setup.monsters[fight.monster]
    damage, _ = combat.strike_against(sheet, foe, fight, index, exposed=False)
    return f"{sum(each.amount for each in damage)} {harm}: wounds {chance} of the time."


def raising(view: View, action: a.Raise) -> tuple[str, str]:
    """Each figure that would change, and as much of that as a button has room for."""
    hero = view.own.copy()
    for stat in action.stats:
        setattr(hero, stat, hero.wheel(stat) + 1)
    old, new = sheet_of(view.setup, view.own), sheet_of(view.setup, hero)
    combat = ("Combat", old.combat, new.combat)
    resistance = ("Resistance", old.persistence, new.persistence)
    strikes = ((name.title(), old.damage(i), new.damage(i)) for i, name in enumerate(STRIKE_NAMES))
    figures = (combat, *strikes, resistance, ("Carries", old.capacity, new.capacity))
    return (
        "\n".join(f"{name} {was} to {now}" for name, was, now in figures if was != now),
        ", ".join(f"{name} {now - was:+}" for name, was, now in (combat, resistance) if was != now),
    )
