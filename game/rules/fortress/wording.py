"""The text of cards and places, made from their data so that it cannot disagree with play."""

from collections.abc import Mapping

from game.rules.fortress import combat, fortunes, hunter, places, rumours, travel
from game.rules.fortress.ability_text import (
    FOES,
    ability_lines,
    card_lines,
    effect_text,
    perk_text,
)
from game.rules.fortress.board import SiteKind, TileKind
from game.rules.fortress.cards import (
    RARE,
    STRIKE_NAMES,
    Aim,
    Face,
    Formula,
    Goal,
    GoalKind,
    Item,
    Kind,
    Monster,
    Perk,
    Resistance,
    Sign,
    Trait,
)
from game.rules.fortress.sheet import Sheet
from game.rules.fortress.state import DOOM, HUNTED, KEEP_WAKES, RESTLESS, Setup
from game.rules.phrases import listed, sentence

_GOALS: dict[GoalKind, str] = {
    "gold": "Hold {n} gold",
    "hold": "Hold {n} {item}",
    "enter": "Reach {site}{times}",
    "slay": "Slay {n} {foes}",
    "avenge": "Slay monsters worth {n} EXP",
    "rout": "Kill the guard of a nest or den{times}",
    "place": "Place {n} tiles",
    "search": "Search {n} rooms",
    "dig": "Dig {n} bridges",
    "meditate": "Meditate{times}",
}
_MONSTER_TRAITS: dict[Trait, str] = {
    "coward": "Never ambushes.",
    "rich": f"Bolts on a 1-{combat.BOLTS_ON} after each exchange.",
    "spear": f"Spear: {combat.SPEAR} combat after the first exchange, and on cramped tiles.",
}
_TERRAIN = "Ends a Move. Both sides add a D6 in a fight."
TILES: dict[TileKind, str] = {
    "corridor": "Plain going.",
    "room": "Can be searched once.",
    "special": "Can be searched once, for more risk and more loot.",
    "dark": _TERRAIN,
    "cramped": f"{_TERRAIN} Spears have {combat.SPEAR}.",
    "hazard": f"Does its own harm on every entry, or springs a trap. {_TERRAIN}",
    "partial": "Costs 2 steps to enter.",
    "door": "Ends a Move until forced with a Brutality test. A finder who fails draws an event.",
}
SITE_USES: dict[SiteKind, str] = {
    "shop": "buy wares, and sell items at half price.",
    "pool": "lift a curse, and heal once. The first bather draws a pond card.",
    "altar": f"lift a curse for {places.ALTAR_GOLD} gold or {places.ALTAR_CARDS} intuition cards.",
    "clue": "learn one thing about the boss.",
    "portal": "go to the other portal.",
    "vault": "take back what the jailer took.",
}
SITES: dict[SiteKind, str] = {
    "shop": f"Use: {SITE_USES['shop']}",
    "pool": f"Use: {SITE_USES['pool']}",
    "shrine": "Use once: draw a shrine card.",
    "altar": f"Meditate here to see the boss. Use: {SITE_USES['altar']}",
    "nest": "Its guard sits on 2 loot cards.",
    "den": "Its guard sits on a Keep loot card and a Chest.",
    "clue": f"Use: {SITE_USES['clue']}",
    "portal": f"Use: {SITE_USES['portal']}",
    "shortcut": f"Springs a trap on every entry. {_TERRAIN}",
    "jail": "Pass a Brutality or Grace test to get out. The third try always works.",
    "vault": f"Use: {SITE_USES['vault']}",
    "entrance": "Stand here to claim a finished objective.",
    "rumour": f"Come within {rumours.NEAR} cells to learn what it is.",
    "lair": "The boss waits here. Kill it to win.",
}
SPOIL = (
    f"Each turn but the last rolls a D6: loot on {travel.BURIED}, "
    f"and on {travel.OVERHEARD} an encounter."
)
PRAYER = (
    "With no shrine card left, roll: 1 a curse, 2 an item is changed, 3 lose a stat point, "
    f"4 draw {places.SHRINE_CARDS} intuition, 5 heal fully, 6 gain a stat point."
)
ESCALATION = {
    RESTLESS: "The fortress stirs: +1 to encounter rolls.",
    KEEP_WAKES: f"The {hunter.NAME} is called: he hunts you, and encounters come from the Keep.",
    HUNTED: "The hunt is up: he walks 2 cells a round, and a 6 brings a Horror.",
    DOOM: "Last orders: he walks 3 cells a round, and every encounter is a Horror.",
}
CLOSING = "Closing time: he catches every hero, every turn."
HUNTER = (
    "Each round he walks towards the nearest hero, through any wall. Begin a turn in his cell, "
    f"and he takes your name. The {('first', 'second', 'third')[hunter.WARNINGS - 1]} time, he "
    "takes you."
)
_PROMISES = {
    RARE: "a rare monster, with treasure",
    "room": "an event",
    "prisoner": "a prisoner",
    "secret": "a secret",
}


def formula_text(formula: Formula) -> str:
    """
    >>> formula_text(Formula(2, 2, 1))
    'B+½G+2'
    """
    text = ""
    for halves, letter in ((formula.brutality_halves, "B"), (formula.grace_halves, "G")):
        whole, half = divmod(abs(halves), 2)
        size = "" if abs(halves) == 2 else f"{whole or ''}{'½' * half}"
        text += f"{'+' if halves > 0 else '-'}{size}{letter}" if halves else ""
    return (text + (f"{formula.flat:+}" if formula.flat or not text else "")).removeprefix("+")


def _three(resistance: Resistance) -> str:
    return f"{resistance.slash} slash, {resistance.pierce} pierce, {resistance.blunt} blunt"


def item_lines(item: Item, sheet: Sheet | None = None) -> list[str]:
    """With a hero's sheet, a weapon's figures are worked out."""
    return [*map(" ".join, weapon_figures(item, sheet)), *item_rules(item)]


def weapon_figures(item: Item, sheet: Sheet | None = None) -> list[tuple[str, str]]:
    """The name and the words of its combat and of each strike. Other items have none."""

    def figure(formula: Formula) -> str:
        fed = formula_text(formula)
        return f"{formula.value(sheet.brutality, sheet.grace)} ({fed})" if sheet else fed

    if not (weapon := item.weapon):
        return []
    strikes = zip(STRIKE_NAMES, weapon.strikes, strict=True)
    return [
        ("Combat", f"{figure(weapon.combat)}{', two hands' * (weapon.hands > 1)}."),
        *((name.title(), f"{figure(blow.damage)} {blow.type}.") for name, blow in strikes),
    ]


def item_rules(item: Item) -> list[str]:
    """All but a weapon's figures."""
    lines = [_MONSTER_TRAITS["spear"]] * bool(item.weapon and item.weapon.spear)
    if item.protection:
        lines.append(f"Adds {_three(item.protection)}.")
        lines += [f"Counts only on a D6 of {combat.SKIMPY_ON} or more."] * item.skimpy
    if item.use:
        lines.append(
            f"{'Throw' if item.use.do == 'wound' else 'Use'} once: {effect_text(item.use, {})}"
        )
    lines += card_lines(item) + [f"Burden {item.burden}."] * bool(item.burden)
    return lines + [f"Sells for {item.sells_for} gold."] * bool(item.sells_for and not item.price)


def monster_lines(monster: Monster) -> list[str]:
    return [*monster_kinds(monster), *monster_figures(monster), *monster_rules(monster)]


def monster_figures(monster: Monster) -> list[str]:
    return [
        f"Combat {monster.combat}. Damage {monster.damage} {monster.strike}.",
        f"Resists {monster_defences(monster)}",
    ]


def monster_kinds(monster: Monster) -> list[str]:
    """A line of the traits that have no rule of their own, if it has any."""
    kinds = [trait.title() for trait in monster.traits if trait not in _MONSTER_TRAITS]
    return [f"{', '.join(kinds)}."] if kinds else []


def monster_defences(monster: Monster) -> str:
    armour = f", and {monster.armour} armour" if monster.armour else ""
    return f"{_three(monster.resistance)}{armour}."


def monster_rules(monster: Monster) -> list[str]:
    return [
        *(_MONSTER_TRAITS[trait] for trait in monster.traits if trait in _MONSTER_TRAITS),
        *([perk_text(Perk("native", terrain=monster.native))] if monster.native else []),
        *ability_lines(monster),
        *(f"{kind.name}. {' '.join(ability_lines(kind))}" for kind in monster.kinds),
    ]


def remedies_text(kind: Kind, setup: Setup) -> str:
    """SF-54."""
    items = listed((setup.items[key].name for key in kind.remedies if key in setup.items), "or")
    talents = listed(
        (setup.talents[key].name for key in kind.remedies if key in setup.talents), "or"
    )
    ways = [f"get the {items}"] * bool(items) + [f"learn {talents}"] * bool(talents)
    return sentence(", or ".join(ways)) if ways else ""


def promise_text(sign: Sign) -> str:
    """What an encounter there would be, if the sign says."""
    if sign.deck:
        return _PROMISES.get(sign.deck, f"a {sign.deck} card")
    kinds = [f"sleeping {x}" if x == "monster" and sign.asleep else x for x in sign.holds]
    return f"a {listed(kinds, 'or')}" if kinds else ""


def sign_text(sign: Sign) -> str:
    kinds = listed(
        (kind for kind in sign.tiles if kind != "special" or "room" not in sign.tiles), "or"
    )
    what, needed = promise_text(sign) or "an encounter", sign.encounter_on
    parts = (
        sign.wall and "one turn digs through",
        kinds and f"it is a {kinds} tile",
        sign.exits and f"it has {sign.exits} exits or more",
        needed == 1 and f"it holds {what}",
        needed != 1 and (needed or sign.holds or sign.deck) and _on_a_roll(what, needed),
        sign.fades and "now or never",
    )
    return " ".join(sentence(part) for part in parts if part and isinstance(part, str))


def _on_a_roll(what: str, needed: int | None) -> str:
    return f"{what} on {needed}+" if needed else f"any encounter is {what}"


def face_text(face: Face) -> str:
    shift = combat.STANCE
    return {
        "stance": f"For this fight: +{shift} combat and -{shift} damage, or the reverse.",
        "heal": f"Heal {face.amount}.",
        "boon": f"This turn: {' '.join(card_lines(face))}",
        "junk": "Nothing. Discard it.",
        "dread": f"Discard it, and {face.amount} more of your cards at random.",
    }[face.do]


def goal_text(goal: Goal, items: Mapping[str, Item]) -> str:
    return _GOALS[goal.do].format(
        n=goal.amount,
        times=f" {goal.amount} times" if goal.amount > 1 else "",
        item=items[goal.item].name if goal.item else "",
        site=f"{'an' if goal.site in ('altar', 'entrance') else 'a'} {goal.site}",
        foes=FOES[goal.trait] if goal.trait else "monsters",
    )


def quest_text(quest: Aim, items: Mapping[str, Item]) -> str:
    reward = f"Pays {fortunes.QUEST_EXP} EXP and {fortunes.QUEST_GOLD} gold."
    return f"{goal_text(quest.goal, items)}. {reward}" if quest.goal else reward


def objective_text(objective: Aim, items: Mapping[str, Item]) -> str:
    if objective.goal is None:
        return "Kill the boss."
    return f"{goal_text(objective.goal, items)} per hero, then reach an entrance. Or kill the boss."
