"""A fight, from the meeting to the kill or the flight (SF-21 to SF-33)."""

from typing import Literal

from msgspec.structs import replace

from game.rules.contract import Result
from game.rules.fortress import combat, fortunes, goals
from game.rules.fortress.actions import (
    Ambush,
    AnyAction,
    Attack,
    Flee,
    Intuition,
    Nudge,
    Press,
    Sneak,
    Stay,
    Strike,
    Throw,
)
from game.rules.fortress.actor import Actor
from game.rules.fortress.board import KEEP, Side
from game.rules.fortress.cards import CUBE, TRAP, Harm, Monster
from game.rules.fortress.combat import Footing, fight_of
from game.rules.fortress.events import (
    Ambushed,
    Contested,
    FightEnded,
    FoeWounded,
    Glanced,
    Judged,
    Met,
    Overreached,
    Swung,
    TrapSprung,
)
from game.rules.fortress.maze import ground, open_sides
from game.rules.fortress.sheet import sheet_of
from game.rules.fortress.state import Contest, Fight, Hero, Modifier, Score, State

NEST_LOOT = 2  # SF-36


def _foe(actor: Actor) -> Monster:
    return actor.setup.monsters[fight_of(actor.hero).monster]


def _begin(actor: Actor, fight: Fight) -> None:
    actor.hero.fight = fight
    actor.state.free_actions = 0
    actor.cancel("lingered")
    actor.tell(Met(actor.seat, fight.monster, fight.guard))


def meet(actor: Actor, monster: str, deck: str | None) -> None:
    """SF-21."""
    _begin(actor, Fight(monster, deck))
    roll = actor.roll("d6", "meeting")
    if roll == 1 and "coward" not in _foe(actor).traits:
        _ambush(actor, "monster")
    else:
        actor.then("meeting" if roll == 6 else "fight")


def be_ambushed(actor: Actor, monster: str) -> None:
    """SF-13: the corpse gets up."""
    _begin(actor, Fight(monster))
    _ambush(actor, "monster")


def face_guard(actor: Actor) -> None:
    """SF-36: a guard fights at once. SF-41: entering the lair reveals the boss to all."""
    state, cell = actor.state, actor.hero.cell
    if ground(state, cell) == "lair":
        goals.show(actor, tuple(range(len(state.heroes))), CUBE)
    if guard := combat.guard_of(state, cell):
        _begin(actor, Fight(guard, guard=True))
        actor.then("fight")


def _ambush(actor: Actor, by: Literal["hero", "monster"]) -> None:
    if by == "hero" or not actor.sheet.totals["alert"]:
        actor.hero.fight = replace(fight_of(actor.hero), ambush=by)
        actor.tell(Ambushed(actor.seat, by))
    actor.then("fight")


def ambush(actor: Actor, _: Ambush) -> None:
    _ambush(actor, "hero")


def sneak(actor: Actor, _: Sneak) -> None:
    _end(actor, "sneaked")


def attack(actor: Actor, _: Attack) -> None:
    """SF-22: both sides roll."""
    fight, sheet = fight_of(actor.hero), actor.sheet
    own, theirs = combat.footings(sheet, _foe(actor), fight, ground(actor.state, actor.hero.cell))
    own_die, rolled = actor.roll("ed6", "combat"), actor.roll("ed6", "combat", by_foe=True)
    their_die = combat.foe_die(own_die, rolled, overconfident=sheet.totals["overconfident"] > 0)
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
    jinx = sheet_of(state.setup, hero).totals["jinx"] > 0
    return [Nudge(), *combat.turning_nudges(state.contest, hero.hand, jinx=jinx)]


def nudge(actor: Actor, action: Nudge) -> None:
    """SF-33. Fuel is a modifier, so the die as it fell still decides criticals and fumbles."""
    if not action.up and not action.down:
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
    contest, fight, foe = _settled(actor.state), fight_of(actor.hero), _foe(actor)
    verdict = combat.judge(contest.own.die, contest.foe.die, -combat.shortfall(contest))
    actor.hero.fight = replace(fight, exchanges=fight.exchanges + 1, verdict=verdict, stake=1)
    actor.tell(Judged(actor.seat, verdict))
    if verdict.won:
        actor.then("critical" if verdict.crushing else "strike")
    elif verdict.crushing:
        fortunes.hurt(actor, 1, foe.id)
    elif verdict.won is not None:
        _resist(actor, foe.damage, foe.strike, foe, exposed=verdict.exposed)


def presses(state: State, hero: Hero) -> list[AnyAction]:
    """There is nothing to gamble for when one wound kills."""
    if combat.foe_life(state, hero) == 1:
        return [Press(sure=True)]
    return [Press(sure=True), Press(sure=False)]


def press(actor: Actor, action: Press) -> None:
    if action.sure:
        _wound_foe(actor, 1)
    else:
        actor.hero.fight = replace(fight_of(actor.hero), stake=2)
        actor.then("strike")


def strikes(_: State, hero: Hero) -> list[AnyAction]:
    cards = dict.fromkeys(hero.hand)
    return [Strike(), *(Strike(index, card) for index in range(3) for card in cards)]


def strike(actor: Actor, action: Strike) -> None:
    """SF-23 and SF-24."""
    fight = fight_of(actor.hero)
    if action.card:
        fortunes.spend_intuition(actor, action.card, "strike")
    index = actor.roll("d3", "strike") - 1 if action.strike is None else action.strike
    actor.tell(Swung(actor.seat, index, action.card is not None))
    exposed = bool(fight.verdict and fight.verdict.exposed)
    own, theirs = combat.strike_against(actor.sheet, _foe(actor), fight, index, exposed=exposed)
    damage = Score(actor.roll("ed6", "damage"), tuple(own))
    resistance = Score(actor.roll("ed6", "resistance", by_foe=True), tuple(theirs))
    actor.then("nudge", "harm")
    _contest(actor, Contest("damage", damage, resistance, fight.stake))


def spring_trap(actor: Actor) -> None:
    """SF-12."""
    actor.tell(TrapSprung(actor.seat, actor.hero.cell))
    if not actor.test("grace", "trap"):
        _resist(actor, actor.state.theme(actor.hero.cell).trap, "pierce", None, exposed=False)


def _resist(actor: Actor, power: int, harm: Harm, foe: Monster | None, *, exposed: bool) -> None:
    blow = Modifier(foe.name if foe else "Trap", power)
    damage = Score(actor.roll("ed6", "damage", by_foe=True), (blow,))
    die = actor.roll("ed6", "resistance")
    sure, skimpy = combat.hero_resistance(actor.sheet, harm, foe, exposed=exposed)
    sure += [piece for piece in skimpy if actor.roll("d6", "skimpy") >= combat.SKIMPY_ON]
    actor.then("nudge", "harm")
    _contest(
        actor, Contest("resistance", Score(die, tuple(sure)), damage, 1, foe.id if foe else TRAP)
    )


def deal_harm(actor: Actor) -> None:
    contest = _settled(actor.state)
    own, theirs = contest.own.total, contest.foe.total
    if contest.kind == "damage" and combat.wounding(own, theirs):
        _wound_foe(actor, contest.wounds)
    elif contest.kind == "resistance" and combat.wounding(theirs, own):
        fortunes.hurt(actor, contest.wounds, contest.cause)
    else:
        actor.tell(Glanced(actor.seat, by_foe=contest.kind == "resistance"))


def throw(actor: Actor, action: Throw) -> None:
    """SF-37: a Thunderstone takes the place of an exchange, so nobody wins one."""
    fight, use = fight_of(actor.hero), actor.setup.items[action.item].use
    actor.hero.fight = replace(fight, exchanges=fight.exchanges + 1, verdict=None)
    fortunes.spend_item(actor, action.item, "thrown")
    _wound_foe(actor, use.amount if use else 0)


def _wound_foe(actor: Actor, wounds: int) -> None:
    state, hero, fight = actor.state, actor.hero, fight_of(actor.hero)
    life = combat.foe_life(state, hero)
    wounds = min(wounds, life)
    actor.tell(FoeWounded(actor.seat, fight.monster, wounds, life - wounds))
    if wounds == life:
        _slay(actor)
    elif fight.guard:
        state.guard_wounds[hero.cell] = state.guard_wounds.get(hero.cell, 0) + wounds
    else:
        hero.fight = replace(fight, wounds=fight.wounds + wounds)


def _slay(actor: Actor) -> None:
    """SF-31: the killer gets it all."""
    foe, was_guard = _foe(actor), fight_of(actor.hero).guard
    _end(actor, "slain")
    fortunes.add_exp(actor, foe.exp, foe.id)
    fortunes.note(actor, "avenge", amount=foe.exp)
    for trait in (None, *foe.traits):
        fortunes.note(actor, "slay", trait)
    if was_guard:
        _rout(actor)


def _rout(actor: Actor) -> None:
    """SF-36: what the guard was guarding. SF-40 and SF-44: the kill that wins."""
    state, cell = actor.state, actor.hero.cell
    state.cleared += (cell,)
    state.guard_wounds.pop(cell, None)
    for hero in state.heroes:
        if hero.fight and hero.fight.guard and hero.cell == cell:
            _end(actor.other(hero.seat), "relieved")
    fortunes.note(actor, "rout")
    if ground(state, cell) == "nest":
        fortunes.draw_loot(actor, NEST_LOOT)
    elif ground(state, cell) == "den":
        fortunes.draw_loot(actor, theme=KEEP)
        fortunes.open_chest(actor)
    if combat.is_quarry(state, cell):
        state.outcome = Result(actor.setup.team(actor.seat), goals.SLAIN)


def _end(
    actor: Actor,
    how: Literal["slain", "fled", "sneaked", "bolted", "relieved"],
    side: Side | None = None,
) -> None:
    fight, actor.hero.fight = fight_of(actor.hero), None
    actor.discard(fight.deck, fight.monster)
    actor.tell(FightEnded(actor.seat, fight.monster, how, side))


def aftermath(actor: Actor) -> None:
    """SF-31: a rich monster may bolt. SF-27: the hero may have the chance to flee."""
    fight = actor.hero.fight
    if not fight or not fight.verdict:
        return
    foe = _foe(actor)
    bolts = "rich" in foe.traits and not fight.guard
    if bolts and actor.roll("d6", "rich", by_foe=True) <= combat.BOLTS_ON:
        _end(actor, "bolted")
    elif fight.verdict.won:
        actor.then("flight")
    elif fight.verdict.won is not None:
        needed = combat.flees_on(actor.sheet, foe)
        if actor.roll("d6", "flee") >= needed:
            actor.then("flight")


def flights(state: State, hero: Hero) -> list[AnyAction]:
    return [Stay(), *map(Flee, open_sides(state, hero.cell))]


def flee(actor: Actor, action: Flee) -> None:
    actor.hero.escape = action.side
    _end(actor, "fled", action.side)
