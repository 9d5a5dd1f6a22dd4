"""An exchange, from the answer to the aftermath (SF-22 to SF-33)."""

from typing import Any

from msgspec.structs import replace

from game.rules.fortress import combat, effects, foes, fortunes, marks, meeting, powers
from game.rules.fortress.actions import (
    AnyAction,
    Attack,
    ChooseStrike,
    Intuition,
    Nudge,
    Press,
    Respond,
    Strike,
    Throw,
)
from game.rules.fortress.actor import Actor
from game.rules.fortress.cards import TRAP, Harm
from game.rules.fortress.combat import Footing
from game.rules.fortress.events import (
    Contested,
    ExchangeEnded,
    Glanced,
    Judged,
    Overreached,
    Spared,
    StrikeChosen,
    Swung,
    TrapSprung,
)
from game.rules.fortress.guards import fight_of
from game.rules.fortress.sheet import arms, sheet_of
from game.rules.fortress.situation import Perks, Situation, perks_of, situation_of
from game.rules.fortress.state import Contest, Hero, Modifier, Score, State


def _facing(actor: Actor) -> tuple[Situation, Perks]:
    now = situation_of(actor.state, actor.hero)
    return now, perks_of(now)


def _note(actor: Actor, **changes: Any) -> None:
    actor.hero.fight = replace(fight_of(actor.hero), **changes)


def attack(actor: Actor, _: Attack) -> None:
    """SF-49: with no answer, the hero gets the spent ones back."""
    _note(actor, attacks=fight_of(actor.hero).attacks + 1, spent=(), may_flee=False)
    exchange(actor)


def respond(actor: Actor, action: Respond) -> None:
    spent = (*fight_of(actor.hero).spent, action.power)
    _note(actor, answer=action.power, spent=spent, may_flee=False)
    actor.then("exchange")
    powers.call_on(actor, action.power)


def exchange(actor: Actor) -> None:
    """SF-22: both sides roll, if both still stand."""
    effects.trigger(actor, "exchange")
    if not actor.hero.fight:
        return
    now, perks = _facing(actor)
    own, theirs = combat.footings(now, perks)
    own_die, rolled = actor.roll("ed6", "combat"), actor.roll("ed6", "combat", by_foe=True)
    their_die = combat.foe_die(own_die, rolled, overconfident="overconfident" in perks)
    if their_die != rolled:
        actor.tell(Overreached(actor.seat))
    scores = (
        _score(actor, own_die, own, by_foe=False),
        _score(actor, their_die, theirs, by_foe=True),
    )
    actor.then("nudge", "verdict", "aftermath")
    _contest(actor, Contest("combat", *scores))


def _score(actor: Actor, die: int, footing: Footing, *, by_foe: bool) -> Score:
    extras = [Modifier(why.title(), actor.roll("d6", why, by_foe=by_foe)) for why in footing.dice]
    return Score(die, (*footing.modifiers, *extras))


def _contest(actor: Actor, contest: Contest, *, nudged: bool = False) -> None:
    actor.state.contest = contest
    actor.tell(Contested(actor.seat, contest, nudged))


def _settled(state: State) -> Contest:
    contest, state.contest = state.contest, None
    assert contest, "no dice are on the table"
    return contest


def nudges(state: State, hero: Hero) -> list[AnyAction]:
    if not state.contest or not hero.hand:
        return []
    if hero.fight and hero.fight.declined >= combat.MOST_PRESSES:  # SF-50
        return []
    jinx = sheet_of(state.setup, hero).totals["jinx"] > 0
    turning = combat.turning_nudges(state.contest, hero.hand, jinx=jinx)
    return [Nudge(), *turning] if turning else []


def nudge(actor: Actor, action: Nudge) -> None:
    """SF-33. Fuel is a modifier, so the die as it fell still decides criticals and fumbles."""
    if not action.up and not action.down:
        if fight := actor.hero.fight:
            _note(actor, declined=fight.declined + 1)
        return
    contest = _settled(actor.state)
    for colour in [combat.FUEL[contest.kind]] * action.up + ["blue"] * action.down:
        fortunes.spend_intuition(actor, Intuition(colour), "fuel")
    own, foe = _fuelled(contest.own, action.up), _fuelled(contest.foe, -action.down)
    _contest(actor, replace(contest, own=own, foe=foe), nudged=True)


def _fuelled(score: Score, pips: int) -> Score:
    return Score(score.die, (*score.modifiers, Modifier("Intuition", pips))) if pips else score


def give_verdict(actor: Actor) -> None:
    """SF-25. A monster always picks the sure wound."""
    contest, (now, perks) = _settled(actor.state), _facing(actor)
    verdict = combat.judge(contest.own.die, contest.foe.die, -combat.shortfall(contest))
    _note(actor, verdict=verdict, stake=1)
    actor.tell(Judged(actor.seat, verdict))
    if verdict.won is None:
        return
    if stayed := perks.get("no_strike" if verdict.won else "evade"):
        actor.tell(Spared(actor.seat, not verdict.won, stayed[0].label))
    elif verdict.won:
        actor.then("critical" if verdict.crushing else "strike")
    elif verdict.crushing:
        _note(actor, landed=True)
        fortunes.hurt(actor, combat.wounds_dealt(perks, by_foe=True), now.monster.id)
    else:
        blow, harm = combat.foe_damage(now, perks), now.monster.strike
        _resist(actor, blow, harm, now.monster.id, exposed=verdict.exposed)


def presses(state: State, hero: Hero) -> list[AnyAction]:
    """There is nothing to gamble for when the sure wound fells it."""
    now = situation_of(state, hero)
    if now.foe_life <= combat.wounds_dealt(perks_of(now), by_foe=False):
        return [Press(sure=True)]
    return [Press(sure=True), Press(sure=False)]


def press(actor: Actor, action: Press) -> None:
    if action.sure:
        _note(actor, landed=True)
        effects.wound_foe(actor, combat.wounds_dealt(_facing(actor)[1], by_foe=False))
    else:
        _note(actor, stake=2)
        actor.then("strike")


def strike_choices(hero: Hero) -> list[AnyAction]:
    cards = dict.fromkeys(hero.hand) if fight_of(hero).aim is None else ()
    return [ChooseStrike(index, card) for index in range(3) for card in cards]


def choose_strike(actor: Actor, action: ChooseStrike) -> None:
    """SF-23."""
    fortunes.spend_intuition(actor, action.card, "strike")
    _note(actor, aim=action.strike)
    actor.tell(StrikeChosen(actor.seat, action.strike))


def strike(actor: Actor, _: Strike) -> None:
    """SF-23 and SF-24."""
    fight, (now, perks) = fight_of(actor.hero), _facing(actor)
    index = actor.roll("d3", "strike") - 1 if fight.aim is None else fight.aim
    _note(actor, aim=None, strike=arms(now.sheet.striker).strikes[index].type)
    actor.tell(Swung(actor.seat, index, fight.aim is not None))
    exposed = bool(fight.verdict and fight.verdict.exposed)
    own, theirs = combat.strike_against(now, perks, index, exposed=exposed)
    damage = Score(actor.roll("ed6", "damage"), tuple(own))
    resistance = Score(actor.roll("ed6", "resistance", by_foe=True), tuple(theirs))
    wounds = combat.wounds_dealt(perks, fight.stake, by_foe=False)
    actor.then("nudge", "harm")
    _contest(actor, Contest("damage", damage, resistance, wounds))


def spring_trap(actor: Actor) -> None:
    """SF-12."""
    actor.tell(TrapSprung(actor.seat, actor.hero.cell))
    if not actor.test("grace", "trap"):
        blow = [Modifier("Trap", actor.state.theme(actor.hero.cell).trap)]
        _resist(actor, blow, "pierce", TRAP, exposed=False)


def _resist(actor: Actor, blow: list[Modifier], harm: Harm, cause: str, *, exposed: bool) -> None:
    now, perks = _facing(actor)
    damage = Score(actor.roll("ed6", "damage", by_foe=True), tuple(blow))
    die = actor.roll("ed6", "resistance")
    sure, skimpy = combat.hero_resistance(now.sheet, perks, harm, exposed=exposed)
    sure += [piece for piece in skimpy if actor.roll("d6", "skimpy") >= combat.SKIMPY_ON]
    wounds = combat.wounds_dealt(perks, by_foe=True) if now.foe else 1
    actor.then("nudge", "harm")
    _contest(actor, Contest("resistance", Score(die, tuple(sure)), damage, wounds, cause))


def deal_harm(actor: Actor) -> None:
    contest = _settled(actor.state)
    own, theirs, by_foe = contest.own.total, contest.foe.total, contest.kind == "resistance"
    landed = combat.wounding(theirs, own) if by_foe else combat.wounding(own, theirs)
    if actor.hero.fight:
        _note(actor, landed=landed)
    if not landed:
        actor.tell(Glanced(actor.seat, by_foe))
    elif by_foe:
        fortunes.hurt(actor, contest.wounds, contest.cause)
    else:
        effects.wound_foe(actor, contest.wounds)


def throw(actor: Actor, action: Throw) -> None:
    """SF-37: a Thunderstone takes the place of an exchange, so nobody wins one."""
    item = actor.setup.items[action.item]
    _note(actor, verdict=None, may_flee=False)
    actor.then("aftermath")
    fortunes.spend_item(actor, action.item, "thrown")
    effects.use(actor, item, (item.use,) if item.use else ())


def aftermath(actor: Actor) -> None:
    """SF-46: what the exchange set off. SF-31: a rich monster may bolt."""
    hero = actor.hero
    if not (fight := hero.fight):  # only in old saves
        return
    won = fight.verdict.won if fight.verdict else None
    marks.lapse(actor, "exchange")
    for trigger in combat.triggers_after(won, fight.landed):
        if hero.fight:
            effects.trigger(actor, trigger)
    if hero.fight:
        effects.trigger(actor, "wound" if hero.fight.wounded else "unchecked")
    if hero.fight:
        effects.trigger(actor, "after")
    if hero.fight:
        _close_exchange(actor, won)


def _close_exchange(actor: Actor, won: bool | None) -> None:
    """SF-27: the chance to flee is kept for the hero's next turn."""
    fight, (now, perks) = fight_of(actor.hero), _facing(actor)
    bolts = fight.verdict and "rich" in now.monster.traits and not fight.guard
    if bolts and actor.roll("d6", "rich", by_foe=True) <= combat.BOLTS_ON:
        foes.bolt(actor)
        return
    if fight.exchanges + 1 >= combat.LONGEST_FIGHT:
        meeting.break_off(actor)
        return
    may_flee = won is not None and "pinned" not in perks
    may_flee = may_flee and (won or actor.roll("d6", "flee") >= combat.flees_on(perks))
    move = (fight.move + 1) % max(1, len(now.monster.moves))
    actor.hero.fight = replace(fight.next_exchange(move), may_flee=may_flee)
    actor.tell(ExchangeEnded(actor.seat, move))
