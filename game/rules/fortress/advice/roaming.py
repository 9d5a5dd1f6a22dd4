"""What speaks for a way through the maze."""

from game.rules.event_cards import offer
from game.rules.fortress import actions as a
from game.rules.fortress import chances, hunter, places, prospects, signs, wording
from game.rules.fortress.advice.orders import goods
from game.rules.fortress.board import Side
from game.rules.fortress.company import needs_help
from game.rules.fortress.event_decks import card_before
from game.rules.fortress.event_reading import HeroReading
from game.rules.fortress.maze import can_search, ground, is_guarded, ways_from
from game.rules.fortress.sheet import sheet_of
from game.rules.fortress.state import BRIDGE, View
from game.rules.phrases import count, percent


def reason(seen: View, action: a.AnyAction) -> str | None:
    hero, board = seen.own, seen.setup.board
    match action:
        case a.Enter(cell):
            gift = places.gift_at(seen, cell) or ""
            named = {"gold": f"{places.GIFT_GOLD} gold", "exp": "1 EXP", "": "nothing"}
            return f"Its gift is {named.get(gift) or goods(seen, gift)}."
        case a.Explore(side):
            return _for_exploring(seen, _beyond(seen, side))
        case a.Choose(index):
            option = card_before(seen, hero).options[index]
            return offer(option, HeroReading(seen, hero)).terms
        case a.Move():
            return _for_move(seen, action)
        case a.Dig(side):
            border = board.border(hero.cell, side)
            assert border
            done = seen.walls.get(border.wall, 0)
            return (
                f"Opens a way{_towards(seen, border.beyond)}, with {done} of {BRIDGE} turns done."
            )
        case a.Search():
            return prospects.of_searching(seen)
        case a.Meditate():
            room = f"{len(hero.hand)} of {sheet_of(seen.setup, hero).hand_limit}"
            return f"You hold {room} intuition cards, and each can add 1 to a die."
        case a.Wait():
            return f"Stays put on {hero.life} LP, in round {seen.round}."
        case a.Struggle():
            return f"{percent(chances.of_escape(seen))} to get free."
        case a.Leave() if seen.prompt == "arrival":
            return f"The {ground(seen, hero.cell)} will keep, and using it later takes 1 turn."
        case a.Use():
            return _for_using(seen)
    return None


def _for_exploring(seen: View, cell: int) -> str:
    if sign := signs.promise_of(seen, cell):
        return f"{sign.name}{_towards(seen, cell)}. {wording.sign_text(sign)}"
    return f"Lays a tile{_towards(seen, cell)}, with {_risk(seen, cell)}."


def _for_using(seen: View) -> str:
    hero, kind = seen.own, seen.dealt_site(seen.own.cell).kind
    if kind != "shrine":
        return f"With {hero.life} LP and {hero.gold} gold, you can {wording.SITE_USES[kind]}"
    if places.deck_at(seen, hero, hero.cell):
        return f"Draws a shrine card, with {hero.life} LP and {hero.gold} gold to offer."
    return prospects.of_praying(seen)


def _beyond(seen: View, side: Side) -> int:
    border = seen.setup.board.border(seen.own.cell, side)
    assert border
    return border.beyond


def _risk(seen: View, cell: int) -> str:
    return f"{percent(chances.of_encounter(seen, cell))} for an encounter"


def _towards(seen: View, cell: int) -> str:
    """The nearest place with something to offer, of those that the cell is closer to."""
    board, hero = seen.setup.board, seen.own
    apart = board.apart
    closer = [
        site
        for site in board.sites
        if apart(cell, site) < apart(hero.cell, site)
        and (site in seen.rumoured or is_guarded(seen, site) or places.uses(seen, hero, site))
    ]
    if not closer:
        return f" in {seen.theme(cell).name}"
    site = min(closer, key=lambda site: (apart(cell, site), site))
    if site == cell:
        return f" into the {ground(seen, site)}"
    return f" {count(apart(cell, site), 'cell')} from the {ground(seen, site)}"


def _for_move(seen: View, move: a.Move) -> str:
    cell, arrives = move.cell, chances.of_arriving(seen, move)
    luck = f" {percent(arrives)} to get that far." * (arrives < 1)
    if allies := [x for x in seen.heroes if x.cell == cell and needs_help(seen, seen.own, x)]:
        return f"Helps {seen.setup.heroes[allies[0].seat].name} in their fight.{luck}"
    if is_guarded(seen, cell):
        fitness = f"at level {seen.own.level} with {seen.own.life} LP"
        return f"Takes on the guard of the {ground(seen, cell)}, {fitness}.{luck}"
    if seen.own.cell in (reach := hunter.in_reach(seen)) and cell not in reach:
        return f"Keeps ahead of the {hunter.NAME}.{luck}"
    if seen.site(cell):
        return f"Reaches the {ground(seen, cell)}, where there is no encounter roll.{luck}"
    if can_search(seen, cell):
        return f"Reaches a room that nobody has searched, with {_risk(seen, cell)}.{luck}"
    if exits := len(ways_from(seen, cell).unexplored):
        return f"Reaches {count(exits, 'unexplored exit')}, with {_risk(seen, cell)}.{luck}"
    return f"Stops{_towards(seen, cell)}, with {_risk(seen, cell)}.{luck}"
