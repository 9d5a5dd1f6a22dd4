"""What each shop has, and buying and selling there (SF-36, SF-53)."""

from game.rules.chance import Table
from game.rules.fortress import fortunes
from game.rules.fortress.actions import AnyAction, Buy, Leave, Sell
from game.rules.fortress.actor import Actor
from game.rules.fortress.cards import CUBE, Axis
from game.rules.fortress.state import FREE_ACTIONS, Held, Hero, Setup, State


def _remedies(setup: Setup) -> dict[str, Axis]:
    """The ware that answers each word of the cube, and the clue that brings it out."""
    words = ((axis, setup.kinds.get(word)) for axis, pair in CUBE.items() for word in pair)
    firsts = ((axis, kind.remedies[0]) for axis, kind in words if kind and kind.remedies)
    return {key: axis for axis, key in firsts if key in setup.wares}


def stock_up(setup: Setup, table: Table) -> dict[int, tuple[str, ...]]:
    staples = [key for key in setup.wares if setup.items[key].staple]
    remedies, stock = _remedies(setup), {}
    for cell in setup.board.cells_of("shop"):
        rest = [key for key in setup.wares if key not in staples and key not in remedies]
        draws = range(min(len(rest), setup.figures.wares_drawn))
        drawn = [rest.pop(table.pick(len(rest))) for _ in draws]
        stock[cell] = tuple(dict.fromkeys((*staples, *drawn, *remedies)))
    return stock


def under_the_counter(state: State, hero: Hero, cell: int) -> list[str]:
    """A clue brings out both wares of its pair, so that the shelf betrays nothing to a rival."""
    if state.secrecy != "mystery":
        return []
    remedies, stock = _remedies(state.setup), state.stock.get(cell, ())
    return [key for key in stock if key in remedies and remedies[key] not in hero.knows]


def wares_at(state: State, hero: Hero, cell: int) -> tuple[str, ...]:
    """A run that was saved with no stock has every ware, always."""
    hidden = under_the_counter(state, hero, cell)
    return tuple([key for key in state.stock.get(cell, state.setup.wares) if key not in hidden])


def take_ware(state: State, cell: int, item: str) -> None:
    if cell in state.stock and not state.setup.items[item].staple:
        state.stock[cell] = tuple(key for key in state.stock[cell] if key != item)


def deals(state: State, hero: Hero) -> list[AnyAction]:
    items = state.setup.items
    found: list[AnyAction] = [Leave()]
    if state.free_actions < FREE_ACTIONS:
        wares = wares_at(state, hero, hero.cell)
        found += [Buy(ware) for ware in wares if (items[ware].price or 0) <= hero.gold]
        found += [Sell(item) for item in hero.carried() if items[item].sells_for]
    return found


def buy(actor: Actor, action: Buy) -> None:
    take_ware(actor.state, actor.hero.cell, action.item)
    fortunes.add_gold(actor, -(actor.setup.items[action.item].price or 0), "shop")
    fortunes.gain_item(actor, Held(action.item), "shop")


def sell(actor: Actor, action: Sell) -> None:
    fortunes.spend_item(actor, action.item, "shop")
    fortunes.add_gold(actor, actor.setup.items[action.item].sells_for, "shop")
