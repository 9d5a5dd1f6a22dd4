"""The arithmetic of a fight. Play and the odds both use these, so they cannot disagree."""

from typing import NamedTuple

from game.rules.fortress.abilities import Harm, PerkKind, Trigger
from game.rules.fortress.actions import FACE_DOWN, Intuition, Nudge
from game.rules.fortress.board import TERRAINS
from game.rules.fortress.cards import Colour
from game.rules.fortress.events import Purpose
from game.rules.fortress.sheet import Sheet, arms
from game.rules.fortress.situation import Perks, Situation
from game.rules.fortress.state import Contest, Modifier, Verdict

FUMBLE, CRITICAL = 0, 7  # SF-25
NATIVE = 6  # SF-28
SPEAR = -2  # SF-29
SKIMPY_ON = 4  # SF-30
STANCE = 2  # SF-35
BOLTS_ON = 3  # SF-31
FLEES_ON = 6  # SF-27
MOST_PRESSES, LONGEST_FIGHT = 6, 12  # SF-50
FUEL: dict[str, Colour] = {"combat": "green", "damage": "red", "resistance": "blue"}  # SF-33


class Footing(NamedTuple):
    """What one side adds to its combat ED6: fixed figures, and a D6 for each purpose in `dice`."""

    modifiers: list[Modifier]
    dice: list[Purpose]


def total(perks: Perks, kind: PerkKind) -> int:
    return sum([modifier.amount for modifier in perks[kind]]) if kind in perks else 0


def footings(now: Situation, perks: Perks) -> tuple[Footing, Footing]:
    """The hero's and the monster's, for the next exchange."""
    sheet, foe, ground = now.sheet, now.monster, now.ground
    own = Footing([Modifier(sheet.weapon.name, sheet.combat), *perks.get("combat", ())], [])
    theirs = Footing([Modifier(foe.name, foe.combat), *perks.get("foe_combat", ())], [])
    own.modifiers.extend(_stance(now, STANCE))
    spears = (arms(sheet.weapon).spear, "spear" in foe.traits)
    for footing, who, spear in ((own, "hero", spears[0]), (theirs, "monster", spears[1])):
        if now.ambush == who:  # SF-21
            footing.dice.append("ambush")
        if ground in TERRAINS:  # SF-28
            if sheet.native_to(ground) if who == "hero" else foe.native == ground:
                footing.modifiers.append(Modifier("Native", NATIVE))
            else:
                footing.dice.append("terrain")
        if spear and not now.first and not all(spears):  # SF-29
            footing.modifiers.append(Modifier("Spear, up close", SPEAR))
        if spear and ground == "cramped":
            footing.modifiers.append(Modifier("Spear, cramped", SPEAR))
    return own, theirs


def _stance(now: Situation, if_defensive: int) -> list[Modifier]:
    """SF-35."""
    if now.stance is None:
        return []
    sign = 1 if now.stance == "defensive" else -1
    return [Modifier(now.stance.title(), sign * if_defensive)]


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
    now: Situation, perks: Perks, strike: int, *, exposed: bool
) -> tuple[list[Modifier], list[Modifier]]:
    """SF-24: what is added to the hero's damage die, and to the monster's resistance die."""
    sheet, foe = now.sheet, now.monster
    harm = arms(sheet.striker).strikes[strike].type
    damage = [Modifier(sheet.striker.name, sheet.damage(strike)), *perks.get("damage", ())]
    resistance = [Modifier(f"Against {harm}", foe.resistance.to(harm))]
    if foe.armour and not (exposed or "foe_bare" in perks):
        resistance.append(Modifier("Armour", foe.armour))
    return damage + _stance(now, -STANCE), [*resistance, *perks.get("foe_resistance", ())]


def foe_damage(now: Situation, perks: Perks) -> list[Modifier]:
    return [Modifier(now.monster.name, now.monster.damage), *perks.get("foe_damage", ())]


def wounds_dealt(perks: Perks, usual: int = 1, *, by_foe: bool) -> int:
    """What a blow that wounds is worth."""
    return max(1, usual + total(perks, "foe_wounds" if by_foe else "wounds"))


def hero_resistance(
    sheet: Sheet, perks: Perks, harm: Harm, *, exposed: bool
) -> tuple[list[Modifier], list[Modifier]]:
    """SF-24 and SF-30: what always counts, and the skimpy pieces that each need a roll."""
    sure = [Modifier("Persistence", sheet.persistence), *perks.get("resistance", ())]
    skimpy: list[Modifier] = []
    for item in () if exposed or "bare" in perks else sheet.protection:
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


def flees_on(perks: Perks) -> int:
    """SF-27: the least D6 that lets the loser of an exchange flee."""
    return FLEES_ON - total(perks, "flee")


def triggers_after(won: bool | None, landed: bool | None) -> tuple[Trigger, ...]:
    """SF-46: by who won the exchange, and whether their blow wounded. An evaded blow has none."""
    if won:
        return ("win", "glance") if landed is False else ("win",)
    return () if landed is None else ("lose", "hurt" if landed else "parry")
