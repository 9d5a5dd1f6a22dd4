"""The arithmetic of a fight. Play and the odds both use these, so they cannot disagree."""

from typing import NamedTuple

from game.rules.fortress.actions import FACE_DOWN, Intuition, Nudge
from game.rules.fortress.board import TERRAINS
from game.rules.fortress.cards import Colour, Harm, Monster
from game.rules.fortress.events import Purpose
from game.rules.fortress.sheet import Sheet, arms
from game.rules.fortress.state import Contest, Fight, Hero, Modifier, State, Verdict

FUMBLE, CRITICAL = 0, 7  # SF-25
NATIVE = 6  # SF-28
SPEAR = -2  # SF-29
SKIMPY_ON = 4  # SF-30
STANCE = 2  # SF-35
BOLTS_ON = 3  # SF-31
FLEES_ON = 6  # SF-27
LIFE_PER_ALLY = 4  # SF-41
FUEL: dict[str, Colour] = {"combat": "green", "damage": "red", "resistance": "blue"}  # SF-33


class Footing(NamedTuple):
    """What one side adds to its combat ED6: fixed figures, and a D6 for each purpose in `dice`."""

    modifiers: list[Modifier]
    dice: list[Purpose]


def footings(sheet: Sheet, foe: Monster, fight: Fight, ground: str) -> tuple[Footing, Footing]:
    """The hero's and the monster's, for the next exchange."""
    own = Footing([Modifier(sheet.weapon.name, sheet.combat), *sheet.modifiers("combat", foe)], [])
    theirs = Footing([Modifier(foe.name, foe.combat)], [])
    own.modifiers.extend(_stance(fight, STANCE))
    spears = (arms(sheet.weapon).spear, "spear" in foe.traits)
    for footing, who, spear in ((own, "hero", spears[0]), (theirs, "monster", spears[1])):
        if fight.ambush == who and not fight.exchanges:  # SF-21
            footing.dice.append("ambush")
        if ground in TERRAINS:  # SF-28
            if sheet.native_to(ground) if who == "hero" else foe.native == ground:
                footing.modifiers.append(Modifier("Native", NATIVE))
            else:
                footing.dice.append("terrain")
        if spear and fight.exchanges and not all(spears):  # SF-29
            footing.modifiers.append(Modifier("Spear, up close", SPEAR))
        if spear and ground == "cramped":
            footing.modifiers.append(Modifier("Spear, cramped", SPEAR))
    return own, theirs


def _stance(fight: Fight, if_defensive: int) -> list[Modifier]:
    """SF-35."""
    if fight.stance is None:
        return []
    sign = 1 if fight.stance == "defensive" else -1
    return [Modifier(fight.stance.title(), sign * if_defensive)]


def foe_die(own_die: int, rolled: int, *, overconfident: bool) -> int:
    """SF-30."""
    return CRITICAL if overconfident and own_die == FUMBLE else rolled


def judge(own_die: int, their_die: int, lead: int) -> Verdict:
    """SF-22 and SF-25, from the dice as they fell and the hero's lead in totals."""
    if own_die == their_die == FUMBLE:
        return Verdict(None)
    if own_die == their_die == CRITICAL:
        return Verdict(lead >= 0)
    if {own_die, their_die} == {CRITICAL, FUMBLE}:
        return Verdict(own_die == CRITICAL, crushing=True)
    winner, loser = (own_die, their_die) if lead >= 0 else (their_die, own_die)
    return Verdict(lead >= 0, exposed=winner == CRITICAL or loser == FUMBLE)


def wounding(damage: int, resistance: int) -> bool:
    """SF-24: a tie does nothing."""
    return damage > resistance


def strike_against(
    sheet: Sheet, foe: Monster, fight: Fight, strike: int, *, exposed: bool
) -> tuple[list[Modifier], list[Modifier]]:
    """SF-24: what is added to the hero's damage die, and to the monster's resistance die."""
    harm = arms(sheet.striker).strikes[strike].type
    damage = [Modifier(sheet.striker.name, sheet.damage(strike)), *sheet.modifiers("damage", foe)]
    resistance = [Modifier(f"Against {harm}", foe.resistance.to(harm))]
    if foe.armour and not exposed:
        resistance.append(Modifier("Armour", foe.armour))
    return damage + _stance(fight, -STANCE), resistance


def hero_resistance(
    sheet: Sheet, harm: Harm, foe: Monster | None, *, exposed: bool
) -> tuple[list[Modifier], list[Modifier]]:
    """SF-24 and SF-30: what always counts, and the skimpy pieces that each need a roll."""
    sure = [Modifier("Persistence", sheet.persistence), *sheet.modifiers("resistance", foe)]
    skimpy: list[Modifier] = []
    for item in () if exposed else sheet.protection:
        if item.protection and (amount := item.protection.to(harm)):
            (skimpy if item.skimpy else sure).append(Modifier(item.name, amount))
    return sure, skimpy


def shortfall(contest: Contest) -> int:
    """The pips by which the hero is failing. Only a damage roll must do better than tie."""
    return contest.foe.total - contest.own.total + (contest.kind == "damage")


def turning_nudges(contest: Contest, hand: tuple[Intuition, ...], *, jinx: bool) -> list[Nudge]:
    """SF-33: each way to spend just enough fuel to turn the result."""
    own, theirs, needed = contest.own.die, contest.foe.die, shortfall(contest)
    if needed <= 0:
        return []
    colour = FUEL[contest.kind]
    blue = hand.count(FACE_DOWN["blue"])
    most_up = min(CRITICAL - own, hand.count(FACE_DOWN[colour]))
    most_down = min(theirs, blue) if jinx and theirs != CRITICAL else 0
    if contest.kind == "combat":
        if not judge(own, theirs, 0).won or judge(own, theirs, -1).won:
            return []  # SF-25 has settled it, whatever the totals
        most_up *= own != FUMBLE
    ups = [up for up in range(min(most_up, needed), -1, -1) if needed - up <= most_down]
    if colour == "blue":
        ups = ups[:1] if needed <= blue else []
    return [Nudge(up, needed - up) for up in ups]


def flees_on(sheet: Sheet, foe: Monster) -> int:
    """SF-27: the least D6 that lets the loser of an exchange flee."""
    return FLEES_ON - sum(modifier.amount for modifier in sheet.modifiers("flee", foe))


def guard_of(state: State, cell: int) -> str | None:
    """SF-36. In a view, an unknown boss is None too."""
    site, setup = state.site(cell), state.setup
    guards = {"nest": setup.format.nest_guard, "den": setup.format.den_guard, "lair": state.boss}
    return guards.get(site.kind) if site and cell not in state.cleared else None


def is_quarry(state: State, cell: int) -> bool:
    """SF-40 and SF-44: whether killing this cell's guard wins the game."""
    site, board = state.site(cell), state.setup.board
    return site is not None and site.kind == ("den" if board.format == "delve" else "lair")


def full_life(state: State, monster: str, guarding: int | None = None) -> int:
    """SF-41 and SF-44 add to the life of the guard whose death wins."""
    setup = state.setup
    site = None if guarding is None else state.site(guarding)
    life = setup.format.den_life if site and site.kind == "den" else setup.monsters[monster].life
    if guarding is not None and is_quarry(state, guarding):
        life += LIFE_PER_ALLY * (len(setup.team(0)) - 1)
    return life


def foe_life(state: State, hero: Hero) -> int:
    fight = fight_of(hero)
    if fight.guard:
        return full_life(state, fight.monster, hero.cell) - state.guard_wounds.get(hero.cell, 0)
    return full_life(state, fight.monster) - fight.wounds


def fight_of(hero: Hero) -> Fight:
    assert hero.fight, "the hero is not fighting"
    return hero.fight
