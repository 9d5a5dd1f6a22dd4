"""All that abilities can ask about, and which of them count. Play and the odds both use this."""

from functools import lru_cache
from typing import Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from game.rules.fortress import guards
from game.rules.fortress.abilities import Condition, Effect, Harm, Perk, PerkKind, Trigger
from game.rules.fortress.actions import Stance
from game.rules.fortress.cards import Card, Mark, Monster, Power
from game.rules.fortress.maze import ground, hazard_at
from game.rules.fortress.sheet import Sheet, sheet_of
from game.rules.fortress.state import Hero, Modifier, State

Perks = dict[PerkKind, list[Modifier]]
Due = tuple[Card, Effect]


class Situation(msgspec.Struct, frozen=True, gc=False, kw_only=True, cache_hash=True):
    """A hero's lot, and the foe's if there is one. The odds of a fight go from one to the next."""

    sheet: Sheet
    """Without the marks, which change too often."""
    life: int
    marks: tuple[str, ...] = ()
    ground: str = "corridor"
    hazard: Card | None = None
    gold: int = 0
    level: int = 0
    foe: Monster | None = None
    foe_life: int = 0
    foe_full_life: int = 0
    guard: bool = False
    first: bool = True
    ambush: Literal["hero", "monster"] | None = None
    stance: Stance | None = None
    move: int = 0
    aim: int | None = None
    answer: Power | None = None
    strike: Harm | None = None
    wounded: bool = False
    """Whether the foe has lost LP in this exchange."""
    hurt: bool = False
    """Whether the hero has. Only the odds keep track of this and the rest."""
    won: bool | None = None
    bolted: bool = False

    @property
    def monster(self) -> Monster:
        assert self.foe, "the hero is not fighting"
        return self.foe

    @property
    def is_over(self) -> bool:
        return self.bolted or not (self.life and self.foe_life)


def situation_of(state: State, hero: Hero) -> Situation:
    setup, fight = state.setup, hero.fight
    now = Situation(
        sheet=sheet_of(setup, replace(hero, marks=()) if hero.marks else hero),
        life=hero.life,
        marks=hero.marks,
        ground=ground(state, hero.cell),
        hazard=hazard_at(state, hero.cell),
    )
    if fight is None:
        return replace(now, gold=hero.gold, level=hero.level)
    full_life = guards.full_life(state, fight.monster, hero.cell if fight.guard else None)
    return replace(
        now,
        foe=setup.monsters[fight.monster],
        foe_life=full_life - guards.foe_wounds(state, hero),
        foe_full_life=full_life,
        guard=fight.guard,
        first=not fight.exchanges,
        ambush=None if fight.exchanges else fight.ambush,
        stance=fight.stance,
        move=fight.move,
        aim=fight.aim,
        answer=setup.powers[fight.answer] if fight.answer else None,
        strike=fight.strike,
        wounded=fight.wounded,
    )


def holds(asked: Condition, now: Situation) -> bool:
    sheet, foe = now.sheet, now.foe
    return not (
        (asked.marked and asked.marked.id not in now.marks)
        or (asked.first and not now.first)
        or (asked.foe and not (foe and asked.foe in foe.traits))
        or (asked.champion and not (foe and foe.moves))
        or (asked.foe_life_at_most and not (foe and now.foe_life <= asked.foe_life_at_most))
        or (asked.life_at_most and now.life > asked.life_at_most)
        or (asked.strike and asked.strike != now.strike)
        or (asked.answer and not (now.answer and now.answer.id == asked.answer.id))
        or (asked.terrain and asked.terrain != now.ground)
        or (asked.gear and asked.gear not in sheet.gear)
        or (asked.hero and all(hero.id != sheet.hero.id for hero in asked.hero))
        or (asked.carries and asked.carries.id not in sheet.carried)
        or asked.gold > now.gold
        or asked.level > now.level
        or asked.persistence > sheet.persistence
        or asked.brutality > sheet.brutality
        or asked.grace > max(0, sheet.grace)
    )


def applies(ability: Perk | Effect, now: Situation) -> bool:
    when, unless = ability.when, ability.unless
    return (when is None or holds(when, now)) and not (unless and holds(unless, now))


class _InPlay(NamedTuple):
    """The cards that count, and their effects by trigger."""

    cards: list[Card]
    waiting: dict[Trigger | None, list[Due]]
    perks_mind_life: bool


def _in_play(now: Situation) -> _InPlay:
    return _gathered(now.sheet, now.foe, now.move, now.hazard, now.marks, now.answer)


@lru_cache(maxsize=1 << 11)
def _gathered(
    sheet: Sheet,
    foe: Monster | None,
    move: int,
    hazard: Card | None,
    marks: tuple[str, ...],
    answer: Power | None,
) -> _InPlay:
    cards: list[Card] = [foe, *foe.kinds, *foe.moves[move : move + 1]] if foe else []
    others = (hazard, *(sheet.marks[mark] for mark in dict.fromkeys(marks)), *sheet.sources, answer)
    cards += filter(None, others)
    waiting: dict[Trigger | None, list[Due]] = {}
    for card in cards:
        for effect in card.effects:
            waiting.setdefault(effect.on, []).append((card, effect))
    asked = (x for card in cards for perk in card.perks for x in (perk.when, perk.unless) if x)
    return _InPlay(cards, waiting, any(x.life_at_most or x.foe_life_at_most for x in asked))


def perks_mind_life(now: Situation) -> bool:
    """Whether any perk hangs on the LP of either side."""
    return _in_play(now).perks_mind_life


def cards_of(now: Situation) -> list[Card]:
    """SF-46: every card that counts, in the order in which their effects happen."""
    return _in_play(now).cards


def perks_of(now: Situation) -> Perks:
    """Those that count. A mark's count once for each of it."""
    found: Perks = {}
    traits = now.foe.traits if now.foe else ()
    for card in cards_of(now):
        for perk in card.perks:
            if (not perk.against or perk.against in traits) and applies(perk, now):
                times = now.marks.count(card.id) if isinstance(card, Mark) else 1
                found.setdefault(perk.do, []).append(Modifier(card.name, perk.amount * times))
    return found


def due(now: Situation, trigger: Trigger) -> list[Due]:
    """SF-46: conditions are asked as the trigger comes, before any of its effects."""
    waiting = _in_play(now).waiting.get(trigger)
    return [each for each in waiting if applies(each[1], now)] if waiting else []


def due_of(now: Situation, card: Card, effects: tuple[Effect, ...]) -> list[Due]:
    """Those that wait for no trigger, as when their card is used."""
    return [(card, effect) for effect in effects if not effect.on and applies(effect, now)]


def marks_after(now: Situation, effect: Effect) -> tuple[str, ...]:
    """SF-47: after a `mark`, a `rise` or an `unmark`. With no mark named, every ailment goes."""
    known, marks = now.sheet.marks, now.marks
    if effect.mark is None:
        return tuple([mark for mark in marks if not known[mark].ailment])
    key, had = effect.mark.id, marks.count(effect.mark.id)
    if effect.do == "unmark":
        count = max(0, had - effect.amount)
    else:
        count = had if key in now.sheet.immune else min(known[key].most, had + effect.amount)
    return tuple(sorted([mark for mark in marks if mark != key] + [key] * count))


def marks_outlasting(now: Situation, *spans: str) -> tuple[str, ...]:
    return tuple([mark for mark in now.marks if now.sheet.marks[mark].lasts not in spans])
