"""What each shop has, and buying and selling there (SF-36, SF-53)."""

from game.rules.chance import Table
from game.rules.fortress import fortunes
from game.rules.fortress.actions import AnyAction, Buy, Leave, Sell
from game.rules.fortress.actor import Actor
from game.rules.fortress.cards import CUBE
from game.rules.fortress.state import FREE_ACTIONS, Held, Hero, Setup, State


def stock_up(setup: Setup, table: Table) -> dict[int, tuple[str, ...]]:
    """Each shop answers one word of each pair on the cube, and the next shop the other word."""
    shops = setup.board.cells_of("shop")
    if not shops:
        return {}
    pairs = [(pair, table.pick(2)) for pair in CUBE.values()] if setup.bosses else []
    staples = [key for key in setup.wares if setup.items[key].staple]
    stock = {}
    for number, cell in enumerate(shops):
        wares = staples[:]
        for pair, first in pairs:
            kind = setup.kinds.get(pair[(first + number) % 2])
            wares += [key for key in kind.remedies if key in setup.wares][:1] if kind else []
        rest = [key for key in setup.wares if key not in wares]
        for _ in range(min(len(rest), setup.figures.wares_drawn)):
            wares.append(rest.pop(table.pick(len(rest))))
        stock[cell] = tuple(dict.fromkeys(wares))
    return stock


def wares_at(state: State, cell: int) -> tuple[str, ...]:
    """A run that was saved with no stock has every ware, always."""
    return state.stock.get(cell, state.setup.wares)


def take_ware(state: State, cell: int, item: str) -> None:
    if cell in state.stock and not state.setup.items[item].staple:
        state.stock[cell] = tuple(key for key in state.stock[cell] if key != item)


def deals(state: State, hero: Hero) -> list[AnyAction]:
    items = state.setup.items
    found: list[AnyAction] = [Leave()]
    if state.free_actions < FREE_ACTIONS:
        wares = wares_at(state, hero.cell)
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
