"""A seat's Duelist, creatures, hand and deck, each summed up against one foe for the features."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from game.ai.shards.ratings import promised
from game.rules.shards.cards import AIMED, Card, Duelist, Effect, Element
from game.rules.shards.columns import cost_of, gives, is_guarded, rally
from game.rules.shards.state import ZONES, State

_STANDS = ("guard", "rally", "squat", "thrift")
_WORN = ("might", "armour", "tame", "rage", "riposte", "shelter", "haste", "pocket", "roam")
_GIVEN = ("mending", "income", "rest", "sting", "trap", "snare")
WEARER = (
    *("attack", "defence", "might", "form", "form's life", "raging"),
    *(f"lasting {name}" for name in (*_WORN, *_GIVEN)),
    *("poisoned", "paralysed", "petrified", "surcharge", "tireless"),
    *("health to come", "gifts to come"),
)
BOARD = (
    *("fighters", "their damage", "their life", "threat", "guarded threat", "frail threat"),
    *("ready", "ready damage", "ready sting", "venom", "sting", "healers", "miners", "helpers"),
    *("trap", "snare", "mending", "income", *_STANDS),
)
HAND = (
    *("cards", "full hand", "plays", "counters", "weapons", "attacks", "hand's damage"),
    *("best blow", "attacks' cost", "cheapest counter", "hand's venom", "hand's sting"),
    *("recruits", "recruits' damage", "recruits' threat", "crowded out", "other costs"),
    *("helpers to place", "forms to wear", "hand's healing", "hand's mana", "hand's scorch"),
)
DECK = (
    *("root of deck", "short deck", "deck's counters", "deck's damage", "deck's cost"),
    *("deck's threat", "deck's helpers", "deck's forms", "deck's healing", "deck's mana"),
)
_USUAL_HEALTH, _HARM, _FRAIL = 30, 2, 4
_LONGEST_LIFE, _HOUSE_LIFE = 16, 1.5
_GROUPS = {
    "hit": "sting", "struck": "trap", "enters": "snare", "pass": "rest",
    "cast heal": "healing", "act heal": "healing", "cast cure": "healing", "act cure": "healing",
    "cast mana": "mana", "act mana": "mana", "cast snatch": "mana", "act snatch": "mana",
    "cast scorch": "scorch", "cast wake": "scorch", "hit poison": "venom",
    "round_end mana": "income", "round mana": "income", "round_end": "mending", "round": "mending",
}  # fmt: skip
"""By trigger and verb, or else by trigger alone."""


class Text(NamedTuple):
    """How much of each kind of thing some effects do."""

    sting: float
    venom: float
    healing: float
    mana: float
    scorch: float
    trap: float
    snare: float
    mending: float
    income: float
    rest: float


@lru_cache(maxsize=1 << 10)
def read(effects: tuple[Effect, ...]) -> Text:
    sizes = dict.fromkeys(Text._fields, 0.0)
    for effect in effects:
        if group := _GROUPS.get(f"{effect.on} {effect.do}") or _GROUPS.get(effect.on):
            size = effect.amount * _USUAL_HEALTH / effect.out_of if effect.out_of else effect.amount
            sizes[group] += size or (_HARM if effect.do in (*AIMED, "pinch") else 1)
    return Text(**sizes)


class Blow(NamedTuple):
    power: int
    element: Element
    damage: int
    """To the foe's Duelist."""


class Body(NamedTuple):
    """A creature as a target."""

    toughness: int
    element: Element
    worth: float
    guarded: bool


@dataclass(slots=True, eq=False)
class Wearer:
    """A Duelist, with its form, house rules and statuses."""

    row: tuple[float, ...]
    duelist: Duelist
    attack: int
    defence: int
    might: int
    rages: bool
    ripostes: bool
    can_counter: bool

    def hit_by(self, power: int, element: Element) -> Blow:
        affinity = (element in self.duelist.weak) - (element in self.duelist.aligned)
        return Blow(power, element, max(1, power + affinity - self.defence))


@dataclass(slots=True, eq=False)
class Board:
    """A seat's creatures."""

    row: tuple[float, ...]
    bodies: dict[int, Body]
    ready: dict[int, Blow]
    """By slot, as are the bodies."""
    damage: float
    columns: tuple[tuple[int, int], ...]
    """Each filled slot, with its thrift."""
    squats: tuple[int, ...]


@dataclass(slots=True, eq=False)
class Hand:
    """The cards that a seat could cast."""

    row: tuple[float, ...]
    counters: dict[int, Blow]
    """By zone."""
    cards: int
    damage: float
    cost: float
    cheapest: float


def wearer(state: State, seat: int) -> Wearer:
    player, duelist, terms = state.players[seat], state.setup.duelist(seat), state.terms(seat)
    sources = [(tuple([effect for _, effect in terms.effects]), _HOUSE_LIFE)]
    life = sqrt(min(player.form.health, _LONGEST_LIFE)) / 3 if player.form else 0
    if player.form:
        sources.append((state.setup.cards[player.form.card].effects, life))
    lasting, worn = dict.fromkeys((*_WORN, *_GIVEN, "grip"), 0.0), dict[str, int]()
    for effects, lasts in sources:
        if effects:
            text = read(effects)
            for name in _GIVEN:
                lasting[name] += lasts * getattr(text, name)
        for effect in effects:
            if effect.on == "worn":
                lasting[effect.do] += lasts * (effect.amount or 1)
                worn[effect.do] = worn.get(effect.do, 0) + (effect.amount or 1)
    del lasting["grip"]
    attack, defence = duelist.attack + worn.get("grip", 0), duelist.defence + worn.get("armour", 0)
    might, rages, statuses = worn.get("might", 0), "rage" in worn, player.statuses
    health, mana, gifts = promised(state, seat)
    row = (
        *(attack, defence, might, bool(life), life, rages, *lasting.values()),
        *("poison" in statuses, "paralyse" in statuses, "petrify" in statuses),
        *(terms.figures.surcharge, not terms.figures.tiring, health, gifts + mana),
    )
    can_counter = not rages and "petrify" not in statuses
    return Wearer(row, duelist, attack, defence, might, rages, "riposte" in worn, can_counter)


def board(state: State, seat: int, foe: Wearer, *, dealt: bool) -> Board:
    sums, bodies, ready = dict.fromkeys(BOARD, 0.0), dict[int, Body](), dict[int, Blow]()
    columns, squats = [], []
    for slot, creature in enumerate(state.players[seat].slots):
        if not creature:
            continue
        card, statuses = state.setup.cards[creature.card], creature.statuses
        guarded, cursed = is_guarded(state, seat, slot), "curse" in statuses
        life = max(0, creature.health + 2 * card.defence - ("poison" in statuses))
        toughness = creature.health + card.defence * (not cursed)
        able = 0.5 if statuses and statuses != ("poison",) else 1
        text, worth, thrift = read(card.effects), 0.0, 0
        if card.kind == "independent":
            lent = rally(state, seat, slot)
            blow = foe.hit_by(card.power + lent, card.element)
            worth = (blow.damage + text.sting / 2) * sqrt(life) / 2
            sums["fighters"] += 1
            sums["their damage"] += blow.damage
            sums["their life"] += life
            sums["threat"] += worth
            sums["guarded threat"] += worth * guarded
            sums["frail threat"] += worth * (toughness <= _FRAIL)
            if dealt and creature.ready:
                power = card.power // 2 if cursed else card.power
                ready[slot] = foe.hit_by(power + lent, card.element) if cursed else blow
                sums["ready"] += 1
                sums["ready damage"] += blow.damage * able
                sums["ready sting"] += text.sting + text.venom
        else:
            sums["helpers"] += 1
        if card.effects:
            sums["venom"] += text.venom
            sums["sting"] += text.sting
            sums["healers"] += text.healing
            sums["miners"] += text.mana
            sums["trap"] += text.trap * able
            sums["snare"] += text.snare * able
            sums["mending"] += text.mending
            sums["income"] += text.income
            worth += _upkeep(card)
            for verb in card.standing:
                sums[verb] += gives(state, seat, slot, verb) * sqrt(life) / 3
                squats += [slot] * (verb == "squat" and "petrify" not in statuses)
                thrift += gives(state, seat, slot, verb) * (verb == "thrift")
        bodies[slot] = Body(toughness, card.element, worth, guarded)
        columns.append((slot, thrift))
    return Board((*sums.values(),), bodies, ready, sums["their damage"], (*columns,), (*squats,))


def hand(state: State, seat: int, own: Wearer, foe: Wearer, barred: Iterable[int]) -> Hand:
    player, sums, counters = state.players[seat], dict.fromkeys(HAND, 0.0), dict[int, Blow]()
    costs = []
    for zone, held in enumerate(player.zones):
        if not held or zone in barred:
            continue
        card, uses = state.setup.cards[held.card], held.uses or 1
        text, cost = read(card.effects), cost_of(state, seat, zone, card)
        if card.can_counter:
            blow = foe.hit_by(card.power + own.might, card.element)
            counters[zone] = blow = blow if card.power else Blow(0, card.element, 0)
            costs.append(cost)
            sums["weapons"] += card.kind == "weapon"
            sums["attacks"] += uses * bool(card.power)
            sums["hand's damage"] += uses * blow.damage
            sums["best blow"] = max(sums["best blow"], blow.damage)
            sums["attacks' cost"] += uses * cost
        elif card.kind == "form":
            sums["forms to wear"] += _upkeep(card) / (3 if player.form else 1)
        elif player.slots[zone] and not (card.roams and None in player.slots):
            sums["crowded out"] += 1
        elif card.kind == "helper":
            sums["helpers to place"] += _upkeep(card)
        else:
            sums["recruits"] += 1
            sums["recruits' damage"] += foe.hit_by(card.power, card.element).damage
            sums["recruits' threat"] += _threat(card, foe)
        sums["plays"] += uses
        sums["other costs"] += cost * (not card.can_counter)
        if card.effects:
            sums["hand's venom"] += text.venom
            sums["hand's sting"] += text.sting
            sums["hand's healing"] += text.healing
            sums["hand's mana"] += text.mana
            sums["hand's scorch"] += text.scorch
    sums["cards"] = cards = ZONES - player.zones.count(None)
    sums["full hand"], sums["counters"] = cards == ZONES, len(counters) * own.can_counter
    sums["cheapest counter"] = cheapest = min(costs, default=0)
    damage, price = sums["hand's damage"], sums["attacks' cost"]
    return Hand((*sums.values(),), counters, cards, damage, price, cheapest)


def share_of_deck(card: Card, foe: Wearer) -> tuple[float, ...]:
    """What a card adds to each of the deck's means."""
    text, uses = read(card.effects), card.uses or 1
    return (
        card.can_counter,
        foe.hit_by(card.power, card.element).damage * uses * card.attacks_when_cast,
        card.cost * uses,
        _threat(card, foe) if card.kind == "independent" else 0,
        _upkeep(card) * (card.kind == "helper"),
        _upkeep(card) * (card.kind == "form"),
        text.healing + text.mending,
        text.mana + text.income,
    )


def _threat(card: Card, foe: Wearer) -> float:
    damage = foe.hit_by(card.power, card.element).damage + read(card.effects).sting / 2
    return damage * sqrt(card.health + 2 * card.defence) / 2 + _upkeep(card)


def _upkeep(card: Card) -> float:
    """Roughly what it gives by staying in play, apart from its attacks."""
    text = read(card.effects)
    waiting = (text.trap + text.snare + text.rest) / 2
    return waiting + text.mending + text.income + sum(card.standing.values()) + len(card.standing)
