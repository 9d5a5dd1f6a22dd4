"""What a hero does freely with gear and trinkets, and trades with others (SF-6, SF-19, SF-20)."""

from game.rules.fortress import effects, fortunes, goals
from game.rules.fortress.actions import (
    Answer,
    AnyAction,
    Consume,
    Dump,
    Equip,
    Goods,
    Offer,
    SwapClues,
    Throw,
)
from game.rules.fortress.actor import Actor
from game.rules.fortress.cards import Effect, Item
from game.rules.fortress.events import Answered, Offered
from game.rules.fortress.sheet import Sheet, arms, sheet_of
from game.rules.fortress.state import Held, Hero, Setup, State

PURSES = (50, 100, 200)
"""The sums of gold that one offer can name."""


def equips(setup: Setup, hero: Hero) -> list[Equip]:
    """SF-20: one armour and two hands. Once a monster is in sight, armour stays as it is."""
    found = [Equip("weapon", None)] if hero.weapon else []
    if hero.offhand:
        found.append(Equip("offhand", None))
    if hero.armour and not hero.fight:
        found.append(Equip("armour", None))
    for key in hero.carried():
        item = setup.items[key]
        if item.weapon and key != hero.weapon:
            found.append(Equip("weapon", key))
        elif item.kind == "armour" and key != hero.armour and not hero.fight:
            found.append(Equip("armour", key))
        if key != hero.offhand and _fits_offhand(setup, hero, item):
            found.append(Equip("offhand", key))
    return found


def gear_actions(setup: Setup, hero: Hero, sheet: Sheet) -> list[AnyAction]:
    """Every change of gear. A sheet stands for one kit, so they are kept by it."""
    key = (sheet, not hero.fight)
    found: list[AnyAction] | None = setup.gear_actions.get(key)
    if found is None:
        if hero.fight:  # nothing is dumped, and only the other hand can be emptied
            found = [c for c in equips(setup, hero) if c.item or c.slot == "offhand"]
        else:
            found = [*equips(setup, hero), *map(Dump, sheet.carried)]
        setup.gear_actions[key] = found
    return found


def _fits_offhand(setup: Setup, hero: Hero, item: Item) -> bool:
    """A shield, or a dual wielder's second weapon (SF-30)."""
    if item.weapon and item.weapon.hands == 1 and hero.weapon:
        fits = item.id != hero.weapon and sheet_of(setup, hero).totals["dual_wield"] > 0
    else:
        fits = item.kind == "shield"
    return fits and fortunes.has_free_hand(setup, hero)


def put_on(setup: Setup, hero: Hero, action: Equip) -> None:
    """Two weapons change hands. What the other hand can no longer hold is put away."""
    if action.slot == "weapon" and hero.offhand:
        if action.item == hero.offhand:
            hero.offhand = hero.weapon
        elif arms(setup.items[action.item]).hands > 1 if action.item else _armed(setup, hero):
            hero.offhand = None
    setattr(hero, action.slot, action.item)


def _armed(setup: Setup, hero: Hero) -> bool:
    return bool(hero.offhand and setup.items[hero.offhand].weapon)


def equip(actor: Actor, action: Equip) -> None:
    put_on(actor.setup, actor.hero, action)
    fortunes.tell_gear(actor)
    fortunes.check_limits(actor)


def forced_dumps(state: State, hero: Hero) -> list[AnyAction]:
    """SF-19: dump until Grace is 1 or more."""
    if sheet_of(state.setup, hero).grace >= 1:
        return []
    return [Dump(item) for item in hero.carried() if state.setup.items[item].burden]


def dump(actor: Actor, action: Dump) -> None:
    actor.shuffle_in(fortunes.lose_item(actor, action.item, "dumped").deck, action.item)


def _would_help(state: State, hero: Hero, use: Effect) -> bool:
    if use.do == "heal":
        return fortunes.healable(state, hero) > 0
    return use.do != "wound" and (use.do != "cure" or hero.curse is not None)


def trinket_uses(state: State, hero: Hero, sheet: Sheet) -> list[AnyAction]:
    """A trinket that wounds is thrown in a fight. Any other is used outside one."""
    found: list[AnyAction] = []
    for key, use in sheet.uses:
        if hero.fight and use.do == "wound":
            found.append(Throw(key))
        elif not hero.fight and _would_help(state, hero, use):
            found.append(Consume(key))
    return found


def consume(actor: Actor, action: Consume) -> None:
    fortunes.spend_item(actor, action.item, "used")
    item = actor.setup.items[action.item]
    effects.use(actor, item, (item.use,) if item.use else ())


def partners(state: State, hero: Hero) -> list[Hero]:
    found = []
    for other in state.heroes:
        if other.cell == hero.cell and other is not hero and other.life and not other.fight:
            found.append(other)
    return found


def _goods(hero: Hero) -> list[Goods]:
    return [None, *hero.carried(), *(gold for gold in PURSES if gold <= hero.gold)]


def offers(state: State, hero: Hero) -> list[AnyAction]:
    """SF-6: one thing for one thing, or for nothing. SF-41: rivals may swap clues."""
    found: list[AnyAction] = []
    for other in partners(state, hero):
        theirs = _goods(other)
        found += [
            Offer(other.seat, give, take)
            for give in _goods(hero)
            for take in theirs
            if give != take and not (isinstance(give, int) and isinstance(take, int))
        ]
        if other.knows != hero.knows:
            found.append(SwapClues(other.seat))
    return found


def offer(actor: Actor, action: Offer | SwapClues) -> None:
    actor.state.offer = action
    actor.tell(Offered(actor.seat, action))
    actor.other(action.seat).then("offer")


def answer(actor: Actor, action: Answer) -> None:
    state = actor.state
    proposal, state.offer = state.offer, None
    actor.tell(Answered(actor.seat, action.accept))
    if not action.accept or proposal is None or state.turn is None:
        return
    proposer = actor.other(state.turn)
    if isinstance(proposal, SwapClues):
        goals.show(actor, (actor.seat, proposer.seat), proposer.hero.knows)
    else:
        given, taken = _part_with(proposer, proposal.give), _part_with(actor, proposal.take)
        _receive(actor, given)
        _receive(proposer, taken)


def _part_with(actor: Actor, goods: Goods) -> Held | int:
    if isinstance(goods, str):
        return fortunes.lose_item(actor, goods, "trade")
    fortunes.add_gold(actor, -(goods or 0), "trade")
    return goods or 0


def _receive(actor: Actor, goods: Held | int) -> None:
    if isinstance(goods, Held):
        fortunes.gain_item(actor, goods, "trade")
    else:
        fortunes.add_gold(actor, goods, "trade")
