"""Abilities in words, a line each, made from their data so that they cannot disagree with play."""

import re
from collections.abc import Iterable, Mapping
from itertools import groupby

from game.rules.fortress import combat, happenings, hunter
from game.rules.fortress.abilities import (
    HEAVY,
    Abilities,
    Condition,
    Effect,
    EffectKind,
    Gear,
    Perk,
    PerkKind,
    Ref,
    Trait,
    Trigger,
    every,
)
from game.rules.fortress.cards import STATS, Card, Item, Mark, Power, Span
from game.rules.phrases import capitalised, count, listed, sentence

FOES: dict[Trait, str] = {
    "fire": "fire foes",
    "frost": "frost foes",
    "beast": "beasts",
    "undead": "undead",
    "swarm": "swarms",
    "illusion": "illusions",
    "coward": "cowards",
    "rich": "rich foes",
    "spear": "foes with spears",
}
_PERKS: dict[PerkKind, str] = {
    "persistence": "{} Persistence",
    "brutality": "{} Brutality",
    "grace": "{} Grace",
    "move": "{} steps on a Move",
    "carry": "{} burden carried without losing Grace",
    "hand_limit": "{} to the hand limit",
    "combat": "{} combat",
    "damage": "{} damage",
    "resistance": "{} resistance",
    "flee": "{} to the roll to flee",
    "wounds": "your blows take {} LP",
    "no_strike": "you strike no blow",
    "evade": "its blow misses",
    "bare": "your armour is no help",
    "pinned": "you cannot flee",
    "foe_combat": "it has {} combat",
    "foe_damage": "it has {} damage",
    "foe_resistance": "it has {} resistance",
    "foe_wounds": "its blows take {} LP",
    "foe_bare": "its armour is no help",
    "dig": "{} progress on a Dig",
    "search": "{} to Search rolls",
    "test": "{} to tests",
    "encounter": "{} to encounter rolls",
    "meditate": "{} to the cards drawn by Meditate",
    "native": f"adds {combat.NATIVE} in place of a D6 when fighting on {{terrain}} tiles",
    "dual_wield": "can fight with one one-handed weapon and strike with another",
    "overconfident": "a fumble turns the foe's die to 7",
    "jinx": "blue fuel can also lower a foe's die, unless it shows 7",
    "alert": "is never ambushed",
    "immune": "{never} {mark}",
}
_EFFECTS: dict[EffectKind, str] = {
    "wound": "it loses {} LP",
    "mend": "it heals {}",
    "rise": "it gets up with {} LP, once",
    "bolt": "it runs off",
    "heal": "heal {}",
    "hurt": "lose {} LP",
    "mark": "{gains} {mark}",
    "unmark": "{loses} {mark}",
    "try": "test {stat}",
    "draw": "draw {} intuition",
    "discard": "lose {} intuition",
    "gold": "{takes} {sum} gold",
    "steal": "lose a one-use trinket",
    "cure": "lift a curse",
    "jail": "go to jail. Your items go to the vault",
    "curse": "you are cursed",
    "teleport": "go to a random placed tile",
    "oracle": f"test Persistence. A pass shows the boss and pays {happenings.ORACLE_EXP} EXP. "
    f"A failure costs {happenings.ORACLE_TOLL} intuition cards",
    "pet": "a pet joins you, if you have none",
    "item": "gain {item}",
    "lose": "lose your {item}",
    "loot": "draw {} loot",
    "trap": "a trap springs",
    "exp": "gain {} EXP",
    "stat": "{:+} {stat}",
    "talent": "learn a talent",
    "clue": "learn {clues}",
    "monster": "the {monster} comes",
    "stall": f"the {hunter.NAME} loses {{rounds}}",
}
_TRIGGERS: dict[Trigger, str] = {
    "start": "at the start",
    "level": "at each level",
    "explore": "after you explore",
    "search": "after you search",
    "meditate": "after you meditate",
    "enter": "on entering",
    "meet": "on meeting",
    "exchange": "before each exchange",
    "win": "if you win an exchange",
    "glance": "if your blow glances",
    "lose": "if it wins an exchange",
    "hurt": "if its blow wounds",
    "parry": "if its blow fails",
    "wound": "when it is wounded",
    "unchecked": "unless you wound it",
    "after": "after each exchange",
    "fall": "when it falls",
    "slay": "after a kill",
    "flee": "when you flee or sneak by",
}
_THIS_EXCHANGE: dict[Trigger | None, str] = {
    "exchange": "first",
    "win": "if you win",
    "lose": "if it wins",
    "after": "afterwards",
}
_GEAR: dict[Gear, str] = {
    "two_hands": "a two-handed weapon",
    "shield": "a shield",
    "armour": "armour",
    "heavy": f"your burden at {HEAVY}+",
}
_AGAINST = re.compile(r" (against [^,]+)")
_SPANS: dict[Span, str] = {
    "exchange": "Lasts one exchange",
    "fight": "Lasts until a fight ends",
    "rest": "Lasts until you meditate or bathe",
    "run": "Lasts the run",
}


def _at_most(life: int) -> str:
    return f"{life} LP" + " or less" * (life > 1)


def _joined(phrases: Iterable[str]) -> str:
    """
    >>> _joined(["it gains Crust", "it gains Stagger"])
    'it gains Crust and Stagger'
    """
    kept, before = [], ""
    for phrase in phrases:
        start = next((s for s in ("it has ", "it gains ") if phrase.startswith(s)), "")
        kept.append(phrase.removeprefix(start if start == before else ""))
        before = start
    return listed(kept)


def condition_text(asked: Condition) -> str:
    """Such as "against undead, with a shield"."""
    parts = (
        asked.hero and f"as {listed((hero.name for hero in asked.hero), 'or')}",
        asked.foe and f"against {FOES[asked.foe]}",
        asked.champion and "against a champion",
        asked.first and "in the first exchange",
        asked.answer and f"with {asked.answer.name}",
        asked.strike and f"with a {asked.strike} strike",
        asked.carries and f"with the {asked.carries.name}",
        asked.gear and f"with {_GEAR[asked.gear]}",
        asked.gold and f"with {asked.gold} gold",
        asked.level and f"at level {asked.level}+",
        *(least and f"with {s.title()} {least}+" for s in STATS if (least := getattr(asked, s))),
        asked.life_at_most and f"at {_at_most(asked.life_at_most)}",
        asked.foe_life_at_most and f"if it has {_at_most(asked.foe_life_at_most)}",
        asked.marked and f"with {asked.marked.name}",
        asked.terrain and f"on {asked.terrain} tiles",
    )
    return ", ".join(part for part in parts if isinstance(part, str))


def _conditions(ability: Perk | Effect) -> str:
    against = (
        f" against {FOES[ability.against]}" if isinstance(ability, Perk) and ability.against else ""
    )
    when = f" {condition_text(ability.when)}" if ability.when else ""
    unless = ability.unless
    if unless and unless.answer and unless == Condition(answer=unless.answer):
        return f"{against}{when}, unless you use {unless.answer.name}"
    return against + when + (f", but not {condition_text(unless)}" if unless else "")


def perk_phrase(perks: Iterable[Perk]) -> str:
    """Without their conditions."""

    def phrase(perk: Perk) -> str:
        mark = perk.mark or Ref("", "")
        never = "foes never gain" if mark.on_foe else "you never gain"
        figure = f"{perk.amount:+}"
        return _PERKS[perk.do].format(figure, terrain=perk.terrain, never=never, mark=mark.name)

    return _joined(map(phrase, perks))


def perk_text(perk: Perk) -> str:
    return sentence(perk_phrase([perk]) + _conditions(perk))


def _effect_phrase(effect: Effect, items: Mapping[str, Item]) -> str:
    mark, amount = effect.mark or Ref("", "your ailments"), effect.amount
    if effect.do == "mark" and mark.gist:
        return mark.gist
    key, clears = effect.item or "", effect.do == "unmark" and amount >= mark.most > 1
    phrase = _EFFECTS[effect.do].format(
        amount,
        item=items[key].name if key in items else key.replace("_", " ").title(),
        mark=f"all {mark.name}" if clears else mark.name + f" ×{amount}" * (amount > 1),
        takes="gain" if amount > 0 else "lose",
        sum=abs(amount),
        gains="it gains" if mark.on_foe else "gain",
        loses="it loses" if mark.on_foe else "shed",
        stat=(effect.stat or "").title(),
        clues=count(amount, "clue"),
        rounds=count(amount, "round"),
        monster=effect.monster.name if effect.monster else "",
    )
    passed, failed = (effects_phrase(then, items) for then in (effect.passed, effect.failed))
    if passed:
        return f"{phrase}: on a pass {passed}" + f", or else {failed}" * bool(failed)
    return f"{phrase} or {failed}" if failed else phrase


def effects_phrase(effects: Iterable[Effect], items: Mapping[str, Item]) -> str:
    return listed(_effect_phrase(effect, items) + _conditions(effect) for effect in effects)


def effect_text(effect: Effect, items: Mapping[str, Item]) -> str:
    """Without its trigger, or the conditions that go with one."""
    return sentence(_effect_phrase(effect, items) + _conditions(effect) * (not effect.on))


def ability_lines(
    card: Abilities, items: Mapping[str, Item] | None = None, *, one_exchange: bool = False
) -> list[str]:
    """Abilities that share their trigger and conditions share a line."""
    lines = [
        sentence(perk_phrase(perks) + asks) for asks, perks in groupby(card.perks, _conditions)
    ]
    for (on, asks), effects in groupby(
        card.effects, lambda effect: (effect.on, _conditions(effect))
    ):
        phrase = _joined(_effect_phrase(effect, items or {}) for effect in effects)
        trigger = (one_exchange and _THIS_EXCHANGE.get(on)) or (_TRIGGERS[on] if on else "")
        against = _AGAINST.match(asks)  # it reads best first
        lead = f"{against[1]}, {trigger}{asks[against.end() :]}" if against else trigger + asks
        lead = lead.strip(", ").replace("wound it, unless you use", "wound it or use")
        lines.append(sentence(f"{lead}: {phrase}" if lead else phrase))
    return lines


def move_text(move: Card) -> str:
    return " ".join(ability_lines(move, one_exchange=True)) or "A plain blow."


def cost_text(power: Power) -> str:
    colours = dict.fromkeys(power.cost)
    return " + ".join(f"{power.cost.count(colour)} {colour}" for colour in colours)


def power_text(power: Power) -> str:
    only = f" Only {condition_text(power.when)}." if power.when else ""
    return (
        move_text(power) + only + " Once a level." * power.roaming + " Uses it up." * power.uses_up
    )


def card_lines(card: Card) -> list[str]:
    """Its abilities, then its powers."""
    names = (power.name + f" ({cost_text(power)})" * bool(power.cost) for power in card.powers)
    powers = (f"{name}: {power_text(p)}" for name, p in zip(names, card.powers, strict=True))
    return [*ability_lines(card), *powers]


def mark_text(mark: Mark, *, with_span: bool = True) -> str:
    lines = ability_lines(mark) or [mark.flavour]
    adds = any("{}" in _PERKS[perk.do] for perk in mark.perks)
    each = f"For each, up to {mark.most}: " * (mark.most > 1 and adds)
    return capitalised(each + " ".join(lines)) + f" {_SPANS[mark.lasts]}." * with_span


def marks_named(cards: Iterable[Card]) -> list[str]:
    """The id of each mark that the cards name, and that their text leaves unexplained."""
    parts = [part for card in cards for part in (card, *card.powers)]
    refs = [perk.mark for part in parts for perk in part.perks]
    refs += [x.mark for part in parts for x in every(part.effects) if x.do != "rise"]
    return list(dict.fromkeys(ref.id for ref in refs if ref and not ref.gist))
