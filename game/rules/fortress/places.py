"""The fixed cells: entrances, and the attractions that can be used (SF-4, SF-36)."""

from collections.abc import Callable

from game.rules.fortress import event_decks, fortunes, goals, happenings, marks, rumours
from game.rules.fortress.actions import AnyAction, Enter, Leave, Use
from game.rules.fortress.actor import Actor
from game.rules.fortress.board import EXP_GIFT, GOLD_GIFT
from game.rules.fortress.cards import POND, SHRINE, STATS
from game.rules.fortress.events import Arrived, Used
from game.rules.fortress.state import MAX_LIFE, Held, Hero, State

GIFT_GOLD = 100
SHRINE_CARDS = 3
ALTAR_GOLD, ALTAR_CARDS = 200, 3


def entrances(state: State, _: Hero) -> list[AnyAction]:
    """SF-4: allies may share one. A rival takes a free one, or any once all are taken."""
    cells = state.setup.board.cells_of("entrance")
    taken = {hero.cell for hero in state.heroes if state.setup.rivals}
    return [Enter(cell) for cell in [cell for cell in cells if cell not in taken] or cells]


def gift_at(state: State, cell: int) -> str | None:
    """SF-4: it is for the first to come in there."""
    is_taken = any(hero.cell == cell for hero in state.heroes)
    return None if is_taken else state.setup.board.sites[cell].gift


def enter(actor: Actor, action: Enter) -> None:
    gift = gift_at(actor.state, action.cell)
    actor.hero.cell = action.cell
    actor.tell(Arrived(actor.seat, action.cell, "entrance"))
    rumours.come_near(actor)
    actor.then_trigger("start")
    fortunes.add_exp(actor, actor.setup.format.start_exp, "delve")
    if gift == GOLD_GIFT:
        fortunes.add_gold(actor, GIFT_GOLD, "gift")
    elif gift == EXP_GIFT:
        fortunes.add_exp(actor, 1, "gift")
    elif gift:
        fortunes.gain_item(actor, Held(gift), "gift")


def uses(state: State, hero: Hero, cell: int) -> list[Use]:
    """The ways to use a cell that would do something for the hero."""
    site = state.site(cell)
    if site is None or site.kind == "entrance":
        return []
    if site.kind == "altar":
        payments = {Use("gold"): hero.gold >= ALTAR_GOLD}
        payments[Use("intuition")] = len(hero.hand) >= ALTAR_CARDS
        return [use for use, affordable in payments.items() if affordable and hero.curse]
    fresh = cell not in hero.used
    useful = {
        "shop": True,
        "portal": True,
        "shrine": fresh,
        "pool": hero.curse or (fresh and _pool_heals(state, hero)) or deck_at(state, hero, cell),
        "clue": state.secrecy == "mystery" and site.axis not in hero.knows,
        "vault": hero.vaulted,
    }
    return [Use()] if useful.get(site.kind) else []


def on_arrival(state: State, hero: Hero) -> list[AnyAction]:
    """SF-36: a place may be used in the turn that reaches it."""
    found = uses(state, hero, hero.cell)
    return [Leave(), *found] if found else []


def deck_at(state: State, hero: Hero, cell: int) -> str:
    """SF-60: the deck of event cards from which using the cell would draw, if any."""
    site = state.site(cell)
    fresh = {"shrine": SHRINE * (cell not in hero.used), "pool": POND * (cell not in state.stirred)}
    deck = fresh.get(site.kind, "") if site else ""
    return deck if deck and event_decks.left(state, hero, deck) else ""


def use(actor: Actor, action: Use) -> None:
    site = actor.state.dealt_site(actor.hero.cell)
    actor.tell(Used(actor.seat, actor.hero.cell, site.kind))
    if site.kind == "altar":
        _make_offering(actor, action)
    elif site.axis:
        goals.learn(actor, [site.axis])
    else:
        _USES[site.kind](actor)


def _make_offering(actor: Actor, action: Use) -> None:
    if action.pay == "gold":
        fortunes.add_gold(actor, -ALTAR_GOLD, "altar")
    else:
        for _ in range(ALTAR_CARDS):
            actor.then("offering")
    happenings.lift_curse(actor)


def _pool_heals(state: State, hero: Hero) -> int:
    return min(fortunes.healable(state, hero), state.setup.figures.pool_heals)


def _bathe(actor: Actor) -> None:
    hero = actor.hero
    if deck := deck_at(actor.state, hero, hero.cell):
        actor.then_draw(deck)
    actor.state.stirred += (hero.cell,) * (hero.cell not in actor.state.stirred)
    happenings.lift_curse(actor)
    marks.lapse(actor, "rest")
    if hero.cell not in hero.used and _pool_heals(actor.state, hero):
        hero.used += (hero.cell,)
        fortunes.heal(actor, actor.setup.figures.pool_heals, "pool")


def _pray(actor: Actor) -> None:
    """Once its deck is empty, a shrine answers with a D6."""
    hero, deck = actor.hero, deck_at(actor.state, actor.hero, actor.hero.cell)
    hero.used += (hero.cell,)
    if deck:
        actor.then_draw(deck)
        return
    match actor.roll("d6", "shrine"):
        case 1:
            happenings.curse(actor)
        case 2 if hero.items and actor.setup.wares:
            fortunes.spend_item(actor, actor.any_of(hero.items).item, "shrine")
            fortunes.gain_item(actor, Held(actor.any_of(actor.setup.wares)), "shrine")
        case 3:
            fortunes.turn_wheel(actor, actor.any_of(STATS), -1, "shrine")
        case 4:
            fortunes.draw_intuition(actor, SHRINE_CARDS)
        case 5:
            fortunes.heal(actor, MAX_LIFE, "shrine")
        case 6:
            actor.then("blessing")


def other_portal(state: State, cell: int) -> int:
    """Portals pair off in reading order."""
    portals = state.setup.board.cells_of("portal")
    return portals[portals.index(cell) ^ 1]


def _step_through(actor: Actor) -> None:
    happenings.carry_off(actor, other_portal(actor.state, actor.hero.cell), "portal")


def _reclaim(actor: Actor) -> None:
    vaulted, actor.hero.vaulted = actor.hero.vaulted, ()
    for held in vaulted:
        fortunes.gain_item(actor, held, "vault")


def _browse(actor: Actor) -> None:
    actor.state.free_actions = 0
    actor.then("shop")


_USES: dict[str, Callable[[Actor], None]] = {
    "shop": _browse,
    "pool": _bathe,
    "shrine": _pray,
    "portal": _step_through,
    "vault": _reclaim,
}
