"""Each action as an order to the hero."""

from game.rules.fortress import actions as a
from game.rules.fortress.board import Side
from game.rules.fortress.cards import STRIKE_NAMES
from game.rules.fortress.event_decks import card_before
from game.rules.fortress.maze import ground
from game.rules.fortress.state import View
from game.rules.phrases import count, listed

COMPASS: dict[Side, str] = {"N": "north", "E": "east", "S": "south", "W": "west"}
_SLOTS = {"weapon": "Wield {}", "offhand": "Hold {} in your off hand", "armour": "Wear {}"}
_PLAIN: dict[a.AnyAction, str] = {
    a.Search(): "Search the room",
    a.Meditate(): "Meditate",
    a.Wait(): "Wait",
    a.Struggle(): "Struggle free",
    a.Leave(): "Leave the shop",
    a.Answer(accept=True): "Agree",
    a.Answer(accept=False): "Decline",
    a.Ambush(): "Ambush it",
    a.Sneak(): "Sneak by",
    a.Attack(): "Fight",
    a.Nudge(): "Let the roll stand",
    a.Strike(): "Strike",
    a.Press(sure=True): "Take the sure wound",
    a.Press(sure=False): "Roll for two wounds",
    a.Stay(): "Stand fast",
}


def in_words(seen: View, action: a.AnyAction) -> str:
    if seen.prompt == "arrival" and isinstance(action, a.Leave):
        return "Leave it for now"
    return _PLAIN.get(action) or _with_ground_or_gear(seen, action) or _other(seen, action)


def _with_ground_or_gear(seen: View, action: a.AnyAction) -> str | None:
    verb = type(action).__name__
    match action:
        case a.Enter(cell):
            return f"Go in at the {_quarter(seen, cell)} entrance"
        case a.Explore(side) | a.Dig(side) | a.Flee(side):
            return f"{verb} {COMPASS[side]}"
        case a.Move(cell):
            return f"Walk {_offset(seen, cell)}"
        case a.Use(pay):
            return f"Use the {ground(seen, seen.own.cell)}" + f", paying in {pay}" * bool(pay)
        case a.Equip(slot, None):
            return f"Put away {goods(seen, getattr(seen.own, slot))}"
        case a.Equip(slot, item):
            return _SLOTS[slot].format(goods(seen, item))
        case a.Consume(item):
            return f"Use {goods(seen, item)}"
        case a.Dump(item) | a.Buy(item) | a.Sell(item) | a.Throw(item):
            return f"{verb} {goods(seen, item)}"
    return None


def _other(seen: View, action: a.AnyAction) -> str:
    setup = seen.setup
    match action:
        case a.Flip(colour):
            return f"Flip a {colour} card"
        case a.Play(card, stance):
            return f"Play {_card(seen, card)}" + f" as {stance}" * bool(stance)
        case a.Discard(card):
            return f"Discard {_card(seen, card)}"
        case a.Offer(seat, give, take):
            return f"Offer {setup.heroes[seat].name} {goods(seen, give)} for {goods(seen, take)}"
        case a.SwapClues(seat):
            return f"Swap clues with {setup.heroes[seat].name}"
        case a.Nudge(up, down):
            return f"Spend {count(up + down, 'card')} as fuel"
        case a.Respond(power) | a.Invoke(power):
            return f"Use {setup.powers[power].name}"
        case a.Choose(index):
            return f'Choose "{card_before(seen, seen.own).options[index].label}"'
        case a.Learn(talent):
            return f"Learn {setup.talents[talent].name}"
        case a.ChooseStrike(index, card):
            return f"Pay {_card(seen, card)} to choose the {STRIKE_NAMES[index]}"
    assert isinstance(action, a.Raise)
    return f"Raise {listed(map(str.title, action.stats))}"


def goods(seen: View, thing: a.Goods) -> str:
    if isinstance(thing, str):
        return f"the {seen.setup.items[thing].name}"
    return f"{thing} gold" if thing else "nothing"


def _card(seen: View, card: a.Intuition) -> str:
    return seen.setup.faces[card.face].name if card.face else f"a {card.colour} card"


def _quarter(seen: View, cell: int) -> str:
    board = seen.setup.board
    column, row = board.position(cell)
    up = ("north", "", "south")[3 * row // board.rows]
    across = ("west", "", "east")[3 * column // board.columns]
    return "-".join(filter(None, (up, across))) or "middle"


def _offset(seen: View, cell: int) -> str:
    (x, y), (to_x, to_y) = map(seen.setup.board.position, (seen.own.cell, cell))
    legs = ((y - to_y, "north"), (to_y - y, "south"), (to_x - x, "east"), (x - to_x, "west"))
    return listed(f"{cells} {way}" for cells, way in legs if cells > 0)
