import pygame
from pygame import Vector2

from game.content.shelf import Choices
from game.rules.fortress import actions as a
from game.scenes.fortress.marks import SIDE_KEYS

SITTINGS = [
    Choices(("human", "random"), ("sable", "valka"), {"format": "delve"}),
    Choices(("human", "human"), ("sable", "brother_moth"), {"format": "delve", "mode": "rivals"}),
]
KEYS = [*map(ord, "wasdegmxtzcu12-=")]
_ONWARD = (a.Explore, a.Search, a.Attack, a.Use, a.Leave)


def choose(table, rng):
    onward = [action for action in table.match.legal if isinstance(action, _ONWARD)]
    if onward and rng.random() < 0.7:
        return rng.choice(onward)
    kind = rng.choice(list(dict.fromkeys(map(type, table.match.legal))))
    return rng.choice([action for action in table.match.legal if isinstance(action, kind)])


def _item_key(table, item):
    hero = table.match.view.own
    slot = next((s for s in ("weapon", "offhand", "armour") if getattr(hero, s) == item), None)
    return ("worn", slot) if slot else ("spare", item)


def presses(table, action):
    """The things to press, in order, to take an action."""
    match action:
        case a.Explore() | a.Move() | a.Enter():
            return [("mark", action)]
        case a.Flee():
            return ["flee", action]
        case a.Dig():
            return ["dig", action]
        case a.Equip(slot=slot, item=None):
            return [("worn", slot), action]
        case a.Equip() | a.Dump() | a.Consume() | a.Sell():
            return [_item_key(table, action.item), action]
        case a.Buy(item=item):
            return [("ware", item)]
        case a.Discard(card=card):
            return [("intuition", card, 1)]
        case a.Flip(colour=colour):
            return [("intuition", a.Intuition(colour), 1), action]
        case a.Play(card=card) | a.ChooseStrike(card=card):
            return [("intuition", card, 1), action]
        case a.Offer() | a.SwapClues():
            goods = (action.give, action.take) if isinstance(action, a.Offer) else ()
            picks = [("goods", half, thing) for half, thing in enumerate(goods) if thing]
            return ["trade", *picks, action]
    return [action]


def _drag_into_the_clear(driver, key):
    view = driver.table.board.areas.view
    at, start = Vector2(driver.table.stage.rect(key).center), Vector2(view.center)
    if not view.inflate(-200, -200).collidepoint(at):
        driver.drag(start, start + start - at)


def by_mouse(driver, action):
    for key in presses(driver.table, action):
        if isinstance(key, tuple) and key[0] == "mark":
            _drag_into_the_clear(driver, key)
        driver.click(key)


def by_keyboard(driver, action):
    if isinstance(action, a.Explore):
        driver.key(SIDE_KEYS[action.side])
        return
    hand = driver.table.cursor
    for key in presses(driver.table, action):
        for _ in range(150):
            if hand.by_keyboard and hand.over == key:
                break
            driver.key(pygame.K_TAB)
        else:
            raise AssertionError(f"Tab never reaches {key}")
        driver.key(pygame.K_RETURN)
